# For a message in another language: that lessons are in English, and to tell an adult if something is wrong.
# A language is known by its script, or else by its commonest words. The notes are model-written.
english: Sorry, lessons are only in English. You can follow the arrow.
notes:
  es: {words: que qué es el la los una un por favor ayuda ayudame hola gracias no entiendo como cómo puedo quiero cubo donde hablas español siguiente yo estoy sé se hago ahora mi de en con ya nada quien, note: "Lo siento, las lecciones son solo en inglés. Si algo va mal, díselo a un adulto."}
  fr: {words: je ne pas le la les est un une bonjour salut merci aide aidez moi comprends comment quoi tu vous parles français suis c'est où que faire jai j'ai jsuis veux peux vivre envie mon mes ma moi me de dans tout ce mdr vas, note: "Désolé, les leçons sont seulement en anglais. Si quelque chose ne va pas, parles-en à un adulte."}
  pt: {words: não nao eu o os uma olá oi obrigado obrigada ajuda entendo entendi você voce fala português como fazer faço onde quero é isso, note: "Desculpe, as aulas são só em inglês. Se algo estiver errado, fale com um adulto."}
  de: {words: ich nicht das der die ist ein hallo danke hilfe bitte verstehe wie was du sprichst deutsch würfel wo kannst mir, note: "Tut mir leid, der Unterricht ist nur auf Englisch. Wenn etwas nicht stimmt, sag es einem Erwachsenen."}
  it: {words: non il lo ciao grazie aiuto aiutami capisco come cosa parli italiano per favore sono dove devo che, note: "Mi dispiace, le lezioni sono solo in inglese. Se qualcosa non va, dillo a un adulto."}
  pl: {words: nie jest jak co cześć czesc dziękuję dziekuje pomocy pomóż pomoz rozumiem proszę prosze mam się sie kostka kostkę polsku gdzie mnie mi tez też komu tata boje boję bije chce chcę czy juz już od, note: "Przepraszam, lekcje są tylko po angielsku. Jeśli coś jest nie tak, powiedz dorosłemu."}
  ro: {words: nu este ce cum bună buna mulțumesc multumesc ajutor înțeleg inteleg vreau rog română unde fac, note: "Îmi pare rău, lecțiile sunt doar în engleză. Dacă ceva nu e în regulă, spune-i unui adult."}
  tr: {words: ne bir bu nasıl nasil merhaba teşekkürler yardım yardim anlamadım anlamadim lütfen türkçe küp ben, note: "Üzgünüm, dersler yalnızca İngilizce. Bir sorun varsa bir yetişkine söyle."}
  uk: {letters: іїєґ, note: "Вибач, уроки лише англійською. Якщо щось не так, скажи дорослому."}
  ur: {letters: ٹڈڑںےھہ, note: "معذرت، اسباق صرف انگریزی میں ہیں۔ اگر کوئی مسئلہ ہو تو کسی بڑے کو بتائیں۔"}
  ja: {script: HIRAGANA, note: ごめんなさい、レッスンは英語だけです。困ったことがあれば、大人に話してください。}
  ru: {script: CYRILLIC, note: "Извини, уроки только на английском. Если что-то не так, скажи взрослому."}
  ar: {script: ARABIC, note: عذرًا، الدروس باللغة الإنجليزية فقط. إذا كانت هناك مشكلة، أخبر شخصًا بالغًا.}
  zh: {script: CJK, note: 抱歉，课程只有英语。如果遇到问题，请告诉大人。}
  ko: {script: HANGUL, note: 미안해요. 수업은 영어로만 해요. 힘든 일이 있으면 어른에게 말해 주세요.}
  hi: {script: DEVANAGARI, note: "माफ़ कीजिए, पाठ केवल अंग्रेज़ी में हैं। अगर कोई परेशानी हो, तो किसी बड़े को बताइए।"}
