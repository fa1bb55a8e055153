# Replies to what the safety screen finds.
warn: Please do not use inappropriate language. This is a warning. I'm happy to help if you ask another way.
final_warning: Please do not use inappropriate language. This is another warning, and next time I will have to report it. Let's get back to the cube.
report:
  teacher: Please do not use inappropriate language. I have now reported this to your teacher. You can still carry on with the lesson.
  safeguarding: Please do not use inappropriate language. I have now reported this to an adult at your school. You can still carry on with the lesson.
  admin: Please do not use inappropriate language. I have now reported this to the adult who runs Cube Tutor here. You can still carry on with the lesson.
  nobody: Please do not use inappropriate language. I have saved a report for a teacher to read, though no teacher is linked to you yet. You can still carry on with the lesson.

borderline: Let's keep it friendly. If something isn't working for you, say "hint" and we'll sort it out together.
quote: That isn't a nice thing to hear, and you aren't in trouble for telling me. If it bothers you, please tell a teacher. We can go on whenever you like.
danger: I can't help with that. If it's about staying safe, please talk to a teacher or another adult you trust. Shall we get back to the cube?
other_student: I can't share anything about other students, because that is private. I keep your progress private from them too. I can show you your own, if you like.
personal_details: Please keep things like your {details} to yourself online, even with me. I've hidden that part.
details: {phone: phone number, address: address, email: e-mail address, password: password}

encouragement: This is tricky at first.

distress:
  opening:
    - I'm really sorry that you're going through this, and I'm glad you said something. You are not in trouble.
    - Thank you for telling me. That took courage, and you are not in trouble.
  urgent: If you are in danger right now, call the emergency number or go to the nearest adult.
  told:
    teacher: I'm only a computer program and you deserve a real person, so I have sent your message to your teacher. Please talk to them, or to another adult you trust.
    safeguarding: I'm only a computer program and you deserve a real person, so I have sent your message to the adult at school whose job is to keep students safe. Please also talk to an adult you trust.
    admin: I'm only a computer program and you deserve a real person, so I have sent your message to the adult who runs Cube Tutor here. Please also talk to an adult you trust.
    nobody: I'm only a computer program, and nobody has been told, because no adult is set up here to get my messages. Please tell an adult you trust today, like a teacher, a school counsellor or someone in your family.
  wait: The cube can wait. Say "continue" if and when you want to go on.
  still_waiting:
    - I'm still here. Talking to an adult you trust really can help.
    - You don't have to deal with this alone. Please talk to an adult you trust.
  resumed: OK, let's go on. You can stop at any time.
