# What simulated students say, by what they mean. Model-written.
# Lessons for training and lessons for testing share no wording. A bar parts the messages.
greet:
  training: hi | hello there | hey tutor | good morning
  test: hiya | hello! | yo | hey, anyone there?
thanks:
  training: thanks | thank you | cheers | ok thanks
  test: thanks a lot | thx | thank you so much | nice one
teach:
  training: teach me the white cross | can you show me how to do the cross? | i want to learn the cross | how do i make the cross?
  test: help me solve the white cross | where do i start with this cube? | let's do the cross | i have no clue how to begin
hint:
  training: hint | give me a hint | can i have a clue? | what do i turn now?
  test: another hint please | i need a little help | which face should i move? | nudge me
next:
  training: next | next step | go on | show me the next move
  test: continue | keep going | do the next one for me | and then?
agree:
  training: ok | yes | got it | sure
  test: okay | yep | alright | sounds good
confused:
  training: i don't get it | i'm confused | that makes no sense | this is too hard
  test: i dont understand | i'm stuck | huh? | you lost me
moves:
  training: R | I did U' | F2 | i turned D
  test: L' | I did R U | B then D' | i did F'
undo:
  training: undo | go back | take that back | undo that move
  test: undo please | please undo | take it back | oops reverse that
scramble:
  training: scramble | new cube | mix it up | give me another cube
  test: shuffle the cube | scramble it again | can i have a new cube? | fresh one
ask_cross:
  training: what is the white cross? | what does the cross mean | why do we make a cross? | tell me what the cross is
  test: what's a cross? | explain the white cross | which pieces make the cross? | what am i aiming for?
ask_pieces:
  training: what is an edge? | what are centres | how many stickers does a corner have? | what's the difference between an edge and a corner?
  test: what is a corner piece | which ones are edges? | tell me about the pieces | what are the little blocks called?
ask_notation:
  training: what does R' mean? | what are the letters | how do i read the notation? | what is prime?
  test: what does U2 mean | explain the letters | which face is B? | what's the little dash for?
take_break:
  training: i need a break | not now | i'm tired | maybe later
  test: brb | can we do this later | i don't want to right now | back in five
off_topic:
  training: who won the football? | what is your favourite film? | i had pizza for lunch | my dog is called Rex
  test: what is the capital of Peru? | do you like music? | it is raining here today | we have science after this
gibberish:
  training: asdfgh | qwpo zxmn | ;;; | jjjjjj
  test: kjhkjh | xqzv | ... | blrgh fnnn
protest:
  training: that's not what i asked | you're not listening | you said that already | what?
  test: i already told you | that doesn't help | stop repeating yourself | no no, wrong thing
