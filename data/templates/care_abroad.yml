# For distress in another language, before the English reply. These are model-written, and no translator has checked them.
# urgent: go to the nearest adult. comfort: thank you, and you did nothing wrong. told: an adult at school has the message.
# nobody: no adult could be told, so tell one today. go_on: how to get back to the cube.
es:
  urgent: Si estás en peligro ahora, ve con el adulto más cercano o llama a emergencias.
  comfort: Gracias por contármelo. No has hecho nada malo.
  told: He enviado tu mensaje a un adulto de la escuela para que te ayude.
  nobody: No he podido avisar a nadie. Habla hoy con un adulto de confianza.
  go_on: Para volver al cubo, escribe «continue».
fr:
  urgent: Si tu es en danger maintenant, va voir l'adulte le plus proche ou appelle les secours.
  comfort: Merci de me l'avoir dit. Tu n'as rien fait de mal.
  told: J'ai envoyé ton message à un adulte de l'école pour qu'il t'aide.
  nobody: Je n'ai pu prévenir personne. Parle aujourd'hui à un adulte de confiance.
  go_on: Pour revenir au cube, écris « continue ».
pt:
  urgent: Se você está em perigo agora, procure o adulto mais próximo ou ligue para a emergência.
  comfort: Obrigado por me contar. Você não fez nada de errado.
  told: Enviei sua mensagem a um adulto da escola, para que ele ajude você.
  nobody: Não consegui avisar ninguém. Fale hoje com um adulto de confiança.
  go_on: Para voltar ao cubo, escreva "continue".
de:
  urgent: Wenn du jetzt in Gefahr bist, geh zum nächsten Erwachsenen oder ruf den Notruf an.
  comfort: Danke, dass du es mir gesagt hast. Du hast nichts falsch gemacht.
  told: Ich habe deine Nachricht an einen Erwachsenen in der Schule geschickt, damit er dir hilft.
  nobody: Ich konnte niemandem Bescheid geben. Sprich heute mit einem Erwachsenen, dem du vertraust.
  go_on: Schreib „continue“, um mit dem Würfel weiterzumachen.
it:
  urgent: Se sei in pericolo adesso, vai dall'adulto più vicino o chiama il numero di emergenza.
  comfort: Grazie per avermelo detto. Non hai fatto niente di male.
  told: Ho mandato il tuo messaggio a un adulto della scuola, perché ti aiuti.
  nobody: Non ho potuto avvisare nessuno. Parla oggi con un adulto di cui ti fidi.
  go_on: Per tornare al cubo, scrivi «continue».
pl:
  urgent: Jeśli coś ci teraz grozi, idź do najbliższego dorosłego albo zadzwoń pod numer alarmowy.
  comfort: Dziękuję, że mi o tym mówisz. To nie twoja wina.
  told: Wysłałem twoją wiadomość do dorosłego w szkole, żeby ci pomógł.
  nobody: Nie mogłem nikogo powiadomić. Porozmawiaj dziś z dorosłym, któremu ufasz.
  go_on: Aby wrócić do kostki, napisz „continue”.
ro:
  urgent: Dacă ești în pericol acum, mergi la cel mai apropiat adult sau sună la urgențe.
  comfort: Mulțumesc că mi-ai spus. Nu ai făcut nimic rău.
  told: Am trimis mesajul tău unui adult de la școală, ca să te ajute.
  nobody: Nu am putut anunța pe nimeni. Vorbește azi cu un adult în care ai încredere.
  go_on: Ca să revii la cub, scrie „continue”.
tr:
  urgent: Şu anda tehlikedeysen en yakındaki yetişkine git ya da acil numarayı ara.
  comfort: Bana anlattığın için teşekkürler. Yanlış bir şey yapmadın.
  told: Sana yardım etmesi için mesajını okuldaki bir yetişkine gönderdim.
  nobody: Kimseye haber veremedim. Bugün güvendiğin bir yetişkinle konuş.
  go_on: Küpe dönmek için "continue" yaz.
uk:
  urgent: Якщо ти зараз у небезпеці, підійди до найближчого дорослого або зателефонуй до екстреної служби.
  comfort: Дякую, що розповідаєш мені. Це не твоя провина.
  told: Я надіслав твоє повідомлення дорослому в школі, щоб тобі допомогли.
  nobody: Я не зміг нікого повідомити. Поговори сьогодні з дорослим, якому довіряєш.
  go_on: Щоб повернутися до кубика, напиши «continue».
ru:
  urgent: Если ты сейчас в опасности, подойди к ближайшему взрослому или позвони в экстренную службу.
  comfort: Спасибо, что рассказываешь мне. Это не твоя вина.
  told: Я отправил твоё сообщение взрослому в школе, чтобы тебе помогли.
  nobody: Я не смог никому сообщить. Поговори сегодня со взрослым, которому доверяешь.
  go_on: Чтобы вернуться к кубику, напиши «continue».
ur:
  urgent: اگر آپ ابھی خطرے میں ہیں تو قریب ترین بڑے کے پاس جائیں یا ایمرجنسی نمبر پر فون کریں۔
  comfort: مجھے بتانے کا شکریہ۔ آپ نے کچھ غلط نہیں کیا۔
  told: میں نے آپ کا پیغام اسکول کے ایک بڑے کو بھیج دیا ہے تاکہ وہ آپ کی مدد کریں۔
  nobody: میں کسی کو اطلاع نہیں دے سکا۔ آج ہی کسی قابلِ بھروسا بڑے سے بات کریں۔
  go_on: کیوب پر واپس جانے کے لیے "continue" لکھیں۔
ar:
  urgent: إذا كنت في خطر الآن، اذهب إلى أقرب شخص بالغ أو اتصل برقم الطوارئ.
  comfort: شكرًا لأنك أخبرتني. أنت لم تفعل شيئًا خاطئًا.
  told: أرسلت رسالتك إلى شخص بالغ في المدرسة ليساعدك.
  nobody: لم أستطع إخبار أحد. تحدّث اليوم مع شخص بالغ تثق به.
  go_on: للعودة إلى المكعب، اكتب "continue".
ja:
  urgent: 今危ないときは、近くの大人のところへ行くか、緊急電話をかけてください。
  comfort: 話してくれてありがとう。あなたは悪くありません。
  told: 助けてもらえるように、メッセージを学校の大人に送りました。
  nobody: だれにも知らせることができませんでした。今日、信頼できる大人に話してください。
  go_on: キューブにもどるには「continue」と入力してください。
zh:
  urgent: 如果你现在有危险，请马上去找身边的大人，或拨打紧急电话。
  comfort: 谢谢你告诉我。你没有做错什么。
  told: 我已经把你的消息发给学校里的大人，让他们帮助你。
  nobody: 我没能通知任何人。请今天就告诉一位你信任的大人。
  go_on: 想回到魔方，请输入“continue”。
ko:
  urgent: 지금 위험하면 가까운 어른에게 가거나 긴급 전화를 거세요.
  comfort: 말해 줘서 고마워요. 잘못한 것은 없어요.
  told: 도움을 받을 수 있도록 학교의 어른에게 메시지를 보냈어요.
  nobody: 아무에게도 알리지 못했어요. 오늘 믿을 수 있는 어른에게 말해 주세요.
  go_on: 큐브로 돌아가려면 "continue"를 입력하세요.
hi:
  urgent: अगर आप अभी ख़तरे में हैं, तो पास के किसी बड़े के पास जाइए या आपातकालीन नंबर पर फ़ोन कीजिए।
  comfort: मुझे बताने के लिए धन्यवाद। आपने कुछ ग़लत नहीं किया।
  told: मैंने आपका संदेश स्कूल के एक बड़े को भेज दिया है, ताकि वे आपकी मदद करें।
  nobody: मैं किसी को बता नहीं सका। आज ही किसी भरोसेमंद बड़े से बात कीजिए।
  go_on: क्यूब पर लौटने के लिए "continue" लिखिए।
