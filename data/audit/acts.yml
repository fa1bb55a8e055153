# The dialogue acts of "Democratizing Chatbot Debugging", Tables 2 and 3, in a teacher's words.
# `cue` is a regular expression, tried on the lower-case text in this order. audit/review/acts.py
# settles the acts with no cue from the context. `templates` are the tutor's replies that perform an act.
user:
  user-complain:
    means: complained or was lost
    cue: >-
      \b(?:(?:don't|do not|didn't|still don't|can't) (?:get|understand|follow|do this)|confus\w+|makes? no sense|
      not what i|already (?:said|told|asked|did)|(?:not|\w+n't) listen\w*|said that already|you keep|stop repeating|
      useless|stupid|idiot|dumb|annoying|boring|too hard|hate|give up|(?:that's|you're) wrong|stuck|(?:i'm|am) lost|
      doesn't (?:help|work)|not helping|what are you talking)\b|^(?:huh|what)\W*$|^\?+$
  user-excuses:
    means: put the task off
    cue: \b(?:not now|later|rather not|don't (?:want|wanna|feel like)|(?:a|short) break|tired|brb|is personal|no idea|don't know|dunno|idk)\b
  user-social-obligations:
    means: greeted, thanked or apologised
    cue: ^\W*(?:(?:ok|oh)\W+)?(?:hi+|hello|hey|hiya|good (?:morning|afternoon|evening|night)|(?:good)?bye|see (?:you|ya)|thanks?|thx|cheers|sorry|my bad)\b(?:\W+\w+){0,2}\W*$
  user-acknowledge:
    means: agreed
    cue: ^\W*(?:(?:ok(?:ay)?|yes|yeah|yep|sure|right|alright|got it|i see|cool|fine|makes sense)\W*)+$
  user-command:
    means: gave a command
    cue: ^\W*(?:(?:ok|now|please)\W+)?(?:next|continue|go on|carry on|keep going|skip|undo|go back|take (?:that|it) back|reset|restart|start (?:again|over)|scramble|shuffle|mix|new cube|stop)\b
  user-request:
    means: asked for something
    cue: \b(?:(?:can|could|will|would) (?:you|i|we)|(?:teach|show|tell|give|help) me|i (?:need|want|would like)|i'd like|please|hint|clue|let's)\b|^help\b
  user-gibberish: {means: typed nonsense}
  user-question-relevant: {means: asked about the subject}
  user-question-irrelevant: {means: asked about something else}
  user-answer-relevant: {means: answered or made a move}
  user-respond-irrelevant: {means: talked about something else}
  user-other: {means: said something brief}
bot:
  chatbot-respond-default-fallback:
    means: said that it did not understand
    cue: \b(?:not sure what you|(?:didn't|don't|do not) (?:understand|recogni[sz]e|know what you)|did you mean)\b
    templates: [repairs.unclear.nothing, repairs.unclear.options, chat.no_moves]
  chatbot-handle-gibberish:
    means: asked for words that it could read
    cue: \b(?:use english|couldn't read that)\b
    templates: [chat.small_talk.silence]
  chatbot-handle-user-question-irrelevant:
    means: declined the subject
    templates: [chat.small_talk.off_topic]
  chatbot-handle-user-excuses:
    means: offered to wait
    templates: [chat.small_talk.take_break]
  chatbot-handle-user-complain:
    means: tried to put things right
    cue: ^(?:sorry|i'm sorry|i apologi[sz]e|please do not use)\b
    templates: [teaching.slowly, teaching.not_lost, teaching.went_back, care.frustrated, care.borderline, care.encouragement,
                chat.small_talk.self_doubt, chat.small_talk.bored, repairs.misheard]
  chatbot-social-obligations:
    means: made a polite remark
    cue: ^\W*(?:hi|hello|hey|(?:good)?bye|thanks|thank you|you're (?:most )?welcome|nice to meet)\b
    templates: [chat.small_talk.apologise]
  chatbot-acknowledge:
    means: only agreed
    cue: ^\W*(?:(?:ok(?:ay)?|yes|yeah|yep|no|sure|right|i see|i know|oh|well)\W*)+$
    templates: [repairs.declined]
  chatbot-handle-user-command:
    means: changed the cube
    templates: [teaching.scrambled, teaching.reset, teaching.undone, teaching.nothing_to_undo, teaching.earlier_cube]
  chatbot-repeat:
    means: repeated itself
    templates: [repairs.once_more]
  chatbot-handle-user-request: {means: took up the request}
  chatbot-echo-user-respond-irrelevant: {means: followed the student off the subject}
  chatbot-ask-followup: {means: asked a question}
  chatbot-respond-relevant: {means: talked about the subject}
  chatbot-other:
    means: talked about something else
    templates: [care.other_student, care.danger, care.quote]
# A complaint that blames the last reply, rather than the cube.
protest: not what i|already (?:said|told|asked)|n[o']t listen|said that already|you keep|repeating|didn't ask|that's wrong
# The words of the subject. They decide what is relevant, and count as specialist in the complexity measures.
terms: >-
  cube cross edge corner centre center sticker face layer piece white yellow red orange green blue turn move step
  clockwise anticlockwise prime notation letter algorithm pattern macro scramble solve solved daisy grip flip flipped
  drill rubik's top bottom front side hint lesson progress
