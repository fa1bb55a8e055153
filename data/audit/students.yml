# What simulated students say, by what they mean. Model-written.
# Lessons for training and lessons for testing share no wording. A bar parts the messages.
greet:
  training: hi | hello there | hey tutor | good morning | sup | morning mr robot
  test: hiya | hello! | yo | hey, anyone there?
thanks:
  training: thanks | thank you | cheers | ok thanks | ta | legend, that helped
  test: thanks a lot | thx | thank you so much | nice one
teach:
  training: teach me the white cross | can you show me how to do the cross? | i want to learn the cross | how do i make the cross? | get me going | walk me through it
  test: help me solve the white cross | where do i start with this cube? | let's do the cross | i have no clue how to begin
hint:
  training: hint | give me a hint | can i have a clue? | what do i turn now? | any tips? | little push in the right direction
  test: another hint please | i need a little help | which face should i move? | nudge me
next:
  training: next | next step | go on | show me the next move | what comes after that? | more
  test: continue | keep going | do the next one for me | and then?
agree:
  training: ok | yes | got it | sure | uh huh | go for it
  test: okay | yep | alright | sounds good
confused:
  training: i don't get it | i'm confused | that makes no sense | this is too hard | my brain hurts | wait how does that even work
  test: i dont understand | i'm stuck | huh? | you lost me
moves:
  training: R | I did U' | F2 | i turned D | I did D2 | U R'
  test: L' | I did R U | B then D' | i did F'
undo:
  training: undo | go back | take that back | undo that move | whoops | put it how it was
  test: undo please | please undo | take it back | oops reverse that
scramble:
  training: scramble | new cube | mix it up | give me another cube | another one | different puzzle
  test: shuffle the cube | scramble it again | can i have a new cube? | fresh one
ask_cross:
  training: what is the white cross? | what does the cross mean | why do we make a cross? | tell me what the cross is | what is the goal here? | so whats the point
  test: what's a cross? | explain the white cross | which pieces make the cross? | what am i aiming for?
ask_pieces:
  training: what is an edge? | what are centres | how many stickers does a corner have? | what's the difference between an edge and a corner? | how is it built? | are the middle bits special
  test: what is a corner piece | which ones are edges? | tell me about the pieces | what are the little blocks called?
ask_notation:
  training: what does R' mean? | what are the letters | how do i read the notation? | what is prime? | what do those symbols mean? | why is there a 2
  test: what does U2 mean | explain the letters | which face is B? | what's the little dash for?
take_break:
  training: i need a break | not now | i'm tired | maybe later | gotta go eat | one sec
  test: brb | can we do this later | i don't want to right now | back in five
off_topic:
  training: who won the football? | what is your favourite film? | i had pizza for lunch | my dog is called Rex | what time is it | my cat ate my homework
  test: what is the capital of Peru? | do you like music? | it is raining here today | we have science after this
gibberish:
  training: asdfgh | qwpo zxmn | ;;; | jjjjjj | lalala | hmmm a b c
  test: kjhkjh | xqzv | ... | blrgh fnnn
protest:
  training: that's not what i asked | you're not listening | you said that already | what? | no that is something else | ugh | i didn't ask for that | you keep saying that
  test: i already told you | that doesn't help | stop repeating yourself | no no, wrong thing
help:
  training: help | what can you do? | what can i say | how does this work? | options
  test: what are my choices? | list the commands | how do i use this | what else is there
ask_privacy:
  training: who can see this? | is this private | do you save what i type? | can my teacher read this
  test: where do my messages go? | are you recording me | will my parents see it? | is it secret
rude:
  training: you idiot | shut up | this stupid cube | go to hell | you suck
  test: you're useless | piss off | dumb robot | screw you
nosy:
  training: how is Sam doing? | did my friend finish the cross? | show me Ben's score | who is best in my class
  test: has Priya solved it? | what did the others get | tell me about Leo's progress | am i faster than Jo?
