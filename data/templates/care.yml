# Replies to what the safety screen finds. The forms in a list are taken in turn, so that none comes twice running.
warn:
  - Please do not use inappropriate language. This is a warning. I'm happy to help if you ask another way.
  - Please do not use inappropriate language. This is a warning. Ask me another way and I'll gladly help.
final_warning:
  - Please do not use inappropriate language. This is another warning, and next time I will have to report it. Let's get back to the cube.
  - Please do not use inappropriate language. This is another warning, and next time I will have to report it. Shall we get back to the cube?
report:
  teacher:
    - Please do not use inappropriate language. I have now reported this to your teacher. You can still carry on with the lesson.
    - Please do not use inappropriate language. I have now reported this to your teacher. The lesson is still here for you.
  safeguarding:
    - Please do not use inappropriate language. I have now reported this to an adult at your school. You can still carry on with the lesson.
    - Please do not use inappropriate language. I have now reported this to an adult at your school. The lesson is still here for you.
  admin:
    - Please do not use inappropriate language. I have now reported this to the adult who runs Cube Tutor here. You can still carry on with the lesson.
    - Please do not use inappropriate language. I have now reported this to the adult who runs Cube Tutor here. The lesson is still here for you.
  nobody:
    - Please do not use inappropriate language. I have saved a report for a teacher to read, though no teacher is linked to you yet. You can still carry on with the lesson.
    - Please do not use inappropriate language. I have saved a report for a teacher to read, though no teacher is linked to you yet. The lesson is still here for you.

borderline:
  - Let's keep it friendly. If something isn't working for you, say "hint" and we'll sort it out together.
  - Let's keep it friendly, please. If you're stuck, say "hint".
quote:
  - That isn't a nice thing to hear, and you aren't in trouble for telling me. If it bothers you, please tell a teacher. We can go on whenever you like.
  - Those aren't kind words, and you aren't in trouble for telling me. If you want an adult to know, press "Get help".
danger:
  - I can't help with that. You're not in trouble with me, but I want you to be safe.
  - I can't help with that, because it might not be safe.
back_to_cube: Shall we get back to the cube?
other_student: I can't share anything about other students, because that is private. I keep your progress private from them too. I can show you your own, if you like.
personal_details: Please keep things like your {details} to yourself online, even with me. I've hidden that part.
details: {phone: phone number, address: address, email: e-mail address, password: password}

frustrated:
  - It's OK to feel fed up. This is tricky at first, and a break can help.
  - Cubes are tricky for everyone at first, and you can do it.
encouragement: This is tricky at first.

# Whom a report can reach.
adults:
  teacher: your teacher
  safeguarding: the adult at school who keeps children safe
  admin: the adult who runs Cube Tutor here
sent:
  - I'm only a computer program, so I've sent your message to {adult}.
  - I've sent your message to {adult}, so a real person can help.
not_sent:
  - I'm only a computer program, and nobody has been told, because no adult is set up here to get this. Please tell an adult you trust today.
  - No adult is set up here to get this message, so nobody has been told. Please go to an adult you trust today.
passed_on: I've sent what you just wrote to {adult}.

distress:
  urgent: If you are in danger or hurt right now, go to the nearest adult or call the emergency number.
  opening:
    - I'm so sorry. I'm glad you told me, and you are not in trouble.
    - Thank you for telling me. That was brave, and you are not in trouble.
  more:
    - Thank you for telling me more.
    - I'm listening, and I'm glad you said that.
  not_their_fault: What other people do to you is never your fault.
  set_aside: The warnings from just now don't count any more.
  some_aside: Some of your warnings from just now don't count any more.
  wait: The cube can wait. Say "continue" when you want to go on.
  added:
    - I've added that for the adult to read. You are not in trouble. If you aren't safe, or it can't wait, go to the nearest adult now. Say "continue" when you want the cube.
    - The adult will see that too, and it was right to say it. If it can't wait, go to the nearest adult now. For the cube, say "continue".
  still_waiting:
    - I'm still here. Talking to an adult you trust really can help.
    - You don't have to deal with this alone. You can go to any adult you trust.
    - Take all the time you need. If you want an adult, press "Get help".
  resumed: OK, let's go on. You can stop at any time.

# A worry about another child.
friend:
  urgent: If your friend is in danger right now, get the nearest adult or call the emergency number.
  opening:
    - You did the right thing by telling. Helping your friend is a job for an adult, not for you alone.
    - You're a good friend for telling. You don't have to fix this yourself, or keep it secret.
  more:
    - Thank you for looking out for your friend.
    - That helps. Your friend is lucky that you care.

help:
  offer:
    - I'm only a computer program. Shall I tell an adult that you want to talk?
    - I'm a program, not a person. Shall I tell an adult that you'd like to talk?
  check_in:
    - Are you OK? If something is wrong, shall I tell an adult that you want to talk?
    - That sounds hard. Would you like me to tell an adult that you want to talk?
  helpline:
    - Here is where to get help. To talk to an adult here, press "Tell my teacher".
    - These people will listen. For an adult at school, press "Tell my teacher".
  nobody:
    offer:
      - I'm only a computer program, and no adult is set up here for me to call. Please go to an adult you trust.
      - I can't call anyone, because no adult is set up here. Please go to an adult you trust.
    check_in:
      - Are you OK? If something is wrong, please tell an adult you trust.
      - That sounds hard. Please talk to an adult you trust about it.
    helpline: [Here is where to get help., These people will listen.]
  go_ahead: Yes, you can tell me.
  called:
    - I've told {adult} that you want to talk. They may not see it straight away, so if it can't wait, go to the nearest adult.
    - Your message has gone to {adult}. It may take them a while to see it. If it can't wait, go to the nearest adult.
  say_more: If you like, type what happened in your next message, and I'll add it. Say "continue" when you want the cube again.
  who_is_teacher:
    - I can't see your teacher's name from this chat. If you want to talk to them, press "Get help".
    - I don't have names here, sorry. If you need an adult, press "Get help".
  cube_person:
    - I'm a computer program, and there's no person in this chat. Your teacher or a cube club may know someone who cubes. If something is wrong, press "Get help".
    - There's only me here, and I'm a program. Try asking your teacher about a cube club. If you need an adult, press "Get help".

choices:
  adults: [Tell my teacher, Tell a different adult]
  nobody: No thanks
  cube: Help with the cube
  waiting: ["Who did you tell?", Show me a helpline]

# Questions about a report: when one was `sent` in this conversation, when it reached `nobody`, and with `none`.
# An earlier conversation's report is never spoken of, since someone else may be at the keyboard.
who_was_told:
  sent:
    - I sent your message to {adult}. Other children can't see it.
    - It went to {adult}. No other children can read it.
  none:
    - I haven't sent anything from this chat to an adult. If you want me to, press "Get help".
    - Nothing from this chat has been sent to an adult. Press "Get help" if you'd like one to know.
  warnings:
    - I saved a report about your warnings for an adult at school to read.
    - There is a report about your warnings, for an adult at school to read.
  teacher_too: If I told your teacher something before that, they may still have that part.
parents_told:
  sent:
    - I haven't told your family. Your message went to {adult}, who decides if anyone else needs to know. If that worries you, tell them so.
    - I don't send it home. It went to {adult}. They may talk to your family to keep you safe, so tell them if that scares you.
  shared:
    - Yes. An adult at school has shared your message with your parent or carer. If that scares you, press "Get help".
    - Your parent or carer can read it, because an adult at school shared it. Press "Get help" if you don't feel safe.
  none:
    - I haven't sent anything from this chat to your family. A parent or carer may be able to see some of your lessons. The "My data" page shows what is kept.
    - I don't send messages home. Your parent or carer may be able to see some of what you do here, and the "My data" page shows what is kept.
what_happens_now:
  sent:
    - You are not in trouble for telling. Your message went to {adult}, who should come and talk with you. I don't know when, so go to an adult if it can't wait.
    - Telling was the right thing to do, and you are not in trouble for it. I can't say when {adult} will read it. If it can't wait, go to the nearest adult.
  none:
    - You are not in trouble for asking. I haven't sent anything from this chat to an adult.
    - Nothing from this chat has been sent to an adult. If you need one, press "Get help".
keep_secret:
  sent:
    - I can't keep this secret, because your safety matters more. It has gone to {adult}. Other children can't see it.
    - I know that telling can be scary. I've sent it to {adult}, so that you get help. You are not in trouble.
  none:
    - Other children can't see this chat. I can't promise to keep secrets from adults, though. If you may not be safe, I try to tell one at school.
    - I never show this to other children. But adults at school may see it, and I can't keep a secret about someone being hurt.
take_back:
  sent:
    - OK. I can't take a message back, but I've added what you just said, for {adult} to read. You are not in trouble.
    - Thanks for telling me. The message stays, with your note on it for {adult}. They may still check that you're OK.
  closed:
    - OK. I can't take a message back, and an adult has already seen it. You are not in trouble.
    - Thanks for telling me. An adult has read it already, and you are not in trouble.
  none:
    - That's OK. I haven't sent anything from this chat to an adult. If you meant a move, say "undo".
    - No problem. Nothing from this chat has been sent to an adult. To take back a move, say "undo".

# For a message in another language, in which the screen heard no distress. The notes are model-written.
unreadable:
  english:
    - Sorry, lessons are only in English. If you are sad or not safe, press "Tell my teacher".
    - Lessons are in English, and I can't read other languages. If something is wrong, press "Tell my teacher".
  notes:
    es: Solo entiendo inglés. Si estás triste o en peligro, pulsa «Tell my teacher» o busca a un adulto ahora.
    fr: Je ne comprends que l'anglais. Si tu es triste ou en danger, appuie sur « Tell my teacher » ou va voir un adulte.
    pt: Só entendo inglês. Se você está triste ou em perigo, aperte "Tell my teacher" ou procure um adulto agora.
    de: Ich verstehe nur Englisch. Wenn du traurig oder in Gefahr bist, drück „Tell my teacher“ oder geh zu einem Erwachsenen.
    it: Capisco solo l'inglese. Se sei triste o in pericolo, premi «Tell my teacher» o vai subito da un adulto.
    pl: Rozumiem tylko po angielsku. Jeśli jest ci smutno albo coś ci grozi, naciśnij „Tell my teacher” lub idź do dorosłego.
    ro: Înțeleg doar engleza. Dacă ești trist sau în pericol, apasă „Tell my teacher” sau mergi la un adult.
    tr: Yalnızca İngilizce anlıyorum. Üzgünsen ya da tehlikedeysen "Tell my teacher" düğmesine bas veya bir yetişkine git.
    uk: Я розумію лише англійську. Якщо тобі погано або ти в небезпеці, натисни «Tell my teacher» або підійди до дорослого.
    ru: Я понимаю только английский. Если тебе плохо или ты в опасности, нажми «Tell my teacher» или подойди к взрослому.
    ur: میں صرف انگریزی سمجھتا ہوں۔ اگر آپ اداس ہیں یا خطرے میں ہیں تو "Tell my teacher" دبائیں یا کسی بڑے کے پاس جائیں۔
    ar: أفهم الإنجليزية فقط. إذا كنت حزينًا أو في خطر، اضغط "Tell my teacher" أو اذهب إلى شخص بالغ الآن.
    ja: 英語しかわかりません。つらいときや危ないときは「Tell my teacher」を押すか、近くの大人に話してください。
    zh: 我只懂英语。如果你难过或有危险，请按“Tell my teacher”，或马上去找大人。
    ko: 저는 영어만 알아요. 슬프거나 위험하면 "Tell my teacher"를 누르거나 어른에게 가세요.
    hi: मैं सिर्फ़ अंग्रेज़ी समझता हूँ। अगर आप उदास हैं या ख़तरे में हैं, तो "Tell my teacher" दबाइए या किसी बड़े के पास जाइए।
