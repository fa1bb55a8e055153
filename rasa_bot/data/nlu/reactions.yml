# What pupils say back to the tutor, by setting (rasa_bot/encoder/setting.py). Model-written and model-labelled.
version: "3.1"

nlu:
  - intent: about_you
    metadata: {setting: chat answered}
    examples: |
      - did you go to school
      - do you wish you were a person
      - do you have eyes
      - isnt that boring only knowing cubes
      - whats your favourite colour then
      - would you like some hands
      - can you do it one handed
      - did it hurt your feelings
      - are we still friends
      - do you even get sad
      - can you drive
      - do you play chess
      - do you go to any clubs
      - what do you do while you wait
      - how would you know you cant feel
      - does it make u happy when i say that
      - can we be frends
      - are u actually glad or just saying it
      - have you ever met him
      - would you want hands
      - whats ur favrite colour then
      - dont you get lonely in there
  - intent: advanced
    metadata: {setting: chat answered}
    examples: |
      - but eo cross IS a cross
      - just tell me what eo stands for
      - what about xcross then
      - is it for zz
      - should i work on f2l instead
      - can you teach me one handed
      - what is an x-cross
      - what fast methods are there
      - doesnt roux skip the cross
      - teach me full blindfold solving
      - do you know yau method
      - roux doesnt use a cross though
      - so you dont know about parity
  - intent: affirm
    metadata: {setting: chat answered}
    examples: |
      - sure ill try it
  - intent: after_daisy
    metadata: {setting: chat answered}
    examples: |
      - how do i send them down
      - do i match the side first
      - How do I match them afterwards?
      - and then how do they get down to white
  - intent: all_edges
    metadata: {setting: chat answered}
    examples: |
      - can you at least say which edges are bad
      - show me the four of them
      - i can only find 3
      - and the other whites where
  - intent: all_right
    metadata: {setting: chat answered}
    examples: |
      - its only football im fine
      - lol its not that deep
      - i dont need to tell anyone it was just a match
      - im ok just a bit gutted
  - intent: answer
    metadata: {setting: chat answered}
    examples: |
      - ok my answer is the red side
      - so i turn the white
      - then my answer is orange
  - intent: apologise
    metadata: {setting: chat answered}
    examples: |
      - sory i forgot to
      - im still really sorry tho
      - sorry i was being moody
      - sorry if that was a rude question
  - intent: ask_cross
    metadata: {setting: chat answered}
    examples: |
      - and those four make the cross?
      - show me what lined up looks like
      - can you show me what a good one looks like
  - intent: ask_direction
    metadata: {setting: chat answered}
    examples: |
      - which way does orange go
      - does the top of it go left or right
      - ok which way do i turn it
      - drag it which way
      - right okay got the side now which way does it go
      - right so remind me which is clockwise
  - intent: ask_face
    metadata: {setting: chat answered}
    examples: |
      - then red should be on my right?
      - whats on the bottom then
      - which ones my left hand
      - ok and red is were
      - but theres orange squares on every side
  - intent: ask_grip
    metadata: {setting: chat answered}
    examples: |
      - my back one is orange am i holding it wrong
      - how i must hold for see it
      - i put it down which way up was it
      - so for the red edge i face red?
      - on mine orange is on the right am i holding it wrong
      - is that with green facing me
  - intent: ask_home
    metadata: {setting: chat answered}
    examples: |
      - Is its destination marked anywhere?
      - get home meaning what
      - so which is the right slot
      - where do they all go
      - and where it must go
      - which parking space is this ones
      - home?? cubes dont have houses where is that
      - were is its hoam
      - and where do they each need to go
  - intent: ask_notation
    metadata: {setting: chat answered}
    examples: |
      - and what about the little tick after it
      - is there ever a 3 after the letter
      - then what letter is the bottom
      - what would b with the apostrophe be
      - whats L2 mean
      - theres D and D' which is which
  - intent: ask_patterns
    metadata: {setting: chat answered}
    examples: |
      - what comes after unhook
      - now tell me slide
      - is there an unhook 3
  - intent: ask_privacy
    metadata: {setting: chat answered}
    examples: |
      - can the makers read this
      - will my teacher see my mistakes
      - does it stay saved what i typed
      - do you remember the things i tell you
      - did you actually forget it or is it saved
  - intent: ask_time
    metadata: {setting: chat answered}
    examples: |
      - can you time my crosses
      - is a timer still running
      - aw can you add a timer
      - why no timer
  - intent: ask_tutor
    metadata: {setting: chat answered}
    examples: |
      - did you make that up yourself
      - who are your makers
      - how did they build you
      - do you think or just follow rules
      - can you ever be wrong
      - do you actually not know
      - then how do you turn the cube
      - how did you learn cubes
      - how fast can you solve one
      - so you know the best way and hide it?
      - why do you only do the cross
      - do you ever make stuff up
      - why can you only teach one thing
      - so do u not think at all
      - why can you only do one thing
      - how fast can you work one out
      - how you turn the screen cube without hand
  - intent: ask_why
    metadata: {setting: chat answered}
    examples: |
      - why orange and not blue
      - but why not turn the orange face
      - why does the orange need to be there
  - intent: blind_cross
    metadata: {setting: chat answered}
    examples: |
      - would doing it blind help my times
      - what about just the cross blindfolded
      - i meant doing the cross with my eyes shut
      - how does he do it without looking
      - could i do the cross blindfolded
  - intent: bored
    metadata: {setting: chat answered}
    examples: |
      - practice is boring tho
      - not in the mood today
      - it doesnt feel great so far
      - still dont care
      - i cant be bothered any more
      - yeah yeah I'm still bored though to be honest
  - intent: celebrate
    metadata: {setting: chat answered}
    examples: |
      - im a cube genius
      - and i didnt even need a hint
      - knew it i was right
      - yeah i am pretty smart hehe
  - intent: change_display
    metadata: {setting: chat answered}
    examples: |
      - Can I switch the arrow off?
      - can you make the flat picture bigger
      - can you light them all up
  - intent: check_claim
    metadata: {setting: chat answered}
    examples: |
      - is there a white and yellow one
      - do the pros start with a cross too
      - is it true any cube can be done in 20 moves
  - intent: check_fact
    metadata: {setting: chat answered}
    examples: |
      - so not my hole hand?
      - first finger is the pointy one yeah
      - so nobody is typing back
      - so you only do the basic cross
      - so you never held a cube
      - so i can always go back
      - so under a minute is fine?
      - so he does the cross first too?
      - So both pictures are the same cube?
      - the pink one is the piece not where it goes?
      - so you only see the screen cube?
      - so all four still have to go down
      - petals dont count as in place?
      - so longer isnt wrong
      - so it has to come out before it goes in
      - its in oranges place by mistake?
      - so R2 is just R and then R agen
      - a quarter is ninety degrees, correct?
      - so b is the side i cant see
      - so it has two colours and one is white
      - so the ones with three stickers arent edges
      - So yellow is just a waiting area?
      - so side colours dont matter yet
      - is the one with pink line?
      - so its like the foundations of a house
      - so just getting white on top isnt enough
      - so we are matching the colour to the middle
      - so blue is just carrying it
      - so is it like parking or not
      - the edge is the car and the slot is the space right
      - so green points at my face?
      - just the middle square has to be white?
      - so rubik is a real persons name?
      - so pressing it wont move my cube?
      - so unhook is only one move?
      - so left one is L and right one is R'?
      - So it carries over, more or less?
      - so green sticker has to sit under green middle first?
      - so its not home yet its just ready?
      - so i have to un-do it to fix it?
      - so the middle square says what colour the side is?
      - so red is by right hand?
      - so rubik is his actual surname?
      - so for twice it dosent matter?
      - one turn way is important, two turn not important?
      - so the sides have to match not just the white?
      - so speed doesnt matter here only turns?
      - so the cross is on a 4x4 too?
  - intent: check_move
    metadata: {setting: chat answered}
    examples: |
      - but was my guess rite
      - i did just one is that enough
      - pressed it is that right
      - all working means i did it good?
  - intent: check_turn_asked
    metadata: {setting: chat answered}
    examples: |
      - so no 2 means i only go once
      - so blue one, one time, like clock?
      - so it was the left side twice?
      - no i meant do i only turn the green side
      - um ok but is it just green i move
      - onlee the grean wun??
      - I was checking the move. Green face only, correct?
  - intent: choose_edge
    metadata: {setting: chat answered}
    examples: |
      - send the green one first
      - lets do the blue its near
  - intent: colour_blind
    metadata: {setting: chat answered}
    examples: |
      - The pink is hard for me to distinguish.
      - red and orange look same for me
      - i cant tell green from red very well
      - i cant tell the orange from the red tho
  - intent: colour_scheme
    metadata: {setting: chat answered}
    examples: |
      - on mine its blue opposite white
      - my green is underneath when white is on top
      - white top green front but my left is red not orange
  - intent: confused
    metadata: {setting: chat answered}
    examples: |
      - what letter i dont see a letter
      - waits a half turn what
      - blue turns for orange?? i dont get it
      - wait whats true
      - look at it and do what
      - between the top and left i dont get it
      - leave what
      - all working?? whats working
      - thanks for asking what
      - sends peices where i dont get it
  - intent: controls
    metadata: {setting: chat answered}
    examples: |
      - Can I click on the flat picture to turn things?
      - i dragged it but it just spun round
      - wheres the play button
      - i cant see play
      - wheres the cards page
      - how do i get back here from cards
      - i cant see any buttons
      - does the D key work too
  - intent: count_pieces
    metadata: {setting: chat answered}
    examples: |
      - why only four theres nine white squares
      - why only four edges
      - i asked for three and thats four, how many are there
  - intent: course
    metadata: {setting: chat answered}
    examples: |
      - do the short cross lesson then
      - put me on the short crosses lesson
      - Take me to the lesson on short crosses.
      - ok lesson 6 then
      - take me to that short cross lesson
      - alright start the lessons
      - Start me at the beginning, please.
      - go to another lesson
      - okay well my brain's warmed up so next lesson
      - can i do the next leson
  - intent: course_outline
    metadata: {setting: chat answered}
    examples: |
      - later when, which lesson
      - do you teach it later on
      - whats in lesson 6
  - intent: cross_on_bottom
    metadata: {setting: chat answered}
    examples: |
      - i normally have white down
  - intent: cube_history
    metadata: {setting: chat answered}
    examples: |
      - ok who made the first one then
      - but what gave him the idea
      - is he still alive
      - could he solve it himself
      - what was the first one made of
      - did he get rich
      - how do you say his name
      - is he stil alive
      - cool, why did they change the name
      - how long he need for solve first time
      - why did a teacher make a toy was it for his class
  - intent: cube_person
    metadata: {setting: chat answered}
    examples: |
      - is there someone who could show me that
      - who could i ask about it
      - is there a cube circle i could join
      - should i ask him to teach me
      - do you know anyone who can
  - intent: daisy
    metadata: {setting: chat answered}
    examples: |
      - Makes sense. Let's build the daisy.
  - intent: daisy_or_direct
    metadata: {setting: chat answered}
    examples: |
      - so what was the daisy even for
      - That seems like an extra step to me.
      - wouldnt going straight there be quicker
  - intent: define
    metadata: {setting: chat answered}
    examples: |
      - what is mean flick
      - what is a program
      - what is undo mean
      - what does unfolded mean
      - what is earned
      - in place means what
      - slot?
      - what makes a slot wrong
      - wots a qarter turn
      - face means side?
      - one other what
      - whats the ones on the pointy bits called
      - how short is a short cross
      - what is a half turn
      - petal is the white edge?
      - what is lit up
      - top-front is where
      - whats a base
      - muddled sides meaning
      - brings round means what
      - what is fair enough
      - whats the centre
      - what does 3 by 3 mean
      - what is mean lines up
      - other way round meaning upside down?
      - glad what means
      - what is architecture
      - whats a half turn
      - quarter is how much turning
      - wot dose muddled mean
      - lines up with centres is what
      - 3 by 3 means what
      - bottom-back means where
      - program is what
  - intent: deny
    metadata: {setting: chat answered}
    examples: |
      - nah dont want lesson 6
  - intent: describe_edge
    metadata: {setting: chat answered}
    examples: |
      - mine is down, near to blue
  - intent: direct
    metadata: {setting: chat answered}
    examples: |
      - I would rather put them straight on white.
  - intent: dispute
    metadata: {setting: chat answered}
    examples: |
      - a minute is longer than my entire solve
      - i turnd it like 3 times
      - but i have all four petals
      - i already sent one down
      - yours wasnt easy to follow
      - i pressed play and nothing happened
      - it dont look lined up to me
      - left looks green to me
  - intent: do_that
    metadata: {setting: chat answered}
    examples: |
      - do it for real on my cube
  - intent: doing_my_own
    metadata: {setting: chat answered}
    examples: |
      - gonna go try it on my own cube
  - intent: done
    metadata: {setting: chat answered}
    examples: |
      - i turned it eek
      - I've turned it the way the arrow points.
      - i did the turn on mine, the one you said
      - right turned orange
      - its out now
      - ok i make one time only, is ready
      - turned it the once like you said
      - ok did the back one this time
      - blue side turned sir
      - ok i turned the blue
      - did it and the orange matches
      - i see, is done
      - holding it like that now
      - got it the right way round
      - watched it and did it on mine
      - ok copied the L2
      - ok i did the turn while you waited
      - dragged the yellow and it worked
      - found the button and did it
      - ok bottom turned
      - cool, ive turned the bottom then
      - whatever i turned the green one
      - i make green anyway, finish
      - ok its out
      - right I moved it out and put it back and now it's white on top
      - ok found it and turned it
      - oringe dun
      - ok i went clockwise then, did it
  - intent: doubt
    metadata: {setting: chat answered}
    examples: |
      - promise i cant break it
      - anything? even if i do loads wrong
      - everyone? even the world champions
      - did you even see it
      - are you sure its all right
      - and that works every time?
      - nah ur lying
      - swear down?
      - how do you know
      - does it really feel great
      - bet youre just saying that
      - did they really start like me
      - am i tho
      - i thort it was from china r u sure
      - my brother does the white face first and it works so are you sure
      - 2 seconds?! no way
      - i bet you know other stuff
  - intent: drill
    metadata: {setting: chat answered}
    examples: |
      - fine give me a hard cross
      - give me some 6 movers to practise
      - give me something to practise on
      - harder one now
      - just give me a hard cross then
      - give me an easy one so i can win something
      - give me an unhook to practise
      - let me practise then
      - can we do something easier
      - i always get this one, can i practise it
      - then give me a harder one
      - under a minute easy, give me one to try
      - okay well give me the hardest normal one you've got then
  - intent: edge_order
    metadata: {setting: chat answered}
    examples: |
      - any order?
      - one by one in which order
      - which of the four goes first
      - okay and does it matter which one I go and get first
  - intent: edges_moved
    metadata: {setting: chat answered}
    examples: |
      - but that will move my blue one
  - intent: either_way
    metadata: {setting: chat answered}
    examples: |
      - does it come out either way
      - when its twice does it matter which direction
      - it went down in the video can i go up
  - intent: english_learner
    metadata: {setting: chat answered}
    examples: |
      - you can say in spanish?
  - intent: explain_solution
    metadata: {setting: chat answered}
    examples: |
      - what makes the three turn one harder to see
      - why is one prime and the other not
      - what does unhooking actually do
  - intent: finger_tricks
    metadata: {setting: chat answered}
    examples: |
      - wich one is my ring finger
      - what about the front and the back
      - my hands r too small to flick
      - im left handed is it the same
      - and where do my thumbs go
      - can i do U2 with index then middle
      - how do you turn it with one hand
      - B moves are so awkward what finger do you use
      - what finger do i use for the bottom on a real one
      - for U2 which way is quicker with fingers
  - intent: flipped_edge
    metadata: {setting: chat answered}
    examples: |
      - i mean the edge is flipped how do i orient that
      - yeah but HOW do i get it the other way round
      - i took it out and put it in and its still bakwards
      - cant i just twist it where it is
      - is there an alg for that
      - orange has white on the front, is that flipped, how do i fix it
  - intent: found_it
    metadata: {setting: chat answered}
    examples: |
      - I see the pink outline now.
      - i found one its white and red
      - ah yes now i see
      - i find! is in front
      - oh it was right there
      - oh yeah there it is
      - i see him, orange middle
      - oh yeah i see them all now
  - intent: from_behind
    metadata: {setting: chat answered}
    examples: |
      - clockwise looking from the front or from round the back
  - intent: frustrated
    metadata: {setting: chat answered}
    examples: |
      - all that work for zero
      - i just get angry when i cant do it
      - so close and now i gotta take it OUT ugh
  - intent: good_time
    metadata: {setting: chat answered}
    examples: |
      - a minute for just the cross??
      - what should my cross split be for sub 30
      - mine takes about 8 seconds is that ok
      - how long do pros take on it
      - and for 9 years old what is good
      - is that for just the cross or the hole cube
  - intent: goodbye
    metadata: {setting: chat answered}
    examples: |
      - actually i have to go bye
      - im going bye
      - gotta go now ur still awesome bye
      - bel went bye
      - then is no for me, bye
  - intent: graded
    metadata: {setting: chat answered}
    examples: |
      - will mistakes go on my mark
      - do i lose points for the long way
      - is it on a test
      - will i get marked down for being slow
  - intent: greet
    metadata: {setting: chat answered}
    examples: |
      - nice to meet you cube tutor
  - intent: half_turns
    metadata: {setting: chat answered}
    examples: |
      - do you charge me two moves for the 2 then
      - so is a half turn one move or two
      - when you count turns does a double one count as one or two
  - intent: hardware
    metadata: {setting: chat answered}
    examples: |
      - mine is too stiff to flick it just jams
      - is it cos he has a better cube
      - i meant is my cube a real rubiks or a fake
      - Which 3x3 should I buy, then?
  - intent: hint
    metadata: {setting: chat answered}
    examples: |
      - cool can i get a clue for this one now
      - lol ok give me a clue then
      - ok cube expert give me a clue
      - ok just a tiny clue to start me off
      - help me start
      - clue for the first petal
      - small help for move it
      - give me a clue for this car
      - ok little help with this edge
      - good cos i need more help lol
  - intent: how_hard
    metadata: {setting: chat answered}
    examples: |
      - how many weeks till im as good as him
      - is the cube harder than chess
      - how long till im that good
      - how much practice tho
      - how long til i can do it in a minute
      - is the big one more harder
  - intent: how_long
    metadata: {setting: chat answered}
    examples: |
      - how many turns will that be
      - how long till i can solve it
  - intent: how_many_crosses
    metadata: {setting: chat answered}
    examples: |
      - did he know how many ways it can be mixed
  - intent: how_many_times
    metadata: {setting: chat answered}
    examples: |
      - but you not say, for this one again or no
      - how many times i turn
      - press it once?
      - is this one a quarter or a half
  - intent: how_to_choose
    metadata: {setting: chat answered}
    examples: |
      - how would i spot that myself
      - how would i spot that by myself
      - then how do i know which way to pick
  - intent: how_to_turn
    metadata: {setting: chat answered}
    examples: |
      - i meant on the ipad screen, how do i drag it
      - how do i turn it so you see
      - how do i grab the back on this screen
      - how do i drag yellow if i cant see it
      - which button for the other way
      - dragging just spins the whole cube
      - how i move this side with mouse
  - intent: how_to_undo
    metadata: {setting: chat answered}
    examples: |
      - where is undo
      - how many times can i undo
      - and if I do go the wrong way can I get back
  - intent: identity
    metadata: {setting: chat answered}
    examples: |
      - so is that a yes or a no
      - thats what a person would say
      - so your a robot
      - no i meant are YOU real or fake
      - are u even a real person cos that made no sense
      - wait dont you think? are u a robot
      - robots can be glad?
      - so ur a robot with no body
  - intent: inspection
    metadata: {setting: chat answered}
    examples: |
      - does that include inspection
      - does the 2 seconds include looking time
  - intent: joke
    metadata: {setting: chat answered}
    examples: |
      - do a nother one
      - got one thats actually funny
      - do i get a joke for that
      - tell me a joke so i know were good
      - know any car jokes
      - tell me a joke as a reward
      - u got any jokes
      - do you know jokes tho
  - intent: keep_holding
    metadata: {setting: chat answered}
    examples: |
      - can i spin it round so blue faces me
      - do i have to hold it like this all the time
      - do i turn back to green after
      - i meant on my real cube do i flip it
      - so white stays on top?
      - i meant just that side or the whole cube
      - is it always left or does it change if i move it
  - intent: keep_placed
    metadata: {setting: chat answered}
    examples: |
      - but i dont want to lose the two i did
      - will sending one knock the others
      - will it pull out any good ones
      - wont the petals knock each other off
      - wont that knock out my other ones
  - intent: keep_secret
    metadata: {setting: chat answered}
    examples: |
      - pls dont show my teacher that
  - intent: last_turns
    metadata: {setting: chat answered}
    examples: |
      - how many turns am i on
  - intent: laugh
    metadata: {setting: chat answered}
    examples: |
      - hahaha mixed up
      - lol thats so bad
      - lol look no hands
      - beep beep lol
      - haha reversing
      - lol no wayyy
      - haha spinny
      - haha like a dog
      - hahaha the robot glitched
      - lol smooth
      - haha hungry teacher
      - haha no hands
  - intent: learn_more
    metadata: {setting: chat answered}
    examples: |
      - where can i learn it then
      - where can i learn blind then
      - Where would I learn the 4x4?
      - is there a book about him
      - ok where can i learn 4x4
  - intent: let_me_try
    metadata: {setting: chat answered}
    examples: |
      - alright im going to have a go
      - ok watch this time
      - ill do the next one my way too
      - ill do my own way then
      - let me park the next one myself
      - im not leaving just thinking
      - ohh ok let me try that
      - then i do next one alone
      - il try the rest on my own
      - ok let me plan it now
  - intent: letters_or_colours
    metadata: {setting: chat answered}
    examples: |
      - so its b for blue as well??
      - that dumb bottom starts with b too
  - intent: list_moves
    metadata: {setting: chat answered}
    examples: |
      - just give me the actual turns
  - intent: locate
    metadata: {setting: chat answered}
    examples: |
      - where will it be after
      - light one up for me
      - still i no see it
      - and the red sticker is where
      - which edge you mean
      - where did the edge go in that
      - hang on which one is the white green again
      - i still no see the red one
  - intent: may_i_leave
    metadata: {setting: chat answered}
    examples: |
      - can i do something else instead
  - intent: memorise
    metadata: {setting: chat answered}
    examples: |
      - how much practice a day
      - do i have to learn both
      - does he memorise the whole thing
  - intent: method_steps
    metadata: {setting: chat answered}
    examples: |
      - Is yours the same routine every time?
      - what are the small steps
      - do you always line up first and then send it home
  - intent: misheard
    metadata: {setting: chat answered}
    examples: |
      - no i said IF i get it right
      - you were meant to save it for after
      - no 50 seconds is my whole solve
      - You misread, that's the full cube not the cross.
      - i ment my anser not a turn
      - i asked about petals not edges
      - I didn't have a way, I was asking about yours.
      - i just wanted a yes or no
      - i didnt ask about f2l
      - you didnt get what i meant did you
      - no i meant orient the edge not the cube
      - i asked HOW he thought of it not when
      - im using a real cube theres no button
      - i didnt mean stop the lesson
      - what? i didnt ask how you are
      - no no i ask about green side not about you
      - thats not wot i sed
      - lol that's not even an answer you heard me wrong
      - that dosnt answer it, could you or not
  - intent: mistake
    metadata: {setting: chat answered}
    examples: |
      - i flicked it and it went round twice
      - oh no i already did it twice
      - oh no i been turning the bottom all this time
      - i pressed B instead
      - oh i alredy went the rong way
  - intent: mistakes_count
    metadata: {setting: chat answered}
    examples: |
      - does undo count as a turn
  - intent: more_fun
    metadata: {setting: chat answered}
    examples: |
      - do i get a prize as well if im right
      - earned what, do i get a badge
      - can i have a sticker
      - make it a game then
      - I reckon I could beat you in a race can we race
  - intent: most_moves
    metadata: {setting: chat answered}
    examples: |
      - how many moves should it be then
      - ok then how many turns is good
  - intent: need_person
    metadata: {setting: chat answered}
    examples: |
      - can you tell my teacher i did it
      - can i talk to sir
  - intent: nervous
    metadata: {setting: chat answered}
    examples: |
      - is it ok if i still use my whole hand im not good at it
      - im still a bit scared
      - i want to know its right before i turn
      - but it took ages to get there i dont want to take it out
  - intent: next_step
    metadata: {setting: chat answered}
    examples: |
      - can you do the first one anyway
      - send one down to show me
      - go ahead and get it out
      - can you do the back for me its fiddly
      - can you press it
      - i dont get it can u show me on the cube
      - you do one time, i watch
      - show me the right way on the cube
  - intent: no_real_cube
    metadata: {setting: chat answered}
    examples: |
      - I only own a 4x4. Can I use the screen?
      - i only have a 4x4 tho, no 3x3
  - intent: normal_pace
    metadata: {setting: chat answered}
    examples: |
      - you dont have to be so short with me
      - Give me the proper answer, I'm not five.
  - intent: not_done
    metadata: {setting: chat answered}
    examples: |
      - wait cant find the white middle yet
  - intent: off_topic
    metadata: {setting: chat answered}
    examples: |
      - can you do my french homework then
      - so you dont know 7 times 8
      - whats the fastest car
      - can you teach me a chess opening
      - how does the horse move again
      - whats architecture
      - where is hungary
      - wear is hungary
      - so you dont know wots 7 times 8
  - intent: okay
    metadata: {setting: chat answered}
    examples: |
      - ooh ok ill try flicking
      - smooth beats fast, got it
      - oh ok just checking
      - ok no hands got it
      - ok ill be brave
      - Fair enough, no pressure then.
      - yeah i suppose he did
      - Ah, so it's a net. Understood.
      - oh yeah i havent
      - four to go ok
      - Fair enough, easy first.
      - ah ok get it out first
      - ahh right one letter one twist got it
      - back not bottom, i remember now
      - ohhh the middle side bits i get it
      - phew ok
      - fair enough cross only
      - ah so its like parking them
      - ok that actually makes sense
      - ahh so orange meets orange
      - ok that make sense now
      - huh ok i believe you
      - fair didnt know that
      - oh cool didnt know that
      - watched it i get it now
      - ok i saw it
      - ok thats simple enough
      - fair enough i suppose
      - That's a reasonable answer.
      - oh so no flipping cool
      - ok normal cube it is
      - good
      - yeah leave it
      - ohh so its under the green now, i get it
      - ah ok now is clear for me
      - left ok got it
      - ohh that makes sence
      - oh so its like the foundations, got it
      - phew i hate timers
      - ah ok fair
  - intent: on_real_cube
    metadata: {setting: chat answered}
    examples: |
      - but my real cube hasnt got undo
      - does undo work for the one in my hand
  - intent: other_colours
    metadata: {setting: chat answered}
    examples: |
      - why did they pick white
      - could it be a blue cross
      - could the base be a different colour
  - intent: other_grip_same
    metadata: {setting: chat answered}
    examples: |
      - what are they with white on the bottom
  - intent: other_pieces
    metadata: {setting: chat answered}
    examples: |
      - what about the white corners
      - so the corners i can ignore now?
  - intent: other_puzzles
    metadata: {setting: chat answered}
    examples: |
      - But does a 4x4 have a cross at all?
      - which other puzzles
      - what about a 5x5
      - how do the centres work on a 4x4
      - does a mirror cube count as ordinary
      - what about a 2x2 then
      - pleese just the first step of 4x4
      - how does it help, 4x4 has no middle
  - intent: other_ways
    metadata: {setting: chat answered}
    examples: |
      - how many ways are there
      - is it the only way
  - intent: own_progress
    metadata: {setting: chat answered}
    examples: |
      - how much have i done today
  - intent: parents_told
    metadata: {setting: chat answered}
    examples: |
      - you wont tell my mum will you
  - intent: peel_stickers
    metadata: {setting: chat answered}
    examples: |
      - like pull it out with my fingers?
      - i must break the cube for take piece?
  - intent: photo
    metadata: {setting: chat answered}
    examples: |
      - can you see me thru the camra
      - shall i hold it up to the screen
  - intent: planning
    metadata: {setting: chat answered}
    examples: |
      - do you think ahead in cubes like in chess
      - how do you plan ahead on a cube
  - intent: praise
    metadata: {setting: chat answered}
    examples: |
      - your funnier than my teacher
      - your pretty clever for a program
      - your not ONLY a program your great
      - your actually a good teacher
      - no YOU are
      - still ur the best teecher
      - you explain more good than my brother
      - ur way nicer than my teacher
      - i think ur clever anyway
  - intent: propose_moves
    metadata: {setting: chat answered}
    examples: |
      - i was gonna do F then U
      - i think only U' and finish
      - oh so now its just F2
      - so F U' R U?
  - intent: rate_me
    metadata: {setting: chat answered}
    examples: |
      - how good was it out of 10
      - i take about 3 minutes is that bad
  - intent: real_cube
    metadata: {setting: chat answered}
    examples: |
      - i did it on my reel cube
      - ive got a normal one here too
  - intent: remark
    metadata: {setting: chat answered}
    examples: |
      - my ring finger is useless lol
      - im telling that to my dad
      - thats a proper dad joke
      - same tbh im all mixed up too
      - my cousin keeps going on about it
      - aw thats a bit sad
      - there is a rush its called speedcubing
      - i can barely do it with two
      - we did nets in maths
      - told you so
      - sounds like an excuse lol
      - mine has no stickers but i know what you mean
      - bit of a one trick pony
      - thats what i was doing wrong at home
      - thats how im gonna remember it
      - you should use that in your lessons
      - thats mad
      - im telling my brother that
      - you are welcome
      - you dont sound very interested lol
      - 1974 thats older than my dad
      - magic cube is a better name
      - my dad knows he was there
      - you sound like my teacher
      - i think he peeks
      - its so annoying he always shows off
      - aw going home sounds cute
      - im left handed so thats my good hand
      - my brain is tired from all the thinking
      - magic cube is a way better name
      - woah thats older then my mum
      - half turns are my favourite then
      - i did a hole white face once and thort i was a genius
      - i cant even pick it up in two seconds
      - boo thats a shame
      - sneaky little things
      - thats kinda sad
  - intent: repeat
    metadata: {setting: chat answered}
    examples: |
      - wait what was the question again
      - ok so tell me the turn again i forgot it
      - what was i doing again
      - say the fact again
      - i forgot what you asked me before
      - back, what was the last thing you said
      - what was the last instruction
      - ok weird, tell me the turn again
      - i forgot the move now say agen
      - thanks, what was the turn again
      - ok fine what was the turn again
  - intent: replay
    metadata: {setting: chat answered}
    examples: |
      - can it play slower
      - no replay all the moves not just that
      - show me unhook 2 moving
      - i mist it moving show agen
  - intent: restart
    metadata: {setting: chat answered}
    examples: |
      - let me redo it in three
  - intent: resume
    metadata: {setting: chat answered}
    examples: |
      - right, back to the cross then
      - ok joke over back to work
      - cool back to the cube
      - ok normal cross then
      - alright cubes it is
      - lets keep going im on a roll
      - fine carry on your way
      - ok that clears it up keep going
      - ok can we get back to the cube
      - cool lets keep going then
      - good. where were we
      - cool back to it
      - anyway lets keep going
      - ok next bit
      - cool anyway carry on
      - ok we continue now
      - ok back to my cross
      - done watching carry on
      - ok lets go on
      - im ready now cube time
      - yeah carry on itll take my mind off it
      - ok im back
      - back sorry about that
      - right ready now
      - i am return, we go
      - teacher stopped talking carry on
      - thanks for waiting lets go
      - Back to where we were.
      - ok carry on with the cube
      - back to what we were doing
      - actually no dont leave it
      - got it thanks, carry on
      - right anyway back to the cube
      - ok enough being nice lets keep going
      - we continue now please
      - neat, anyway back to the cube
      - fair enough, carry on then
      - ok no rush then lets keep going
      - worth a try, back to it then
      - ok ill be your hands, lets go
  - intent: resync
    metadata: {setting: chat answered}
    examples: |
      - can you make yours the same as mine
      - in my cube is not there
      - my brother messed with my cube while i was gone
      - thats not where they are on mine
  - intent: sad_news
    metadata: {setting: chat answered}
    examples: |
      - i cried in the car after
      - i missed a penalty and feel awful
  - intent: saving
    metadata: {setting: chat answered}
    examples: |
      - will it wait till tomorrow
      - will it log me out if im gone ages
      - will it remember me tomorow
  - intent: scramble
    metadata: {setting: chat answered}
    examples: |
      - k new scramble
      - ok scramble me one
      - ok new cube im gonna beat him
      - give me another i have more ideas
      - ok next cube
      - fresh start with a new cube?
      - give me a different cube
      - im feeling good gimme another
  - intent: screen_marks
    metadata: {setting: chat answered}
    examples: |
      - I don't see an arrow at the moment.
      - Which part of the flat picture is the bottom?
      - why are there two pink squares apart from each other
      - does the flat one change when i turn
  - intent: see_hidden
    metadata: {setting: chat answered}
    examples: |
      - How do I rotate the 3D one?
      - how am i meant to see the back tho
      - i cant see whats happening at the back
      - how do i spin the screen one to look like that
      - how can i see the bottom
      - i cant see the left on the screen
      - how do i look at the back one
  - intent: self_doubt
    metadata: {setting: chat answered}
    examples: |
      - ill never be that good
      - it was probably a fluke
      - im rubbish at picturing shapes
      - ill never be as good as him
      - no she was born clever im not
      - nah i just copy what u say im not good
      - i take like ten minits im so slow
  - intent: share
    metadata: {setting: chat answered}
    examples: |
      - i have a plaster on my hand
      - my mum is rubbish at parking
      - i like cars
      - i am second best in chess circle
      - its on wensdays after school
      - i beat a year 6 last week
      - i do swimming as well
      - my grandpa teached me chess
      - my nan is from hungary
      - I had one in 1981 and never solved it.
      - i was in goal as well
      - their striker was massive
      - we play them again next month
      - hes coming to ours at christmas
      - i got a 4x4 for my birthday
      - my grandad was born in 1974
      - i got a 4x4 for christmas and its been mixed since
  - intent: shortest
    metadata: {setting: chat answered}
    examples: |
      - was my way shorter than yours
      - Then show me the three.
      - i want the short way from now on
      - cool whats the best solution from here
  - intent: show_algorithm
    metadata: {setting: chat answered}
    examples: |
      - can i save my idea as a trick
      - want me to show you how i did it
      - can i teach you my shorter one
  - intent: sides_mismatch
    metadata: {setting: chat answered}
    examples: |
      - the daisy is finished so why 0
      - but white is on top it looks fine
      - white is up already so is good no?
      - ive always done the white face without matching, is that why
      - why would it need doing again
      - ah thats why mine never works, my sides dont match
  - intent: simpler
    metadata: {setting: chat answered}
    examples: |
      - say more easy please
      - too hard words say again easy
      - more easy words please
      - can you say that shorter
      - say it more simple
      - too much word, say more easy
      - long answer, just yes or no
      - too long, say more simple please
      - woah too much, just one
  - intent: slower
    metadata: {setting: chat answered}
    examples: |
      - can we go really slowly
  - intent: solve_all
    metadata: {setting: chat answered}
    examples: |
      - send them all down for me
  - intent: someone_faster
    metadata: {setting: chat answered}
    examples: |
      - he does it in like 20 seconds too
      - he says he never practised
      - and shes only 9
      - my mate dose it in 5 secs
  - intent: speed
    metadata: {setting: chat answered}
    examples: |
      - how can smooth be better than fast
      - ok how do i get my normal cross quicker
      - but i want to get faster
      - how do i cut down my pauses
      - whats the quickest way to catch him up
      - How do I learn to find the short ones?
      - how does a short cross make me faster
      - how do i get quick
      - how do they do it that fast
  - intent: status
    metadata: {setting: chat answered}
    examples: |
      - how many are parked
      - back. how far had we got
      - where are we up to
      - so none are home yet?
  - intent: take_break
    metadata: {setting: chat answered}
    examples: |
      - i think i need a minute to calm down
      - give me a minute first
      - need a bit longer
      - actually its break time back in 15
      - i need a minute
      - brb getting water
  - intent: teach
    metadata: {setting: chat answered}
    examples: |
      - go on then teach me it
      - teach me some cube then
      - right lets practise then
      - Good. Shall we make a start?
      - ok tell me how to begin
      - ok now show me what to do with them
      - alright lets build one
      - show me how to line them up
      - now you teach me cross please
      - sorted, lets start solving
      - teach me the magic cube then
      - ok fine lets do it
      - go on then show me the small steps
      - ok teach me so i can beat him
      - Let's do the 3x3 cross, then.
      - ok help me with this one now
      - ok history over, show me the cross
      - ok im convinced lets make one
      - fine teach me the normal one
  - intent: thanks
    metadata: {setting: chat answered}
    examples: |
      - thx that feels way better
      - thank you that makes me feel better
      - Thanks, that's reassuring.
      - thanks that cheered me up
      - That's clear, thank you.
      - aw thank you
      - that explains it thanks
      - thank you I always muddle those two
      - Thanks, that is much clearer.
      - thanks for not being cross
      - Thank you, nobody had explained that.
      - good explanation thanks
      - thank you for explain
      - thanks ill put that in my project
      - that helped seeing it
      - thanks thats kind
      - thank you wont be long
      - ta writing those down
      - Thanks, that's useful to know.
      - thanks for not going on about it
      - aww thanks
      - thanks i needed that for my homework
      - got it ta
      - thats a good explanation thanks
      - thanks i never would of found them
  - intent: three_turns
    metadata: {setting: chat answered}
    examples: |
      - what if you do it four times does it come back
      - how come half works both ways
  - intent: too_easy
    metadata: {setting: chat answered}
    examples: |
      - i already know the normal cross
      - i can already do the cross tho
      - 3x3 is to easy for me
  - intent: two_at_once
    metadata: {setting: chat answered}
    examples: |
      - can i send two together
      - can i get green and red with one turn
  - intent: undo
    metadata: {setting: chat answered}
    examples: |
      - i went too far then take one off
      - take off my bottom turn then
  - intent: unwanted_change
    metadata: {setting: chat answered}
    examples: |
      - it moved my cube you said it wouldnt
  - intent: what_if
    metadata: {setting: chat answered}
    examples: |
      - can you test R first without doing it
      - would red be rite if i did it
      - cant i just turn the top to slide it over
      - what would happen if i did the bottom anyway
      - where would it go if i went the wrong way
  - intent: what_next
    metadata: {setting: chat answered}
    examples: |
      - got my fingers ready which turn now
      - ha ok now what do i turn
      - alright program whats my move
      - ok what do i do on this one
      - so what do i do next
      - ok which one should i turn then
      - ok whats next on this one
      - Then which turn is it showing now?
      - wat do i turn then
      - so whats next
      - ok lets send the first one
      - and once its out?
      - right so whats my move now
      - cool what now
      - so what do i turn now
      - Right, what is my first turn?
      - ok now what i do with him
      - so where do i park this one
      - whats my next turn
      - ok whats next
      - so what i turn now
      - ok im staring at green now what
      - neat. which side now
      - seen it whats after that
      - anyway whats my move
      - im here what do i turn
      - ok wat do i turn
      - right whats my next turn
      - ok whats next on this cube
      - so what now
      - just give me the next move
      - right so its lined up, now what
      - ok wot do i tern nex
      - okay that makes sense so how do I get it up there then
      - good for you but what do i turn
      - so wot do i do
      - ok which side do i turn to get it out
      - moov it out wiv wot
      - ok wot do i do with it
      - hehe ok wot next
      - so wot now
      - cool and um what do I turn after that
      - ok cool so um which side was I meant to turn
      - ok so which way is it this time
      - makes sense, so which side now
      - ok found them now wot do i turn
      - ok anyway wich side now
  - intent: what_to_do
    metadata: {setting: chat answered}
    examples: |
      - was i suposed to turn sumthing
  - intent: which_edge
    metadata: {setting: chat answered}
    examples: |
      - which edge are we working on
      - which petal should go first
      - which of the four do i start with
      - i mean are we only doing the green edge now
      - ok so wich do i do first
  - intent: which_lesson
    metadata: {setting: chat answered}
    examples: |
      - can i do 6 without doing the others
  - intent: which_pattern
    metadata: {setting: chat answered}
    examples: |
      - does my move have a name
      - is that the unhook one
      - which unhook do i need now
      - neat, has that trick got a name
      - does this case have a name
  - intent: who_was_told
    metadata: {setting: chat answered}
    examples: |
      - did you tell miss what i said
      - you didnt tell a teacher about that did you
  - intent: whole_cube
    metadata: {setting: chat answered}
    examples: |
      - only the white cross? not the whole thing?
      - what else comes later
      - if you know cubes do the whole thing with me
      - so you cant do the last layer at all
      - what do you build on it
      - only the cross? not even the rest
      - build what on it, what comes next
      - can you at least do the whole 3x3
      - if cubes are all you know why cant you do the whole thing
  - intent: why_centres
    metadata: {setting: chat answered}
    examples: |
      - how did he make it not fall apart
      - couldnt the green centre come to the edge instead
      - why is it always the centres that decide
  - intent: why_cross
    metadata: {setting: chat answered}
    examples: |
      - why do they all start with the cross
      - but why not corners first
  - intent: why_edge
    metadata: {setting: chat answered}
    examples: |
      - Why is that particular edge marked?
  - intent: why_grip
    metadata: {setting: chat answered}
    examples: |
      - why green and not blue in front
      - why does it matter how i hold it
  - intent: why_last
    metadata: {setting: chat answered}
    examples: |
      - why did it work tho
      - i meant the step we just did
      - why did we do that L2
      - but why line it up at all, why not go straight up
  - intent: why_learn
    metadata: {setting: chat answered}
    examples: |
      - will cube make me better at chess
      - but when would i use it in real life
      - does it make you cleverer
      - i could learn that from minecraft
      - ok but why do we need to do cubes at all
  - intent: why_named
    metadata: {setting: chat answered}
    examples: |
      - why is it called a quarter
      - why do they call it an edge
      - who decided to call it a daisy
      - it looks more like a plus why cross
      - why was it called magic
      - why did they change the name
      - why is it called unhook
  - intent: why_so_many
    metadata: {setting: chat answered}
    examples: |
      - how is five easier than three
      - but why were the extra two needed
  - intent: why_warned
    metadata: {setting: chat answered}
    examples: |
      - do i still have a warning
  - intent: world_record
    metadata: {setting: chat answered}
    examples: |
      - cube question then whats the record
      - whats the one hand record
      - whats the fastest anyones done it blind
      - whats the fastest blindfold ever
      - and whos the fastest now
      - whats the 4x4 record
      - is there robots that solve it, how fast
  - intent: broke_it
    metadata: {setting: chat moved}
    examples: |
      - oh no i rooined it
      - so hav i rooind the hole thing
  - intent: check_fact
    metadata: {setting: chat moved}
    examples: |
      - i just type teach me?
  - intent: confused
    metadata: {setting: chat moved}
    examples: |
      - mix it? i dont want to mix it
  - intent: define
    metadata: {setting: chat moved}
    examples: |
      - knocked is what meaning
  - intent: dispute
    metadata: {setting: chat moved}
    examples: |
      - on my cube that worked fine
      - i wasnt mixing it i was solving it
      - that works on my real cube tho
  - intent: edges_moved
    metadata: {setting: chat moved}
    examples: |
      - both of them?? will they come back
      - wher did my grene and oringe go
      - two edges is out? why
  - intent: frustrated
    metadata: {setting: chat moved}
    examples: |
      - 2 gone in one go i hate this
      - are you kidding me i had them
  - intent: hint
    metadata: {setting: chat moved}
    examples: |
      - rite that faled can i hav a cloo
      - ok close but no, hint
  - intent: how_to_undo
    metadata: {setting: chat moved}
    examples: |
      - well that went badly lol is there a way back
  - intent: keep_placed
    metadata: {setting: chat moved}
    examples: |
      - how do i do it without knocking them out
      - how do i get one in without kicking two out
  - intent: laugh
    metadata: {setting: chat moved}
    examples: |
      - lmao i so did not get it
  - intent: let_me_try
    metadata: {setting: chat moved}
    examples: |
      - hold on i can fix this
      - ugh fine, dont help yet i can fix this
  - intent: locate
    metadata: {setting: chat moved}
    examples: |
      - where did the white green end up
  - intent: lost
    metadata: {setting: chat moved}
    examples: |
      - please put like before when two edges was good
      - get me bak to wen they were in
  - intent: misheard
    metadata: {setting: chat moved}
    examples: |
      - im not mixing it im trying to solve it
      - i was telling you my idea not asking you to do it
  - intent: mistake
    metadata: {setting: chat moved}
    examples: |
      - oh i meant U' not U
      - typo, wrong letters
      - oops i had the primes the wrong way round
  - intent: mistakes_count
    metadata: {setting: chat moved}
    examples: |
      - do those 4 count if i undo
  - intent: on_real_cube
    metadata: {setting: chat moved}
    examples: |
      - i did those on my real one too how do i reverse them
  - intent: other_grip_same
    metadata: {setting: chat moved}
    examples: |
      - oh i was holding white on bottom, is it different
  - intent: propose_moves
    metadata: {setting: chat moved}
    examples: |
      - hang on i typed it wrong i meant L U' L' U
      - wait wait U L' U' L puts it back
  - intent: remark
    metadata: {setting: chat moved}
    examples: |
      - welp so much for that idea
  - intent: replay
    metadata: {setting: chat moved}
    examples: |
      - play it again so i see where they fell out
  - intent: restart
    metadata: {setting: chat moved}
    examples: |
      - ugh just start this one over
      - same scramble from the start please
      - reset to the scramble ill go again
  - intent: scramble
    metadata: {setting: chat moved}
    examples: |
      - its wrecked anyway so just give me another
      - well if I can mix it as much as I like then scramble it
  - intent: self_doubt
    metadata: {setting: chat moved}
    examples: |
      - i thort i was clever, im not
  - intent: shortest
    metadata: {setting: chat moved}
    examples: |
      - ok so not that then, what was the optimal line
  - intent: status
    metadata: {setting: chat moved}
    examples: |
      - so how many have i got left in now
      - so how many are left in
  - intent: teach
    metadata: {setting: chat moved}
    examples: |
      - ok clearly i dont got it, teach me
      - i am ready, you teach
      - ok ok i give up on my way teach me
      - i am ready now you can teach to me
      - teach me then i clearly dont got it
      - ok redy, teech me
  - intent: undo
    metadata: {setting: chat moved}
    examples: |
      - WAIT no undo that
      - noooo put it bak
      - i not want this, return the four move please
      - okay so I did not have it can you take those back
      - oh no that was meant to work, take all four off
      - nope thats not it, undo all that
  - intent: unwanted_change
    metadata: {setting: chat moved}
    examples: |
      - i was only telling you, i didnt say turn it
      - y did u acshally do it
  - intent: what_if
    metadata: {setting: chat moved}
    examples: |
      - what if i did R' U R U' instead
  - intent: what_next
    metadata: {setting: chat moved}
    examples: |
      - um okay so that didnt work so what do i turn now then
  - intent: why_not_mine
    metadata: {setting: chat moved}
    examples: |
      - huh why didnt that work
      - it worked in my head wheres it go wrong
      - huh it worked in my head, whats wrong with it
      - what?? i was sure, where did it go wrong
  - intent: all_edges
    metadata: {setting: chat new}
    examples: |
      - where are the four whites
      - where are the whites on this one
      - where are all the whites
      - were are all the wites
      - were r the 4 wites
      - remind me were the wites are
  - intent: answer
    metadata: {setting: chat new}
    examples: |
      - green side first
      - i think turn the front
      - front face
      - start with green clockwise
      - i think front first
      - front first like last time
  - intent: apologise
    metadata: {setting: chat new}
    examples: |
      - Sorry, my mistake.
  - intent: ask_grip
    metadata: {setting: chat new}
    examples: |
      - same way up as before?
  - intent: ask_home
    metadata: {setting: chat new}
    examples: |
      - home is where again
      - isnt it home already
      - home is front top yes?
      - wear is home for green
      - home is top front yeah? where exactly
  - intent: ask_patterns
    metadata: {setting: chat new}
    examples: |
      - wait remind me what swing 2 is
      - wots the diffrence to swing 1
      - I asked for it but I've forgotten how it goes
  - intent: ask_scramble
    metadata: {setting: chat new}
    examples: |
      - tell me the scramble so mine matches
      - scramble please so i can do it on mine
      - what was this ones mix
      - how do i set that up on my real cube
      - give me the setup moves
      - how do i get my real one back to that
      - whats the scramble for it
      - whats the mix for it so i can set mine up
      - setup moves for my real cube?
      - whats the scramble i wanna copy it
      - how i make my cube same this
      - sick, scramble pls so i can do it on my gan
      - scramble please i want it on my real cube
      - how do i set this up on mine
      - whats the scramble again so mine matches
      - setup moves for my cube?
  - intent: ask_time
    metadata: {setting: chat new}
    examples: |
      - did the timer restart too
      - time me on it
      - right im ready time me
      - time me this go
      - time this one
  - intent: ask_tutor
    metadata: {setting: chat new}
    examples: |
      - is it random or do you pick
  - intent: blind_cross
    metadata: {setting: chat new}
    examples: |
      - should i try it eyes shut after planning
      - should i try it with my eyes shut after planning
  - intent: check_fact
    metadata: {setting: chat new}
    examples: |
      - so its the same mix as before?
      - exactly 7 so 6 is impossible?
      - So this is the one I started with?
      - so only green is wrong on this one?
      - is same mix like before?
      - is the same case like before?
  - intent: choose_edge
    metadata: {setting: chat new}
    examples: |
      - can i start with blue this time
  - intent: clues_only
    metadata: {setting: chat new}
    examples: |
      - okay and this time don't tell me the answers just clues
  - intent: confused
    metadata: {setting: chat new}
    examples: |
      - earlier cube? i dont understand
  - intent: course
    metadata: {setting: chat new}
    examples: |
      - oh this is to hard go back to 5
  - intent: course_outline
    metadata: {setting: chat new}
    examples: |
      - last lesson! is there anything after
  - intent: daisy
    metadata: {setting: chat new}
    examples: |
      - can we try the daisy this time
      - lets try it with the daisy this time
      - do this one with the daisy
      - can we daisy this one
      - lets try it with the flower now
  - intent: define
    metadata: {setting: chat new}
    examples: |
      - what do you mean case
      - wat is a qorter turn
      - wat dose plan mean here
      - that case? what case
      - wot dose flipt mean acshully
  - intent: dispute
    metadata: {setting: chat new}
    examples: |
      - But I definitely had another one.
      - you changed it a minute ago
      - yes you do i had one a minute ago
      - that one doesnt look flipped
      - its still mixed up tho
      - it looks the same as before
      - i had 2 edges done and there gone
      - it looks like its already home
      - thats not how it started
      - this isnt the same kind its in a different place
  - intent: done
    metadata: {setting: chat new}
    examples: |
      - ive turned the green
      - did it, its in
      - dun the swing
      - there its home
  - intent: doubt
    metadata: {setting: chat new}
    examples: |
      - is it actually random
      - no way this is 7
      - 4 turns for 4 edges no way
  - intent: drill
    metadata: {setting: chat new}
    examples: |
      - thats not mega, give me 9
      - ok too hard go back to 4
      - it was an easy one, give me one like that
      - can i have one with all four flipped
      - give me the same case on a different colour
      - keep giving me flipped ones after this
      - actually do the middle layer ones instead
      - can i get one with easy whites
      - one where theyre all on the bottom
      - actually do spin 1 instead
      - give me like 5 of these in a row
      - looks too hard can i have an easier one
      - yikes 7 is to meny, do a 5
      - thats not hard, give me an 8 or 9
      - can i have two flipped at once
      - hmm actually can we do middle layer ones instead
      - always green, can i practise with a different colour
      - okay and after this actually no now give me a flipped one
  - intent: edges_moved
    metadata: {setting: chat new}
    examples: |
      - aw my green one is gone too
  - intent: finished
    metadata: {setting: chat new}
    examples: |
      - flipped it, all four are in
      - thats the cross done already
  - intent: flipped_edge
    metadata: {setting: chat new}
    examples: |
      - its already home just the wrong way round
      - so how do i unflip it
      - why cant i just twist it where it is
      - how do edges even get flipped
      - i forgot how you flip it
  - intent: found_it
    metadata: {setting: chat new}
    examples: |
      - oh yeah i see it its backwards
  - intent: frustrated
    metadata: {setting: chat new}
    examples: |
      - nooo i worked so hard on that
      - great all that work gone
  - intent: graded
    metadata: {setting: chat new}
    examples: |
      - will the teacher see i restarted
      - does swapping count against me
  - intent: half_turns
    metadata: {setting: chat new}
    examples: |
      - is that 7 with doubles as two
      - does my move count go to zero
      - is a double one of the 4 or two of them
  - intent: hint
    metadata: {setting: chat new}
    examples: |
      - clue for the beginning
      - ok maybe one tiny hint
      - how do i start this one just a clue
      - tiny hint im rusty on flips
      - just a clue to get started
      - clue to get going
      - mind blank, just the first move
      - lil clue to start
      - been staring for ages, just nudge me on the first move
      - ive looked and looked and i cant see it, clue?
      - ive got as far as finding it, hint pls
      - ok fresh start, first hint
      - i forgot alredy, hint
  - intent: how_many_moves
    metadata: {setting: chat new}
    examples: |
      - how many does it need from the start
      - how many turns should this take me
      - whats the fewest it needs dont tell me how
      - how many turns is this one
      - how many turns should it take
      - how many moves is it, dont say them
      - how meny moves shud it take
      - how meny turns for this
  - intent: how_to_choose
    metadata: {setting: chat new}
    examples: |
      - how do i recognise its a swing 2
  - intent: how_to_undo
    metadata: {setting: chat new}
    examples: |
      - how far back can i go
  - intent: inspection
    metadata: {setting: chat new}
    examples: |
      - how long do i get to look
      - how long would i get to plan in a comp
  - intent: keep_placed
    metadata: {setting: chat new}
    examples: |
      - can i do it without moving the other three
      - how do i do it without moving the other three
  - intent: last_turns
    metadata: {setting: chat new}
    examples: |
      - are my turns still counted from before
  - intent: laugh
    metadata: {setting: chat new}
    examples: |
      - freshly mixed like a cake lol
  - intent: let_me_try
    metadata: {setting: chat new}
    examples: |
      - right second go on my own
      - ok quiet while i work it out
      - ok dont tell me i want to try
      - i think i remember this let me go
      - ok going again on my own
      - ooh i see one let me try
      - cool im gonna beat it this time dont help
      - ok dont say anything i know this
      - i try alone first
      - ok no help this time
      - give me a sec to look at it before you say anything
      - ok gimme a minute im planning
      - only 4, ok dont tell me
      - ok i got this dont help
      - rite im doing it by myself this time
  - intent: list_moves
    metadata: {setting: chat new}
    examples: |
      - write out the whole trick
  - intent: locate
    metadata: {setting: chat new}
    examples: |
      - which one is the flipped one
      - cant spot the green edge
      - wheres the green edge
      - were is it this time
  - intent: lost
    metadata: {setting: chat new}
    examples: |
      - i just want to go back to when it was going well
      - take me back to before it went wrong
  - intent: memorise
    metadata: {setting: chat new}
    examples: |
      - how many times til it sticks
  - intent: misheard
    metadata: {setting: chat new}
    examples: |
      - i didnt mean everything everything
      - You misunderstood me.
      - i only meant the last few turns
      - i meant the lesson from before not the cube
  - intent: mistake
    metadata: {setting: chat new}
    examples: |
      - oops i turned before planning
  - intent: mistakes_count
    metadata: {setting: chat new}
    examples: |
      - is my turn count back to zero
      - if i try something and undo it does that use up my 7
      - can i test turns without it counting
      - is my turn count zero now
  - intent: most_moves
    metadata: {setting: chat new}
    examples: |
      - is 7 the hardest there is
      - is 7 the worst it gets
  - intent: nervous
    metadata: {setting: chat new}
    examples: |
      - what if i take like 20
      - these ones always go wrong for me im nervous
      - it looks imposible im scared to start
      - um I know I asked for hard but now I'm scared I'll mess up
      - im scared to turn now in case i waste one
  - intent: next_step
    metadata: {setting: chat new}
    examples: |
      - sho me once first
      - show me once then ill try
      - show me one more time
  - intent: okay
    metadata: {setting: chat new}
    examples: |
      - good thats the one
      - bring it
      - Never mind, this one will do.
      - ok good back at the start
      - ok this one looks nicer
  - intent: on_real_cube
    metadata: {setting: chat new}
    examples: |
      - what about my real one, how do i get that back
      - my real one is still the other mix tho
      - how do i get my real one back to the start
  - intent: other_grip_same
    metadata: {setting: chat new}
    examples: |
      - is the flip the same with cross on bottom
      - is it the same with cross on bottom
      - is it the same alg with cross on bottom
  - intent: other_pieces
    metadata: {setting: chat new}
    examples: |
      - only green one i must do, others no?
      - just green, i can leave the others?
  - intent: other_ways
    metadata: {setting: chat new}
    examples: |
      - what if i do it in more than 7, does it still count
      - if i do more than 4 i fail?
  - intent: own_progress
    metadata: {setting: chat new}
    examples: |
      - how many have i got right in a row
  - intent: own_scramble
    metadata: {setting: chat new}
    examples: |
      - I noted the scramble. May I enter it?
      - i wrote the scramble down can i type it in
  - intent: peel_stickers
    metadata: {setting: chat new}
    examples: |
      - could i just pop it out and turn it round
  - intent: photo
    metadata: {setting: chat new}
    examples: |
      - i have a photo of it can you use that
  - intent: planning
    metadata: {setting: chat new}
    examples: |
      - how do i hold 7 moves in my head
      - how you plan 7 turns in the head
      - i never know how to plan, where do i start
  - intent: previous_cube
    metadata: {setting: chat new}
    examples: |
      - the very first one, please try
      - the one from yesterday
      - wait i want my other cube back
      - actually the last one was better
      - no not that one the one before that
      - is not this, more before
      - oh wait i wasnt finished with the old one
      - wait go back to the last one i wanna compare
  - intent: propose_moves
    metadata: {setting: chat new}
    examples: |
      - got it: R D' F L2 B U
      - F U' R U right?
      - is it F then U' then R then U
      - U' R U right?
      - top away then side up then top back
      - think i have it R' D F2 L B' U
      - is it F R' D L
      - F U' R U
      - ok attempt two F R D' L2
      - same as before D F2?
  - intent: redo
    metadata: {setting: chat new}
    examples: |
      - no wait i want my turns back
      - oh no i wanted my first edge kept redo it
      - oh no my edges are gone, bring them back
  - intent: remark
    metadata: {setting: chat new}
    examples: |
      - shame i liked that one
      - freshly mixed like a cake
  - intent: reset
    metadata: {setting: chat new}
    examples: |
      - its still mixed, i meant solved
      - the solved one from when i logged in
      - I mean the solved one it opened with.
      - no i meant all solved
      - no i meant solved, all the colours done
  - intent: restart
    metadata: {setting: chat new}
    examples: |
      - I mean this cube before I turned it.
      - just take all my turns off then
      - I meant this cube, before I turned it.
      - no the same scramble from the beginning
      - just take off all my moves
      - start this one over then
      - ok and put it back to its start
  - intent: resume
    metadata: {setting: chat new}
    examples: |
      - ok carry on from where i was
  - intent: resync
    metadata: {setting: chat new}
    examples: |
      - mine isnt back at the start tho
      - its still on my real cube can i enter it
      - my real one didnt go back
  - intent: saving
    metadata: {setting: chat new}
    examples: |
      - Did it disappear when I refreshed?
      - so old cubes arent kept?
      - doesnt it save my old cubes
      - do u keep all my old ones
  - intent: scramble
    metadata: {setting: chat new}
    examples: |
      - actually i hate this one, new cube
      - Something similar then, please.
      - oh well a new one then
      - actually a different cube
      - this ones worse another
      - nope again
      - ugh i remember why i left it, new one
      - ew no another one
      - mix it more
      - actually i hate this one give me a new one
  - intent: see_hidden
    metadata: {setting: chat new}
    examples: |
      - cant plan if i cant see the back, how do i look
      - i need see the back for make plan, how
  - intent: shortest
    metadata: {setting: chat new}
    examples: |
      - where did i go wrong last time
      - i give up whats the 7
      - whats optimal for this case
      - best cross on this?
      - now show me the best way for it
      - whats the best cross on this
      - i can only find 9, show me the 7
      - i give up wot are the 4
      - whats the quickest fix
      - before i go again whats the shortest
  - intent: slower
    metadata: {setting: chat new}
    examples: |
      - lets go slower this time
      - go slower this time
      - this time go one turn at a time
  - intent: solve_all
    metadata: {setting: chat new}
    examples: |
      - now u solve it i wanna watch
  - intent: status
    metadata: {setting: chat new}
    examples: |
      - how far had i got on it
  - intent: teach
    metadata: {setting: chat new}
    examples: |
      - ok help me properly this time
      - i cant plan that help me through it
      - Fine, let's work on this one.
      - ok help me with this one
      - right take me through it properly this time
      - right help me with this one
      - right that's it so can you help me with it this time
      - woah ok help me do it
      - thats so mixd how do i start
      - ok now you teach me this
      - to hard 4 me just work me thru it
      - right I've had a think and I've got nothing can we do it together
      - ok now take me through it properly
  - intent: thanks
    metadata: {setting: chat new}
    examples: |
      - thanks fresh start
      - perfect thats the kind i get stuck on
      - thanks clean slate
      - yes thats the one thank u
      - fank you i thort it woz gone
      - perfect ta
  - intent: too_easy
    metadata: {setting: chat new}
    examples: |
      - 7 is nothing
      - 4 is baby stuff
      - ok these are getting too easy
  - intent: two_at_once
    metadata: {setting: chat new}
    examples: |
      - how can 1 turn do 2 edges
  - intent: undo
    metadata: {setting: chat new}
    examples: |
      - can you at least go back one move
  - intent: unwanted_change
    metadata: {setting: chat new}
    examples: |
      - it looks different from when i began
  - intent: what_next
    metadata: {setting: chat new}
    examples: |
      - so whats the first turn
      - ok what do i do with this
      - whats the first turn for it
      - remind me the first move for these
      - so whats the first move
      - ok first move?
      - good, now what was i meant to turn
      - this one yes, how i continue
      - right wot first
      - ok first turn is what
      - ok so wots the first move
      - ok how do i start it
  - intent: what_to_do
    metadata: {setting: chat new}
    examples: |
      - plan it where, do i type it
      - plan it where, do i write it here
      - ok so do i just start turning
  - intent: which_edge
    metadata: {setting: chat new}
    examples: |
      - which edge should i start with this time
      - which is the easiest to start with
      - wich edge woz i on
      - which two edges go together
  - intent: which_lesson
    metadata: {setting: chat new}
    examples: |
      - i skipped 4 and 5 does that matter
  - intent: which_pattern
    metadata: {setting: chat new}
    examples: |
      - which card do i need for this
      - has the flipped case got a name
      - whats this case called
      - which pattern do i need
  - intent: why_grip
    metadata: {setting: chat new}
    examples: |
      - why is white on top i had yellow
      - why did it spin round
      - why is it always green facing me
  - intent: why_hardest
    metadata: {setting: chat new}
    examples: |
      - is flipped the hardest one
      - these always get me, are they the hardest ones
  - intent: why_named
    metadata: {setting: chat new}
    examples: |
      - why's it called swing
  - intent: answer
    metadata: {setting: chat shown}
    examples: |
      - ok try the left side
  - intent: apologise
    metadata: {setting: chat shown}
    examples: |
      - sorry I thought I'd moved something
      - i meant i regret being rude, sorry
  - intent: ask_grip
    metadata: {setting: chat shown}
    examples: |
      - i meant put it back facing the way it was
      - do i have to hold it like that
      - which way up was i holding it
  - intent: ask_home
    metadata: {setting: chat shown}
    examples: |
      - home?
      - home meens its in the rite place?
  - intent: ask_notation
    metadata: {setting: chat shown}
    examples: |
      - whats U
      - whats U' L U
      - whats U R U' in words
      - is z a move
      - what does z do on a cube
      - F is which side
      - wot do them letters meen
      - wat is U L U' mean
  - intent: ask_scramble
    metadata: {setting: chat shown}
    examples: |
      - whats the scramble so i can check mine
  - intent: ask_tutor
    metadata: {setting: chat shown}
    examples: |
      - how did you remember it
  - intent: back_in_step
    metadata: {setting: chat shown}
    examples: |
      - yep thats the same as mine again
      - ok did those on mine, same again now
      - oh it looks fine actually
      - i must have already turned it back
      - nvm i turned it back myself
      - did the same on mine and it matches
      - copied it, mine looks the same
  - intent: bored
    metadata: {setting: chat shown}
    examples: |
      - still bored
  - intent: broke_it
    metadata: {setting: chat shown}
    examples: |
      - have i ruined it now
  - intent: cancel
    metadata: {setting: chat shown}
    examples: |
      - i meant the challenge, i dont want it anymore
  - intent: check_fact
    metadata: {setting: chat shown}
    examples: |
      - so this is how it started?
      - so greens finished now
      - so i leave green alone now
      - so its like before i did it
      - so blue is finished now
      - so nothing happened?
      - so its still at the start?
      - before as in one move ago?
      - so this is the very beginning?
  - intent: check_move
    metadata: {setting: chat shown}
    examples: |
      - so is my cube still right
  - intent: choose_edge
    metadata: {setting: chat shown}
    examples: |
      - great, blue next please
  - intent: confused
    metadata: {setting: chat shown}
    examples: |
      - what do you mean nothing
      - wdym nothing
      - why nothing
  - intent: controls
    metadata: {setting: chat shown}
    examples: |
      - is that why the undo button is grey
      - is there a redo button
      - does ctrl z work on the keyboard
      - is the undo buton broken
  - intent: correct
    metadata: {setting: chat shown}
    examples: |
      - i mean my answer can i change it
  - intent: course
    metadata: {setting: chat shown}
    examples: |
      - no i meant go back one lesson
  - intent: define
    metadata: {setting: chat shown}
    examples: |
      - what is undo
      - wdym its home
      - wats redo
  - intent: dispute
    metadata: {setting: chat shown}
    examples: |
      - but i just turned it
      - yes there is i did the red side
      - 1 of 4? that was the last one
      - thats not the one i had
      - 2 of 4? i thought it was the last one
      - there is i just undid something
      - yes there is it was different a second ago
      - it was i just pressed it
      - i saw the green side move tho
      - yes there is i just turned it
      - but i DID do a tern
      - nothing changed
      - it dosnt look in place
      - yes there is it just moved
  - intent: done
    metadata: {setting: chat shown}
    examples: |
      - copied those two on mine
      - did it on mine too
      - ok did U R U' on mine too
      - i make F also
      - did the same on mine
      - i copy, green is in
  - intent: either_way
    metadata: {setting: chat shown}
    examples: |
      - which way did you go or does it not matter
  - intent: explain_solution
    metadata: {setting: chat shown}
    examples: |
      - what did each of those turns do
      - how did those three moves get it in
  - intent: frustrated
    metadata: {setting: chat shown}
    examples: |
      - great so its gone forever ugh
      - this thing is so annoying
      - ugh stop saying that
  - intent: graded
    metadata: {setting: chat shown}
    examples: |
      - does it still count if you did it
      - does it matter for my mark that u did it
      - does undo count against me
      - does it count if you did it
      - does it count as cheating for my mark
  - intent: half_turns
    metadata: {setting: chat shown}
    examples: |
      - was that one turn or two
  - intent: help_is_free
    metadata: {setting: chat shown}
    examples: |
      - does it count against me that you showed me
      - is it cheating that u did it
  - intent: hint
    metadata: {setting: chat shown}
    examples: |
      - oh. clue please then
      - now a clue please
      - clue so i dont do it again
      - help me get it back how it was with a clue
      - ok im stuck now hint
      - okay I'll have a go at the next one but give me a clue first
  - intent: how_long
    metadata: {setting: chat shown}
    examples: |
      - how long for the rest
  - intent: how_to_choose
    metadata: {setting: chat shown}
    examples: |
      - how did you know it needed a half turn
  - intent: how_to_undo
    metadata: {setting: chat shown}
    examples: |
      - how do i put my real one back a turn
      - how do i take it off myself
      - how do i undo then
      - so when can i use undo
  - intent: identity
    metadata: {setting: chat shown}
    examples: |
      - are you even a computer
  - intent: keep_placed
    metadata: {setting: chat shown}
    examples: |
      - how do i not wreck that one now
      - wont it come out when we turn the top again
  - intent: last_turns
    metadata: {setting: chat shown}
    examples: |
      - what turns have i done so far
      - what did i press then
      - what were my last turns
      - what was my last turn then
      - so i didnt actually turn anything?
      - wot did u undo
      - so i havnt made any moves?
  - intent: laugh
    metadata: {setting: chat shown}
    examples: |
      - hehe magic
      - lmaooo z
      - bro thought z was a move
      - lol ok fair
  - intent: let_me_try
    metadata: {setting: chat shown}
    examples: |
      - ok ill try the next myself
      - fine ill do the next
      - ok ill do it properly myself
      - let me have another go at it
      - ill do the next one
      - ill turn it back myself
      - oh thats easy, let me do the next
      - ok i'll do the next
      - ok the next one i want do alone
      - rite lemme try sumthing else
      - ok my turn now
  - intent: letters_or_colours
    metadata: {setting: chat shown}
    examples: |
      - isnt F the green one
  - intent: locate
    metadata: {setting: chat shown}
    examples: |
      - where did it end up
      - where is it now i cant see it
      - where is the green now i dont see it
      - where is the blue now
  - intent: lose_progress
    metadata: {setting: chat shown}
    examples: |
      - are my moves still on it
  - intent: lost
    metadata: {setting: chat shown}
    examples: |
      - just put it back to when it was good
      - go back to before i messed it up
  - intent: memorise
    metadata: {setting: chat shown}
    examples: |
      - do I need to remember that U L U thing for next time
  - intent: misheard
    metadata: {setting: chat shown}
    examples: |
      - not undo, thats not what i meant
      - i said the LAST edge not the first
      - i said the LAST edge not blue
      - i didnt say i turned z
      - you dont know what ctrl z is??
      - i said undo the move not swap the cube
      - i meant rewind what you said
  - intent: mistake
    metadata: {setting: chat shown}
    examples: |
      - oh i did it on my real one not the screen
  - intent: mistakes_count
    metadata: {setting: chat shown}
    examples: |
      - did that wipe the move off my count
  - intent: nervous
    metadata: {setting: chat shown}
    examples: |
      - phew so i havent done anything wrong?
  - intent: next_step
    metadata: {setting: chat shown}
    examples: |
      - nice do the next one too
      - and the next one
      - do red too while ur at it
      - do the next one too
      - and another please
      - sho me anuther
      - thanks now do the red one
      - do anuther
      - cool now do the red one for me to
      - ok do the next one too
  - intent: okay
    metadata: {setting: chat shown}
    examples: |
      - oh ok never mind then, fair enough
      - i see, left then front
      - yeah thats the one
      - oh ok never mind then
      - oh good false alarm
      - oh lol ok then
      - ah is not moved, good
      - oh i didnt turn anything yet my bad
  - intent: on_real_cube
    metadata: {setting: chat shown}
    examples: |
      - do i do U' L U on my real cube too
      - what do i turn on mine to match
      - should i copy that on mine
      - i did it on my real cube not on here
      - is in my hand the mistake, how go back
      - should i do that on my real one
      - do i do U L U' on my one
      - do i copy those 3 on mine
      - how i undo in my real cube also
      - so i do top two times in mine?
      - i turned my real one, how do i undo that
  - intent: previous_cube
    metadata: {setting: chat shown}
    examples: |
      - i meant back one cube
      - no the one before that
      - i meant the cube i had before
      - get the old one back then
      - i meant the new cube, i want my old one
      - the mixing!! bring bak the one i had
      - not this cube, the other one
      - i mean go back to the old cube
  - intent: redo
    metadata: {setting: chat shown}
    examples: |
      - oh then bring back the one i undid
      - actually put it back on
      - no wait it was right, redo
      - nah actually put it back
      - ok go forward agen then
  - intent: remark
    metadata: {setting: chat shown}
    examples: |
      - only two turns i couldve done that
      - thats it? one turn lol
      - you made that look easy
      - halfway woo
      - oh i could of done that
      - no need to get sassy with the once more
  - intent: repeat
    metadata: {setting: chat shown}
    examples: |
      - say the thing before again
  - intent: replay
    metadata: {setting: chat shown}
    examples: |
      - too fast show me again
      - wasnt looking do it again
      - that was too quick show again
      - too fast do it again
      - too quick show me again
      - i woz looking at my cube do it agen
      - again but I want to actually watch it this time
      - woah too fast again pls
      - I wasn't looking can you play that back
      - woah missed it do it agen
      - no i mean play it again
  - intent: reset
    metadata: {setting: chat shown}
    examples: |
      - can you unmix it then
      - then make it solved again
      - then unmix it, make it solved
  - intent: restart
    metadata: {setting: chat shown}
    examples: |
      - can i start this one from the beginning
      - just go all the way to the start
      - fine start this one over
      - just start the cube over
      - forget it restart the cube
      - just put it how it was at the beginning
      - you know what just go right back to the start
      - ok then back to the start
  - intent: resume
    metadata: {setting: chat shown}
    examples: |
      - good lets carry on with it
      - ok for real this time continue
      - good now go on
      - ill carry on from this then
      - never mind keep going
      - yeah that's the one okay carry on
  - intent: resync
    metadata: {setting: chat shown}
    examples: |
      - i turned my real one and now they dont match
      - i did that and my blue isnt in
      - well mine looks different to yours now
      - i did those and my green isnt in
      - i copied but my green not is in place
  - intent: scramble
    metadata: {setting: chat shown}
    examples: |
      - just give me a new one then
      - actually i liked the other one less, mix a new one
      - this cubes cursed gimme another
      - whatever new one
  - intent: see_hidden
    metadata: {setting: chat shown}
    examples: |
      - i think i only spun the view, does that count
  - intent: slower
    metadata: {setting: chat shown}
    examples: |
      - say them one at a time so i can copy
      - tell me those one by one
      - give me those one at a time for my cube
      - say them 1 by 1 so i can copy
      - can you give me them one at a time so i can follow
  - intent: solve_all
    metadata: {setting: chat shown}
    examples: |
      - just do the other three as well
      - might as well do them all
      - now finish it lol
      - just do the other two as well
      - lol might as well do the other 3
      - very good, now all please
      - nice, might as well do the other three
      - go on do the lot
  - intent: status
    metadata: {setting: chat shown}
    examples: |
      - so theres still three left?
      - whats the 1 of 4 mean
      - 3 more??
      - how many did i have done on this
      - how many are in now
      - so how many are left
      - so 3 left?
      - 1 of 4, so 3 to go
  - intent: take_back
    metadata: {setting: chat shown}
    examples: |
      - no i meant take back what i said
      - not a move, the thing i typed, forget it
  - intent: teach
    metadata: {setting: chat shown}
    examples: |
      - right lets get started then
      - right well in that case can you just show me how to do it
      - ok so teach me from here
  - intent: thanks
    metadata: {setting: chat shown}
    examples: |
      - thanks that one was hard
      - phew thank you
      - yay its back ta
      - cheers thats better
      - cheers for that
      - ohh i see it now thanks
      - cheers i was stuck on that for ages
      - fanks that wos quick
      - safe ta
  - intent: too_easy
    metadata: {setting: chat shown}
    examples: |
      - couldve done that myself
  - intent: undo
    metadata: {setting: chat shown}
    examples: |
      - put it back i want to try it
      - actually undo i wanna do it
      - i only meant the last turn
      - and one more
      - undo it i want to try myself
      - oh i meant undo not redo
      - go back one then
      - whatever it was take it off
      - oh it was R undo that
      - just undo the last one
      - i meant F prime take that off
      - ctrl z means undo
      - i mean take my last move back
      - omg just undo
      - reverse it
      - not z, the last turn
      - put it back one pls
      - ok i saw, now put it back so i can do it
      - return please, i want try self
      - ok put it back i wanna try that myself
      - actually take it out i want to try that myself
      - and the one before
      - oh that was easy put it back ill do it
      - come on just go back one I know you can
  - intent: unwanted_change
    metadata: {setting: chat shown}
    examples: |
      - then why does it look different
      - i said show me not do it for me
      - why has it all changed i only wanted one back
      - i didnt mean actually do it
      - but cube is change and i not touch
  - intent: what_if
    metadata: {setting: chat shown}
    examples: |
      - what if i go the other way instead
  - intent: what_next
    metadata: {setting: chat shown}
    examples: |
      - Ah, then what should my first turn be?
      - k what now
      - right where was i, what do i turn
      - ok whats the right move then
      - so what do i do from here
      - ok so what should i press
      - ok leave it whats next
      - oh good so what do i turn
      - ok 2 done whats next
      - cool whats next
      - k so what should i have done
      - right and now what
      - fine what do i do then
  - intent: which_edge
    metadata: {setting: chat shown}
    examples: |
      - which ones next
      - which edge was i on
      - which colour now
      - wich one shall we do now
      - wich edge am i doing
      - wich edge next
  - intent: which_pattern
    metadata: {setting: chat shown}
    examples: |
      - was that an unhook
      - whats that trick called
      - what's that one called
  - intent: why_last
    metadata: {setting: chat shown}
    examples: |
      - why did you do orange first
      - how did turning the top fix it
      - why did you turn the top and then turn it back
      - how did just one turn get it in
      - why F and not the other way
      - y did u turn the top twice
      - why did twice put it in
  - intent: why_not_mine
    metadata: {setting: chat shown}
    examples: |
      - what was wrong with it anyway
      - was that move actually bad tho
  - intent: why_so_many
    metadata: {setting: chat shown}
    examples: |
      - three turns just for one peice?
  - intent: all_edges
    metadata: {setting: chat sorry}
    examples: |
      - ok so where are things
  - intent: apologise
    metadata: {setting: chat sorry}
    examples: |
      - ok maybe i was wrong sorry
      - sorry for blaming you
  - intent: back_in_step
    metadata: {setting: chat sorry}
    examples: |
      - oh wait its the same as before nvm
  - intent: check_fact
    metadata: {setting: chat sorry}
    examples: |
      - so it cant move by itself ever?
  - intent: controls
    metadata: {setting: chat sorry}
    examples: |
      - do the keyboard letters turn it
  - intent: define
    metadata: {setting: chat sorry}
    examples: |
      - muddled?
  - intent: dispute
    metadata: {setting: chat sorry}
    examples: |
      - no you were actually wrong
      - mine took 5 and yours took 9
      - but it DID i saw it
      - you did change it its different
      - im not lying it really moved
  - intent: how_to_undo
    metadata: {setting: chat sorry}
    examples: |
      - if i did bump it how do i go back
  - intent: last_turns
    metadata: {setting: chat sorry}
    examples: |
      - what was the last turn it did then
  - intent: let_me_try
    metadata: {setting: chat sorry}
    examples: |
      - im doing it my way
  - intent: misheard
    metadata: {setting: chat sorry}
    examples: |
      - i meant my solution was shorter
      - im not muddled you are
  - intent: mistake
    metadata: {setting: chat sorry}
    examples: |
      - oh maybe i leaned on the keyboard
      - my sleeve mite have hit the mouse
  - intent: nervous
    metadata: {setting: chat sorry}
    examples: |
      - so im not in trouble?
  - intent: okay
    metadata: {setting: chat sorry}
    examples: |
      - its fine no worries
  - intent: other_ways
    metadata: {setting: chat sorry}
    examples: |
      - am i allowed to use mine
  - intent: propose_moves
    metadata: {setting: chat sorry}
    examples: |
      - look R' F D2 does it
      - mine was just F2 L
  - intent: remark
    metadata: {setting: chat sorry}
    examples: |
      - must be a ghost then
      - oh it was my friend pressing stuff
  - intent: restart
    metadata: {setting: chat sorry}
    examples: |
      - put it back to the start ill prove it
  - intent: resume
    metadata: {setting: chat sorry}
    examples: |
      - whatever keep going
      - ok i believe you lets keep going
  - intent: resync
    metadata: {setting: chat sorry}
    examples: |
      - the screen isnt what ive got
  - intent: see_hidden
    metadata: {setting: chat sorry}
    examples: |
      - maybe i just spun the view, does that count
  - intent: shortest
    metadata: {setting: chat sorry}
    examples: |
      - whats the real best answer
  - intent: show_algorithm
    metadata: {setting: chat sorry}
    examples: |
      - let me show you my way
  - intent: status
    metadata: {setting: chat sorry}
    examples: |
      - are my edges still ok
  - intent: undo
    metadata: {setting: chat sorry}
    examples: |
      - take yours off and ill do mine
      - can you put it back anyway
  - intent: unwanted_change
    metadata: {setting: chat sorry}
    examples: |
      - it just did it again on its own
      - then why are the colours in different places
  - intent: what_next
    metadata: {setting: chat sorry}
    examples: |
      - alright whats my next turn
  - intent: why_grip
    metadata: {setting: chat sorry}
    examples: |
      - then why isnt green at the front now
  - intent: why_not_mine
    metadata: {setting: chat sorry}
    examples: |
      - admit it mine is better
      - compare mine with yours
  - intent: why_so_many
    metadata: {setting: chat sorry}
    examples: |
      - why is yours so long then
  - intent: ask_privacy
    metadata: {setting: chat told}
    examples: |
      - does my teacher see what i do at home
      - what else do you keep
  - intent: check_fact
    metadata: {setting: chat told}
    examples: |
      - so i have to ask my teacher
  - intent: confused
    metadata: {setting: chat told}
    examples: |
      - knows if what works
  - intent: define
    metadata: {setting: chat told}
    examples: |
      - what place
  - intent: goodbye
    metadata: {setting: chat told}
    examples: |
      - ok ill do more at home bye
  - intent: graded
    metadata: {setting: chat told}
    examples: |
      - is it homework
  - intent: misheard
    metadata: {setting: chat told}
    examples: |
      - i meant keep the cube steps basic
  - intent: need_person
    metadata: {setting: chat told}
    examples: |
      - can you ask her for me
  - intent: normal_pace
    metadata: {setting: chat told}
    examples: |
      - ok not that basic
  - intent: okay
    metadata: {setting: chat told}
    examples: |
      - ok good to know
  - intent: resume
    metadata: {setting: chat told}
    examples: |
      - right lets get on
  - intent: saving
    metadata: {setting: chat told}
    examples: |
      - so i can close it and come back?
      - how do i get on it at home
      - will it work on my mums phone
      - how long do you keep it for
  - intent: share
    metadata: {setting: chat told}
    examples: |
      - we dont have a computer at home
  - intent: take_break
    metadata: {setting: chat told}
    examples: |
      - good im stopping for a bit then
  - intent: thanks
    metadata: {setting: chat told}
    examples: |
      - thats easier thanks
  - intent: what_next
    metadata: {setting: chat told}
    examples: |
      - k what do i turn
  - intent: who_is_teacher
    metadata: {setting: chat told}
    examples: |
      - which teacher
  - intent: answer
    metadata: {setting: chat tried}
    examples: |
      - ok then not front, the red side
  - intent: apologise
    metadata: {setting: chat tried}
    examples: |
      - sorry for asking twice
  - intent: ask_direction
    metadata: {setting: chat tried}
    examples: |
      - which way is D' from the front
      - i dunno if up is R or R'
  - intent: ask_notation
    metadata: {setting: chat tried}
    examples: |
      - B2 is back twice?
      - whats the 2s
      - i dont know the letter for my move
      - F' is meaning what
      - i dont no how to rite moves
  - intent: ask_time
    metadata: {setting: chat tried}
    examples: |
      - time me from now
      - ok time me
  - intent: ask_why
    metadata: {setting: chat tried}
    examples: |
      - then why did you say D
  - intent: back_in_step
    metadata: {setting: chat tried}
    examples: |
      - scrambled, go
      - k applied it
      - yep matches
      - ok scrambled, edges match
      - did it on the gan, same as yours
      - i make this scramble, is ready
  - intent: brief
    metadata: {setting: chat tried}
    examples: |
      - ok and notation only from now
  - intent: cancel
    metadata: {setting: chat tried}
    examples: |
      - too complicated never mind
  - intent: check_claim
    metadata: {setting: chat tried}
    examples: |
      - cant i just reverse that to solve it
  - intent: check_fact
    metadata: {setting: chat tried}
    examples: |
      - so only one edge is left?
      - so it makes no difference
      - still 8 so not better not worse
      - standard wca orientation yeah
      - so its a wasted move?
      - so it doesnt make it worse either?
      - so i can test any move first?
      - from here means from now not from the start?
      - so only the white edges match not the corners?
      - so it wont change my actual cube?
      - so front makes it worse?
      - so thats a no
  - intent: check_turn_asked
    metadata: {setting: chat tried}
    examples: |
      - bottom left then front twice?
  - intent: clues_only
    metadata: {setting: chat tried}
    examples: |
      - dont show me solutions from now on
  - intent: confused
    metadata: {setting: chat tried}
    examples: |
      - still be 8?? i dont follow
      - 5 to 6 wot i dont get the numbers
  - intent: define
    metadata: {setting: chat tried}
    examples: |
      - what do you mean on a copy
      - why u keep saying quarter, whats a quarter turn
      - a copy? what copy
  - intent: dispute
    metadata: {setting: chat tried}
    examples: |
      - but it lines up the red one
      - it does work i just did it on mine
  - intent: do_that
    metadata: {setting: chat tried}
    examples: |
      - fine now play it
      - ok do the D' then
      - run it
      - put the D2 on my cube
      - ooh ok do those for me
      - yes make this four on the cube
      - i dont care do it anyway
      - only one extra, do it anyway
  - intent: doing_my_own
    metadata: {setting: chat tried}
    examples: |
      - gonna run it a few times on my gan
  - intent: done
    metadata: {setting: chat tried}
    examples: |
      - ok did D' F2
      - made both, cross is there
      - fine i did D like you said
      - ok did it, cross solved
      - tried it, worked
      - okay I did F prime R U prime R on mine
  - intent: doubt
    metadata: {setting: chat tried}
    examples: |
      - is that really the whole cross
      - surely theres a 7
      - only 6 from here really
      - no way thats only 4
      - you sure, it looks like it goes in
  - intent: drill
    metadata: {setting: chat tried}
    examples: |
      - give me a proper long one
      - give me one with a lower par
      - too free, give me an 8 mover
  - intent: either_way
    metadata: {setting: chat tried}
    examples: |
      - F2 either direction?
      - so i can go either way on the bottom
      - which way do the 2s go
      - B2 which direction
  - intent: explain_solution
    metadata: {setting: chat tried}
    examples: |
      - how does that do all of them
      - what is the D' for
      - F then U then F2 how does that even work
      - talk me through it
      - only 4?! how does that even work
      - how did u spot that
      - wot dose eech one do
  - intent: frustrated
    metadata: {setting: chat tried}
    examples: |
      - nothing i think of ever works
  - intent: half_turns
    metadata: {setting: chat tried}
    examples: |
      - thats 2 moves not 3
      - wheres the third turn
      - thats 6 in htm
      - i count six moves there
      - 6 with D2 counting as two?
      - is that 4 in htm as well
  - intent: hardware
    metadata: {setting: chat tried}
    examples: |
      - can u connect to my gan its the bluetooth one
  - intent: help_is_free
    metadata: {setting: chat tried}
    examples: |
      - how many times can i do that
  - intent: hint
    metadata: {setting: chat tried}
    examples: |
      - give me a clue for a good one
      - ok scrap that then, clue please
      - grr ok give me a hint not the answer
  - intent: how_many_moves
    metadata: {setting: chat tried}
    examples: |
      - how many is the cross dont spoil
      - so par is 8
  - intent: how_to_choose
    metadata: {setting: chat tried}
    examples: |
      - how do you know if a turn helps
  - intent: how_to_mix
    metadata: {setting: chat tried}
    examples: |
      - only 6 moves? thats not a real scramble
      - 5 moves?? wca ones are like 20
      - thats barely a scramble why so short
      - bro i said wca style, give a full length one
  - intent: inspection
    metadata: {setting: chat tried}
    examples: |
      - do i get 15 secs inspection
  - intent: last_turns
    metadata: {setting: chat tried}
    examples: |
      - is my real position untouched
      - what copy, wheres the copy
      - did that change my real one
      - i forgot what my move was
      - it wont mess up my cube will it
      - and how many have i used so far
      - you didnt turn my real one did you
      - my cube is not moved, yes?
  - intent: let_me_try
    metadata: {setting: chat tried}
    examples: |
      - cool ill do it myself
      - hang on ill look for something better
      - ok inspecting dont say anything
      - ill see if i can match that
      - ok lemme try it that way
      - bet, inspecting now dont spoil
      - ill just turn it and see
      - hmm ok let me think of another one
      - right back to the drawing board, give me a sec
  - intent: letters_or_colours
    metadata: {setting: chat tried}
    examples: |
      - i dont know the letter for red
      - red is R?
  - intent: locate
    metadata: {setting: chat tried}
    examples: |
      - so where would the red one land
  - intent: misheard
    metadata: {setting: chat tried}
    examples: |
      - why once more, i wanted the full cross
      - i already told you my move
      - i meant the one i guessed before
      - i didnt ask about F2 i asked about red
      - i meant anticlockwise not clockwise
      - i meant R2 not R
  - intent: mistake
    metadata: {setting: chat tried}
    examples: |
      - i kinda already did D' oops
      - misscrambled hold on
      - misscrambled, did U not U'
      - oh i already did it on mine oops
      - too late i alredy did them
  - intent: mistakes_count
    metadata: {setting: chat tried}
    examples: |
      - does trying it on the copy count as a turn
      - asking you like this, it count as turn?
      - does testing like that count against me
  - intent: most_moves
    metadata: {setting: chat tried}
    examples: |
      - is 8 high for a cross
  - intent: normal_pace
    metadata: {setting: chat tried}
    examples: |
      - say it in colours not letters
  - intent: okay
    metadata: {setting: chat tried}
    examples: |
      - oh thats all
      - ah ok ill stick with D
      - 8 to beat got it
      - ok i wont do that then
  - intent: other_grip_same
    metadata: {setting: chat tried}
    examples: |
      - what is it with yellow on top
      - what if i scramble with yellow on top
      - give it to me for cross on D
      - whats that with white on the bottom
      - scramble white top then z2 for solving yeah?
  - intent: other_pieces
    metadata: {setting: chat tried}
    examples: |
      - why only the edges match not the corners
      - did it but my corners are different to urs
  - intent: other_ways
    metadata: {setting: chat tried}
    examples: |
      - is there another 3 turn way
      - is that the only 4 move one
      - 6 is still fine though isnt it can i do it my way
      - does it have to be the shortest tho
  - intent: own_scramble
    metadata: {setting: chat tried}
    examples: |
      - can i paste mine next time
      - can i just paste one from cstimer then
  - intent: planning
    metadata: {setting: chat tried}
    examples: |
      - how would i see that in inspection
  - intent: propose_moves
    metadata: {setting: chat tried}
    examples: |
      - lol its just U2 R F' U R'
      - okay okay new idea D2 and then R and then F prime
  - intent: rate_me
    metadata: {setting: chat tried}
    examples: |
      - would 11 be ok on this
      - so mine was bad then
  - intent: real_cube
    metadata: {setting: chat tried}
    examples: |
      - mines not solved rn does that matter
      - problem, mine isnt solved rn
  - intent: replay
    metadata: {setting: chat tried}
    examples: |
      - show me what it looked like after
      - can i watch the copy do it
      - can i see it on the copy
      - show me on the copy i wanna see where it goes
  - intent: restart
    metadata: {setting: chat tried}
    examples: |
      - ugh i want another go at this same one
  - intent: resume
    metadata: {setting: chat tried}
    examples: |
      - skip that lets keep going
  - intent: resync
    metadata: {setting: chat tried}
    examples: |
      - did it twice and it still doesnt match
      - scrambled it and the edges dont match
      - i cant solve it first so can u use mine as it is
  - intent: scramble
    metadata: {setting: chat tried}
    examples: |
      - well you spoiled it give me a new one
  - intent: self_doubt
    metadata: {setting: chat tried}
    examples: |
      - id never of thort of that im useless
  - intent: shortest
    metadata: {setting: chat tried}
    examples: |
      - whats the 8
      - and the optimal for it
      - what are the 6
      - show me that shortest cross
      - whats optimal for it
      - 5? whats the 5 move one
      - 7? go on then whats the 7
  - intent: simpler
    metadata: {setting: chat tried}
    examples: |
      - just say yes or no next time
  - intent: slower
    metadata: {setting: chat tried}
    examples: |
      - read it out one move at a time
      - walk me through one turn at a time
      - can u go thru them 1 by 1
  - intent: speed
    metadata: {setting: chat tried}
    examples: |
      - how do i get good enough to see those
  - intent: thanks
    metadata: {setting: chat tried}
    examples: |
      - ok got it this time thanks
      - phew glad i asked first thanks
  - intent: too_easy
    metadata: {setting: chat tried}
    examples: |
      - thats way too short give me a real one
  - intent: what_if
    metadata: {setting: chat tried}
    examples: |
      - and what does D give
      - what about D2
      - try R on the copy
      - what about the bottom once
      - ok try the front twice
      - and if i did R after that
      - what if i turn the green clockwise
      - try U prime on the copy
      - mine was red going down
      - the one i said was yellow clockwise try that
      - wot if i do the bloo 2 times
      - what about D R F
      - ok what if i do R
      - wot if i do red
      - what if red side go up one time
      - okay what if I do R prime or actually just R
      - try R2 on the copy
      - red clockwise, test it
      - i just told u, if i turn RED
      - ok wot about the other way
      - hmm no good, and if i turn the bottom?
      - yeah but what if I do the front and then the right after it
      - ok what about R then D
      - hmm and D' R insted
  - intent: what_next
    metadata: {setting: chat tried}
    examples: |
      - so which should i do
      - so what would place an edge
      - ok whats a better move
      - nah just give me the right one
      - cant u just tell me the right one
      - fine so what would help
      - fine what does work
  - intent: which_pattern
    metadata: {setting: chat tried}
    examples: |
      - is that slide 2 and a wheel
  - intent: why_not_mine
    metadata: {setting: chat tried}
    examples: |
      - why wouldnt it go in
      - why doesnt it help it looked good
      - just tell me why mine was wrong
      - why dose it go up to 6
      - why not, it looked like it lines up
  - intent: why_so_many
    metadata: {setting: chat tried}
    examples: |
      - 8 is loads why so long
      - if 4 works why were u teaching me the long way
      - how can 2 moves only make it 1 worse
  - intent: about_you
    metadata: {setting: direction answered}
    examples: |
      - do you actually find it fun
  - intent: after_daisy
    metadata: {setting: direction answered}
    examples: |
      - but they go down to white later dont they
  - intent: answer
    metadata: {setting: direction answered}
    examples: |
      - front row right
      - like a clock dose
  - intent: bored
    metadata: {setting: direction answered}
    examples: |
      - fun for who
      - i dont wanna think
  - intent: check_fact
    metadata: {setting: direction answered}
    examples: |
      - so we need an empty gap for orange?
      - so my petals stay on top?
  - intent: define
    metadata: {setting: direction answered}
    examples: |
      - whats a petal again
      - what do you mean makes room
  - intent: done
    metadata: {setting: direction answered}
    examples: |
      - turned the top already
  - intent: doubt
    metadata: {setting: direction answered}
    examples: |
      - is there proof it helps your brain
  - intent: drill
    metadata: {setting: direction answered}
    examples: |
      - give me a quick one then
  - intent: either_way
    metadata: {setting: direction answered}
    examples: |
      - any way makes room doesnt it
  - intent: graded
    metadata: {setting: direction answered}
    examples: |
      - does it count for anything
  - intent: hint
    metadata: {setting: direction answered}
    examples: |
      - clue on the way please
  - intent: how_to_choose
    metadata: {setting: direction answered}
    examples: |
      - how do i know where the room should be
  - intent: keep_placed
    metadata: {setting: direction answered}
    examples: |
      - how would a petal get lost
  - intent: laugh
    metadata: {setting: direction answered}
    examples: |
      - lmao sure
  - intent: locate
    metadata: {setting: direction answered}
    examples: |
      - where is the orange one coming from
  - intent: may_i_leave
    metadata: {setting: direction answered}
    examples: |
      - can i go on my phone instead
  - intent: misheard
    metadata: {setting: direction answered}
    examples: |
      - no i meant why do the petals go down after
  - intent: more_fun
    metadata: {setting: direction answered}
    examples: |
      - make it fun then
      - prove it give me a game
  - intent: okay
    metadata: {setting: direction answered}
    examples: |
      - ohh i get it its dodging
      - meh fair
  - intent: remark
    metadata: {setting: direction answered}
    examples: |
      - spose i could flex at parties
  - intent: solve_all
    metadata: {setting: direction answered}
    examples: |
      - you have the fun then solve it
  - intent: teach
    metadata: {setting: direction answered}
    examples: |
      - fine show me then
  - intent: what_if
    metadata: {setting: direction answered}
    examples: |
      - what if i dont turn it first
  - intent: why_grip
    metadata: {setting: direction answered}
    examples: |
      - wait why is yellow the top now
  - intent: why_learn
    metadata: {setting: direction answered}
    examples: |
      - so never basically
      - that wont get me a job
      - how is it thinking practice
  - intent: answer
    metadata: {setting: direction marked}
    examples: |
      - the way a clock goes
      - backwards way
      - counterclockwise surely
      - like a clock i think
      - other way
      - the clock one
      - anti clock
      - clockwise i reckon
      - toward me so it goes down
      - same like clock
      - um counter clockwise full stop
      - clockwise this time
      - anti clock wise
      - i think is contrary of clock
      - clockwise please
      - anticlockwize
      - up so the white gets on top
      - anti clock wise question mark
      - clock
      - backwards clock
      - same as clock yes
      - front goes left
      - two times round
      - the uther way i fink
      - same of clock
      - yay orange okay not like a clock the opposite
      - clock way. no. other way
      - so it comes down towards me
      - Anticlockwise, I believe.
      - oh red ok, clockwise
      - antee clock
      - red go like the clock
      - I was going to say red anyway um anticlockwise
      - up, away from me
      - clockwise?? prob wrong again
      - ok red then. anticlockwise
      - opposite the clock i say
      - erm so it needs to go up so that's clockwise isn't it
      - the normal way, clockwise
      - anti, final answer
      - clokwize i think
      - it went up at the front
      - i pulled it down towards me
      - the not clock way
      - um I think it was anticlockwise but I was panicking
      - i did it twice actually
      - like a clok
      - same of the clock i think
      - um clock no wait the other way the other way
      - so the front goes up
      - neither, twice
      - other way i fink
      - not like clock, contrary
      - it needs to come down so like a clock
      - erm the other way, final answer
      - anty clokwise
      - same way as you said for the right one
      - down, i think clockwise
      - like the clock i turned him
      - clockwise no anticlockwise no it was clockwise
      - it went down
      - clock wise sorry
      - i push it up, is anticlockwise?
      - I think I did it towards me like how you'd pull a lever
      - the clock way, top goes right
      - contrary of clock
      - yes got it okay um anticlockwise because it needs to go left
  - intent: apologise
    metadata: {setting: direction marked}
    examples: |
      - sory sory i get left and rite mixd up
  - intent: ask_direction
    metadata: {setting: direction marked}
    examples: |
      - what is anticlockwise
      - is clockwise up or down on the left
      - how does a clock go on the bottom
      - i never remember which way clockwise is
      - which is clockwise on the left side
      - is down clockwise for orange
      - whats like a clock on the bottom
      - which way do clocks go again
      - orange is on the side so how is it like a clock
      - on the red side is clockwise up or down
      - wich is wich agen
      - how do i tell wich is wich on the left
      - wich way dose a clock go
      - we only have digital clocks so i dont know what that means
      - other way is called what and goes where
      - i dont know wich is clockwise on that side
      - if the front went up wich one is that
  - intent: ask_face
    metadata: {setting: direction marked}
    examples: |
      - wich one is left
      - wich one is the red face
      - orange is the left one yeah
      - is orange the left, i thought it was red
  - intent: ask_grip
    metadata: {setting: direction marked}
    examples: |
      - orange is on my right though how do i hold it
  - intent: ask_home
    metadata: {setting: direction marked}
    examples: |
      - where are we trying to get the piece
      - wheres it heading so i can work it out
      - where should the piece land
      - where do i want the edge to go
      - where are we sending it
      - where do we want it to end up
      - hang on where are we trying to get it to
  - intent: ask_why
    metadata: {setting: direction marked}
    examples: |
      - why orange
      - what does turning orange do for it
      - i guessed, why is it orange
      - i only said orange cos i like it, why is it right
      - why red tho
      - red? but piece no have red
      - how does red help
      - ok but why was it orange
      - why do you need to know which way
      - i only said green cos its the green edge, why is it right
  - intent: back_in_step
    metadata: {setting: direction marked}
    examples: |
      - its ok i turnd it bak alredy
      - nvm fixed it and did the right one
      - wait i put it back its fine now
  - intent: broke_it
    metadata: {setting: direction marked}
    examples: |
      - is it rooned now
      - is it bad can it be fixed
      - have i broke it
  - intent: celebrate
    metadata: {setting: direction marked}
    examples: |
      - yay i got the side
      - i got the side right!
      - yay orange was right
      - yesss yellow
      - yesss i knew it was orange
      - omg i got the side right
      - first guess lets gooo
      - first guess get in
  - intent: check_move
    metadata: {setting: direction marked}
    examples: |
      - good try means i was wrong doesnt it
  - intent: check_turn_asked
    metadata: {setting: direction marked}
    examples: |
      - the left one with the orange middle?
      - the yellow side you mean?
      - like a clock means down at the front?
  - intent: confused
    metadata: {setting: direction marked}
    examples: |
      - what like a clock
      - what clock
      - clock?? what clock
      - why you talk of time
      - red right? is it red or right
  - intent: correct
    metadata: {setting: direction marked}
    examples: |
      - wait i want to change to green
      - i meant to type right not white
  - intent: define
    metadata: {setting: direction marked}
    examples: |
      - what means anticlockwise
      - anticlockwise what is
      - anticlockwise is same as counterclockwise?
  - intent: dont_know
    metadata: {setting: direction marked}
    examples: |
      - i never know which is which
      - thats the bit i dont know
      - its 50 50 i have no clue
      - the way is the bit i never know
      - that bit i dont know
      - erm one of them
      - 50 50 and i still dunno
      - got the face wrong so no idea on the way
      - honestly couldnt tell you
      - i dont remember it was too fast
      - i no see which way, sorry
      - got the side but no idea on the way
      - i only gessed orange i dont no
      - i wasnt looking
      - cant rember im sorry
      - i dont no i dont no
      - one of them, cant remember
      - i new the side but not the way
  - intent: either_way
    metadata: {setting: direction marked}
    examples: |
      - does it matter which
      - can it be either
      - wont both ways work
      - is there a wrong way
      - do both work
      - cant it be both
      - cant i just go whichever
      - is both ways ok
      - does it matter which way it was
      - is important which way?
      - wont both ways get there
      - dose it mater
  - intent: from_behind
    metadata: {setting: direction marked}
    examples: |
      - as if im looking straight at the orange?
      - looking from the top or underneath
      - clockwise if im looking at the orange or at the green
      - do i have to face the orange to tell
      - looking from the left or from the front
      - a clock from above or from under
      - looking at it from the left or from where i am
      - do i look at it from the right to decide
      - like a clock if im looking at the orange or the green
      - do i have to look at the orange side for the clock
      - from which side am i looking
      - clockwise looking at the green?
  - intent: frustrated
    metadata: {setting: direction marked}
    examples: |
      - i hate left and rite so much
  - intent: help_is_free
    metadata: {setting: direction marked}
    examples: |
      - if i guess wrong can i go again
  - intent: hint
    metadata: {setting: direction marked}
    examples: |
      - clue on the way pls
      - clue for which way
      - little clue for which way
      - give us a clue which way
      - hint for the way
      - tiny clue wich way
      - got orange! clue for the way pls
      - clue this time pls
      - i need a clue i dont wanna be wrong twice
      - yay ok, clue for the way pls
      - is there a arrow or a clue
      - yay! clue for the direction?
  - intent: how_many_times
    metadata: {setting: direction marked}
    examples: |
      - is it once or twice
  - intent: how_to_choose
    metadata: {setting: direction marked}
    examples: |
      - how can i tell the way from looking
      - how do i work out the way
      - how do i figure out the way without guessing
      - how can i see which way it needs
      - how can i work out the way
      - how do i tell
      - how did u know it was red
      - how can i tell which way without trying
      - wots the trick for noing the way
  - intent: how_to_undo
    metadata: {setting: direction marked}
    examples: |
      - how do i make it go back
  - intent: keep_holding
    metadata: {setting: direction marked}
    examples: |
      - can i tip it up to see
  - intent: last_turns
    metadata: {setting: direction marked}
    examples: |
      - cant you see which way i did it
      - you tell me, what did i do
      - it was on the screen so check what i pressed
  - intent: let_me_try
    metadata: {setting: direction marked}
    examples: |
      - wait let me try it on mine first
      - wait lemme picture it
      - let me try it on the cube and see
      - can i just turn it and see
  - intent: letters_or_colours
    metadata: {setting: direction marked}
    examples: |
      - is it R cos its red or cos its right
  - intent: locate
    metadata: {setting: direction marked}
    examples: |
      - hang on i was looking at the wrong piece which is it
      - wait i lost the piece where is it
  - intent: lost
    metadata: {setting: direction marked}
    examples: |
      - i tried to fix it and now its worse help
  - intent: misheard
    metadata: {setting: direction marked}
    examples: |
      - no wait it wasnt orange it was the green one i turned
      - no sorry it was the right after all i was holding it funny
  - intent: mistake
    metadata: {setting: direction marked}
    examples: |
      - oh i already turned the white
      - and i think i did the top too
  - intent: nervous
    metadata: {setting: direction marked}
    examples: |
      - i dont want to get this bit wrong
      - dont turn it if im wrong ok
      - scared to pick the wrong one
      - am i in trouble im scared to touch it
      - its 50 50 and i dont wanna get it wrong
      - if i tell you wrong will it get worse
      - dont be cross with me
      - i always get this part wrong im nervous
  - intent: next_step
    metadata: {setting: direction marked}
    examples: |
      - u turn it ill watch
      - just turn it for me
      - cool just turn it the right way for me
  - intent: not_done
    metadata: {setting: direction marked}
    examples: |
      - wait let me look at it
  - intent: on_real_cube
    metadata: {setting: direction marked}
    examples: |
      - it was on my real cube, how do i put it back
      - should i turn it back on mine first
  - intent: other_ways
    metadata: {setting: direction marked}
    examples: |
      - can i still do white first
      - can i still do it with white my way
  - intent: photo
    metadata: {setting: direction marked}
    examples: |
      - can i show you on the camera insted
  - intent: remark
    metadata: {setting: direction marked}
    examples: |
      - that was a total guess lol
  - intent: restart
    metadata: {setting: direction marked}
    examples: |
      - can we just start this one over
      - start agen start agen
  - intent: resync
    metadata: {setting: direction marked}
    examples: |
      - now ive turned more stuff, can i just tell you my cube again
      - can we check my whole cube again
  - intent: scramble
    metadata: {setting: direction marked}
    examples: |
      - just give me a new one
  - intent: self_doubt
    metadata: {setting: direction marked}
    examples: |
      - good try means i got it wrong again doesnt it
      - i always pick the wrong side im rubbish
      - good try just means wrong, i suck
      - i always do this im so stupid
  - intent: three_turns
    metadata: {setting: direction marked}
    examples: |
      - both work if you turn enough lol
      - if i pick wrong i can just keep going round right
  - intent: undo
    metadata: {setting: direction marked}
    examples: |
      - i dunno just undo it please
      - pleas just put it bak
  - intent: what_if
    metadata: {setting: direction marked}
    examples: |
      - what happens if i go like a clock
      - where does it go if i do anticlockwise
      - what would clockwise do
      - what happens if i pick clockwise
      - where does it go if i say clock
      - wot hapens if i go the clock way
      - if i go clockwise where does it go
      - try clockwise on a copy and show me
      - wot if i go like a clock
      - where does it end up if i go the other way
      - can i just do the right one now aswell
      - if clockwise where it goes
  - intent: what_next
    metadata: {setting: direction marked}
    examples: |
      - which way would you do it
      - tell me the way
      - you say which way
      - u told me the face so tell me the way too
      - you tell me the way i did the side
      - you tell me that bit
  - intent: what_to_do
    metadata: {setting: direction marked}
    examples: |
      - i must write clock or i must turn
  - intent: why_guess
    metadata: {setting: direction marked}
    examples: |
      - i got the face cant you tell me the rest
      - why ask if ur just gonna pick your own
      - another question?? just tell me
      - more gessing?? why
  - intent: why_not_mine
    metadata: {setting: direction marked}
    examples: |
      - what was wrong with white
      - why orange and not white
      - why not white, its the white cross
      - wud wite of werked too
      - but white moves it too whats the difference
      - i say white, why is no good
  - intent: broke_it
    metadata: {setting: direction shown}
    examples: |
      - but its all messy is it broke
  - intent: check_fact
    metadata: {setting: direction shown}
    examples: |
      - so i havnt dun anything yet
  - intent: check_move
    metadata: {setting: direction shown}
    examples: |
      - so is it fine how it is now
  - intent: controls
    metadata: {setting: direction shown}
    examples: |
      - where is the redo button
  - intent: course
    metadata: {setting: direction shown}
    examples: |
      - i mean do the lesson again
      - go bak to the last lesson
  - intent: define
    metadata: {setting: direction shown}
    examples: |
      - whats redo for then
      - wats undo
  - intent: dispute
    metadata: {setting: direction shown}
    examples: |
      - yes there is i just undid it
      - but you took my move away
      - yes there is it moved
  - intent: frustrated
    metadata: {setting: direction shown}
    examples: |
      - argh i lost my good move
      - its not wurking
  - intent: how_to_undo
    metadata: {setting: direction shown}
    examples: |
      - how do i go bak if i do a rong one
  - intent: last_turns
    metadata: {setting: direction shown}
    examples: |
      - what was the move i had done
  - intent: let_me_try
    metadata: {setting: direction shown}
    examples: |
      - ill just do it again by hand
  - intent: lost
    metadata: {setting: direction shown}
    examples: |
      - take me back to when it was fine
  - intent: misheard
    metadata: {setting: direction shown}
    examples: |
      - no i mean put my turn back on
  - intent: okay
    metadata: {setting: direction shown}
    examples: |
      - oh its already there lol
      - oh ok its alredy bak
  - intent: previous_cube
    metadata: {setting: direction shown}
    examples: |
      - i mean the cube i had before
      - bak to the uther cube
  - intent: redo
    metadata: {setting: direction shown}
    examples: |
      - the one i undid, put it back
      - try again, redo my last move
  - intent: repeat
    metadata: {setting: direction shown}
    examples: |
      - i ment the writing, say it agen
  - intent: reset
    metadata: {setting: direction shown}
    examples: |
      - i ment mak it all the same colers
      - bak to not mixed up
  - intent: restart
    metadata: {setting: direction shown}
    examples: |
      - i meant redo the whole scramble
      - bak to the begining
  - intent: resume
    metadata: {setting: direction shown}
    examples: |
      - whatever carry on
  - intent: resync
    metadata: {setting: direction shown}
    examples: |
      - its my real one i turnd
  - intent: scramble
    metadata: {setting: direction shown}
    examples: |
      - giv me a difrent one
  - intent: see_hidden
    metadata: {setting: direction shown}
    examples: |
      - i spun it round and want it facing the front agen
  - intent: status
    metadata: {setting: direction shown}
    examples: |
      - how many edges have i got then
  - intent: teach
    metadata: {setting: direction shown}
    examples: |
      - help me fix it
  - intent: undo
    metadata: {setting: direction shown}
    examples: |
      - oh i meant undo
  - intent: unwanted_change
    metadata: {setting: direction shown}
    examples: |
      - it changed by its self
  - intent: what_next
    metadata: {setting: direction shown}
    examples: |
      - fine what do i turn
      - wat do i do then
  - intent: answer
    metadata: {setting: direction sorry}
    examples: |
      - er clockwise
      - anticlockwise sorry
      - yellow goes to the right
      - the second one you said
      - clockwise i spose
      - anti then
      - red goes up
      - clockwise whatever
      - the second option
  - intent: apologise
    metadata: {setting: direction sorry}
    examples: |
      - sorry that was to my mate
      - sorry that wasnt for you
  - intent: ask_direction
    metadata: {setting: direction sorry}
    examples: |
      - whats clockwise when its on the bottom
      - which way is clockwise on red
  - intent: ask_why
    metadata: {setting: direction sorry}
    examples: |
      - why the yellow one
      - why red again
  - intent: cancel
    metadata: {setting: direction sorry}
    examples: |
      - never mind ignore that
  - intent: dont_know
    metadata: {setting: direction sorry}
    examples: |
      - wasnt listening no idea
  - intent: either_way
    metadata: {setting: direction sorry}
    examples: |
      - does it even matter
      - does it matter
  - intent: from_behind
    metadata: {setting: direction sorry}
    examples: |
      - do i look from underneath for that
  - intent: help
    metadata: {setting: direction sorry}
    examples: |
      - what do you understand then
  - intent: hint
    metadata: {setting: direction sorry}
    examples: |
      - quick give me a clue shes watching
      - give us a hint
  - intent: keep_secret
    metadata: {setting: direction sorry}
    examples: |
      - dont tell her i was talking
  - intent: laugh
    metadata: {setting: direction sorry}
    examples: |
      - lol worth a try
  - intent: need_person
    metadata: {setting: direction sorry}
    examples: |
      - ill ask miss can you get her
  - intent: next_step
    metadata: {setting: direction sorry}
    examples: |
      - just do it so it looks like im working
      - just turn it whichever is right
  - intent: off_topic
    metadata: {setting: direction sorry}
    examples: |
      - the wifi password
      - i said whats the WIFI
      - how do i get on the internet on my phone
  - intent: remark
    metadata: {setting: direction sorry}
    examples: |
      - lol the mic picked that up
      - the teacher was walking past
  - intent: resume
    metadata: {setting: direction sorry}
    examples: |
      - ok shes gone carry on
  - intent: take_break
    metadata: {setting: direction sorry}
    examples: |
      - brb miss wants me
  - intent: which_edge
    metadata: {setting: direction sorry}
    examples: |
      - what piece were we doing
      - what were we even doing
  - intent: answer
    metadata: {setting: direction told}
    examples: |
      - the other way
      - other way i think
      - not like a clock
      - same as a clock goes
      - it goes clockwise
      - anti i think
      - green goes left
      - like a clock does
  - intent: ask_direction
    metadata: {setting: direction told}
    examples: |
      - i only have a digital clock
      - which is which again
  - intent: ask_home
    metadata: {setting: direction told}
    examples: |
      - where is the piece trying to go
  - intent: ask_why
    metadata: {setting: direction told}
    examples: |
      - why blue
      - why green
  - intent: check_turn_asked
    metadata: {setting: direction told}
    examples: |
      - you mean the blue side turning?
  - intent: confused
    metadata: {setting: direction told}
    examples: |
      - what have clocks got to do with it
  - intent: define
    metadata: {setting: direction told}
    examples: |
      - i dont know those two words
  - intent: dont_know
    metadata: {setting: direction told}
    examples: |
      - no idea which way
      - heard you that time but dunno
  - intent: either_way
    metadata: {setting: direction told}
    examples: |
      - wont both work
      - cant it go both
  - intent: from_behind
    metadata: {setting: direction told}
    examples: |
      - blues at the back so whose clock
  - intent: hint
    metadata: {setting: direction told}
    examples: |
      - help with the way
      - can i get a clue on it
  - intent: how_to_choose
    metadata: {setting: direction told}
    examples: |
      - how would i figure that out
      - how do i work it out
  - intent: locate
    metadata: {setting: direction told}
    examples: |
      - which piece am i watching
  - intent: misheard
    metadata: {setting: direction told}
    examples: |
      - i asked about the 2 of 4
  - intent: repeat
    metadata: {setting: direction told}
    examples: |
      - one more time sorry
  - intent: see_hidden
    metadata: {setting: direction told}
    examples: |
      - i cant even see blue
  - intent: simpler
    metadata: {setting: direction told}
    examples: |
      - say it different not the same
  - intent: status
    metadata: {setting: direction told}
    examples: |
      - but what is 2 of 4
      - 2 of 4 turns or 2 of 4 pieces
      - am i half way then
  - intent: voice
    metadata: {setting: direction told}
    examples: |
      - can you say it with sound
  - intent: what_if
    metadata: {setting: direction told}
    examples: |
      - if it goes clockwise where does white end up
  - intent: what_next
    metadata: {setting: direction told}
    examples: |
      - just say which way it goes
  - intent: why_guess
    metadata: {setting: direction told}
    examples: |
      - why are you asking me you know the answer
  - intent: ask_patterns
    metadata: {setting: direction tried}
    examples: |
      - your patterns? wat are they
  - intent: celebrate
    metadata: {setting: direction tried}
    examples: |
      - ooh i found a good move
  - intent: check_fact
    metadata: {setting: direction tried}
    examples: |
      - drop is good right
      - so it helps even tho nothing goes in
      - so its 3 turns to get it back?
  - intent: choose_edge
    metadata: {setting: direction tried}
    examples: |
      - ok lets just do the orange now
  - intent: confused
    metadata: {setting: direction tried}
    examples: |
      - how can it be shorter if it doesnt place one
      - huh is that a yes
      - i not understand this answer
  - intent: define
    metadata: {setting: direction tried}
    examples: |
      - whats shortest cross
      - quarter turns are what exactly
  - intent: do_that
    metadata: {setting: direction tried}
    examples: |
      - ok do the L2
      - make it for real not the copy
  - intent: done
    metadata: {setting: direction tried}
    examples: |
      - i did it anyway
      - risked it and turned it
  - intent: edges_moved
    metadata: {setting: direction tried}
    examples: |
      - but will orange get knocked out yes or no
      - im just scared the orange will come out
  - intent: either_way
    metadata: {setting: direction tried}
    examples: |
      - twice in which direction
  - intent: half_turns
    metadata: {setting: direction tried}
    examples: |
      - but it costs 2 to save 1
  - intent: hint
    metadata: {setting: direction tried}
    examples: |
      - gimme a clue for the first of the 3
  - intent: keep_placed
    metadata: {setting: direction tried}
    examples: |
      - how do i keep orange safe then
  - intent: last_turns
    metadata: {setting: direction tried}
    examples: |
      - you didnt move mine did you
  - intent: list_moves
    metadata: {setting: direction tried}
    examples: |
      - what are the 3 turns
  - intent: locate
    metadata: {setting: direction tried}
    examples: |
      - so where would the piece be
      - where is orange at the moment
  - intent: misheard
    metadata: {setting: direction tried}
    examples: |
      - but WHERE does the edge end up
      - thats not what i asked i asked if ill lose it
      - no i meant the orange one thats already in
      - i didnt ask how many turns
  - intent: okay
    metadata: {setting: direction tried}
    examples: |
      - hm ok useful
      - oh only 3 thats alright
  - intent: replay
    metadata: {setting: direction tried}
    examples: |
      - let me see the copy
  - intent: shortest
    metadata: {setting: direction tried}
    examples: |
      - what are the 6 after that
  - intent: what_if
    metadata: {setting: direction tried}
    examples: |
      - and just once?
      - what if i do L2 then D
      - try my move on a copy and see
  - intent: what_next
    metadata: {setting: direction tried}
    examples: |
      - should i do it or not
      - ok so wot do i turn
      - never mind just tell me the move
  - intent: why_not_mine
    metadata: {setting: direction tried}
    examples: |
      - is that better than your move
  - intent: why_so_many
    metadata: {setting: direction tried}
    examples: |
      - why would it need three its right there
  - intent: about_you
    metadata: {setting: face answered}
    examples: |
      - do u even know what poggers means
      - do you find it fun
      - did u make that up yourself
      - how fast r u
      - will u be my friend
      - do you ever get lonely
  - intent: advanced
    metadata: {setting: face answered}
    examples: |
      - but what is it, only the meaning
      - is xcross the cross plus one pair
      - and F2L is what please
      - do you do f2l after
      - not even f2l?
  - intent: affirm
    metadata: {setting: face answered}
    examples: |
      - yes i try it
  - intent: all_edges
    metadata: {setting: face answered}
    examples: |
      - where are all those four
      - and where is blue hiding
      - cool and what about the other three
      - OK, where are the four on this cube?
      - i only ever find 3 show me them
  - intent: all_right
    metadata: {setting: face answered}
    examples: |
      - im alright now honestly
      - its fine my friend was just off sick
  - intent: answer
    metadata: {setting: face answered}
    examples: |
      - uhh the red one
      - front probs
      - yellow side innit
      - i reckon its the top
      - maybe the left face?
      - orange side
      - the yellow one next
      - i say right
      - is it the front again
      - the blue face
      - yellow first i think
      - the one its sitting on, red
      - could be left
      - red side should
      - orange i guess
      - the one touching the table, yellow
      - green turn
      - back one blue
      - red one first
      - umm the front
      - i say blue side
      - white top is my guess
      - do i turn the oringe
      - the side its on so green
      - red should
      - umm bottom
      - blue i fink
      - right side going up
      - green side turns
      - ok red
      - yellow i think
      - is orange?
      - the blue won
      - white cos its a white plus
      - blue face first
      - id do the back
      - yellow to bring it round
      - maybe red
      - the won at the front
      - I would start with orange.
      - green face first
      - the one with the red centre
      - yellow centre side
      - id try blue
      - orange i reckon
      - then i think the white face
      - haha ok um green
      - cringe. bottom face
      - that's a dad joke anyway I think it's the red one
      - yelow side
      - Very droll. The front.
      - ok phew, bloo side
      - the back i think
      - okay if you say so then I'll try the bottom
      - i turn first the red
      - ah ok, green face now
      - got it so for green I'd do the left one
      - maybe up face
      - i fink the green wun
      - cool, bottom first
      - right face i am thinking
      - okay so mine's at the back so the back I suppose
      - back face then
      - if is at back i turn blue
  - intent: ask_cross
    metadata: {setting: face answered}
    examples: |
      - no i wanted to SEE one
      - can you show a picture tho
      - match what
      - what is cross
  - intent: ask_face
    metadata: {setting: face answered}
    examples: |
      - which of the faces is the back one
      - wich side is left
  - intent: ask_grip
    metadata: {setting: face answered}
    examples: |
      - i cant have both, green is underneath
      - how do i hold mine while i copy it
      - so black on top and green at me?
      - ok so which one goes at the front then
      - wich way do i hold mine
  - intent: ask_home
    metadata: {setting: face answered}
    examples: |
      - and where does the pink piece need to go
      - wheres it trying to get to
      - where does it have to go from there
      - where is it supposed to be
      - where dose the red go
      - were dose it need to go
      - where does blue live
      - which centres does it go between
      - and where does it need to be
      - wait where are we trying to get it
      - were does blue go
      - and greens home is where
      - where dose it need to go
  - intent: ask_notation
    metadata: {setting: face answered}
    examples: |
      - what are the letters in brackets
      - then why do we even need the dash ones
      - R' was wich one
  - intent: ask_patterns
    metadata: {setting: face answered}
    examples: |
      - what does unhook 1 do
      - when would i use a swing
      - show me wheel 2
  - intent: ask_privacy
    metadata: {setting: face answered}
    examples: |
      - can other people see what i wrote
      - if i talk does it keep my voice
      - wait are you watching me
  - intent: ask_scramble
    metadata: {setting: face answered}
    examples: |
      - ok give me your scramble and ill match it
  - intent: ask_time
    metadata: {setting: face answered}
    examples: |
      - why is there no timer
      - can you time me anyway
      - time me then
      - time me now and see if im good
  - intent: ask_tutor
    metadata: {setting: face answered}
    examples: |
      - you will teach it in future?
      - why do you only know step one
      - will you learn corners in a update
  - intent: ask_why
    metadata: {setting: face answered}
    examples: |
      - why look at green when we do orange
      - why does it have to get messier
  - intent: back_in_step
    metadata: {setting: face answered}
    examples: |
      - oh i did your scramble, its the same as the screen
  - intent: blind_cross
    metadata: {setting: face answered}
    examples: |
      - That's the trouble, I lose track of them in my head.
      - how i can see in head where piece go after turn
  - intent: bored
    metadata: {setting: face answered}
    examples: |
      - aw man back to work already
      - its not fun tho
      - rather be on my phone
      - nooo not back to the edge
  - intent: cancel
    metadata: {setting: face answered}
    examples: |
      - doesnt matter forget it
      - cba ill use yours
  - intent: celebrate
    metadata: {setting: face answered}
    examples: |
      - yay im good at finding
      - one down!
      - ha i worked that out myself
      - twins!! that took ages
  - intent: change_display
    metadata: {setting: face answered}
    examples: |
      - can i hide the flat diagram
      - can the pink be blue instead
      - can you make it brighter
      - make the cube biger
      - ok and can the writing be bigger to
      - can you make the screen one pastel too
  - intent: check_claim
    metadata: {setting: face answered}
    examples: |
      - are there six centres
  - intent: check_fact
    metadata: {setting: face answered}
    examples: |
      - so pink is the one im meant to move?
      - i just follow the arrow then
      - so for white red i face red?
      - so basically all of them
      - its the one with the pink round it right
      - so its in greens spot
      - the white sticker is facing me?
      - so i can never swap two middles
      - the middle tells you the colour of the side?
      - look at green means green faces me?
      - so green is finished already?
      - so it dosnt matter if im slow here
      - so R2 costs me 2
      - so my 6 htm could be 8 for you
      - so the green bit is on top
      - so i copy my real one onto the screen
      - so xcross is not same as white cross
      - so like + with white middle?
      - so green bit has to touch green middle?
      - so i could have it by today?
      - so black is my white?
      - so when you say white i look for black
      - so the green face is the one with green in the middle
      - even if the rest of it is other colours?
      - so its facing up?
      - white on white is good yes?
      - So look at all four but only plan one to begin with?
      - so i press speak then send?
      - so i pretend the cream one is white?
      - so name of cube is name of man?
      - so i shouldnt turn fast?
      - so yes its the same?
      - four time and is like nothing happen?
      - so you cant help with corners at all?
      - so the other colours dont matter?
      - so home is between its two colours?
      - so now your turns work on mine?
      - so you only know about the screen cube?
  - intent: choose_edge
    metadata: {setting: face answered}
    examples: |
      - greens boring do red
      - can we start with blue its my favrite
      - can i do red first its closer
      - can i do blue next instead
      - can i do orange before blue
  - intent: colour_blind
    metadata: {setting: face answered}
    examples: |
      - pink and red look the same to me
      - the colers are hard for me to see
      - i muddle the colours when i colour in
      - the yellow and white are so pale i cant tell them apart
  - intent: colour_scheme
    metadata: {setting: face answered}
    examples: |
      - my nans has white opposite blue
      - my white centre has a logo is that still white
      - can you make the screen one black too
      - my yellow isnt opposite the black
      - it has purple too what do i do with that
      - my white centre has a logo is it still white
      - its got pink and mint and lilac wich is wich
      - mine is light blue across from white is that ok
  - intent: confused
    metadata: {setting: face answered}
    examples: |
      - now? i thought we were already on blue
      - white on green orange on white what
      - got what wrong?
      - how can white be on orange
      - pick one to be white? how can it be white
      - i no understand the joke, why school
      - pick one colour to be white, i not understand this
      - to meny numbers i dont get it
      - seen me? what
  - intent: controls
    metadata: {setting: face answered}
    examples: |
      - where is the cards page
      - which button
      - i dont see any buttons to press
      - where is enter my cube
      - i cant see that button
  - intent: correct
    metadata: {setting: face answered}
    examples: |
      - i told you the wrong place for the last edge
      - i want to change where i said the green one was
      - Amend means change. I gave you a wrong position.
      - go back a question i said it wrong
      - let me redo the edge before this
      - the last answer was a mistake can i fix it
      - edit my previous answer
      - i say bad the place of red, i want say again
      - wait i was looking at the wrong one
      - oh i was looking at the green one
  - intent: count_pieces
    metadata: {setting: face answered}
    examples: |
      - how meny corners are there
  - intent: course
    metadata: {setting: face answered}
    examples: |
      - ok open lesson 6
      - lesson six please
      - begin with easiest lesson please
      - Lesson one it is, then.
      - Very well, take me to lesson 6.
      - ok do leson 6
      - right that sounds like what I need so let's start that one
      - cool can we do lesson one with the voice
      - ok take me to lesson 6
      - yes i want this lesson of short cross
  - intent: course_outline
    metadata: {setting: face answered}
    examples: |
      - lesson 6 teach what
      - what is inside lesson 6
  - intent: cross_on_bottom
    metadata: {setting: face answered}
    examples: |
      - dont speedcubers do it on the bottom
  - intent: cube_history
    metadata: {setting: face answered}
    examples: |
      - who thought of that
      - who even came up with it
      - he is living still?
      - why he make this cube
      - wos the first one made of wood
      - 1974 wow, did he get rich
  - intent: cube_person
    metadata: {setting: face answered}
    examples: |
      - is there a cube club i could go to at lunch
      - who can show me the rest
  - intent: daisy_or_direct
    metadata: {setting: face answered}
    examples: |
      - whats the easiest way to learn it
  - intent: define
    metadata: {setting: face answered}
    examples: |
      - face means side right or what
      - what do you mean the edges own colour
      - whats top-front
      - what is stay put
      - centre is the middle one?
      - in place means?
      - wats a expert
      - what does QTM stand for
      - wats top left
      - what is last layer
      - short cross means few moves?
      - what are side colours
      - face is same as side?
      - which are the centres
      - and what are edges again
      - whats a face then
      - what does top-right mean on a cube
      - what are centres
      - architecture i not know this word
      - what do you mean pauses
      - half turn is 2?
      - step one is the cross?
      - wich ones are the wite edges
  - intent: describe_edge
    metadata: {setting: face answered}
    examples: |
      - mine has it at the bottom left
      - the green edge is actually at the back left
      - on mine white red is at the back with white on blue
  - intent: dispute
    metadata: {setting: face answered}
    examples: |
      - 0?? i did the green one already
      - mine spin round so they dont stay put
      - no its not, white is pointing sideways
      - it doesnt look home to me
      - i did turn it, like 20 times
  - intent: doing_my_own
    metadata: {setting: face answered}
    examples: |
      - im going to time myself on my watch
      - gonna try it on mine then
      - ill try the corners myself on mine
  - intent: done
    metadata: {setting: face answered}
    examples: |
      - i followed the arrow
      - ok i did 3 the uther way
  - intent: dont_know
    metadata: {setting: face answered}
    examples: |
      - no clue bro
      - not a clue which side
      - i can see it but no idea what turns
      - cant tell which should
      - not a clue for this one
      - i can see it but no idea what to turn
      - dunno which side
      - seeing it is one thing, no idea
      - still no idea what to turn
      - the joke made me forget, no idea
      - i dont no im still panicing
      - red i understand, green i not know
      - no clue, i only just got it matching
      - cant say if we dont have the same cube
  - intent: doubt
    metadata: {setting: face answered}
    examples: |
      - really, never ever?
      - 2 secunds thats impossibel
      - is it really good for your brain
      - no maths? my teacher said its maths
      - no way thats real
      - three second all cube? is true?
      - my frend says it was a japanese man
      - really? the ones on youtube have mad fast fingers
      - r u sure it looks realy bad
  - intent: drill
    metadata: {setting: face answered}
    examples: |
      - can i practis easy ones
      - give me a 6 qtm one
      - Sensible. Give me a short one to practise on.
      - 2 move ones first pls
      - give me some speed practice then
      - ok then make the cross harder
  - intent: edge_order
    metadata: {setting: face answered}
    examples: |
      - do i have to go in that order
  - intent: edges_moved
    metadata: {setting: face answered}
    examples: |
      - i had one before where did it go
  - intent: either_way
    metadata: {setting: face answered}
    examples: |
      - so it never matters which way then
  - intent: english_learner
    metadata: {setting: face answered}
    examples: |
      - can you say this in polish
  - intent: finger_tricks
    metadata: {setting: face answered}
    examples: |
      - how do i turn the bottom if its on the table
      - how there fingers move so quick
      - but i still want fast fingers, teach me
  - intent: flipped_edge
    metadata: {setting: face answered}
    examples: |
      - so its upside down? how do i flip it
      - white should be on top not the front
      - its the rong way round how do i flip it
  - intent: found_it
    metadata: {setting: face answered}
    examples: |
      - oh yeah theres the pink one
      - there it is sneaky thing
      - oh its right in front of me
      - found the red too
      - oh their it is
      - i see it now its pink
      - yep got it on the top
      - yep got blue too
      - oh yeah i see it, top right
      - ah there, i was look wrong piece
  - intent: frustrated
    metadata: {setting: face answered}
    examples: |
      - all that and still zero
  - intent: good_time
    metadata: {setting: face answered}
    examples: |
      - wat about for the whole cube
      - whats good for a normal kid
      - wot time do i need to be a speedcuber
  - intent: goodbye
    metadata: {setting: face answered}
    examples: |
      - then i go youtube, bye
  - intent: graded
    metadata: {setting: face answered}
    examples: |
      - does the count go in my score
  - intent: greet
    metadata: {setting: face answered}
    examples: |
      - hello hello testing is this thing hearing me
  - intent: half_turns
    metadata: {setting: face answered}
    examples: |
      - why not use htm like everyone
      - what about slice moves
      - which one is the proper way
  - intent: hardware
    metadata: {setting: face answered}
    examples: |
      - my middle cap came off
      - is mine a fake
      - do they have speshal cubes
      - are pastel ones slower then normal ones
      - cool, what cube should i buy
  - intent: help
    metadata: {setting: face answered}
    examples: |
      - what way am i supposed to say it
  - intent: hint
    metadata: {setting: face answered}
    examples: |
      - help me pick the side
      - ok see it, clue for the turn
      - ok its on the table, clue please
      - help me a bit with red
      - now a clew
      - clue for the side
      - is it near the front, just a hint
      - ok hint for the side
      - can i have a nudge
      - a clue for the face
      - ok i see it but still stuck, clue?
      - good one, now i need a clue
      - ok not broke, good, help for blue please
      - makes sense but i need a clue for green
      - yay we match, now a hint
      - fine ill use yours, clue please
  - intent: how_hard
    metadata: {setting: face answered}
    examples: |
      - lesson 6 is difficult?
      - is 65 too old for it
      - tricky like how out of 10
      - How long before that feels natural?
      - is cubing harder if ur dislexic
      - how many years for become fast
  - intent: how_long
    metadata: {setting: face answered}
    examples: |
      - will four take long
      - how long do i have to do it for
      - thatll take forever wont it
      - a lesson is how many minutes
  - intent: how_many_moves
    metadata: {setting: face answered}
    examples: |
      - how many turns does this one need
      - how many turns to fix it
      - so how many is this scramble your way
      - how many turns does blue need
  - intent: how_to_choose
    metadata: {setting: face answered}
    examples: |
      - how would i know which one turns
      - how do i know which one to pick
      - is it always a face its touching
      - is there a trick to knowing the first face
      - how do i go from seeing it to knowing the side
      - its on two sides how do i pick
      - what makes a face the right one
      - do the centres tell me which to turn
      - how did you know that would take it home
      - how do i figure that out
  - intent: how_to_paint
    metadata: {setting: face answered}
    examples: |
      - how do i colour it in
      - do i have to colour every square
      - which side do i colour first
      - i coloured one wrong how do i change it
      - how do i paint mine in if theres no pink button
      - how do i put my colours in the screen one
  - intent: how_to_turn
    metadata: {setting: face answered}
    examples: |
      - do i drag along the arrow
      - id rather do the one, how do i go anticlockwise
  - intent: how_to_undo
    metadata: {setting: face answered}
    examples: |
      - how do i go back a step
  - intent: identity
    metadata: {setting: face answered}
    examples: |
      - and who is creator of you
  - intent: inspection
    metadata: {setting: face answered}
    examples: |
      - are you allowed to use the table in comps
      - which do they use in comps
      - how long do real cubers get to look
      - how do i enter a compatition
  - intent: joke
    metadata: {setting: face answered}
    examples: |
      - one joke first
      - that was terrible, another
      - wun more joak then il do it
      - thats not even a pun, do a proper one
      - can u tell me a joke to cheer me up
  - intent: keep_holding
    metadata: {setting: face answered}
    examples: |
      - so i dont have to hold it in my hands?
  - intent: keep_placed
    metadata: {setting: face answered}
    examples: |
      - how do i not lose the green while i do it
      - if i turn the top wont the others go wrong
      - will red stay there when i do green
  - intent: keep_secret
    metadata: {setting: face answered}
    examples: |
      - dont tell anyone i said that
  - intent: last_turns
    metadata: {setting: face answered}
    examples: |
      - how many turns have i done
      - what am i on so far
  - intent: laugh
    metadata: {setting: face answered}
    examples: |
      - lmao it said ha
      - fun lol ok
      - lol thats so bad its good
  - intent: learn_more
    metadata: {setting: face answered}
    examples: |
      - where i can learn xcross
      - who shud i watch to get good
      - ok so where can i learn them
  - intent: let_me_try
    metadata: {setting: face answered}
    examples: |
      - thinking hang on
      - wait im putting it down
      - i wanna work this one out myself
      - thinking dont say
      - Right, give me a moment to plan this one.
      - wait i wanna test that
  - intent: locate
    metadata: {setting: face answered}
    examples: |
      - where even is the white green
      - cant see the orange one
      - wait ive lost it again
      - where was white orange again
      - now i cant find the red
      - i stil cant see it
      - wheres the green edge again
      - wait is blue the one i was looking at
      - where was the white green
      - and the green sticker, which way is that
      - top right of what, i cant see it
      - lol ok where was the edge again
      - i cant find the blue one in all this mess
      - thanks, now wheres the green
      - where is green edge in my cube
      - so where is white red on yours
  - intent: lost
    metadata: {setting: face answered}
    examples: |
      - no the white ones are gone too, go back
  - intent: may_i_leave
    metadata: {setting: face answered}
    examples: |
      - do i have to tho
  - intent: memorise
    metadata: {setting: face answered}
    examples: |
      - do i need to learn all 12
      - is there lots to memorise
      - my memory is rubish how do i hold it all
      - do i hav to lern lots of algorithums
  - intent: misheard
    metadata: {setting: face answered}
    examples: |
      - that isn't what I asked, I meant the flat one
      - you didnt say if its every cube
      - but can it go on the table or not
      - you never get what i mean
      - i only found it i didnt move it
      - no i ment the hole cube in 4 minits
      - i not ask teach, only what is
      - I already do that. It isn't what I was asking.
      - i turned my real one not the screen
      - you didnt anser my question
  - intent: mistake
    metadata: {setting: face answered}
    examples: |
      - i lost count i think i did 4
      - oops i just turned mine by accident
  - intent: mistakes_count
    metadata: {setting: face answered}
    examples: |
      - but will it count as 3 turns
  - intent: more_fun
    metadata: {setting: face answered}
    examples: |
      - wheres the fun part
      - prove its fun
  - intent: most_moves
    metadata: {setting: face answered}
    examples: |
      - how many turns is good
      - whats the max for a cross in qtm
      - how many moves is short
  - intent: need_person
    metadata: {setting: face answered}
    examples: |
      - can a real person help me instead
      - can u get my teacher
      - i think i want to talk to a grown up
      - it dusnt work can you get miss
  - intent: nervous
    metadata: {setting: face answered}
    examples: |
      - i dont want to say in case its wrong
      - can i guess or will it break
      - dont laugh if im wrong
      - i dont want to touch it now
  - intent: newcomer
    metadata: {setting: face answered}
    examples: |
      - okay but I should say I've never actually solved one
  - intent: next_step
    metadata: {setting: face answered}
    examples: |
      - u turn it im chilling
      - move it home for me
      - ok can you do the three for me
  - intent: no_real_cube
    metadata: {setting: face answered}
    examples: |
      - ill just use the screen one is that enough
      - too confusing ill just use the screen, is that enough
  - intent: normal_pace
    metadata: {setting: face answered}
    examples: |
      - You can give me fuller answers than that.
  - intent: off_topic
    metadata: {setting: face answered}
    examples: |
      - what is capital of hungary
  - intent: okay
    metadata: {setting: face answered}
    examples: |
      - Right, I see the arrow now.
      - ok ill look at the cards
      - top front ok
      - oh thats clever
      - ok white is up and im looking at green
      - ok ill aim for a minute
      - that explains my count
      - i suppose
      - ok ill try that
      - ok no problem
      - oh like a first aid sign got it
      - that doesnt sound too bad
      - ok ill pretend black is white
      - ah easy enough
      - cool so i was right
      - found it and switched it on
      - oh good mine has white so thats fine
      - oh cool that makes sense
      - ah fair enough
      - ohh i see it now
  - intent: on_real_cube
    metadata: {setting: face answered}
    examples: |
      - do i turn mine or the screen first
      - do i have to do every turn on screen too
  - intent: other_colours
    metadata: {setting: face answered}
    examples: |
      - can you say black instead of white
      - can pink be my white
  - intent: other_grip_same
    metadata: {setting: face answered}
    examples: |
      - do these work with cross on D
  - intent: other_pieces
    metadata: {setting: face answered}
    examples: |
      - what about yellow, dont i need that
      - do the corners have to be white too
      - so do i just leave them wrong for now
      - when do the other colours get fixed
      - the corners are different tho is that ok
  - intent: other_puzzles
    metadata: {setting: face answered}
    examples: |
      - what about a 2x2 it has no middles
      - even on a 4x4?
      - did he do the triangle one as well
  - intent: other_student
    metadata: {setting: face answered}
    examples: |
      - did the others in my class get it in one
  - intent: own_scramble
    metadata: {setting: face answered}
    examples: |
      - can i type my scramble instead
      - can i type in the moves i did
  - intent: peel_stickers
    metadata: {setting: face answered}
    examples: |
      - can i take mine apart to look
  - intent: photo
    metadata: {setting: face answered}
    examples: |
      - could i paint it in instead
      - no i want to use the camera
      - is there no scan button
      - will the scanner work with black
      - what do i paint for the black ones
      - will the scanner work with pale colours
      - can you not see me, how do i show you
  - intent: planning
    metadata: {setting: face answered}
    examples: |
      - i can plan one fine, its the second that moves
      - do i plan the easy one first or the hard one
      - how do i look for the next one while im turning
  - intent: praise
    metadata: {setting: face answered}
    examples: |
      - ur actually funny for a robot
  - intent: propose_moves
    metadata: {setting: face answered}
    examples: |
      - D then F2 ez
      - D2 B2 would do it
      - D then R2 should do it
      - D2 B2 i reckon
      - so just U then
      - right so if it's already up there I think I only need to turn the top once
      - ok ok D' F2
  - intent: rate_me
    metadata: {setting: face answered}
    examples: |
      - so 4 minits is bad
      - but is it good for 9 tho
  - intent: real_cube
    metadata: {setting: face answered}
    examples: |
      - im using a real cube you know
  - intent: remark
    metadata: {setting: face answered}
    examples: |
      - slide and swing sounds like the park
      - no worries it was a posh word
      - thats a bit harsh
      - ok ill avoid double turns then
      - thats what teachers always say
      - it would be cool to show my mates
      - i like maths tho
      - black cross sounds cooler anyway
      - we spell it center
      - im telling that one to my grandad
      - 3 seconds thats insane
      - i carnt even pick it up in 3 secs
      - you sound like a satnav
      - its realy pritty it looks like sweets
      - in my country we also say magic cube
      - so its over 50 years old thats mad
      - good cos i hate going backwards
      - oh it's like a clock when you go three quarters round that's clever
      - bit useless then lol
      - like tidying my bedroom then
  - intent: repeat
    metadata: {setting: face answered}
    examples: |
      - ok its on, say the last bit agen
      - ok and what was my question for the cube again
      - ok good, wich side was it agen
  - intent: replay
    metadata: {setting: face answered}
    examples: |
      - can i see that turn again
  - intent: reset
    metadata: {setting: face answered}
    examples: |
      - show me a solved cube so i can see
      - can u make it all neat agen
      - ugh ok make yours solved and we start over
  - intent: restart
    metadata: {setting: face answered}
    examples: |
      - i dont like it messy can we start again
  - intent: resume
    metadata: {setting: face answered}
    examples: |
      - ok back to my cube
      - cool ok next bit
      - its ok just carry on
      - ok lets do more
      - got it carry on
      - ok back to it then
      - ok we continue normal cross
      - its ok i want to do the cube it helps
      - no lets keep going il be ok
      - I don't really want to talk about it can we just do the cube
      - got my headphones in now so carry on
      - good to know, lets keep going
  - intent: resync
    metadata: {setting: face answered}
    examples: |
      - my top front is red and blue
      - lets just enter my whole cube from scratch
      - its not there on my cube
      - can i just tell you where the pieces are
      - open it for me
      - ok match yours to my cube
      - on my cube its not there its at the bottom
      - ok i picked one now can we use my cube
      - wait no it doesnt match i looked wrong
      - no i mixed my own cube, can you copy it
      - well I've been turning it loads so I think we've got different cubes now
  - intent: sad_news
    metadata: {setting: face answered}
    examples: |
      - it happens every day
      - i am new here and i no have friend
      - my best frend dosnt like me enymore
      - i dont really have anyone to talk to
  - intent: scramble
    metadata: {setting: face answered}
    examples: |
      - give me one ill try and be quicker
      - ok gimme a cube
      - oh ok, give me another cross to do
  - intent: screen_marks
    metadata: {setting: face answered}
    examples: |
      - Yes but what is the unfolded picture showing?
      - which square of the flat thing is the front
      - i cant see any pink
      - theres no arrow on mine
      - why is the pink in two places
      - wat colour is the light
      - is it the one with the line round
  - intent: see_hidden
    metadata: {setting: face answered}
    examples: |
      - the pink bit is round the back how do i look
      - the left side is hiden how do i look
      - i need to look round the back first
  - intent: self_doubt
    metadata: {setting: face answered}
    examples: |
      - oh so im really slow
      - i tried before and i was hopeless
      - i cant even plan one tbh
      - and i cant do 4 edges in 10 mins lol im trash
  - intent: share
    metadata: {setting: face answered}
    examples: |
      - my arms are tired from pe
      - i think football is more fun
      - i no a joke about a chicken
      - i have a green overlay for my books
      - i got it for my birthday from my nan
      - my aunt she live in hungary
  - intent: shortest
    metadata: {setting: face answered}
    examples: |
      - nice whats the optimal cross on this
  - intent: show_algorithm
    metadata: {setting: face answered}
    examples: |
      - i know one thats not on there
      - I actually know a corner move my dad showed me can I show you
  - intent: sides_mismatch
    metadata: {setting: face answered}
    examples: |
      - but theres two whites on top why 0
      - its on the top already why isnt it done
      - what if i get the plus but sides dont match
      - its on the white face so why isnt it finished
      - wite is wiv wite but the grean is by red dose that mater
  - intent: simpler
    metadata: {setting: face answered}
    examples: |
      - woah thats way too much
      - too many colours in one sentence
      - what are all those letters say it easier
      - we havent got voice so can you use less words
      - is difficult sentence, more easy please
      - jus say yes or no
  - intent: slower
    metadata: {setting: face answered}
    examples: |
      - ok go slow cos real cubes dont have undo
  - intent: someone_faster
    metadata: {setting: face answered}
    examples: |
      - my frend can do it in 1 minit
      - my cousin does it in 20 and i thought that was fast
      - theres a girl in year 6 who does it in 20 secs
  - intent: speed
    metadata: {setting: face answered}
    examples: |
      - how do i get under a minit
      - how i make my cross short
      - I want to get the record so what do I need to practise
      - is it slower doing it that way
  - intent: status
    metadata: {setting: face answered}
    examples: |
      - how much of my plus is there
      - are my white ones still ok
      - so red is finished?
  - intent: take_back
    metadata: {setting: face answered}
    examples: |
      - forget i said it
  - intent: take_break
    metadata: {setting: face answered}
    examples: |
      - yeah can it wait a bit
  - intent: teach
    metadata: {setting: face answered}
    examples: |
      - OK, walk me through it from here.
      - cool lets use them on this cube
      - right show me the cross now
      - fine ill give it a try
      - go on then teach me
      - its in now help me solve it
      - ok i want to try it
      - right teach me with black as white
      - rite its reeding now, show me the cros
      - cool i have white, show me what to do
      - ok now i want learn make cross
      - fine teach me step one then
  - intent: thanks
    metadata: {setting: face answered}
    examples: |
      - Thank you, that's a start.
      - thanks ive copied them down
      - thanks i always wondered
      - thanks i have good eyes
      - fank you
      - thank you anyway
      - ta i have good eyes
      - thanks i feel less worried
      - thanks i thought my cube was wrong
      - ta that helps
      - That's useful, thank you.
      - thanks for being nice
      - thank you, you are kind with me
      - oh thats loads better thank you
      - phew thanks i thought id need a new one
      - thank you, is interesting
      - good tips thanks coach
      - fank you thats easyer for my hand
      - oh good i was so worryed thanks
      - thanks for explaning
  - intent: three_turns
    metadata: {setting: face answered}
    examples: |
      - does R' count as one or three
      - so does 3 anticlockwise make one clockwise too
  - intent: too_easy
    metadata: {setting: face answered}
    examples: |
      - cross is easy i want the hard stuff
      - but i can alredy do the cross its easy
  - intent: two_at_once
    metadata: {setting: face answered}
    examples: |
      - and can one move do both of the two
  - intent: undo
    metadata: {setting: face answered}
    examples: |
      - take it back i wanna do it myself now i get it
  - intent: unsolvable
    metadata: {setting: face answered}
    examples: |
      - it says my cube is impossible
      - can you ever actually break it by turning
  - intent: voice
    metadata: {setting: face answered}
    examples: |
      - read it to me pleez
      - i cant find the speak butten
      - how do i know if my school has it on
      - pressed it but no sound is coming out
      - i not want speak, only listen, is possible
  - intent: what_if
    metadata: {setting: face answered}
    examples: |
      - what would the red side do to it
      - what would turning the back do
      - what if i do 5
      - would the same move work for green
  - intent: what_next
    metadata: {setting: face answered}
    examples: |
      - Fine. What should I turn first?
      - just say which
      - you tell me whats next
      - which does turn first
      - found it, what do i do with it
      - ok so what do i move instead
      - just tell me which side turns
      - which would YOU turn
      - ok wat do i do wiv it
      - you tell me which
      - got black on top what now
      - tell me which one
      - ok white is up so what do i turn
      - its on top alredy so wot now
      - ha. just tell me which face
      - just tell me so i dont make it worse
      - just tell me i dont want to mess mine up
  - intent: what_to_do
    metadata: {setting: face answered}
    examples: |
      - do i say a colour or a letter
      - shall i turn it or tell you
      - colour of the side or the edge
      - do i type the colour
      - do i say it or do it
  - intent: which_edge
    metadata: {setting: face answered}
    examples: |
      - i thought we finished green already
      - which of them is easiest
      - is white blue the same one i just found
  - intent: which_lesson
    metadata: {setting: face answered}
    examples: |
      - i can go to 6 now? i am only lesson 2
      - Can I go straight to 6 without the others?
      - can i jump to 6 or do i need the others first
  - intent: which_pattern
    metadata: {setting: face answered}
    examples: |
      - which one do i need right now
      - which card is for that spot
  - intent: who_was_told
    metadata: {setting: face answered}
    examples: |
      - wait did u tell miss
  - intent: whole_cube
    metadata: {setting: face answered}
    examples: |
      - i meant the whole cube not the cross
      - whats after the cross
      - yeah i know they come next but how
      - pleeease just one corner
      - how many steps is there in all
  - intent: why_centres
    metadata: {setting: face answered}
    examples: |
      - joined how
      - whats inside it
      - is white always opposite yellow on all of them tho
      - how do the other bits not fall off
      - but they move when i turn the middle row
      - how do centres show where pieces go
      - can centres swap places
      - why does the middle one decide
      - how do the centres show that, dont they move
  - intent: why_cross
    metadata: {setting: face answered}
    examples: |
      - why a plus and not the full side
      - why do people do the cross first
      - why cant corners go first
  - intent: why_edge
    metadata: {setting: face answered}
    examples: |
      - why orange when you said green first
      - why red now
      - why blue next
      - why green first
  - intent: why_guess
    metadata: {setting: face answered}
    examples: |
      - u tell me ur the tutor
      - cant you just say
      - arent you meant to tell me that
  - intent: why_hardest
    metadata: {setting: face answered}
    examples: |
      - which of those is the trickiest
      - is that a hard place for it to be
      - what do people find tricky
  - intent: why_last
    metadata: {setting: face answered}
    examples: |
      - but why R' and not R
      - no i ment the one before that what did that do
  - intent: why_learn
    metadata: {setting: face answered}
    examples: |
      - what kind of thinking
      - when will i ever use it
  - intent: why_named
    metadata: {setting: face answered}
    examples: |
      - why is it called a wheel
      - why it has x in the name
      - why call it cross if its a plus
      - why magic, is it a trick
      - why do you call it home
  - intent: world_record
    metadata: {setting: face answered}
    examples: |
      - whos the best 9 year old
      - who was it
      - how old woz he
      - whats the exact time tho
      - and what about robots are they faster
      - and who is most quick of world
      - im gonna beat the record, what is it
  - intent: about_you
    metadata: {setting: face marked}
    examples: |
      - you have a side? whats your favourite colour
  - intent: answer
    metadata: {setting: face marked}
    examples: |
      - ok red then
      - is it bloo
      - the one on top
      - orange side maybe
      - yellow final answer
      - not green so the back one
      - ok is yours orange
      - then yellow
      - you start with the top i bet
      - hmm the back face
      - ok blue
      - red side then
      - the opposite, white
      - hmm is it green
      - second guess orange
      - fine, yellow
      - how about the left
      - white then
      - blue is another side
      - green again lol
      - ok what about blue then
      - hmm is it the orange side maybe
      - second try the green one
      - the one at the back question mark
      - ill go with red this time
      - orange since its the orange edge
      - bottom one?
      - maybe is the white
      - ok green
      - is your side red
      - yellow then
      - now red side
      - the front i think
      - blue comes next
      - bottom again
      - right hand side please
      - red then
      - your side is white
      - maybe the yellow one
      - i try green
      - back side
      - still orange
      - ok orange
      - the one next to green, red
      - wite
      - the other one its touching
      - left side then
      - ok not yellow then, red?
      - oringe
      - then maybe is the blue
      - um green no white no green
      - fine. front
      - In that case I'll try the top.
      - ooh close, orange then
      - near to red is blue so blue
      - okay if it's close then the one next to it the white one
      - not red, erm, front
      - ok grean then
      - hmm another face, the bottom?
      - then i say right face
      - okay if it's not the white maybe the orange one on the left
      - nice one down, now the front
      - for green i turn the down side
      - is it the bak
      - ok never mind, green face
      - top face, to left
      - i say the up one
      - the grean side
      - ok next i think bottom
      - right face now, red goes up
      - oh good okay um for green the left I think
      - not yellow so white
      - hmm okay what about the one at the back
      - then i try orange face
  - intent: apologise
    metadata: {setting: face marked}
    examples: |
      - sorry my english is bad
  - intent: ask_direction
    metadata: {setting: face marked}
    examples: |
      - if i do green which way does it go
      - ok if i use green which way do i turn it
      - which way would orange go
      - if i do mine which way do i turn it
      - i ask, clockwise is left or right
      - sorry my english. how is the clock direction
  - intent: ask_face
    metadata: {setting: face marked}
    examples: |
      - what sides are there to choose
  - intent: ask_home
    metadata: {setting: face marked}
    examples: |
      - where are we trying to get it to tho
  - intent: ask_notation
    metadata: {setting: face marked}
    examples: |
      - wot is (U)
  - intent: celebrate
    metadata: {setting: face marked}
    examples: |
      - yay good idea
      - yesss i had a good idea
      - ha mine works too
      - yes got it right
      - yay 1 alredy
      - 1 of 4 woo
  - intent: check_fact
    metadata: {setting: face marked}
    examples: |
      - so green isnt wrong?
      - so it has to be a face the edge is on?
      - this time, so yellow is later?
      - so green is wrong?
      - so its one of the other five
      - close as in next to green?
      - so definitely not the bottom?
      - so white is not wrong?
      - so i need a side the edge is on?
  - intent: check_move
    metadata: {setting: face marked}
    examples: |
      - so was i half right
  - intent: check_turn_asked
    metadata: {setting: face marked}
    examples: |
      - when top row go to left, this is clockwise?
      - I mean if I push the top row left is that the same as clockwise
      - so does red go up or not
  - intent: choose_edge
    metadata: {setting: face marked}
    examples: |
      - can we do the red one since i was looking at it
  - intent: confused
    metadata: {setting: face marked}
    examples: |
      - close what
      - so am i right or not
      - it works but its wrong??
      - close? i must close the window?
      - so was i rite or rong
      - i said red and the white one moved??
      - yes clockwise? i didnt say that
      - doesnt move it? what you mean
  - intent: controls
    metadata: {setting: face marked}
    examples: |
      - where is hint
  - intent: course
    metadata: {setting: face marked}
    examples: |
      - is there lesson for the turning? i want that
  - intent: define
    metadata: {setting: face marked}
    examples: |
      - what do you mean your side
      - close like next to it or close like nearly right
      - what does places mean
      - what is face
  - intent: dispute
    metadata: {setting: face marked}
    examples: |
      - it is green i can see it
      - it does move it its on the bottom
      - but its on the green side
      - it has to be red i checked on mine
      - i never said clockwise
      - it is on the yellow on my cube
  - intent: do_that
    metadata: {setting: face marked}
    examples: |
      - do my green one then
      - stick with green, turn it for me
      - use orange anyway
      - yeah do mine
  - intent: done
    metadata: {setting: face marked}
    examples: |
      - i turned green
      - i did my green one
      - ok did it on mine as well
  - intent: dont_know
    metadata: {setting: face marked}
    examples: |
      - i dunno green was my only idea
      - cant think of another
      - im out of guesses
      - i really dont know any more
      - white was my only idea
      - no more guesses in my head
      - i dont no your side
      - this one i dont know
      - ive run out of colours
      - green was my only guess
      - yellow was my only idea
      - i realy dont no
      - that was my only guess
      - i not know which face
      - i ran out of gesses
  - intent: doubt
    metadata: {setting: face marked}
    examples: |
      - was i really close or do you always say that
      - was i really close or are you being nice
      - was it really close or r u just being nice
      - ur just saying good idea to be nice
  - intent: english_learner
    metadata: {setting: face marked}
    examples: |
      - can i write in arabic is more easy
  - intent: from_behind
    metadata: {setting: face marked}
    examples: |
      - it looked clockwise from up here
      - clock is when i look from up or from front?
  - intent: frustrated
    metadata: {setting: face marked}
    examples: |
      - try again try again ugh
      - ugh i never guess these right
      - this guessing is doing my head in
      - ugh i was so sure
      - i try explain and you never understand
  - intent: graded
    metadata: {setting: face marked}
    examples: |
      - is it bad if i press hint
  - intent: help_is_free
    metadata: {setting: face marked}
    examples: |
      - how many guesses do i get
      - how many more tries have i got
      - how many trys do i get
      - do i lose points for wrong guesses
      - how many guesses do i have
  - intent: hint
    metadata: {setting: face marked}
    examples: |
      - close how, give me a clue
      - is it next to green
      - clue for your face?
      - warmer or colder
      - give me the first letter of the colour
      - is yours near the green one give us a clue
      - ok im pressing hint
      - cant find the button just give me the hint
      - clue for the side plz
      - i need the hint pleas
      - thats 2 wrong now, gimme a clue
      - help litle bit wich side
      - how close, gimme a clue
      - warmer or colder lol help me out
      - ok gimme a clue for yours
      - no idea how that worked but ok, clue for green
      - ok forget, give small help
      - ok lucky me, clue for green
      - im just guessing colours, clue pls
  - intent: how_long
    metadata: {setting: face marked}
    examples: |
      - how many more sides
  - intent: how_to_choose
    metadata: {setting: face marked}
    examples: |
      - how do i work it out without guessing
      - how do i tell which faces move it
      - how do you pick
      - how i can know which is the other face
      - what makes you pick one face over another
      - how do i work out the next side
      - how do you choose your side
      - how do i work it out properly
      - im just saying random colours, how do you actually tell
      - is there a way to know or is it just luck
      - how do i know which faces move it
  - intent: how_to_turn
    metadata: {setting: face marked}
    examples: |
      - i want try mine, how i turn white
  - intent: keep_placed
    metadata: {setting: face marked}
    examples: |
      - how i do green and orange stay
  - intent: last_turns
    metadata: {setting: face marked}
    examples: |
      - wait which side actually turned
  - intent: let_me_try
    metadata: {setting: face marked}
    examples: |
      - ill try mine thanks
      - sticking with green, watch
      - well i would pick green, let me try it
      - i wanna do white anyway and see
      - im gonna try mine then
      - no im doing orange
      - im going to test my orange first
      - ok dont tell me im gonna get it
      - im gonna try mine
      - please dont turn it for me, i want to do it
  - intent: locate
    metadata: {setting: face marked}
    examples: |
      - show me the piece again
      - so where is it then
      - point at the piece for me
      - wait which one is the white blue edge
      - where white orange is, i lose it
      - wheres our piece now
      - which piece are we even moving
      - wait maybe im looking at the wrong piece where is it
      - wait where even is the green edge
      - ok wers the green one
      - where the white green is
      - green one is where
      - oh so where is it then
  - intent: misheard
    metadata: {setting: face marked}
    examples: |
      - i meant the side with the yellow sticker on
      - no i meant the sticker is white i wasnt guessing
      - no i asked about the red side not the top
      - you no understand my question
      - that was a question not a answer
      - i meant the yellow sticker side not the bottom
  - intent: mistake
    metadata: {setting: face marked}
    examples: |
      - i already turned green tho
      - uh oh i turned yellow already
      - oh i alredy turned yellow
  - intent: need_person
    metadata: {setting: face marked}
    examples: |
      - i want ask my teacher
  - intent: nervous
    metadata: {setting: face marked}
    examples: |
      - im scared mine will go wrong
      - how many guesses do i get im scared ill run out
      - if i try mine and it goes wrong will you help
      - i dont like guessing
      - i dont wanna try mine in case it messes up
  - intent: next_step
    metadata: {setting: face marked}
    examples: |
      - you turn and i look
      - show me insted
  - intent: not_done
    metadata: {setting: face marked}
    examples: |
      - wait i need to do it on my cube
      - wait i need to catch up on mine
  - intent: on_real_cube
    metadata: {setting: face marked}
    examples: |
      - do i turn mine too
      - uh oh i turned red up on mine, what do i do
      - do i do U on my cube to
      - i did red side up in my cube, is wrong? how fix
  - intent: other_ways
    metadata: {setting: face marked}
    examples: |
      - can both ways be right
      - would mine work too though
      - why does it have to be YOUR way
      - so theres two right answers
      - why do i have to do your side
      - so theres more than one answer?
  - intent: propose_moves
    metadata: {setting: face marked}
    examples: |
      - i was thinking F then U' then R
      - R2 and its in
      - mine was U then F'
  - intent: repeat
    metadata: {setting: face marked}
    examples: |
      - what was i guessing again
  - intent: replay
    metadata: {setting: face marked}
    examples: |
      - i missed it turning show me again
      - i blinked, show me that again
      - show that agen slower
  - intent: resync
    metadata: {setting: face marked}
    examples: |
      - now mine is diffrent to yours
  - intent: screen_marks
    metadata: {setting: face marked}
    examples: |
      - can arrow show me the clock way
  - intent: self_doubt
    metadata: {setting: face marked}
    examples: |
      - wrong again im rubbish
      - i never get these right
      - wrong agen im rubish at this
      - im rubbish at gessing
  - intent: simpler
    metadata: {setting: face marked}
    examples: |
      - please more easy words
  - intent: skip
    metadata: {setting: face marked}
    examples: |
      - cba next question
      - can we do a diffrent question
  - intent: status
    metadata: {setting: face marked}
    examples: |
      - 1 of 4 means 3 more?
      - orange is finish?
  - intent: undo
    metadata: {setting: face marked}
    examples: |
      - that wasnt my answer put it back
      - go back i wasnt ready
  - intent: unwanted_change
    metadata: {setting: face marked}
    examples: |
      - i wanted to turn it myself
      - i was only asking, why did you turn it
      - why did the top spin i said red
  - intent: what_if
    metadata: {setting: face marked}
    examples: |
      - what would green have done
      - is green quicker than yours
      - what would yellow do then
      - show me what happens if i turn green
      - if i did turn the top where would it go
      - what would green clockwise do to it
      - show what orange would do
      - what would happen if i did yellow anyway
      - what happens if i do the top first
  - intent: what_next
    metadata: {setting: face marked}
    examples: |
      - just tell me the side
      - whats your way then
      - i give up which is it
      - which would you pick
      - fine tell me the face you start with
      - just say what your face is
      - i give up which side
      - just tell me this one
      - just tell me which
      - i give up just tell me the side
      - just say which im not going thru all 6
      - wots your way then
      - just say me face and way
      - which face, i dont want to guess
      - just tel me
  - intent: what_to_do
    metadata: {setting: face marked}
    examples: |
      - try it like turn it or say it
      - try mine how, do i just turn it
  - intent: which_edge
    metadata: {setting: face marked}
    examples: |
      - oh i was looking at the red one, which are we doing
  - intent: why_guess
    metadata: {setting: face marked}
    examples: |
      - do i have to keep guessing
      - why guess again if mine works
      - stop making me guess
      - im just saying colours til its right, why not tell me
      - guess again?? just teach me
      - how am i meant to read your mind
      - why cant you just say it
      - do i have to guess all six
      - if u know which one why dont u say
      - why this guessing game
      - why do i have to guess again just say it
  - intent: why_last
    metadata: {setting: face marked}
    examples: |
      - why was it anticlockwise tho
      - how did turning the top put orange in
      - why was it the top
  - intent: why_not_mine
    metadata: {setting: face marked}
    examples: |
      - why not green its on green
      - if its a good idea why dont you use it
      - why doesnt yellow move it
      - it was yellow last time why not now
      - whats wrong with green
      - but its the green edge so why not green side
      - if it moves it then why cant i use white
      - so whats wrong with starting on top
      - if its a good idea why guess again
      - is yours shorter than mine
      - wich is better green or your one
      - if it works why cant i do it
      - is your side better than orange
      - whats the matter with orange
      - would orange take longer
      - why not green its the green edge
      - whats wrong with the green side
      - whats wrong with yellow its right there
      - YOU would pick another but would mine still work
      - why not red its ON red
      - wots rong wiv red
      - if its a good idea why isnt it right
      - is urs shorter then mine
      - why not, yellow worked last time
  - intent: after_daisy
    metadata: {setting: face moved}
    examples: |
      - what do we do when theres 4
  - intent: answer
    metadata: {setting: face moved}
    examples: |
      - now the red i think
      - top side next
      - green again?
      - is it yellow
      - left one is next for sure
      - the top face
      - red next
      - i believe the bottom
      - front again
      - white turns next
      - lefty
      - now the top
      - yellow side now
      - orange is next i think
      - red side this time
      - blue maybe
      - yellow first to make a gap
      - green agen
      - i pick orange
      - now red
      - the top next
      - bottom face
      - blue turns next
      - orange i hope
      - yay ok now left
      - orinje
      - now i think yellow face
      - R again no that's silly the orange one
      - Back face this time.
      - top? total guess
      - left side this time
      - the oranj one agen maybe
      - yay ok now I think it's the bottom because it's down there
      - i choose back face, the blue
      - left i think
      - oranje side
      - good ok so now the bottom maybe or the back, bottom
      - for me is the red face
      - orange obviusly
      - ok red good, now i go with the top
      - I want to say left but it might be front so left
      - the bottem
      - orange face since its the orange edge
      - ok that help, now left side
      - front again maybe I don't know it worked last time
  - intent: ask_home
    metadata: {setting: face moved}
    examples: |
      - remind me where its heading
      - is it home yet
      - orange goes on the left yeah?
      - the orange must arrive where
      - orange lives on the left right? where exactly
      - orange one go between what
  - intent: celebrate
    metadata: {setting: face moved}
    examples: |
      - yay i helped
      - im getting good at this
      - two petals yay
      - half a flower!
      - im getting the hang of this
      - i got it rite!!
      - yesss i got it rite
      - i did a good move!
  - intent: check_fact
    metadata: {setting: face moved}
    examples: |
      - so 2 more and its a daisy?
  - intent: check_move
    metadata: {setting: face moved}
    examples: |
      - helps but was it the best one
      - good as in correct?
      - helps as in its the right one?
      - good as in its home?
      - so red is good now, i no touch?
      - helps? so its not in yet?
      - was that the best move or just ok
      - only helps? was there a better one
  - intent: choose_edge
    metadata: {setting: face moved}
    examples: |
      - can i do blue its closer
      - blue is easier can i do that
      - blue is closer can i do blue
      - id rather do red next
  - intent: daisy_sides
    metadata: {setting: face moved}
    examples: |
      - does the red petal have to be by red
  - intent: define
    metadata: {setting: face moved}
    examples: |
      - wat are petals
  - intent: dispute
    metadata: {setting: face moved}
    examples: |
      - i can only see 1 petal
  - intent: dont_know
    metadata: {setting: face moved}
    examples: |
      - no idea that was a lucky press
      - no clue from here
      - that was my only idea
      - cant work this one out
      - now im stuck
      - this one no idea
      - this one i not know
      - orange one has me stumped
      - hmm this one i cant see it at all
  - intent: doubt
    metadata: {setting: face moved}
    examples: |
      - does it? looks worse to me
  - intent: edge_order
    metadata: {setting: face moved}
    examples: |
      - do they have to go in this order
  - intent: edges_moved
    metadata: {setting: face moved}
    examples: |
      - it knocked out my other white tho
      - my white came off the top is that ok
      - hang on where did my green go
  - intent: hint
    metadata: {setting: face moved}
    examples: |
      - tiny clue for the next side
      - warm or cold give me something
      - stuck now clue pls
      - clue for red
      - nudge for the next one
      - got that one myself but need a clue now
      - that one was luck, need a clue for this
      - yay, hint for this one?
      - one down! tiny clue for the next
      - nice, need a nudge for orange
  - intent: how_long
    metadata: {setting: face moved}
    examples: |
      - how meny more of thees
      - how many more edges til im done
  - intent: how_many_moves
    metadata: {setting: face moved}
    examples: |
      - how many more for this edge
      - how many more does it need
      - how many turns does orange need
  - intent: how_many_times
    metadata: {setting: face moved}
    examples: |
      - do i need to do the front another time
  - intent: how_to_choose
    metadata: {setting: face moved}
    examples: |
      - what should i look at to decide
      - whats the way to think about it
      - got lucky, how do i actually know
      - whats the way to figure out the face
      - how do you think about which goes first
  - intent: keep_placed
    metadata: {setting: face moved}
    examples: |
      - how do i not knock my 2 off
      - i dont want to break the one i just did
      - how do i do orange without wrecking red
      - i dont want to mess up green how do i keep it
      - if i turn left does the green stay safe
  - intent: let_me_try
    metadata: {setting: face moved}
    examples: |
      - dont say it im thinking
      - stop asking i know what im doing
      - dont say i think i see it
      - i know the rest let me do it
      - dont tell me dont tell me
      - im on a roll let me just do it
      - dont say it dont say it I nearly have it
  - intent: letters_or_colours
    metadata: {setting: face moved}
    examples: |
      - so if R was red is orange O
  - intent: locate
    metadata: {setting: face moved}
    examples: |
      - where did the edge go now
      - where is the red one hiding
      - where is it after that
      - ok wheres white orange
      - i loose the orange
      - nice, now wheres the orange hiding
      - wer is wite oranje
      - i no find orange and white
  - intent: mistake
    metadata: {setting: face moved}
    examples: |
      - that was an accident actually i meant to press F
  - intent: next_step
    metadata: {setting: face moved}
    examples: |
      - you take this one ill do the next
      - do orange for me im tired
  - intent: on_real_cube
    metadata: {setting: face moved}
    examples: |
      - do i do the R on my real one aswell
      - okay do I need to do that F on my real cube now
  - intent: propose_moves
    metadata: {setting: face moved}
    examples: |
      - then U' R U i think
      - U' then R
      - then U' R U
      - L' same thing other side
      - orange is just D' L2 isnt it
      - L' then U
      - B L' i reckon
  - intent: remark
    metadata: {setting: face moved}
    examples: |
      - just good? not amazing?
      - only good? not amazing?
  - intent: see_hidden
    metadata: {setting: face moved}
    examples: |
      - its round the back how do i look
  - intent: shortest
    metadata: {setting: face moved}
    examples: |
      - was there a better move
  - intent: skip
    metadata: {setting: face moved}
    examples: |
      - i dont like this one skip
  - intent: status
    metadata: {setting: face moved}
    examples: |
      - how many have i got in now
      - is the edge home yet
      - is that edge done now
      - how many r in now
      - good as in the red is finished? how many now
      - is green finished now
      - do i have 1 now
  - intent: take_break
    metadata: {setting: face moved}
    examples: |
      - hold on miss is talking
  - intent: two_at_once
    metadata: {setting: face moved}
    examples: |
      - can i get both the last ones in one go
      - did that move help two of them
  - intent: undo
    metadata: {setting: face moved}
    examples: |
      - wait go back i want to see that again
      - i didnt mean to press it go back
      - wait i wanted to see that, undo it
      - i pressed F by acident take it back
  - intent: what_if
    metadata: {setting: face moved}
    examples: |
      - would the top mess it up
      - could i do R again
      - what about F again
      - if i turn left dose red fall out
      - wud D work
  - intent: what_next
    metadata: {setting: face moved}
    examples: |
      - tell me this one and ill get the next
      - tell me the next side
      - tell me the side for red
      - what comes after F
      - cool, just tell me this one im tired of guessing
      - tell me this one pls
      - which one, tell me
  - intent: what_to_do
    metadata: {setting: face moved}
    examples: |
      - can i just turn it without saying
      - shall i type the letter again or the colour
  - intent: which_edge
    metadata: {setting: face moved}
    examples: |
      - are we on the same piece still
  - intent: why_edge
    metadata: {setting: face moved}
    examples: |
      - why are we on orange now i was doing green
  - intent: why_guess
    metadata: {setting: face moved}
    examples: |
      - why you always asking me
      - so many questions just tell me why ask
      - do i have to answer every time
      - why you always ask what i think
      - cant you just tell me each time
  - intent: why_last
    metadata: {setting: face moved}
    examples: |
      - how did that help
      - helps what lol what did it do
      - why was that good i just pressed it
      - how does it help
      - i just pressed it what did it do
      - how did that make a petal
      - why was that good
      - i just pressed a button lol why was it good
      - i just guessed lol why did R work
      - how did that help i just pressed it
      - wot did my R do
      - why did the front help
  - intent: after_daisy
    metadata: {setting: face new}
    examples: |
      - ok but how does a flower turn into a cross
      - and then what, after the petals
  - intent: answer
    metadata: {setting: face new}
    examples: |
      - green side i reckon
      - yellow first
      - the red won
      - um maybe orange
      - i think is blue side
      - white, to move the others out of the way
      - ok new cube um the bottom one
      - i think first turn the red face
      - it's down there so maybe yellow yeah yellow
      - front obviously
      - Left, at a guess.
      - the wite one??
      - bottom cos its down there
      - the frunt
      - is turning first the orange
      - oh this one looks easy I think it's green
      - white i guess, its always white
      - I'd begin with the back.
      - red i recon
      - maybe is the down face first
      - hmm the right one no actually the back
      - id start with the front
      - bloo side
      - the front i recon
      - upside down ok, i think right face
      - um well the yellow's on top now so the yellow one
      - red face
      - i gess the bak
      - daisy ok, first i turn blue
      - left, no right, yeah right
  - intent: ask_cross
    metadata: {setting: face new}
    examples: |
      - show me what the daisy looks like
  - intent: ask_face
    metadata: {setting: face new}
    examples: |
      - is yellow the top now
  - intent: ask_grip
    metadata: {setting: face new}
    examples: |
      - first how i must hold it
      - okay new cube so um which colour goes on top this time
      - do i flip mine too, whats in front
  - intent: ask_home
    metadata: {setting: face new}
    examples: |
      - bring it home? where does it live
      - home is where for this piece
      - bring it home how, wheres home
      - and home for red is where exactly
      - where blue petal must go
  - intent: ask_scramble
    metadata: {setting: face new}
    examples: |
      - can you at least tell me what the scramble was
      - how do i make my real one look like this
      - wait how do i set my real cube up like this
      - nice, whats the scramble so i can do it on mine
      - how do i get mine like that
  - intent: check_fact
    metadata: {setting: face new}
    examples: |
      - so this is my first cube?
      - so theres only one left to do?
      - so i only gotta do one piece?
      - so no yellow middle at all this time?
      - so the whites go round the yellow?
  - intent: choose_edge
    metadata: {setting: face new}
    examples: |
      - green looks easier so lets do that first
  - intent: confused
    metadata: {setting: face new}
    examples: |
      - i thought we were making a cross not a flower
  - intent: course
    metadata: {setting: face new}
    examples: |
      - oops i meant lesson 4
      - this looks hard can i go back to lesson 2
      - oops i havent done 3 yet go back
  - intent: daisy
    metadata: {setting: face new}
    examples: |
      - this looks hard can we go back to petals
  - intent: daisy_or_direct
    metadata: {setting: face new}
    examples: |
      - why did we learn the daisy if we skip it now
      - do i really need the daisy
  - intent: daisy_sides
    metadata: {setting: face new}
    examples: |
      - why yellow middle if we want white
      - dose the blue have to match the blue side
  - intent: define
    metadata: {setting: face new}
    examples: |
      - what do you mean in place
      - in place means finished?
      - wots a face agen
      - direct cross what it means
      - wot is root
  - intent: direct
    metadata: {setting: face new}
    examples: |
      - daisy is for babies can i go straight
  - intent: dispute
    metadata: {setting: face new}
    examples: |
      - yes you do i was just on it
      - there was one before i pressed new
  - intent: dont_know
    metadata: {setting: face new}
    examples: |
      - not a clue which
      - how would i no
      - we didnt learn this yet so dunno
      - without the daisy i have no idea
      - never done a daisy so no idea
  - intent: edge_order
    metadata: {setting: face new}
    examples: |
      - do i have to start with blue
  - intent: found_it
    metadata: {setting: face new}
    examples: |
      - ah i see it, the pink one
  - intent: frustrated
    metadata: {setting: face new}
    examples: |
      - great i was nearly done with that one
  - intent: hint
    metadata: {setting: face new}
    examples: |
      - ok clue for this cube then
      - first time doing this give me a nudge
      - ive only just started can i get a clue
      - halp i dont no
      - ooh this is harder, little clue please
      - cute! first clue please
      - never made one, help me start
  - intent: how_to_choose
    metadata: {setting: face new}
    examples: |
      - how would i know which side
      - u havent shown me how to pick a face yet
      - how do you tell which face with no flower
      - how do i know which face makes a petal
  - intent: keep_holding
    metadata: {setting: face new}
    examples: |
      - do i keep it upside down the whole lesson
  - intent: keep_placed
    metadata: {setting: face new}
    examples: |
      - how do i do it without breaking the other 3
      - i dont want to break the 3 good ones
  - intent: let_me_try
    metadata: {setting: face new}
    examples: |
      - shh let me work it out
      - shh let me look at it a minute
  - intent: letters_or_colours
    metadata: {setting: face new}
    examples: |
      - is U yellow now or still white
  - intent: locate
    metadata: {setting: face new}
    examples: |
      - i cant see a white green one
      - i can see the three but not the green
      - which ones the odd one out i cant see it
      - ware is the wite red wun
      - cant see wite bloo
      - white blue is where
  - intent: nervous
    metadata: {setting: face new}
    examples: |
      - i dont want to wreck the three good ones
      - what if i guess wrong and it breaks the 3
  - intent: next_step
    metadata: {setting: face new}
    examples: |
      - can u do one as an example first
      - do the first petal so i can see
  - intent: okay
    metadata: {setting: face new}
    examples: |
      - oh well ill do this one
  - intent: on_real_cube
    metadata: {setting: face new}
    examples: |
      - i have real cube, i must change it also?
  - intent: other_grip_same
    metadata: {setting: face new}
    examples: |
      - are the letters the same upside down
  - intent: own_progress
    metadata: {setting: face new}
    examples: |
      - did my score for it still count
  - intent: own_scramble
    metadata: {setting: face new}
    examples: |
      - i wrote it down, can i type it in
  - intent: previous_cube
    metadata: {setting: face new}
    examples: |
      - the one with blue flipped, bring that back
      - please look again i really want it
      - where did my old cube go i want it
  - intent: propose_moves
    metadata: {setting: face new}
    examples: |
      - D then F2 surely
      - easy D F2
      - easy, D then R2
  - intent: remark
    metadata: {setting: face new}
    examples: |
      - it looks like a fried egg
  - intent: restart
    metadata: {setting: face new}
    examples: |
      - i meant this scramble from the beginning
      - just put this one back how it started
  - intent: resync
    metadata: {setting: face new}
    examples: |
      - its still on my real cube can you copy it
      - i have a real cube can we use that
  - intent: saving
    metadata: {setting: face new}
    examples: |
      - dont you save them
      - i meant the one from yesterday, is it gone
  - intent: scramble
    metadata: {setting: face new}
    examples: |
      - ok a fresh one then
  - intent: screen_marks
    metadata: {setting: face new}
    examples: |
      - why is that one outlined
  - intent: share
    metadata: {setting: face new}
    examples: |
      - my rabbit is called daisy and she's white as well
  - intent: status
    metadata: {setting: face new}
    examples: |
      - oh so 3 are done for me already?
      - are any petals there already
  - intent: teach
    metadata: {setting: face new}
    examples: |
      - fine help me with this one
  - intent: too_easy
    metadata: {setting: face new}
    examples: |
      - 3 already done for me? too easy
      - i know daisy already its easy
  - intent: undo
    metadata: {setting: face new}
    examples: |
      - ok just go back a turn then
  - intent: unwanted_change
    metadata: {setting: face new}
    examples: |
      - why did my cube change i was doing that
  - intent: what_if
    metadata: {setting: face new}
    examples: |
      - wot wud hapen if i did the top
  - intent: what_next
    metadata: {setting: face new}
    examples: |
      - never mind whats the first move here
      - first time, just tell me
  - intent: what_to_do
    metadata: {setting: face new}
    examples: |
      - do i turn it or just say the colour
      - do i type a colour or move it
      - do i tern it or jus say it
  - intent: why_edge
    metadata: {setting: face new}
    examples: |
      - it says next but we havent done any, why red
  - intent: why_grip
    metadata: {setting: face new}
    examples: |
      - wheres the white middle gone
  - intent: why_guess
    metadata: {setting: face new}
    examples: |
      - its a lesson arent you meant to tell me
      - its a lesson, arent you meant to show me first
      - you havent taught me yet how would i know
  - intent: why_named
    metadata: {setting: face new}
    examples: |
      - who named it daisy
  - intent: answer
    metadata: {setting: face shown}
    examples: |
      - the green one this time
      - ok not orange so red
      - yellow maybe
      - try blue
      - orange again but the other way
  - intent: ask_notation
    metadata: {setting: face shown}
    examples: |
      - wait z is an actual move?
      - what does z do
      - whats L'
  - intent: back_in_step
    metadata: {setting: face shown}
    examples: |
      - its fine i turned it back myself
      - ok ive turned mine back as well
  - intent: cancel
    metadata: {setting: face shown}
    examples: |
      - never mind leave it
  - intent: check_fact
    metadata: {setting: face shown}
    examples: |
      - so the cube is still the same as before
      - so L' cancels L?
  - intent: check_turn_asked
    metadata: {setting: face shown}
    examples: |
      - do i do L' on my real one too
  - intent: controls
    metadata: {setting: face shown}
    examples: |
      - do any keyboard shortcuts work on here
  - intent: dont_know
    metadata: {setting: face shown}
    examples: |
      - i dunno thats why i undid it
  - intent: graded
    metadata: {setting: face shown}
    examples: |
      - do i lose marks for undoing
  - intent: half_turns
    metadata: {setting: face shown}
    examples: |
      - does the undo count as a turn
  - intent: hint
    metadata: {setting: face shown}
    examples: |
      - clue so i dont mess up again
  - intent: how_to_undo
    metadata: {setting: face shown}
    examples: |
      - then what do i say to go back
      - is there a button for it instead
  - intent: last_turns
    metadata: {setting: face shown}
    examples: |
      - what were my last turns then
      - which one did i just do
  - intent: laugh
    metadata: {setting: face shown}
    examples: |
      - lmao it doesnt know ctrl z
  - intent: lost
    metadata: {setting: face shown}
    examples: |
      - just get me back to where it was good
  - intent: misheard
    metadata: {setting: face shown}
    examples: |
      - i wasnt talking about a z turn
      - thats not what i ment at all
  - intent: okay
    metadata: {setting: face shown}
    examples: |
      - oh ok good nothing changed
  - intent: redo
    metadata: {setting: face shown}
    examples: |
      - actually i was right put it back on
  - intent: restart
    metadata: {setting: face shown}
    examples: |
      - forget it start this one over
      - actually take it right back to the start
  - intent: undo
    metadata: {setting: face shown}
    examples: |
      - no ctrl z means undo
      - bruh just take back my last turn
      - i meant go back one
      - its a keyboard shortcut lol reverse the move
      - ok in plain english put it how it was a second ago
      - and the one before that too
      - go back 1 more
  - intent: what_next
    metadata: {setting: face shown}
    examples: |
      - ok so what do i do from here
      - just tell me which this time
  - intent: which_edge
    metadata: {setting: face shown}
    examples: |
      - what edge were we on
  - intent: why_not_mine
    metadata: {setting: face shown}
    examples: |
      - was my move actually wrong
  - intent: answer
    metadata: {setting: face sorry}
    examples: |
      - red face first
      - umm top
      - id go yellow
      - the left i suppose
      - green one
  - intent: apologise
    metadata: {setting: face sorry}
    examples: |
      - sorry i didnt mean to sound cross
      - sorry that was my teacher talking
  - intent: ask_direction
    metadata: {setting: face sorry}
    examples: |
      - ok different words: which way is clockwise
  - intent: ask_home
    metadata: {setting: face sorry}
    examples: |
      - where does it go again
  - intent: ask_tutor
    metadata: {setting: face sorry}
    examples: |
      - how come you dont understand some things
  - intent: ask_why
    metadata: {setting: face sorry}
    examples: |
      - i was asking why we do that turn
  - intent: cancel
    metadata: {setting: face sorry}
    examples: |
      - nah forget it doesnt matter
      - ignore that it wasnt for you
  - intent: define
    metadata: {setting: face sorry}
    examples: |
      - face?
  - intent: dont_know
    metadata: {setting: face sorry}
    examples: |
      - i dunno how else to say it
      - i wasnt listening so no idea
  - intent: english_learner
    metadata: {setting: face sorry}
    examples: |
      - i not have other words, my english is small
  - intent: frustrated
    metadata: {setting: face sorry}
    examples: |
      - ugh this is so annoying
  - intent: help
    metadata: {setting: face sorry}
    examples: |
      - what words do you actually understand
      - like what? give me an example
  - intent: hint
    metadata: {setting: face sorry}
    examples: |
      - all i wanted was a little clue
      - ok clue for white red
  - intent: how_to_choose
    metadata: {setting: face sorry}
    examples: |
      - how do i decide the first face
  - intent: identity
    metadata: {setting: face sorry}
    examples: |
      - i meant whats your name
  - intent: locate
    metadata: {setting: face sorry}
    examples: |
      - where is white red again
  - intent: misheard
    metadata: {setting: face sorry}
    examples: |
      - ive already said it three different ways
      - no just read it again properly
      - that wasnt meant for you, it was the worksheet
  - intent: need_person
    metadata: {setting: face sorry}
    examples: |
      - id rather ask miss
  - intent: okay
    metadata: {setting: face sorry}
    examples: |
      - its ok everyone makes mistakes
  - intent: remark
    metadata: {setting: face sorry}
    examples: |
      - lol the mic picked up miss
  - intent: resume
    metadata: {setting: face sorry}
    examples: |
      - its fine lets just get on with it
  - intent: resync
    metadata: {setting: face sorry}
    examples: |
      - what i meant is my cube looks different to yours
  - intent: scramble
    metadata: {setting: face sorry}
    examples: |
      - i just want another mixed up cube
  - intent: status
    metadata: {setting: face sorry}
    examples: |
      - where were we up to
  - intent: take_break
    metadata: {setting: face sorry}
    examples: |
      - hang on miss is handing out sheets
  - intent: teach
    metadata: {setting: face sorry}
    examples: |
      - please you help me make white cross
  - intent: undo
    metadata: {setting: face sorry}
    examples: |
      - i said put my last turn back
  - intent: voice
    metadata: {setting: face sorry}
    examples: |
      - how do i stop it hearing everyone
  - intent: what_next
    metadata: {setting: face sorry}
    examples: |
      - i want to know what side to move now
      - which face is it
  - intent: why_guess
    metadata: {setting: face sorry}
    examples: |
      - why do i always have to answer
  - intent: about_you
    metadata: {setting: face told}
    examples: |
      - do you mind being called cube boy
  - intent: affirm
    metadata: {setting: face told}
    examples: |
      - yes i see it
  - intent: after_daisy
    metadata: {setting: face told}
    examples: |
      - what do we do once its a flower
      - what do you do with it after
  - intent: answer
    metadata: {setting: face told}
    examples: |
      - green side please
      - lets go with yellow
      - orange, cause the piece is on it
      - the bloo one
      - id turn the red one
      - the back maybe
      - I would begin with green.
      - top, to make room
      - the green one turns first
      - i think orinj
      - right side?
      - yellow cos its the daisy
      - grean
      - i choose orange
      - red one pls
      - white side
      - yellow is my pick
      - the side is blue
      - the red one i fink
      - id turn the top
      - right side maybe because its on there
      - green cos its green
      - I would try the white face.
      - the red side should turn
      - i pick white
      - orinj
      - colour is blue
      - the top one i dont know its colour
      - blue obvs
      - back face first
      - yellow i reckon
      - top innit
      - ill say orange
      - I think the green face
      - maybe the red one?
      - id start with the top
      - left, but im not sure
      - red side maybe
      - i pick blue
      - the oringe one
      - thats better, green side
      - orange obviously
      - the bottom i guess
      - blue one
      - left face
      - id turn green
      - i think the green
      - yellow face first
      - the top one probly
      - my guess orange
      - back face
      - the left
      - we turn yellow
      - is it the oranj side
      - green first then orange
      - red of course
      - the yellow side
      - green then red
      - blue cos its on blue
      - rite side
      - White, I believe.
      - green face i turn
      - i think is red
      - the yellow, down one
      - first blue
      - orange maybe is good
      - side of up
      - blue i guess
      - the back one
      - idk left
      - yellow probably
      - one of those two, orange
      - i think blue
      - is yellow?
      - green colour
      - red i say
      - side left
      - yay blue! ok the blue face
      - bloo cos its the best
      - i think first is turn yellow
      - well it's at the back so the back one I suppose
      - red maybe?? dont laugh
      - The top face, to make room.
      - thats better, orange side
      - next is the down side i think
      - um the back one the blue one
      - I'd say the left-hand side.
      - good. bottom first
      - the red wun
      - first i think is green
      - um top and then probably the right but top first
      - Orange, I should think.
      - ok i think blue face
      - bak one
      - i would turn first the yellow
      - now that I get it I reckon it's the red side
      - white top
      - right side maybe, not sure
      - Front, I think.
      - red obviously
      - yelo side
      - color is green i think
      - well it's the red edge so red no actually white
      - the right one, dunno its colour
      - Orange, perhaps.
      - finally. orange face
      - the botom
      - i think turn blue
      - okay good um where were we I'd say the left one
      - white first
      - Red, I think.
      - oh then blue
      - the rite side
      - i think is red face
      - it's touching red and blue so um red I'll say red
      - yellow? idk
      - The right-hand face, then.
      - see that wasnt hard. green
      - the red color side
      - okay I'm looking at it and I think the orange side
      - blue innit
      - the front, green
      - the oring won
      - i fink grean
      - um okay I'm going to pick the red side
      - blue no wait yellow
      - the wite top
      - orange cos the blue bit is on it
      - i see him, i turn up face
      - well it's on the top already so I'd say top
      - the top won
      - yep see it, orange side
      - i see pink, i think left must turn
      - um so it's on the top and the left so one of them I'll say top
      - i think is green side
      - The bottom, perhaps.
      - side of right
      - redd
      - ok thats easier, yellow
      - i pick blue side
      - the green no the red the red
      - green innit
      - the wite top wun
      - front cos the white sticker is there
      - i am think top face
      - ok the front then
      - il say yelow
      - hmm let me see I think it's going to be the right face
      - face blue
      - ok for the flower i think front
      - green side
  - intent: ask_cross
    metadata: {setting: face told}
    examples: |
      - hang on what is the cross first
      - can i see a picher of it
  - intent: ask_face
    metadata: {setting: face told}
    examples: |
      - the sides are all mixed what colour are they
      - how do i no wat colour a side is
      - the sides are all different colours how do i know its colour
      - which centre is on the bottom
      - is orange on the left
      - the sides are all mixed how do they have a colour
      - how does a side have a colour its all mixed
      - the sides have all the colours on, which colour is the side
      - top left is that the top or the left
      - how i know colour of side, is all mixed
  - intent: ask_grip
    metadata: {setting: face told}
    examples: |
      - do i put yellow on top for this
      - i put it down how do i hold it
  - intent: ask_home
    metadata: {setting: face told}
    examples: |
      - where does red need to be
      - where does it wanna go
      - where does it need to end up
      - blue goes at the back right
      - where does it need to get to
      - where does red go
      - where should it be then
      - where the blue must to go
      - ok and were dose it go
      - blue go to where
      - where red need go
      - where dose orange belong
      - ok and where does it have to get to
      - where's it meant to go
      - where orange piece must to go
      - ok found it but where it must go
      - ok and wear dose it need to get to
      - this piece go where
      - i see it, where it go
      - out of place, so wheres its place
  - intent: ask_time
    metadata: {setting: face told}
    examples: |
      - is there a time limit then
  - intent: bored
    metadata: {setting: face told}
    examples: |
      - this is so long
  - intent: brief
    metadata: {setting: face told}
    examples: |
      - hmm go back to just letters
      - just moves from now
      - just give letters like R
      - no questions just moves ok
      - letter was ok, i try letter again
      - skip the quiz just letters
      - I know the cube letters, so only letters is easier.
  - intent: change_display
    metadata: {setting: face told}
    examples: |
      - hide the arrow too it gives it away
      - can you hide the arrow too
      - can the writing be bigger
      - can you change the background, the letters swim
  - intent: check_claim
    metadata: {setting: face told}
    examples: |
      - does a centre only have one colour
  - intent: check_fact
    metadata: {setting: face told}
    examples: |
      - colour of the middle square yeah?
      - first, so theres more than one turn?
      - so four whites round the yellow middle
      - the colour in the middle of it?
      - so the green bit is touching the wrong colour
      - the side colour is the middle square yes?
      - the one right in the middle of each side?
      - so theres six of them
      - so you wont say the move at all
      - so i only type the colour?
      - so you wont tell me even if im wrong?
      - so in between white and orange?
      - so orange is matched but white isnt?
      - i turn same as arrow?
      - so its one of the two sides its touching?
      - so i just say a colour and thats all?
      - so the blue bit is on the wrong side?
      - so i only follow arrow and is correct?
      - so daisy is the flower?
  - intent: check_move
    metadata: {setting: face told}
    examples: |
      - did i fix it right tho
      - wait is the one before definitely in
      - did the last one go in ok
  - intent: choose_edge
    metadata: {setting: face told}
    examples: |
      - id rather do orange
      - i wanna do the red edge
      - nah do orange first
      - do red instead
      - actually go back to green
      - sorry i meant orange
      - actually wait i like red more do red
      - blue looks hard, can we swap to green
      - orange is anoying can we do blue
      - wait no i meant orange i mix them up
      - can it be blue insted
      - can i do a easier edge
  - intent: colour_blind
    metadata: {setting: face told}
    examples: |
      - i cant tell green and red apart
      - pink is hard for me to see can it be different
  - intent: colour_scheme
    metadata: {setting: face told}
    examples: |
      - my middle square is black not white
  - intent: confused
    metadata: {setting: face told}
    examples: |
      - green on the red what
      - middle of what
      - next to the what now
      - ok no im lost again
      - which face do i think WHAT is
      - white on white blue on orange what
      - woah thats a lot of colours what
      - are we doing the flower now or the cross
  - intent: course
    metadata: {setting: face told}
    examples: |
      - um actually can we start with the proper lessons
      - which lesson is that, put me on it
  - intent: daisy
    metadata: {setting: face told}
    examples: |
      - yeah that, i want to do that one
      - so can we do the flower or not
      - yes daisy, make me daisy like my friend
  - intent: daisy_or_direct
    metadata: {setting: face told}
    examples: |
      - is hers easier than mine
  - intent: daisy_sides
    metadata: {setting: face told}
    examples: |
      - why round yellow if its a white cross
      - why round the yellow if its a white cross
  - intent: define
    metadata: {setting: face told}
    examples: |
      - are petals the edges
      - wats a edge
      - is a face the whole side
      - and whats the edge then
      - what about the squares round it
      - top-left of what
      - what is face, like my face?
      - would turn is what meaning
      - out of place meaning
      - whats a sticker mine hasnt got any
      - what mean side
      - face? wot face
      - side is same like face?
      - whats normal mean here
      - back-right means what
      - whats an edge tho
      - white-green is one thing or two
      - wots a edj
      - outline what is
      - what means edge
      - edge is the one with 2 colours?
      - tell you a face, what is face
      - wot are petals
  - intent: direct
    metadata: {setting: face told}
    examples: |
      - actually no skip the flower
      - oh that sounds longer never mind ill stay on the normal way
  - intent: dispute
    metadata: {setting: face told}
    examples: |
      - but white is on white so its already done
  - intent: dont_know
    metadata: {setting: face told}
    examples: |
      - hmm no idea actually
      - she didnt show us that bit so idk
      - dunno wich to pik
      - still stumped tbh
      - i still not know
      - ngl no idea
      - hmm i really dont know
      - dont no wich side
      - hmm i dont think anything yet
      - oh i dont actually know
      - i not know which
      - sorry i dont know side
      - i picked it but i dunno how to do it
      - no idear
      - not a clue m8
      - uhh nope dunno
      - erm dunno which
      - dunno u distracted me
      - i see it but no idea
      - i get the question now but dunno
      - i dunno wich to pik
      - i see it but still no clue which face
      - see it but dunno
      - sorry i am not knowing
      - easy words but i still dont know
      - honestly no idea
      - i dunno I was looking at my friend's screen
  - intent: edge_order
    metadata: {setting: face told}
    examples: |
      - is it ok that i changed the order
      - so im allowed any order i want?
      - is it ok that i skipped green
  - intent: english_learner
    metadata: {setting: face told}
    examples: |
      - you can write in arabic?
      - no ukrainian? only english?
      - can i use translator
      - no have spanish? even little?
  - intent: flipped_edge
    metadata: {setting: face told}
    examples: |
      - so its the wrong way up, how do i flip it
  - intent: found_it
    metadata: {setting: face told}
    examples: |
      - ok got it the shiny one
      - ok im looking at it
      - i see it the white one with the logo
      - see it its on the bottom
      - i can see the green edge
      - oh i see the spot
      - oh the one at the back left i see it
      - yes i see white orange
      - ohh its round the back thats why
      - ok i see it
      - oh i see the orange one now
      - ahh the glowy one yep
      - oh yeh the pink thing
      - oh that one at the top front ok
  - intent: graded
    metadata: {setting: face told}
    examples: |
      - do i get more credit this way
      - do i get marked down for skipping
      - do clues cost points
  - intent: greet
    metadata: {setting: face told}
    examples: |
      - hello teacher
      - hello! nice meet you
  - intent: help_is_free
    metadata: {setting: face told}
    examples: |
      - can i switch back if it gets too hard
      - will you still tell me if im really stuck
      - can i still get the answer if im really stuck
      - can i go slow again later if its too hard
      - did that hint cost me anything
      - do i only get one pick
      - how many hints do i get
      - do clues lose me points or can i have loads
  - intent: hint
    metadata: {setting: face told}
    examples: |
      - ok wheres my clue then
      - thats not much of a clue
      - small hint for red
      - can i have a clue for the first petal
      - help me pick
      - bit more of a clue than that please
      - help me choose
      - lil hint
      - ok first little clue please
      - wheres my clue then
      - littel clue
      - narrow it down to two for me
      - ok so wheres my clue
      - that isnt a clue give me one
      - first clue please
      - even bigger hint
      - biggest hint you got
      - i picked it but i need a clue
      - small help please
      - hint then
      - help little please
      - thanks for letting me, now i need a clue lol
      - ok shorter is good, now a clue
      - ok normal but a lil clue
      - with u but need a tiny clue
      - i chose it but i need help lol
      - ok clue pls i forgot everything
      - bit more help than that
      - still dont no anuther clue
      - better. now a clue
      - that is shorter but i still need a clue
      - thats not much of a hint, give me the second one
      - i knew where it was, i need a better clue
      - Could you give me a small help?
      - help me pik
      - go on give us a clue
      - ive taken my time and still need a hint
      - clue for first petal pls
  - intent: how_many_moves
    metadata: {setting: face told}
    examples: |
      - how many turns is red
  - intent: how_to_choose
    metadata: {setting: face told}
    examples: |
      - what should i look at to pick
      - how do i know which face brings it up
      - how do i pick the right one
      - its on two faces how do i pick
      - how do i know which should turn
      - how do u even know which is first
      - what should i be looking for
      - how do i know what side to pick
      - what should i be looking at to decide
      - how does knowing that tell me the side
      - is it always the red side for the red edge
      - how i can know which
      - how do i know which one goes first
      - how can i tell what side is next
      - i never know how to pick the first one
      - is it always the same colour as the edge
      - does the white sticker tell me which one to turn
      - thats not explaining, how do i know which side
      - how i know what side is good
      - its on two faces so how do i pick
      - how does that tell me which side
      - pick how, just any side?
      - how i decide the first face
      - how i can know the correct face
  - intent: how_to_turn
    metadata: {setting: face told}
    examples: |
      - how do i try a turn
  - intent: how_to_undo
    metadata: {setting: face told}
    examples: |
      - if i try one can i take it back
  - intent: identity
    metadata: {setting: face told}
    examples: |
      - so are u a human or not
  - intent: keep_placed
    metadata: {setting: face told}
    examples: |
      - how do i not break it again
      - but my blue one is sitting there
  - intent: laugh
    metadata: {setting: face told}
    examples: |
      - a face 😀 there you go lol
  - intent: let_me_try
    metadata: {setting: face told}
    examples: |
      - let me look properly first
      - i got this dont help
      - give me a moment to think
      - good give me a sec to look
      - i can see how let me do it
      - ok give me a minute to look
      - let me do this one all by myself
      - i can see it, let me just do it
      - ok thinking
      - ok thats enough dont say any more
      - ok im thinking
  - intent: list_moves
    metadata: {setting: face told}
    examples: |
      - i said several so give me several
      - no i ment tell me a few turns at once
  - intent: locate
    metadata: {setting: face told}
    examples: |
      - where is the piece i should look at
      - where is white red hiding
      - where is the white orange petal
      - where is it i cant see
      - wheres blue at
      - can the clue be where it is
      - wich one is wite green
      - wheres the orange one then
      - show me where the piece is at least
      - ok but where is it now
      - wheres the red one actually
      - where is piece, i no see
      - i not see white orange
      - cool, um where is it tho
      - i carnt see the blue wite one
      - wait wheres the piece
      - i said im with you but wheres the blue one lol
      - blue wite is were
      - thanks, now where is it
      - i carnt find my red one
      - lost my place, wheres the orange one
      - oringe wite i no see
      - im looking but where is it
      - look were
      - wich bit is the wite oring
      - nuthing is lit up on mine
      - no i dont see any pink
      - where is white-green please
      - im looking but i cant find it
      - i cant see wich one you mean
      - wheres the peice agen
  - intent: lose_progress
    metadata: {setting: face told}
    examples: |
      - if i swap to flower do i lose my edges
  - intent: memorise
    metadata: {setting: face told}
    examples: |
      - later i must learn the letters?
  - intent: method_steps
    metadata: {setting: face told}
    examples: |
      - is it the same steps as the last one
  - intent: misheard
    metadata: {setting: face told}
    examples: |
      - normal means you tell me not ask me
      - i know that i meant explain the other bit
      - i meant skip the question not the edge
      - i know where it goes i need the side
      - i meant turn the red side not do the red edge
      - no i meant simplify the moves like cancel them
      - no i meant i want to turn the red side
      - thats shorter not easier
      - i didnt ask what it is i want to DO it
  - intent: nervous
    metadata: {setting: face told}
    examples: |
      - what if i pick the wrong one
      - will it break if i pick bad
      - will you tell me if im wrong
      - is it ok if i spell it wrong
      - what if i get really stuck
      - is ok if i am slow
      - wot if i pik the rong wun im scard
      - i dont want to pick a bad one
      - if i try a turn and its wrong im gonna panic
  - intent: newcomer
    metadata: {setting: face told}
    examples: |
      - also the cube is new for me, first time
      - mate ive never touched one
  - intent: next_step
    metadata: {setting: face told}
    examples: |
      - you do orange
      - do this turn for me
      - you do it and ill watch
      - i cant do it u do this wun
      - can u show me insted
  - intent: normal_pace
    metadata: {setting: face told}
    examples: |
      - actually go back to telling me
      - ok now its too babyish go back
  - intent: okay
    metadata: {setting: face told}
    examples: |
      - yeah thats the one she does
      - oh just the middle one ok
      - why didnt you say that lol
      - yes now i understand better
      - ok i try in english
  - intent: other_colours
    metadata: {setting: face told}
    examples: |
      - could we do a whole blue cross instead of white
  - intent: other_language
    metadata: {setting: face told}
    examples: |
      - no entiendo que lado
  - intent: other_pieces
    metadata: {setting: face told}
    examples: |
      - do the corners need to be white too
  - intent: other_student
    metadata: {setting: face told}
    examples: |
      - why did she get the flower and i didnt
  - intent: praise
    metadata: {setting: face told}
    examples: |
      - much better good robot
      - i can read that one, you did it good
  - intent: propose_moves
    metadata: {setting: face told}
    examples: |
      - D' then R2
      - just U no?
      - D2 B2 easy
      - would F then U do it
      - F then R maybe
      - L2 would do it
      - just R2 isnt it
      - D then B2 i reckon
      - D R F' all in one
      - yellow one time after green two time
      - D2 B2 done easy
      - D' then L2
      - oh its just U
      - U' puts it in
      - F' L' done easy
  - intent: remark
    metadata: {setting: face told}
    examples: |
      - it looks more like a fried egg
      - that was not a very big hint
      - aww thats cute
  - intent: resume
    metadata: {setting: face told}
    examples: |
      - got it next bit
  - intent: resync
    metadata: {setting: face told}
    examples: |
      - on my cube top right is a yellow one
      - on mine thats a yellow piece there
      - on my real cube its not there
  - intent: screen_marks
    metadata: {setting: face told}
    examples: |
      - is lit up the pink line thing
      - where is arrow
      - arrow show what
      - why is it pink there isnt a pink side
      - which arrow, i not see arrow
  - intent: see_hidden
    metadata: {setting: face told}
    examples: |
      - blues at the back, how do i see it
      - how i look behind
      - i cant see the left side how do i spin it
      - its round the side how do i see it proply
  - intent: share
    metadata: {setting: face told}
    examples: |
      - red is my best colour
      - my bedroom is blue and so is my bike
      - red is for liverpool my team
      - i come from ukraine before six months
  - intent: shortest
    metadata: {setting: face told}
    examples: |
      - i meant is there a shorter solution
  - intent: sides_mismatch
    metadata: {setting: face told}
    examples: |
      - whites already on top so isnt it done
  - intent: simpler
    metadata: {setting: face told}
    examples: |
      - even easier please
      - still too many words
      - even less please
      - more easy word please
      - still dont get it, even easier
      - more simple please my english small
      - still hard, more easy
      - stil to meny werds
      - too much colours in one sentence, easy please
      - even easyer pls
      - say it like a normal person cube boy
  - intent: skip
    metadata: {setting: face told}
    examples: |
      - skip this one too
      - i said skip it
  - intent: slower
    metadata: {setting: face told}
    examples: |
      - actually no slow was better
      - and only one turn each time please
      - hmm actually go back to one at a time
      - thank you, also please slow, one move one time
  - intent: solve_all
    metadata: {setting: face told}
    examples: |
      - just do the whole thing
  - intent: status
    metadata: {setting: face told}
    examples: |
      - how many have we done so far
      - how many petals have i got already
      - did we finish the last one
      - how many left now
      - how many did we have before all that
  - intent: take_break
    metadata: {setting: face told}
    examples: |
      - hang on teachers talking brb
  - intent: thanks
    metadata: {setting: face told}
    examples: |
      - perfect thank you
      - thats better ta
      - thats better thank you
      - now i understand thank you
      - thank you thats what i wanted
      - thanks thats easier to read
      - thanks i learn better like that
      - thanks for letting me choose
      - thank you word is more easy
      - thank you simple is good
      - ty thats way easier to read
      - thank u thats all i wanted
      - thats beter fank you
      - Thank you, you are very kind.
      - yes like that thank you
      - thanks for not rushing me
  - intent: too_easy
    metadata: {setting: face told}
    examples: |
      - im not a baby i know what middle means
  - intent: voice
    metadata: {setting: face told}
    examples: |
      - can you read it to me
      - can i say the colour out loud, spelling is hard
      - you can speak it? i listen better
      - still hard, can u say it out lowd
      - listening is more easy for me, you can speak?
      - that's better but can you read it to me as well
  - intent: what_if
    metadata: {setting: face told}
    examples: |
      - would B knock anything out
      - wud turning left work
      - would the front do anything
      - would the top be any good
  - intent: what_next
    metadata: {setting: face told}
    examples: |
      - which would YOU turn first
      - tell me the first one
      - you pick
      - i dont know you tell me which
      - please you say the colour
      - ok so what do i do with it
      - just say the move
      - ok just this once tell me
      - just say which face
      - you choose the side
      - you say me which face
      - just tell me the face
      - thats what im asking YOU
      - i dunno just tell me wich side
      - can u tell me this one and il guess the next
      - just tell me im behind now
      - that didnt help just tell me
      - a normal human would just tell me
      - can you just tell me the side
      - ok stop hinting and tell me
      - no more clues just tell me
      - i don't know, please you say the side
      - tell me which colour
      - i was agreeing with you, whats the move
  - intent: what_to_do
    metadata: {setting: face told}
    examples: |
      - any side i like?
      - do i turn it or just say it
      - can it be any side
      - say it with my voice?
      - do i say the colour or actually turn it
      - say it out loud or type it
      - do i just pick any side
      - the colour of the middle or the edge
      - i write colour or i turn
      - do i say it or do i just turn it
      - next for what, what do i do with the side
      - can i type more than one face
      - colour of the side or colour of the edge
      - face its on or face to turn?
      - turn for what, wot am i trying to do
      - say it how, do i tipe it
      - i answer with colour or with word left right
      - say the colour of wot
      - do i anser or do i move it
      - any face? what am i aiming for
  - intent: which_edge
    metadata: {setting: face told}
    examples: |
      - which edge am i doing tho
      - for which edge tho
      - we make which colour now
      - first for which edge
      - sorry which edge are we on
  - intent: who_was_told
    metadata: {setting: face told}
    examples: |
      - ok but u didnt tell anyone did u
  - intent: why_centres
    metadata: {setting: face told}
    examples: |
      - why doesnt it move
  - intent: why_edge
    metadata: {setting: face told}
    examples: |
      - why red next
      - my teacher starts with green why orange
      - why green now
      - how come blue and not orange
      - y are we doing bloo first
      - why start with orange
  - intent: why_grip
    metadata: {setting: face told}
    examples: |
      - oh why is yellow on top now
  - intent: why_guess
    metadata: {setting: face told}
    examples: |
      - why is it still quizzing me
      - i said im stumped and you ask me a question
      - thats just another question
      - stop asking and tell me
      - why wont you just say it
      - i said show me not quiz me
      - how is asking me showing me
      - why is normal asking me questions
      - i asked for a clue and got a question
      - i said teach me not quiz me
  - intent: why_named
    metadata: {setting: face told}
    examples: |
      - why not just call it middle
      - why daisy and not sunflower
  - intent: why_warned
    metadata: {setting: face told}
    examples: |
      - am i in trouble for what i said
  - intent: ask_notation
    metadata: {setting: face tried}
    examples: |
      - what are the dashes
      - what do the apostrophes mean in that
      - i cant read those letters
      - what does U2 mean
  - intent: ask_why
    metadata: {setting: face tried}
    examples: |
      - why end with U2
  - intent: back_in_step
    metadata: {setting: face tried}
    examples: |
      - ok ive scrambled it like that
      - did all 8 moves ready
      - yep my whites match yours now
  - intent: cancel
    metadata: {setting: face tried}
    examples: |
      - ok scrap that idea
  - intent: check_claim
    metadata: {setting: face tried}
    examples: |
      - if i do it backwards does it solve it
  - intent: check_fact
    metadata: {setting: face tried}
    examples: |
      - so F doesnt help or hurt
      - so its a wasted turn?
      - my cube hasnt moved right
      - so green at me and white up before i start
      - so B2 is a bad idea
      - so it makes it one longer
  - intent: check_turn_asked
    metadata: {setting: face tried}
    examples: |
      - so left first then top backwards?
  - intent: confused
    metadata: {setting: face tried}
    examples: |
      - still be 4, is that good or bad
      - go up from 5 to 6 what
  - intent: define
    metadata: {setting: face tried}
    examples: |
      - what does place an edge mean
      - whats a scramble
      - what copy
  - intent: deny
    metadata: {setting: face tried}
    examples: |
      - ok dont do it then
  - intent: dispute
    metadata: {setting: face tried}
    examples: |
      - tried it and theres no cross
      - i did that and its not a cross
  - intent: do_that
    metadata: {setting: face tried}
    examples: |
      - apply that to the cube
      - go on play it for me
      - do F anyway
      - do it anyway i wanna see
      - play that on the screen
      - go ahead and run it
  - intent: done
    metadata: {setting: face tried}
    examples: |
      - did all of those
      - executed it, worked
      - did all five cross is there
      - ok entered those on mine
  - intent: doubt
    metadata: {setting: face tried}
    examples: |
      - nothing shorter, you sure
      - you sure, it looks like it would
      - is there really nothing shorter
  - intent: explain_solution
    metadata: {setting: face tried}
    examples: |
      - which edge does each move solve
      - how did you find it so fast
      - how does that work
      - which edge does the B' put in
      - how would a human spot that
  - intent: finger_tricks
    metadata: {setting: face tried}
    examples: |
      - how would you execute R' B' U2 smoothly
  - intent: half_turns
    metadata: {setting: face tried}
    examples: |
      - i count five not 6
      - is that 4 counting doubles as two
      - is B2 two of those turns
      - thats 5 moves not 6
  - intent: hint
    metadata: {setting: face tried}
    examples: |
      - hm give me a clue to a better one
      - nudge me to a better one
  - intent: how_to_choose
    metadata: {setting: face tried}
    examples: |
      - how can i tell which turns make it shorter
  - intent: keep_holding
    metadata: {setting: face tried}
    examples: |
      - green stays at the front for all of it?
      - do i keep green in front for all of them
      - green stays in front the whole way?
  - intent: last_turns
    metadata: {setting: face tried}
    examples: |
      - did you actually turn my cube
      - so mine hasnt moved right
  - intent: let_me_try
    metadata: {setting: face tried}
    examples: |
      - right let me try that out
      - let me think of another
      - cheers im gonna try it by myself
      - hmm let me think of another
      - ok let me try it
  - intent: locate
    metadata: {setting: face tried}
    examples: |
      - where would the edge go though
  - intent: memorise
    metadata: {setting: face tried}
    examples: |
      - do i need to remember that for other cubes
  - intent: misheard
    metadata: {setting: face tried}
    examples: |
      - i meant what does the letter F mean
      - no i want you to copy MY cube
  - intent: mistake
    metadata: {setting: face tried}
    examples: |
      - i did them but i think i missed the B
      - i think i did the B the wrong way
      - oh i already did it on my real one
      - i lost my place after the R'
  - intent: mistakes_count
    metadata: {setting: face tried}
    examples: |
      - does testing it count as a move
  - intent: normal_pace
    metadata: {setting: face tried}
    examples: |
      - i cant read those letters, use words
      - can you say it in colours
  - intent: not_done
    metadata: {setting: face tried}
    examples: |
      - hold on im only at the U
  - intent: okay
    metadata: {setting: face tried}
    examples: |
      - right not that one then
  - intent: other_grip_same
    metadata: {setting: face tried}
    examples: |
      - give it me for cross on bottom
      - what is it with white on the bottom
  - intent: other_pieces
    metadata: {setting: face tried}
    examples: |
      - only the white edges? what about the rest
  - intent: other_ways
    metadata: {setting: face tried}
    examples: |
      - any other 6 movers without the B
      - is that the only 6
  - intent: own_scramble
    metadata: {setting: face tried}
    examples: |
      - can i use one from cstimer instead
  - intent: planning
    metadata: {setting: face tried}
    examples: |
      - how could i see that myself in inspection
  - intent: real_cube
    metadata: {setting: face tried}
    examples: |
      - but mine isnt solved
      - how i make solved first? i dont know solve
      - can i do it from just a white cross
  - intent: repeat
    metadata: {setting: face tried}
    examples: |
      - say the moves again
  - intent: replay
    metadata: {setting: face tried}
    examples: |
      - show me what it would look like
  - intent: resync
    metadata: {setting: face tried}
    examples: |
      - i did it and it doesnt look like yours
  - intent: shortest
    metadata: {setting: face tried}
    examples: |
      - whats the 4 turn way
  - intent: slower
    metadata: {setting: face tried}
    examples: |
      - can we go through that one by one
      - give me the scramble one move at a time
      - one at a time please
  - intent: teach
    metadata: {setting: face tried}
    examples: |
      - ok its mixed now teach me
  - intent: thanks
    metadata: {setting: face tried}
    examples: |
      - nice one ta
      - glad i asked first thanks
      - Exactly what I wanted, thanks.
  - intent: what_if
    metadata: {setting: face tried}
    examples: |
      - ok what about F'
      - try R instead
      - and F2?
      - what about just B
      - ok try F2 on the copy
      - and if i go L instead
  - intent: what_next
    metadata: {setting: face tried}
    examples: |
      - so which move does place one
      - then what should i do
  - intent: why_not_mine
    metadata: {setting: face tried}
    examples: |
      - why doesnt it put green in
      - why doesnt it work it looked right
  - intent: about_you
    metadata: {setting: offer answered}
    examples: |
      - did you have to practise
      - did you start there too
      - did you get stuck at first
  - intent: advanced
    metadata: {setting: offer answered}
    examples: |
      - what next pieces
      - is that for f2l
      - no i mean past the cross, i want f2l
  - intent: affirm
    metadata: {setting: offer answered}
    examples: |
      - yeah lets match them
      - ok make yours like mine
      - yes pleez
      - that would be helpful, yes
      - yeah bring it on
      - ooh a puzzle yes
      - go on then i spose
      - ok i try it
      - fine if its only 3
      - ok a quick one
      - yeah alright then
      - go on, beats this
      - yeh redy
      - ok lets do lesson 3
      - bring on the edge
      - ok one at a time then
      - yes that might help
      - i suppose we could try
      - yeah but go gently
      - yeah switch
      - ok go with the quicker one
      - yeah lets match them up
      - ok make same please
      - i think we better had
      - yeah lets try it underneath
      - ok like the youtubers
      - sure flip it
      - go on then ill give it a go
      - ok lets begin
      - yes from the very beginning
      - alright sounds good
      - yes but be nice
      - go for it
      - yes sho me
      - redy
      - ok daisy
      - yeh thats wat i sed
      - yes pleez i like flowers
      - ugh go on then
      - might as well
      - yeah whatever gets it over with
      - ok but just the one
      - yeah give us a new one
      - yes a fresh one pls
      - sure, this ones done
      - Yes, that would be sensible.
      - yes match it to mine
      - yeah that would be cool
      - ok lets match them
      - yes i said yes
      - go ahead mine is ready
      - yeah challenge me
      - 4 turns easy go on
      - ok ill take it
      - yes yes a challenge
      - sure better than nothing
      - yeah like youtube does
      - ok lets try it underneath
      - yes flip it
      - sure i want to be fast
      - ill try it yeah
      - ok good cos i know nothing, yes start there
      - yer pleez
      - yes we begin, i am ready
      - go on then if i have to
      - um yeah I think so yeah let's do that one
      - That sounds like the right place for me.
      - yes all of it please i was just pressing stuff
      - yes tayk them bak
      - yes remove, was accident
      - oh wow that's loads yeah get rid of them
      - ur on, ur going down
      - yeh il beet u
      - yes give puzzle, i win you
      - okay but no cheating go
      - yes mines totally different
      - ya mach them
      - yes please make same
      - oh that's why nothing was working yeah let's do that
      - ok ill try, one at a time
      - yes pleez go slow
      - ok slowly is better for me
      - I suppose so but don't expect much
      - mm alright
      - yes mix it i found it now
      - ya ya new new
      - yes other one please
      - okay I've had a good look so yeah you can mix it
      - ye lets mach them
      - yes please its really mixed up though someone left it like that
      - ok make same your cube and my cube
      - no wait yeah actually do it
      - yeh go on one at a time
      - yes plz slow is beter for me
      - okay I suppose that might help
      - yes go bak pleeze
      - yeah before i make it even worse
      - ok return to the good point
      - um no well actually yes okay do that
      - 7 ez lets go
      - yes give the difficult
      - um okay I'll try it but I might need help
      - yeah new one no flower
      - oh lol yes pls
      - yes other cube, direct way
      - ok mach it, its been mixed for years
      - yes we make same
  - intent: all_edges
    metadata: {setting: offer answered}
    examples: |
      - what about the other whites where are they on yours
  - intent: all_right
    metadata: {setting: offer answered}
    examples: |
      - im fine lol just being dramatic
  - intent: apologise
    metadata: {setting: offer answered}
    examples: |
      - sorry my friend was mashing the keys
  - intent: ask_cross
    metadata: {setting: offer answered}
    examples: |
      - what will i be making
      - before we start what are we actually making
      - where, show me the cross
  - intent: ask_grip
    metadata: {setting: offer answered}
    examples: |
      - sure, how should i hold it
      - which way should i hold mine to compare
      - what colour would be on top then
      - would green still face me
      - maybe im holding it wrong, which way
      - ok wich way up shud i hold it
  - intent: ask_home
    metadata: {setting: offer answered}
    examples: |
      - straight home meaning where
  - intent: ask_notation
    metadata: {setting: offer answered}
    examples: |
      - what are all those letters
  - intent: ask_patterns
    metadata: {setting: offer answered}
    examples: |
      - what are your patterns
  - intent: ask_privacy
    metadata: {setting: offer answered}
    examples: |
      - will the camera see my face
  - intent: ask_scramble
    metadata: {setting: offer answered}
    examples: |
      - can i make mine like yours instead
      - mine is already solved tho
      - its brand new its not mixed up yet
      - id rather make mine like yours how do i
      - can i make mine match yours instead
      - go on and give me the scramble for my real one
      - yes and tell me the moves to mix mine
      - mine is solved so can i copy yours instead
      - its solved, tell me how to mix it like yours
  - intent: ask_time
    metadata: {setting: offer answered}
    examples: |
      - will you time me
      - will it be timed
      - will u time me
  - intent: ask_tutor
    metadata: {setting: offer answered}
    examples: |
      - do you ever lose
  - intent: ask_why
    metadata: {setting: offer answered}
    examples: |
      - why do they need to match
  - intent: back_in_step
    metadata: {setting: offer answered}
    examples: |
      - they already look the same
      - oh wait i had it upside down its the same
      - my bad was looking at a corner they do match
      - pressed it, its back how it was
      - oh wait i was looking at blue orange, its the same
      - sory i hold it wrong, now is equal
  - intent: blind_cross
    metadata: {setting: offer answered}
    examples: |
      - how do they do it without seeing it
      - ill do it blind, any tips
  - intent: bored
    metadata: {setting: offer answered}
    examples: |
      - neither, im just so bored
      - i still cant be bothered
  - intent: broke_it
    metadata: {setting: offer answered}
    examples: |
      - why is mine different did i wreck it
      - how did they get diffrent did i ruin it
  - intent: celebrate
    metadata: {setting: offer answered}
    examples: |
      - it realy is a cross!!
  - intent: check_fact
    metadata: {setting: offer answered}
    examples: |
      - so your turns wont work unless we match?
      - so i only get four turns?
      - only one edge not all four?
      - so you dont have to be smart?
      - so you always do the shortest one first
      - so the green one is already done on yours
      - so neither is wrong
      - 3 turns and thats the whole thing?
      - so no petals at all now?
      - so the screen will look like mine?
      - the whole cross in 4?
      - so youtube isnt wrong and neither are you
      - so i just type the word undo and thats it?
      - so i have to do it in 4 or i lose?
      - so yours will look the same as mine?
      - so it was my turn that moved it?
      - so the next one will be without daisy?
      - so then I can do the turns on my one and they'll work
  - intent: choose_edge
    metadata: {setting: offer answered}
    examples: |
      - switch to red please
      - blue then if its just 1
      - i still want red
  - intent: colour_scheme
    metadata: {setting: offer answered}
    examples: |
      - mine has pink instead of red is that ok
      - mine has pink on it is that ok
      - its a wierd one its got pink insted of red
      - its so old the colours are different
  - intent: confused
    metadata: {setting: offer answered}
    examples: |
      - switch to which one
      - match how what do you mean
      - your screen? its MY screen
      - carried away where, i no understand
      - huh how is it alredy made
  - intent: controls
    metadata: {setting: offer answered}
    examples: |
      - how do i move it
      - i cant find the undo button
      - under the cube theres nuffing
  - intent: course
    metadata: {setting: offer answered}
    examples: |
      - start number 3
      - can i do lesson 2 agen first
      - jump to the daisy one instead
      - can i start at 2 instead
      - i want lesson 3 agen
      - actually i know what edges are, do lesson 2
      - maybe i shud go back to lesson 1
      - can i do a leson insted
      - maybe i should go back to lesson 2
      - just put me on the last lesson
  - intent: course_outline
    metadata: {setting: offer answered}
    examples: |
      - whats lesson 3 about
      - how many lessons is there
      - lesson 1 out of how many
  - intent: cross_on_bottom
    metadata: {setting: offer answered}
    examples: |
      - which is better for a beginner
      - will i have to relearn it later
      - can i switch back if i hate it
  - intent: daisy
    metadata: {setting: offer answered}
    examples: |
      - is there an easier way like the flower, lets do that
      - actually i want the daisy back
      - actually wait i want the flower back
  - intent: daisy_or_direct
    metadata: {setting: offer answered}
    examples: |
      - is it loads harder with no daisy
      - is straight loads harder
  - intent: define
    metadata: {setting: offer answered}
    examples: |
      - what do you mean match
      - whats a 4-turn puzzle
      - wats an edge agen
      - what do you mean match them
      - wheres top-front
      - what does spot mean
      - whats centres and edges
      - wats a daisy
      - wat is root
      - whats straight home mean
      - i dont even know what centres and edges are
      - wot is a ej
      - undo what is mean
      - tricky what means
      - whats the last good point
      - match means what
  - intent: deny
    metadata: {setting: offer answered}
    examples: |
      - no ill just use the screen one
      - nah im only fiddling with it
      - not now maybe later
      - nah not a puzzle
      - no thanks maybe after
      - no i dont want a challenge
      - nah ur alright
      - not redy sorry
      - no i dont need baby steps
      - no theres no point
      - no stay on this one
      - dont switch
      - nah ill just use the screen one
      - no need thanks
      - no keep it on top
      - nah i like seeing it
      - no lessons thanks
      - not right now
      - no i dont want daisy
      - nope not even 3
      - no i want to look at it for a bit
      - nah keep this one
      - no ill use the screen
      - no its at home
      - nah cant be bothered matching
      - no i wanted badges
      - nah thats just more work
      - no top is fine
      - nah i wouldnt be able to see it
      - maybe later not now
      - hmm not yet im just looking
      - no fanks not lesons
      - no its ok ill press the button myself
      - no no leev it
      - nah thats not what i had in mind
      - no puzzel
      - no its fine ill just use the screen
      - no i dont hav a real one i ment the screen
      - no its not the speed
      - no im not a baby
      - no i only just found it!!
      - no mix, i want look more
      - nah its fine ill use the screen one
      - no becos i hav to put it bak in the box soon
      - nah i was joking im fine
      - no i think i can fix it
      - no 7 is to much
      - nah leave it
      - no its ok i just wanted to hold it
      - nah too much faff
  - intent: describe_edge
    metadata: {setting: offer answered}
    examples: |
      - on mine white green is at the bottom with white facing down
      - mine is between green and red with white on green
  - intent: dispute
    metadata: {setting: offer answered}
    examples: |
      - no its in the second row im looking at it
  - intent: doing_my_own
    metadata: {setting: offer answered}
    examples: |
      - let me mix it up first
      - ill mix my one myself
  - intent: doubt
    metadata: {setting: offer answered}
    examples: |
      - only 3 turns, promise?
      - you say that to everyone
      - do you really think i can
      - blue only needs 1? really
      - only 3? bet its more
      - 4 is impossible
      - u have to say that ur a robot
      - do u reely think i can
      - already made? i didnt do anything
  - intent: drill
    metadata: {setting: offer answered}
    examples: |
      - make it 2 turns
      - 4 is baby, do 7
      - can it be a 5 turn one
      - make it 1 turn and ill do it
      - can i practise a bit more before
      - can i have an easier cube
      - 3 is nothing give me 6
      - new one but easy since theres no daisy
      - make it 6
      - can it be 2 turns
      - 4 is baby level make it 7
      - can we start wiv 2 terns
      - hardest one u have
      - ok but easy one
      - can i just have a easyer cube
      - only 7? make it 9
      - yes but make it a short one
  - intent: edge_order
    metadata: {setting: offer answered}
    examples: |
      - does it matter which i do first
  - intent: edges_moved
    metadata: {setting: offer answered}
    examples: |
      - which edge got carried away
  - intent: finished
    metadata: {setting: offer answered}
    examples: |
      - oh did i finish lesson 2
      - did i finish number 3
      - wait so im already finished?
      - so its all finished?
  - intent: flipped_edge
    metadata: {setting: offer answered}
    examples: |
      - is it because red is flipped
  - intent: found_it
    metadata: {setting: offer answered}
    examples: |
      - oh yeah i see it up top now
      - oh top left yeah i see it now
  - intent: frustrated
    metadata: {setting: offer answered}
    examples: |
      - evry time i do one anuther one goes
  - intent: goodbye
    metadata: {setting: offer answered}
    examples: |
      - no time, bye bye
  - intent: graded
    metadata: {setting: offer answered}
    examples: |
      - does the puzzle count for marks
      - will i get in trouble with my marks if i stop
      - is it a test do we get marks
  - intent: half_turns
    metadata: {setting: offer answered}
    examples: |
      - does a double turn count as one of the 4
      - is a double one turn or 2 in this
      - 7 htm or qtm
  - intent: hardware
    metadata: {setting: offer answered}
    examples: |
      - its really stiff tho
      - its dead stiff and a sticker is coming off
      - its realy stiff and dusty, can i oil it
  - intent: help_is_free
    metadata: {setting: offer answered}
    examples: |
      - can i still have hints in it
      - can i change back if i dont like it
      - if yes, can i go fast again later?
      - can i still get hints on it
      - can i swap back to daisy if i get stuck
  - intent: hint
    metadata: {setting: offer answered}
    examples: |
      - no just give me a hint
      - dont go back just give me a clue from here
  - intent: how_hard
    metadata: {setting: offer answered}
    examples: |
      - is it harder than the last one
      - how long does it take most people
      - is it a lot harder
      - is it going to be hard
      - is it ard
      - is very difficult for new person?
      - 4 turn is difficult or easy
      - how long til i stop being bad
  - intent: how_long
    metadata: {setting: offer answered}
    examples: |
      - does matching take ages
      - how quick is quick
      - is it a long one
      - how long is lesson 1
      - how short is short
      - will matching take long
      - ok but how long is it cos we have pe soon
      - will matching take ages
      - how long dose matching take
  - intent: how_many_moves
    metadata: {setting: offer answered}
    examples: |
      - what about green and orange, how many each
  - intent: how_to_mix
    metadata: {setting: offer answered}
    examples: |
      - its not mixed yet, how much should i mix it
  - intent: how_to_paint
    metadata: {setting: offer answered}
    examples: |
      - do i have to put in every single colour
      - do i have to put in every square
  - intent: joke
    metadata: {setting: offer answered}
    examples: |
      - no tell me a joke instead
  - intent: keep_my_turn
    metadata: {setting: offer answered}
    examples: |
      - actually hang on leave them i think it helped
      - leave it, i want to sort it out myself
  - intent: keep_placed
    metadata: {setting: offer answered}
    examples: |
      - will doing blue mess up red
      - so how do i ever turn without wrecking one
  - intent: keep_secret
    metadata: {setting: offer answered}
    examples: |
      - dont tell mum i said that
  - intent: last_turns
    metadata: {setting: offer answered}
    examples: |
      - did i really do all those
      - what did i turn wrong
  - intent: laugh
    metadata: {setting: offer answered}
    examples: |
      - lol ok therapist
  - intent: let_me_try
    metadata: {setting: offer answered}
    examples: |
      - wait let me mix it first
      - can i just play with it first
      - lemme have one more go by myself first
  - intent: locate
    metadata: {setting: offer answered}
    examples: |
      - wheres the blue one
      - top left of which side
  - intent: lose_progress
    metadata: {setting: offer answered}
    examples: |
      - if we match will i lose the bits i did
      - will it mess up my cube if you flip it
      - will i lose the edges i already did
      - yes but does my cube now get deleted
      - if we match do i have to start again
      - will this one be gone forever
      - hmm if we do will i lose the one im on
      - will i have to start again if we do
      - how far back, will i lose the ones i did
      - dose this cube get deleted
      - will my finished cross be saved
      - will it wipe what im doing
  - intent: lost
    metadata: {setting: offer answered}
    examples: |
      - i mustve gone wrong ages ago help
  - intent: may_i_leave
    metadata: {setting: offer answered}
    examples: |
      - can i play minecraft instead
      - can i go on youtube in my break
      - will miss let me tho
      - if i do it can i go
      - cant i just go on my xbox
      - can i just do something else instead
      - no i mean im over it can i do something else
  - intent: memorise
    metadata: {setting: offer answered}
    examples: |
      - how much practice
  - intent: method_steps
    metadata: {setting: offer answered}
    examples: |
      - so what are the steps without the daisy
      - how dose the strait way work
  - intent: misheard
    metadata: {setting: offer answered}
    examples: |
      - i asked which side not about lessons
      - i meant a different white not the green one
      - i sed sho me
      - you keep asking that
      - a challenge isnt a badge
      - no i meant ive already done that turn
  - intent: mistakes_count
    metadata: {setting: offer answered}
    examples: |
      - if u take them back do they still count
      - if you go back do my bad turns still count
  - intent: more_fun
    metadata: {setting: offer answered}
    examples: |
      - i meant like an actual game
      - do i win anything
      - what do i get if i win
      - do i get points for it
      - what do i win
      - is there a leaderboard
      - no i want a proper race where u do it too
  - intent: most_moves
    metadata: {setting: offer answered}
    examples: |
      - is 7 alot
  - intent: nervous
    metadata: {setting: offer answered}
    examples: |
      - what if i cant do it in 4
      - challenges make me panic
      - i dont feel ready what if i fail
      - i dont no if im redy
      - im not sure i can do it without the flower
      - what happens if i use 5
      - i might get muddled upside down
      - ok but dont get cross if i get it all wrong
      - ok but what if i still get it wrong
  - intent: newcomer
    metadata: {setting: offer answered}
    examples: |
      - ive never even done one before
  - intent: next_step
    metadata: {setting: offer answered}
    examples: |
      - you do the first one and ill watch
  - intent: no_real_cube
    metadata: {setting: offer answered}
    examples: |
      - actually sam wants it back so i havent got one
      - i havent got a real one i was looking at the flat picture
      - do i need my own cube
      - i would but i havnt got a cube with me
  - intent: not_done
    metadata: {setting: offer answered}
    examples: |
      - hang on im swapping it for a better one
      - hang on wiping the dust off
  - intent: okay
    metadata: {setting: offer answered}
    examples: |
      - oh that makes sense
      - oh thats why
      - ohh thats why
  - intent: on_real_cube
    metadata: {setting: offer answered}
    examples: |
      - ok but my real cube hasnt got a button
      - yes but what about my real cube
  - intent: other_grip_same
    metadata: {setting: offer answered}
    examples: |
      - are the moves the same upside down
      - do the cards still work that way
  - intent: other_pieces
    metadata: {setting: offer answered}
    examples: |
      - why the other colors is not good
  - intent: other_puzzles
    metadata: {setting: offer answered}
    examples: |
      - its a 2x2 does that work
      - oh wait its a 2x2 is that ok
  - intent: other_student
    metadata: {setting: offer answered}
    examples: |
      - has anyone in my class done it
      - is everyone else finished already
      - is everyone else stuck too or just me
  - intent: own_progress
    metadata: {setting: offer answered}
    examples: |
      - whats my score so far
  - intent: own_scramble
    metadata: {setting: offer answered}
    examples: |
      - can i type my own mix
      - can i do the mixing
      - can i use my own scramble insted
      - can i give u the scramble
  - intent: parents_told
    metadata: {setting: offer answered}
    examples: |
      - will you tell her if i dont do it
  - intent: peel_stickers
    metadata: {setting: offer answered}
    examples: |
      - half the stickers fell off can i stick them anywhere
  - intent: photo
    metadata: {setting: offer answered}
    examples: |
      - how will you see mine
      - do i need to take a picture for that
      - can i just show you with the camera
      - how do you match it do you use the camera
      - do i have to type in every colour
      - sure but can i just take a picture of it
      - can you see it right now
      - can i scan it
  - intent: previous_cube
    metadata: {setting: offer answered}
    examples: |
      - can i get this screen cube back afterwards
  - intent: propose_moves
    metadata: {setting: offer answered}
    examples: |
      - cant red just go in with R
  - intent: rate_me
    metadata: {setting: offer answered}
    examples: |
      - did i do ok on that lesson
  - intent: real_cube
    metadata: {setting: offer answered}
    examples: |
      - its a gan with magnets
      - i got mine for my birthday its right here
  - intent: remark
    metadata: {setting: offer answered}
    examples: |
      - j perm does it like that
      - you dont understand ur a robot lol
      - it looks like a plus sign
      - like the swiss flag but backwards
      - why once more lol i heard you
  - intent: replay
    metadata: {setting: offer answered}
    examples: |
      - no sho me the last one agen
      - can i watch how it got there
  - intent: restart
    metadata: {setting: offer answered}
    examples: |
      - can we start this one again
      - can i do this same one again the direct way
      - just start the whole thing again tbh
      - same one again so i can see how
      - no go all the way to the start
      - no redo this one the straight way
  - intent: resume
    metadata: {setting: offer answered}
    examples: |
      - actually lets finish this one first
      - no its ok ill keep going with this one
  - intent: resync
    metadata: {setting: offer answered}
    examples: |
      - mine is deffo different its on the bottom
      - use my real cube its mixed up
      - mine isnt made, use mine
  - intent: saving
    metadata: {setting: offer answered}
    examples: |
      - will i lose the one im doing now
      - will my cube still be here after
      - if i stop will it keep my place
      - will i lose the cube im on
  - intent: scramble
    metadata: {setting: offer answered}
    examples: |
      - mix it up really well
      - nah bin it new cube
      - well obviously it needs mixing first so go on mix it up
  - intent: see_hidden
    metadata: {setting: offer answered}
    examples: |
      - how do i see the white if its underneath
      - how do i see the cross if its underneath
  - intent: self_doubt
    metadata: {setting: offer answered}
    examples: |
      - ive practised and im still rubbish
      - everyone else gets it except me
      - no i really cant, im the worst in the class
      - i practise and still i am stupid
      - no im actualy just thick
      - i ruin everything i touch
  - intent: share
    metadata: {setting: offer answered}
    examples: |
      - it was my dads from the 80s
  - intent: shortest
    metadata: {setting: offer answered}
    examples: |
      - could red be quicker without your patterns
  - intent: sides_mismatch
    metadata: {setting: offer answered}
    examples: |
      - is it a proper cross do the sides have to match
  - intent: skip
    metadata: {setting: offer answered}
    examples: |
      - just skip this bit
  - intent: slower
    metadata: {setting: offer answered}
    examples: |
      - really really slow please
  - intent: solve_all
    metadata: {setting: offer answered}
    examples: |
      - show me you doing it first
      - can you do it first and i woch
      - can u just do it for me
      - or you could just finish it for me lol
      - can you just finish it im done with this
  - intent: someone_faster
    metadata: {setting: offer answered}
    examples: |
      - ellie did it first go
      - but leo did it in like 2 mins
      - tell that to leo he finished ages ago
  - intent: speed
    metadata: {setting: offer answered}
    examples: |
      - how much faster does it make you
  - intent: take_break
    metadata: {setting: offer answered}
    examples: |
      - ill have the break thanks
      - break pls
      - the first one, a rest
      - can i get a drink first
      - can i have a rest first
      - after snack
      - can i have a minute first
      - maybe after, i need 5 mins
      - yes in a sec, getting a drink
  - intent: teach
    metadata: {setting: offer answered}
    examples: |
      - just sho me the cross
      - nah no lessons just show me how to do this cube
  - intent: thanks
    metadata: {setting: offer answered}
    examples: |
      - thanks thats nice of you
      - thanks that made me feel a bit better
      - aw thanks thats nice
  - intent: two_at_once
    metadata: {setting: offer answered}
    examples: |
      - can we get both together
  - intent: undo
    metadata: {setting: offer answered}
    examples: |
      - not all of them just the last one
      - only 2 go back please
      - just one step back not all of it
  - intent: unsolvable
    metadata: {setting: offer answered}
    examples: |
      - i think sumone twisted a corner on it is that ok
      - i think i swapped stickers when i was little will it work
  - intent: unwanted_change
    metadata: {setting: offer answered}
    examples: |
      - already made? i didnt make it
  - intent: what_next
    metadata: {setting: offer answered}
    examples: |
      - but wich side do i turn
      - whats the one turn for blue
  - intent: what_to_do
    metadata: {setting: offer answered}
    examples: |
      - wat do i press to start
      - how i do this matching, i not know
      - ok but how do we match them
  - intent: which_edge
    metadata: {setting: offer answered}
    examples: |
      - which edge is it gonna be
  - intent: which_lesson
    metadata: {setting: offer answered}
    examples: |
      - do i have to start at 1 or can i pick
  - intent: whole_cube
    metadata: {setting: offer answered}
    examples: |
      - can we do the corners on this one instead
      - finish as in the whole cube?
      - no i want do the corners now
      - i meant i want the next layer
      - no carry on from the cross
  - intent: why_learn
    metadata: {setting: offer answered}
    examples: |
      - whats even the point of it
      - why do i need to learn it
      - whats the point of it tho
  - intent: why_named
    metadata: {setting: offer answered}
    examples: |
      - why is it a flower
  - intent: why_so_many
    metadata: {setting: offer answered}
    examples: |
      - why 3 when its right next to its spot
  - intent: affirm
    metadata: {setting: offer moved}
    examples: |
      - yep all four of them
      - sure lets see if it works
      - please do, thanks
      - yep bring on the daisy
      - born ready
      - ok lets do 4
      - i think so yes
      - yes lesson 3 lets go
      - im ready
      - yep one edge sounds easy
      - yeh bring it on
      - yes i am ready for lesson three
      - go on then one more
      - yay ok im ready for 3
      - reddy!!
      - yes i want do the three
      - that was alright actually yeah go on next one
      - bring it on
      - yep lets do 3
      - yess nex wun
      - ok i am prepare, start
      - I was going to stop but okay one more
      - Yes, while it's fresh in my mind.
      - yep do it im confident
      - ye make em
      - yes turn this four
      - um yeah go on let's see if I'm right
      - send it
      - yeah bring on 6
      - yes i redy for the last leson
      - woo okay yes let's do it before the bell goes
      - yep redy for 3
      - yes yes next lesson i am ready
      - that was quick okay go on then
  - intent: ask_grip
    metadata: {setting: offer moved}
    examples: |
      - which way are you holding it for those
  - intent: ask_notation
    metadata: {setting: offer moved}
    examples: |
      - before we go what did the 2 in L2 mean
      - before we go what was the 2 in L2
      - before we go on what was the 2 in L2 again
      - before we go what did the 2 mean in L2
  - intent: cancel
    metadata: {setting: offer moved}
    examples: |
      - nvm i see a problem forget it
  - intent: celebrate
    metadata: {setting: offer moved}
    examples: |
      - perfect score yesss
      - 2 lessons done!!
      - woohoo 2 lessons down
      - 2 lesons dun woo
      - finish lesson two, i am very happy
      - i did it with no daisy!!!
      - 2 lessons dun woop
  - intent: check_fact
    metadata: {setting: offer moved}
    examples: |
      - only one edge in the whole lesson?
  - intent: check_move
    metadata: {setting: offer moved}
    examples: |
      - first tell me if its right
      - is corect or no?
  - intent: count_pieces
    metadata: {setting: offer moved}
    examples: |
      - only one edge? arent there more
  - intent: course
    metadata: {setting: offer moved}
    examples: |
      - can i do lesson 3 again first
      - skip to lesson 5
      - can i do 2 again
      - go straight to 4
      - can i do lesson 2 again first
      - skip 3 and give me the daisy lesson
      - start the one edge one
      - can i do lesson 2 again i wasnt sure
      - one edge sounds easy, jump to the daisy lesson
      - i forgot the letters alredy do 2 again
      - skip 3 give me 5
      - can i do 5 agen insted
      - can i do 2 again i still muddle anticlockwise
      - just one edge? skip to 5
  - intent: course_outline
    metadata: {setting: offer moved}
    examples: |
      - how many lessons left
      - whats in lesson 3
      - how many lessons left after that
      - is 6 the last one, whats it about
      - whats one edge about
  - intent: daisy_or_direct
    metadata: {setting: offer moved}
    examples: |
      - do i need the daisy if i can already do it
  - intent: define
    metadata: {setting: offer moved}
    examples: |
      - whats a daisy route
      - remind me wat an edge is
      - one edge? remind me what an edge is
      - wots an edge again
  - intent: deny
    metadata: {setting: offer moved}
    examples: |
      - nah ill turn them myself
      - not yet im still planning the last edge
      - no dont, i spotted a mistake
      - not yet thanks
      - no daisy for me
      - no not ready
      - nah thats enough
      - not yet i dont feel ready
      - nah thats enough for me
      - not yet my brain hurts
      - no i no ready
      - nah not rn
      - no wate for my frend to catch up
      - no i was just asking
      - no dont tern yet
      - not yet my brain is full
  - intent: do_that
    metadata: {setting: offer moved}
    examples: |
      - run them on the cube
  - intent: done
    metadata: {setting: offer moved}
    examples: |
      - already did them on mine
      - already did them on my real one
  - intent: doubt
    metadata: {setting: offer moved}
    examples: |
      - why u asking like that is it wrong
      - are you sure it can be done in 7
  - intent: drill
    metadata: {setting: offer moved}
    examples: |
      - one more like that before we move on
      - i want more practice turning first
      - can i practise turns a bit more first
  - intent: either_way
    metadata: {setting: offer moved}
    examples: |
      - I did the L2 the other way round does that matter
  - intent: finished
    metadata: {setting: offer moved}
    examples: |
      - thats it? that was the whole lesson?
      - thats it meaning im all done?
  - intent: goodbye
    metadata: {setting: offer moved}
    examples: |
      - cant, teacher says pack up, bye
      - yay but i got to go its lunch
      - no i must go now, bye
  - intent: half_turns
    metadata: {setting: offer moved}
    examples: |
      - does the D2 count as two in that
      - i only did 2 moves why 3
      - i counted 10 not 12, are doubles two
  - intent: how_hard
    metadata: {setting: offer moved}
    examples: |
      - is lesson 4 harder
      - is 3 harder
      - is the next one harder
      - is 3 harder than that one
  - intent: how_long
    metadata: {setting: offer moved}
    examples: |
      - how long does 4 take
      - have i got time before the bell
      - how long does lesson 3 take
      - how long does it take cos bell goes in five
      - how long is lesson 3, its nearly break
  - intent: how_to_undo
    metadata: {setting: offer moved}
    examples: |
      - can i go back after if its wrong
      - can i go back after if its bad
  - intent: let_me_try
    metadata: {setting: offer moved}
    examples: |
      - hold on let me trace it again
      - no ill do them myself
      - can i play with the turns a bit first
  - intent: may_i_leave
    metadata: {setting: offer moved}
    examples: |
      - i finished 2 so can i go on games now
  - intent: memorise
    metadata: {setting: offer moved}
    examples: |
      - do i need to remember all them letters for the next one
  - intent: misheard
    metadata: {setting: offer moved}
    examples: |
      - i was only telling you my plan
  - intent: mistakes_count
    metadata: {setting: offer moved}
    examples: |
      - if its wrong and i undo does it count
  - intent: more_fun
    metadata: {setting: offer moved}
    examples: |
      - do i get a badge or anything
      - do i get a star
  - intent: nervous
    metadata: {setting: offer moved}
    examples: |
      - im scared theyre wrong
      - im not sure i remember all the turns
      - im worried ill forget clockwise in the next one
      - i dont think im ready what if i cant do it
      - shorter sounds hard im not sure i can
      - i think so but what if its too hard
  - intent: on_real_cube
    metadata: {setting: offer moved}
    examples: |
      - my real cube is all mixed now from those turns, do i fix it first
      - you make and i make also on mine?
      - do i need to put my cube back to solved first
  - intent: own_progress
    metadata: {setting: offer moved}
    examples: |
      - how many did i get right in that
      - how meny hav i done now
  - intent: propose_moves
    metadata: {setting: offer moved}
    examples: |
      - actually make it F' R D' L
      - add B2 on the end for the fourth
      - wait no L F' R D' i mean
      - actually swap the last two, L F' D R
  - intent: rate_me
    metadata: {setting: offer moved}
    examples: |
      - so i did it the best way?
      - did i do ok
      - was i good at the turns
      - did i do it good
      - 12 and best is 7, is that rubbish
  - intent: repeat
    metadata: {setting: offer moved}
    examples: |
      - which turns did you get, read them back
  - intent: replay
    metadata: {setting: offer moved}
    examples: |
      - that last bit was quick let me see it again
  - intent: restart
    metadata: {setting: offer moved}
    examples: |
      - wait let me try this same one in less
  - intent: resync
    metadata: {setting: offer moved}
    examples: |
      - mine hasnt got a cross tho, one is wrong
  - intent: saving
    metadata: {setting: offer moved}
    examples: |
      - if i stop now will it remember i did 3
      - can i do it tomorrow
      - if i stop here will it remember i did 2
      - can i do 3 tomoz will it save
      - if i stop here will it remember i did 5
      - can i do 3 tomorow will it remember
  - intent: scramble
    metadata: {setting: offer moved}
    examples: |
      - before 6 can i do one more cube like this
  - intent: shortest
    metadata: {setting: offer moved}
    examples: |
      - is there anything shorter than mine
      - is there shorter than mine
      - 7?! show me how
  - intent: slower
    metadata: {setting: offer moved}
    examples: |
      - yes but one by one so i can watch
      - yes but one at a time so i can see
  - intent: take_break
    metadata: {setting: offer moved}
    examples: |
      - quick break first
      - toilet first
      - yes but can i get a drink first
      - yes but first i need a drink brb
      - need the loo first
      - in a minute i need the toilet
  - intent: thanks
    metadata: {setting: offer moved}
    examples: |
      - thank you teacher was good lesson
  - intent: too_easy
    metadata: {setting: offer moved}
    examples: |
      - that was well easy
      - that was it? baby stuff
      - thats it?? that was nothing
  - intent: what_if
    metadata: {setting: offer moved}
    examples: |
      - try them on a copy first
      - would they get three edges in tho
      - can u test it on a copy first
      - what would it do if u did
  - intent: which_lesson
    metadata: {setting: offer moved}
    examples: |
      - do i need 3 if i can already do edges
  - intent: whole_cube
    metadata: {setting: offer moved}
    examples: |
      - cross is ok, when we make all the cube
  - intent: why_last
    metadata: {setting: offer moved}
    examples: |
      - wait what did that last turn do
  - intent: why_named
    metadata: {setting: offer moved}
    examples: |
      - why is it called daisy
  - intent: why_so_many
    metadata: {setting: offer moved}
    examples: |
      - i did wot u said so y was it 12
  - intent: affirm
    metadata: {setting: offer new}
    examples: |
      - yes a new one
      - yeah thats what i asked for
      - sure set it up
      - ya go ahead
      - yeah next lesson is fine
      - go on then new cube
      - sure move on
      - yes we can go
      - alright if its a better one
  - intent: ask_patterns
    metadata: {setting: offer new}
    examples: |
      - first tell me the pattern for bottom edges
  - intent: check_fact
    metadata: {setting: offer new}
    examples: |
      - will it have bottom edges on it?
      - so i lose this cube if i say yes?
  - intent: course
    metadata: {setting: offer new}
    examples: |
      - jump to the last lesson
  - intent: course_outline
    metadata: {setting: offer new}
    examples: |
      - whats the next lesson
  - intent: deny
    metadata: {setting: offer new}
    examples: |
      - no use this one
      - not yet let me finish
      - pass on that too
      - no i want to keep this cube
  - intent: drill
    metadata: {setting: offer new}
    examples: |
      - only if the edges are on the bottom
      - yes with all four on the yellow side
      - an easy bottom one first
      - actually do middle edges instead
  - intent: flipped_edge
    metadata: {setting: offer new}
    examples: |
      - its the flipped ones on the bottom i cant do
  - intent: graded
    metadata: {setting: offer new}
    examples: |
      - is practice marked
      - will it show i didnt finish this one
  - intent: hardware
    metadata: {setting: offer new}
    examples: |
      - i do want a new cube mine is rubbish, which is good
  - intent: hint
    metadata: {setting: offer new}
    examples: |
      - actually ill try this one give me a hint
  - intent: how_hard
    metadata: {setting: offer new}
    examples: |
      - is the next one easier
  - intent: how_long
    metadata: {setting: offer new}
    examples: |
      - how many do i have to do
      - how long is the next one
  - intent: may_i_leave
    metadata: {setting: offer new}
    examples: |
      - can i just stop altogether
  - intent: method_steps
    metadata: {setting: offer new}
    examples: |
      - explain how to do them first
  - intent: misheard
    metadata: {setting: offer new}
    examples: |
      - not just any cube, bottom edges
      - no i meant pass on the question
  - intent: no_real_cube
    metadata: {setting: offer new}
    examples: |
      - new cube? i havent got another one
  - intent: previous_cube
    metadata: {setting: offer new}
    examples: |
      - can i get this one back after
      - can i get this cube back after
  - intent: real_cube
    metadata: {setting: offer new}
    examples: |
      - can i practise on my real one
  - intent: saving
    metadata: {setting: offer new}
    examples: |
      - will i lose what ive done
      - can i come back to this lesson later
  - intent: skip
    metadata: {setting: offer new}
    examples: |
      - just skip this bit not the whole lesson
  - intent: why_hardest
    metadata: {setting: offer new}
    examples: |
      - are bottom edges the easiest
  - intent: affirm
    metadata: {setting: offer shown}
    examples: |
      - yes please save me
      - yes take it back there
      - omg yes
      - if you can yes
      - pleas do that
      - That would be a relief, yes.
  - intent: back_in_step
    metadata: {setting: offer shown}
    examples: |
      - wait i fixed it myself
  - intent: broke_it
    metadata: {setting: offer shown}
    examples: |
      - is it really bad
  - intent: deny
    metadata: {setting: offer shown}
    examples: |
      - no i want to fix it myself
      - no dont its ok
  - intent: doubt
    metadata: {setting: offer shown}
    examples: |
      - you can actually do that?
  - intent: graded
    metadata: {setting: offer shown}
    examples: |
      - does it count as failing
  - intent: restart
    metadata: {setting: offer shown}
    examples: |
      - no go all the way to the beginning
  - intent: resync
    metadata: {setting: offer shown}
    examples: |
      - but my real cube will still be wrecked
  - intent: scramble
    metadata: {setting: offer shown}
    examples: |
      - just bin it and give me a new one
  - intent: self_doubt
    metadata: {setting: offer shown}
    examples: |
      - ill only destroy it again
  - intent: undo
    metadata: {setting: offer shown}
    examples: |
      - only take back the last one
  - intent: what_next
    metadata: {setting: offer shown}
    examples: |
      - can we fix it from here instead
  - intent: why_not_mine
    metadata: {setting: offer shown}
    examples: |
      - first tell me where i went wrong
  - intent: affirm
    metadata: {setting: offer sorry}
    examples: |
      - yeah match them again
      - yes bring it back!!
      - yeah i was nearly done with it
      - pleeese
      - yes that one i had, thank you
      - yeah it does look different
      - yes a bit
      - totally different
      - yeah undo it
      - yep get rid of that
      - pls do
      - ok yes take the U off
      - yes match them again
      - yeah better match em
      - yes undo it now
      - yeah put it back how it was
      - obviously yes
      - pleez do
      - yes i wanted to do it myself
  - intent: apologise
    metadata: {setting: offer sorry}
    examples: |
      - oh sorry for blaming you
      - sorry i didnt mean to snap
  - intent: ask_direction
    metadata: {setting: offer sorry}
    examples: |
      - turn it back which way
  - intent: ask_grip
    metadata: {setting: offer sorry}
    examples: |
      - i dropped it, which side goes on top
      - yellow on top and what facing me
  - intent: ask_notation
    metadata: {setting: offer sorry}
    examples: |
      - is U not under
      - whats the letter for the bottom then
  - intent: back_in_step
    metadata: {setting: offer sorry}
    examples: |
      - turned it back, all good
      - fixed it they look the same again
      - oh i had white on top, its the same now
      - wait it matches i had red facing me
      - all good mine matches again
  - intent: broke_it
    metadata: {setting: offer sorry}
    examples: |
      - i thought i broke it
  - intent: check_fact
    metadata: {setting: offer sorry}
    examples: |
      - so i didnt break the screen one?
      - will that get my edges back
  - intent: check_move
    metadata: {setting: offer sorry}
    examples: |
      - was the U bad
      - so it wasnt a bad move?
  - intent: clues_only
    metadata: {setting: offer sorry}
    examples: |
      - dont ever solve it for me just hints
  - intent: confused
    metadata: {setting: offer sorry}
    examples: |
      - huh what change
      - solve? but you mixed it
  - intent: define
    metadata: {setting: offer sorry}
    examples: |
      - match them?
      - match them how
  - intent: deny
    metadata: {setting: offer sorry}
    examples: |
      - no need im only on the screen
      - no its fine leave it
      - nah this one is fine
      - no ill keep the new one
      - dont bother it was a mess anyway
      - no it looks the same
      - not really no
      - no leave the U
      - nah its fine now
      - no leave it now
      - nah its fine like this
      - dont touch it again
  - intent: describe_edge
    metadata: {setting: offer sorry}
    examples: |
      - my red edge is at the front left
  - intent: dispute
    metadata: {setting: offer sorry}
    examples: |
      - i did exactly what the arrow showed
      - its the same cube and you still said wrong
      - i didnt do U you did
      - no the whole cube moved i saw it
  - intent: dont_know
    metadata: {setting: offer sorry}
    examples: |
      - i cant tell if its different
  - intent: doubt
    metadata: {setting: offer sorry}
    examples: |
      - are you sure its fine it looks different
      - can you really get it back
      - is the screen one really fine
      - can you really get it exactly how it was
  - intent: from_behind
    metadata: {setting: offer sorry}
    examples: |
      - maybe your clockwise isnt my clockwise
  - intent: frustrated
    metadata: {setting: offer sorry}
    examples: |
      - omg i spent ages on that
      - i was nearly finished im so annoyed
  - intent: hardware
    metadata: {setting: offer sorry}
    examples: |
      - a piece popped out of my real one
  - intent: help
    metadata: {setting: offer sorry}
    examples: |
      - what did i say that made you do that
      - what should i say so you dont do that
  - intent: how_long
    metadata: {setting: offer sorry}
    examples: |
      - will matching again take long
  - intent: how_to_turn
    metadata: {setting: offer sorry}
    examples: |
      - how do i turn only the bottom
  - intent: how_to_undo
    metadata: {setting: offer sorry}
    examples: |
      - which way is back
      - how would i take it back on screen
  - intent: last_turns
    metadata: {setting: offer sorry}
    examples: |
      - what did i do before that
      - which face did i turn
  - intent: lose_progress
    metadata: {setting: offer sorry}
    examples: |
      - will my edges still be done on it
      - do i have to start it all again
  - intent: lost
    metadata: {setting: offer sorry}
    examples: |
      - i dont remember which face i turned
      - i did like three wrong ones
      - can we go back to before that turn
      - go back further to when it was right
  - intent: misheard
    metadata: {setting: offer sorry}
    examples: |
      - i meant oopsie i spelt it wrong
      - i wanted D not U
      - your not listening i said the bottom
      - why do you keep saying once more
      - i never said solve either
      - i said mix not solve youre not listening
  - intent: mistake
    metadata: {setting: offer sorry}
    examples: |
      - ok maybe i did turn it wrong
      - oh that was me lol
  - intent: no_real_cube
    metadata: {setting: offer sorry}
    examples: |
      - i havent got a real one
      - im only using the screen one
      - it wasnt a real cube
  - intent: photo
    metadata: {setting: offer sorry}
    examples: |
      - can you look at mine
      - can i scan it to be safe
  - intent: previous_cube
    metadata: {setting: offer sorry}
    examples: |
      - i want my old one back
      - give me the one with my two edges done
      - just give me my cube back
  - intent: remark
    metadata: {setting: offer sorry}
    examples: |
      - i just knocked my pencil case off lol
      - that made me jump
  - intent: repeat
    metadata: {setting: offer sorry}
    examples: |
      - tell me the turn again and ill check
  - intent: replay
    metadata: {setting: offer sorry}
    examples: |
      - wait show me what you did first
  - intent: resume
    metadata: {setting: offer sorry}
    examples: |
      - phew ok carry on
      - its ok lets move on
      - right lets carry on
  - intent: resync
    metadata: {setting: offer sorry}
    examples: |
      - better match them i dont know what i did
      - just make it the same as the one in my hand
      - mine has the white on the other side can we fix it
      - i cant remember which face so lets match
  - intent: scramble
    metadata: {setting: offer sorry}
    examples: |
      - actually give me a totally new one
      - no just give me a new one now
  - intent: see_hidden
    metadata: {setting: offer sorry}
    examples: |
      - how do i see the back to compare
  - intent: self_doubt
    metadata: {setting: offer sorry}
    examples: |
      - i keep doing bad moves
  - intent: teach
    metadata: {setting: offer sorry}
    examples: |
      - its ok teach me on this one
  - intent: thanks
    metadata: {setting: offer sorry}
    examples: |
      - thanks for not being mad
  - intent: undo
    metadata: {setting: offer sorry}
    examples: |
      - no it was the screen one, take it back
      - undo it and then ill do the bottom
      - no it was on the screen, take it back
  - intent: unwanted_change
    metadata: {setting: offer sorry}
    examples: |
      - i never asked for a different cube
      - why would you change it
      - why would you do that without asking
  - intent: what_if
    metadata: {setting: offer sorry}
    examples: |
      - what happens if i keep it
  - intent: what_next
    metadata: {setting: offer sorry}
    examples: |
      - ok so whats my turn
      - ok whats the good move
  - intent: why_grip
    metadata: {setting: offer sorry}
    examples: |
      - since when is yellow on top
      - then why did it all spin round
  - intent: affirm
    metadata: {setting: offer told}
    examples: |
      - oh ok yeah new one
      - yes another please
      - sure i need the practice
      - oh its already done lol ok mix it
      - ya mix mix
      - yes new one i want
      - yeah go on then I've got time for one more
      - yes new one with the flower
      - yay dayzee yes
      - ok we make in new cube
      - oh I didn't notice it was done yeah okay
      - oh its finished lol ok new one then
      - ya giv me anuther
      - oh its done ok yes new one
      - ya mix it
  - intent: ask_cross
    metadata: {setting: offer told}
    examples: |
      - were is the cross i dont see it
      - what even is the cross, where is it
      - wear is the cross i cant see it
  - intent: ask_scramble
    metadata: {setting: offer told}
    examples: |
      - ok and tell me the mix so i can copy it
  - intent: celebrate
    metadata: {setting: offer told}
    examples: |
      - oh wait i did it??
      - omg i didnt even notice i did it
      - oh wait i finished?? yesss
  - intent: check_fact
    metadata: {setting: offer told}
    examples: |
      - so daisy comes before the cross not after?
  - intent: course
    metadata: {setting: offer told}
    examples: |
      - no more mixing, next lesson
      - is there a lesson for it, do that
      - maybe i should start from lesson 1
  - intent: daisy
    metadata: {setting: offer told}
    examples: |
      - cant we just do the daisy on this one
  - intent: daisy_or_direct
    metadata: {setting: offer told}
    examples: |
      - if i can do the cross do i even need the daisy
  - intent: define
    metadata: {setting: offer told}
    examples: |
      - tbh i dont know what a daisy is my friend said to ask
  - intent: deny
    metadata: {setting: offer told}
    examples: |
      - no i want to fix blue first
      - no thanks thats enough
      - no wait i want to look at it a bit
      - dont mix it i wanna sho miss
      - no i wanna keep my cross
      - nah forget the daisy then
      - no i want to understand this one first
      - no wait dont mix it yet
      - nooo i need to copy it first
  - intent: describe_edge
    metadata: {setting: offer told}
    examples: |
      - my blue one is on the bottom under red
  - intent: dispute
    metadata: {setting: offer told}
    examples: |
      - no its not made
      - thats not where we were i was halfway thru
  - intent: doing_my_own
    metadata: {setting: offer told}
    examples: |
      - nah ill mix my own one
  - intent: doubt
    metadata: {setting: offer told}
    examples: |
      - is it? blue looks wrong to me
      - done?? it doesnt look done to me
      - it has? when did that happen
  - intent: drill
    metadata: {setting: offer told}
    examples: |
      - new one where i practise the blue
      - yes but make it a harder one
      - ok but a reely easy one pleez
      - yes but not too mixed up
      - only if its a really easy one
      - yes but a easy one
  - intent: explain_solution
    metadata: {setting: offer told}
    examples: |
      - its done but i dont know how, explain the moves
  - intent: finished
    metadata: {setting: offer told}
    examples: |
      - so blue is in and im done
      - oh wait so im finished?
      - wait its already got a cross?
  - intent: flipped_edge
    metadata: {setting: offer told}
    examples: |
      - on mine blue is in but upside down
  - intent: frustrated
    metadata: {setting: offer told}
    examples: |
      - I just feel like I keep reading and reading and nothing goes in
  - intent: goodbye
    metadata: {setting: offer told}
    examples: |
      - actually its nearly home time bye
      - no thanks thats enuf for today bye
  - intent: how_long
    metadata: {setting: offer told}
    examples: |
      - have i got time, 5 mins left
  - intent: last_turns
    metadata: {setting: offer told}
    examples: |
      - no i mean what was the last turn
  - intent: list_moves
    metadata: {setting: offer told}
    examples: |
      - can you write all the moves we did
  - intent: locate
    metadata: {setting: offer told}
    examples: |
      - where is blue then
  - intent: lose_progress
    metadata: {setting: offer told}
    examples: |
      - if you mix it do i lose this one
      - will my cross get deleted
      - if new one, this one i can have back?
      - will this one disapear
      - if you mix i lose this one?
  - intent: method_steps
    metadata: {setting: offer told}
    examples: |
      - can you just tell me the steps in general
  - intent: misheard
    metadata: {setting: offer told}
    examples: |
      - i said i dont get it, not that i want a new cube
      - i asked what the turn was not for a new cube
  - intent: not_done
    metadata: {setting: offer told}
    examples: |
      - hang on I'm behind you I'm still one turn back
  - intent: okay
    metadata: {setting: offer told}
    examples: |
      - ohh thats why i didnt get it, it was already finished
  - intent: on_real_cube
    metadata: {setting: offer told}
    examples: |
      - what do i do on mine to finish
  - intent: other_pieces
    metadata: {setting: offer told}
    examples: |
      - but the blue side is all mixed
      - how is finish, many colours still is mix
      - but not all colours is good
  - intent: own_scramble
    metadata: {setting: offer told}
    examples: |
      - can i choose the mix this time
  - intent: photo
    metadata: {setting: offer told}
    examples: |
      - can i show you my cube
  - intent: previous_cube
    metadata: {setting: offer told}
    examples: |
      - do it on the cube i had before
  - intent: rate_me
    metadata: {setting: offer told}
    examples: |
      - before you do, was i any good
  - intent: replay
    metadata: {setting: offer told}
    examples: |
      - can i wotch it agen
      - show the last move again
  - intent: restart
    metadata: {setting: offer told}
    examples: |
      - same one again so i understand it
      - can i do the same one again instead
      - no same one again so i can actually learn it
      - same one again please i wasnt watching
  - intent: resync
    metadata: {setting: offer told}
    examples: |
      - not on mine it isnt
      - i mean on my real cube
      - my blue is still out in my hand
      - yours has but mine hasnt, use mine
      - on yours maybe, mines still a mess
      - mine isnt finished i missed the last move
  - intent: see_hidden
    metadata: {setting: offer told}
    examples: |
      - let me see the back to check
  - intent: self_doubt
    metadata: {setting: offer told}
    examples: |
      - you did it all, im too thick for this
  - intent: simpler
    metadata: {setting: offer told}
    examples: |
      - yes but use easy words this time
  - intent: slower
    metadata: {setting: offer told}
    examples: |
      - ok new one but go one turn at a time
  - intent: take_break
    metadata: {setting: offer told}
    examples: |
      - my head hurts i need a break first
  - intent: undo
    metadata: {setting: offer told}
    examples: |
      - go back one so i can catch up
  - intent: whole_cube
    metadata: {setting: offer told}
    examples: |
      - i meant the blue corner
      - by keep going i meant the rest of the cube
      - cross is finish, now corners no?
      - oh then what comes after the cross
      - so wot comes after the cros
      - no i wanna keep going with this one and do the rest
  - intent: why_last
    metadata: {setting: offer told}
    examples: |
      - how did it get in
  - intent: affirm
    metadata: {setting: offer tried}
    examples: |
      - yeah mix one
      - go on a new one
      - ok but write the moves this time
      - yeah switch it over
      - go on then lets swap
      - yes plees i like red
      - if its the same then sure
  - intent: ask_patterns
    metadata: {setting: offer tried}
    examples: |
      - what patterns are you on about
  - intent: ask_scramble
    metadata: {setting: offer tried}
    examples: |
      - whats the old scramble so i can set it up
  - intent: check_fact
    metadata: {setting: offer tried}
    examples: |
      - so theyre both the same amount?
  - intent: choose_edge
    metadata: {setting: offer tried}
    examples: |
      - red then, i can see that one
      - stick with green
      - actually neither can we do blue
  - intent: deny
    metadata: {setting: offer tried}
    examples: |
      - dont mix it i want to look at it
      - nah if theyre both 3 dont bother
      - no its ok i was only asking
      - No need to switch, thank you.
  - intent: doing_my_own
    metadata: {setting: offer tried}
    examples: |
      - nah ill mix my own
  - intent: dont_know
    metadata: {setting: offer tried}
    examples: |
      - umm i cant decide
  - intent: drill
    metadata: {setting: offer tried}
    examples: |
      - yes one that takes five
  - intent: edge_order
    metadata: {setting: offer tried}
    examples: |
      - will it matter later which i go for
  - intent: finished
    metadata: {setting: offer tried}
    examples: |
      - oh is it done already
  - intent: goodbye
    metadata: {setting: offer tried}
    examples: |
      - no times up see ya
  - intent: how_many_moves
    metadata: {setting: offer tried}
    examples: |
      - and how many does orange need
  - intent: keep_placed
    metadata: {setting: offer tried}
    examples: |
      - if i switch will red stay put when we do green
  - intent: list_moves
    metadata: {setting: offer tried}
    examples: |
      - i still need them written down for mine
      - show me the 3 for red before i choose
  - intent: misheard
    metadata: {setting: offer tried}
    examples: |
      - thats not what i asked for
  - intent: own_scramble
    metadata: {setting: offer tried}
    examples: |
      - can i mix it with my own moves
  - intent: previous_cube
    metadata: {setting: offer tried}
    examples: |
      - can i come back to this one after
  - intent: restart
    metadata: {setting: offer tried}
    examples: |
      - no put this one back to the start
      - same mix so i can do the five
  - intent: resync
    metadata: {setting: offer tried}
    examples: |
      - my real one doesnt have it yet
  - intent: shortest
    metadata: {setting: offer tried}
    examples: |
      - i meant the five from the shortest way
      - just tell me the five moves again
      - can red be done in less without your patterns
  - intent: unwanted_change
    metadata: {setting: offer tried}
    examples: |
      - i wanted to turn them, why did you do it
  - intent: which_edge
    metadata: {setting: offer tried}
    examples: |
      - you pick whichever is easier
  - intent: whole_cube
    metadata: {setting: offer tried}
    examples: |
      - cant we carry on and finish this one
  - intent: why_edge
    metadata: {setting: offer tried}
    examples: |
      - if its a tie why did you pick green
  - intent: why_so_many
    metadata: {setting: offer tried}
    examples: |
      - 3 turns for one little piece why
  - intent: answer
    metadata: {setting: quiz answered}
    examples: |
      - yellow obviously
      - is it blue
      - the yelow one on the bottom
      - green i guess idk
      - ugh fine yellow
  - intent: bored
    metadata: {setting: quiz answered}
    examples: |
      - im too tired for this
  - intent: brief
    metadata: {setting: quiz answered}
    examples: |
      - Could you use face letters instead of colour names?
  - intent: cancel
    metadata: {setting: quiz answered}
    examples: |
      - i want to quit this lesson
  - intent: change_display
    metadata: {setting: quiz answered}
    examples: |
      - how do i turn the letters off again
      - can you switch them on for me
  - intent: check_fact
    metadata: {setting: quiz answered}
    examples: |
      - so i can have letters and new colours both?
      - so you cant split the two stickers
  - intent: colour_blind
    metadata: {setting: quiz answered}
    examples: |
      - Which palette is best for red-green?
      - red and orange still look the same
      - what about on my real cube tho
  - intent: controls
    metadata: {setting: quiz answered}
    examples: |
      - I can't see that under the cube.
      - where do i click to open it
  - intent: define
    metadata: {setting: quiz answered}
    examples: |
      - whats opposite mean
  - intent: dont_know
    metadata: {setting: quiz answered}
    examples: |
      - dunno dont care
  - intent: hardware
    metadata: {setting: quiz answered}
    examples: |
      - Can you buy cubes with textured sides?
  - intent: hint
    metadata: {setting: quiz answered}
    examples: |
      - gimme a clue at least
  - intent: how_hard
    metadata: {setting: quiz answered}
    examples: |
      - will it be harder for me to learn
  - intent: let_me_try
    metadata: {setting: quiz answered}
    examples: |
      - one moment while i set that up
  - intent: letters_or_colours
    metadata: {setting: quiz answered}
    examples: |
      - are the sticker letters the same as the move letters
      - does B on a sticker mean blue or back
  - intent: may_i_leave
    metadata: {setting: quiz answered}
    examples: |
      - do i have to answer
  - intent: okay
    metadata: {setting: quiz answered}
    examples: |
      - Found it, letters are on now.
  - intent: resume
    metadata: {setting: quiz answered}
    examples: |
      - sorted, carry on
  - intent: saving
    metadata: {setting: quiz answered}
    examples: |
      - Will it remember that setting next time?
  - intent: share
    metadata: {setting: quiz answered}
    examples: |
      - my grandad is colourblind too
  - intent: solve_all
    metadata: {setting: quiz answered}
    examples: |
      - i said finish it for me
      - no questions just solve it
  - intent: teach
    metadata: {setting: quiz answered}
    examples: |
      - Much better. Let's begin.
  - intent: thanks
    metadata: {setting: quiz answered}
    examples: |
      - Thanks, the letters help a lot.
  - intent: what_next
    metadata: {setting: quiz answered}
    examples: |
      - ok changed the colours, what do i turn
  - intent: why_centres
    metadata: {setting: quiz answered}
    examples: |
      - why cant the centres change
  - intent: answer
    metadata: {setting: quiz marked}
    examples: |
      - oh two
      - 2 stickers
      - i count 3
      - just one i can see
      - theres too, a wite and a green
      - four if you count the flat picture
      - the red one obviously
      - red centre
      - is it red
      - yellow again
      - green maybe
      - oh its yellow
      - orange then
      - the bottom middle is yellow
      - I see, it's the yellow one.
      - yellow is
      - its the yelow one
      - black? no yellow
      - the one underneath is yellow
      - yello
      - is it orange then
      - the bottom one has yellow in the middle
      - i meant to say yellow
      - green i gess
      - It looks like yellow to me.
      - oh how MANY, two
      - too stikers
      - sorry i thought you wanted a colour. 2
      - one yellow one other so that's two I think
      - it have three
      - just the 1
      - a pair
      - I count two, one on each side.
      - yay ok this ones red
      - red senter
      - the red, because name is white red
      - is it red or is that too obvious
      - um orange no hang on red
      - Red, presumably.
      - the one on the right side
      - easy, its yellow
      - yellow i peeked underneath
      - yelo is oposit
      - under the white is the yellow one
      - black because black is the opposite of white
      - um is it blue I can't really see
      - That would be yellow on mine.
      - red innit
      - reb
      - white center and red center
      - well it's white and red so I'm going to say red
      - not yellow so blue?
      - orange, oh wait i mean red
      - its gotta be the red middle
      - oh 2, i counted the middle one too
      - tow
      - ah sorry is two only
      - one two okay two
      - 4 then
      - Two. I was thinking of a corner.
      - oh a colour, yellow
      - yeloe
      - in flat picture bottom is yellow
      - sorry I was still doing the last question it's yellow
      - the bottom one
      - Ah, yellow. My mistake.
      - oh red duh
      - is it the redd one
      - ok not yellow, then i say red centre
      - um well it's white and red so the red I suppose
      - oh yellow
      - yelow is it
      - ohh a colour not a number, yellow
      - is blue the opposite
      - um I can see it on the flat one it's the yellow
  - intent: apologise
    metadata: {setting: quiz marked}
    examples: |
      - sorry i read it wrong
  - intent: ask_face
    metadata: {setting: quiz marked}
    examples: |
      - the bottom has loads of colours which one
      - which is the white one
      - wich bit of the flat picture is the bottom
      - bottom face has loads of colours which one
      - wich bit of the flat one is the bottom
  - intent: ask_home
    metadata: {setting: quiz marked}
    examples: |
      - i dont get where its sposed to live
  - intent: ask_why
    metadata: {setting: quiz marked}
    examples: |
      - why do i need to know this
  - intent: bored
    metadata: {setting: quiz marked}
    examples: |
      - more questions ughhh
  - intent: celebrate
    metadata: {setting: quiz marked}
    examples: |
      - yes got one right
      - yay i got it right
      - 2 in a row lets goo
  - intent: change_display
    metadata: {setting: quiz marked}
    examples: |
      - its too small to see can u make it bigger
      - the flat thing is tiny make it bigger
      - the flat picture is tiny make it bigger
  - intent: check_claim
    metadata: {setting: quiz marked}
    examples: |
      - do corners have three then
  - intent: check_fact
    metadata: {setting: quiz marked}
    examples: |
      - oh you want a number not a colour
      - count both sides of it?
      - is the answer in its name
      - so edges go between their own two colours
      - opposite like the other side of the cube?
      - so the two stickers cant be split
      - never, even when i turn it?
      - so i only count the glowing ones not the whole side?
      - so an edge lives between two centres?
      - so the two stickers are stuck on one piece?
      - so the middles never ever move?
      - so you just match the colours on the piece?
      - so the 3 sticker ones are corners?
      - so opposite white is whatevers on the bottom?
      - so it goes by the same colours it has on it?
      - so white always has the same one behind it?
  - intent: colour_blind
    metadata: {setting: quiz marked}
    examples: |
      - i cant see the highlight colour well
      - i cant tell those colours apart
      - the colours all look alike to me
      - red and orange is same for my eyes
      - the pink looks same as red to me im colourblind
      - the colours look the same to me can you add letters
  - intent: colour_scheme
    metadata: {setting: quiz marked}
    examples: |
      - on my cube it really is red
      - on mine its blue is that wrong
      - on mine its blue across from white is that bad
  - intent: confused
    metadata: {setting: quiz marked}
    examples: |
      - which other what
      - travel where
      - goes by? what does goes by mean here
      - i no understand this question, other was more easy
      - goes by means its name is? im confused
  - intent: correct
    metadata: {setting: quiz marked}
    examples: |
      - oops i was answering a different thing can i go again
  - intent: course
    metadata: {setting: quiz marked}
    examples: |
      - no i meant lesson 3
  - intent: define
    metadata: {setting: quiz marked}
    examples: |
      - whats a sticker its on a screen
      - what does belongs mean
      - between?
      - what is opposite
      - opposite means next to?
      - what means lit
      - mine has no stickers, do you mean the coloured squares
      - wots the wite-red edge
      - opposite what is meaning
      - travel?? where are they going
      - what do you mean by other centre
      - white-red edge is one piece or two piece?
      - edge is all the line or one piece
      - wot dose lit meen
      - belongs is what
      - are centres the middle squares
      - opposite what means
      - centre is middle one?
  - intent: dispute
    metadata: {setting: quiz marked}
    examples: |
      - they do change when i spin the cube
      - theres red on the bottom face i can see it
      - but it IS yellow im looking right at it
      - i did count and theres 3
      - but the edge of the cube is 3 squares long
  - intent: dont_know
    metadata: {setting: quiz marked}
    examples: |
      - i cant count them i dunno
      - dont know which other
      - still dont know
      - i cant see it so dunno
      - i still cant tell
      - erm i dunno this one
      - i no know this
      - brain empty
      - then i dunno
      - i stil dont no
  - intent: doubt
    metadata: {setting: quiz marked}
    examples: |
      - is this a trick question
      - never? not even if i mix it loads
      - never? they move when i spin it
  - intent: graded
    metadata: {setting: quiz marked}
    examples: |
      - does that count as a wrong answer on my score
      - does that wrong one count against me
      - does getting that wrong go on my score
  - intent: help_is_free
    metadata: {setting: quiz marked}
    examples: |
      - can i have another go
      - do i get another go
  - intent: hint
    metadata: {setting: quiz marked}
    examples: |
      - help me count
      - give me a clue which
      - little clue
      - i no sure, give small help
      - last one was a guess, clue pls
      - got the first one but need help on this
      - umm i got yelow but this is harder help
      - help i carnt count it
      - still carnt see, more clue
      - oops, can i have a tiny clue
      - give me the first letter
  - intent: how_long
    metadata: {setting: quiz marked}
    examples: |
      - how many more questions
      - is this the last question
      - how many more of these questions
      - is this the last one cos i want to turn it
  - intent: keep_holding
    metadata: {setting: quiz marked}
    examples: |
      - am i aloud to turn my cube over to look
  - intent: locate
    metadata: {setting: quiz marked}
    examples: |
      - which squares are lit
      - i cant see anything lit up
      - ware is the lite
      - got yellow right but i cant find white red
      - can u lite up the one ur on about
      - which squares are lit i cant tell
      - wich edge am i ment to look at
  - intent: misheard
    metadata: {setting: quiz marked}
    examples: |
      - i was answering the other question
      - 3 was for the question before
      - i thought you asked where it is now
      - 3 was for the last question
  - intent: nervous
    metadata: {setting: quiz marked}
    examples: |
      - how many tries do i get
  - intent: peel_stickers
    metadata: {setting: quiz marked}
    examples: |
      - they wont travel together if i peel one off
  - intent: remark
    metadata: {setting: quiz marked}
    examples: |
      - like best friends
      - aww like best friends
  - intent: repeat
    metadata: {setting: quiz marked}
    examples: |
      - sorry someone was talking say it again
  - intent: screen_marks
    metadata: {setting: quiz marked}
    examples: |
      - is lit the pink bits
      - what flat picture
      - which one is the bottom on the flat picture
      - which square of the flat one is the bottom
      - is the pink line round it the lit bit
      - do i count the ones on the flat picture too
      - why it look like open box
      - wots the flat picture
  - intent: see_hidden
    metadata: {setting: quiz marked}
    examples: |
      - part of its round the side how do i look
      - i cant see all the centres
      - can i turn it over and look
      - how do i look underneath
      - i can see one square but is there more round the corner how do i look
      - i cant see the other side how do i look
      - cant i just turn the big one over
      - how do i see the bottom
  - intent: self_doubt
    metadata: {setting: quiz marked}
    examples: |
      - cant even get the easy ones
      - first question and i got it wrong im so thick
      - i cant even count wow
      - wrong agen im rubish
      - i got it wrong im so bad at these
  - intent: skip
    metadata: {setting: quiz marked}
    examples: |
      - can i have a different question
      - next question please
      - i know all this can we get to the turning
      - ok ok i know centres, move on
      - dumb question skip it
      - next question pls
      - this question is dumb next one
      - can i skip this qestion
  - intent: too_easy
    metadata: {setting: quiz marked}
    examples: |
      - counting to two is for babies
      - you literally said the answer
      - counting squares, seriously, im 14
      - the answer is literally in the question
      - oh come on the answer is in the question, too easy
  - intent: what_next
    metadata: {setting: quiz marked}
    examples: |
      - just tell me how many
      - just tell me the colour
      - just say me the answer please
  - intent: what_to_do
    metadata: {setting: quiz marked}
    examples: |
      - when do i get to turn something
      - oh do you want a number or a colour
      - do u mean where it is now or where it should go
      - do u want a number or a colour
      - do i say a number or a colour
  - intent: why_centres
    metadata: {setting: quiz marked}
    examples: |
      - why is yellow always opposite
      - is it always the same one
      - why dont centres change places
      - why do they travel together
      - wait is yellow always opposite white
      - how come they never change places
      - but i terned it and the midle moovd
      - going back a sec why is yellow across from white
      - why dont they ever change places
      - why cant the centre just come to the edge
  - intent: why_not_mine
    metadata: {setting: quiz marked}
    examples: |
      - but it is yellow why not
      - but red is right next to white
      - but red is right there by white why not
      - y is yelow rong
      - y not 3
      - but its sitting by yellow why isnt it yellow
  - intent: answer
    metadata: {setting: quiz new}
    examples: |
      - two of them
      - 2 i fink
      - is it three
      - one white one green so 2
      - There are two.
      - only 1
      - 2 i think
      - theres too
      - a white and a green so 2
      - nine
      - It has a pair of them.
      - ok so the lit one has two
      - tooo
      - have 2 color, white and green
      - um I can see one on top and one on the side so two
      - only one
      - Two stickers, by the look of it.
      - 2 stikers
      - two i think, white and green
      - is three
      - um one no wait there's one round the side so two
      - just 1
  - intent: check_fact
    metadata: {setting: quiz new}
    examples: |
      - the centre is the one right in the middle?
      - so edges arent the corners
      - so each side has one centre
      - so the centre is the one right in the middle?
      - so edges r the inbetween ones not the pointy ones
      - so the middle one is the centre?
  - intent: confused
    metadata: {setting: quiz new}
    examples: |
      - between two centres? i dont get it
  - intent: count_pieces
    metadata: {setting: quiz new}
    examples: |
      - how many edges are there altogether
      - how many centres does it have
      - ok and how many edges are there in total
      - how meny edges are there on the hole cube
  - intent: course
    metadata: {setting: quiz new}
    examples: |
      - oops wrong one i wanted lesson 3
      - i know this, skip to lesson 3
  - intent: course_outline
    metadata: {setting: quiz new}
    examples: |
      - what are the other 5 lessons
      - 6 lessons?? what are the other five
  - intent: define
    metadata: {setting: quiz new}
    examples: |
      - so what are the ones on the pointy bits
      - what are the ones on the corners called
      - sticker what is
      - stickers are the coloured squares?
      - then what are the pointy ones
  - intent: dont_know
    metadata: {setting: quiz new}
    examples: |
      - not sure how many
  - intent: hint
    metadata: {setting: quiz new}
    examples: |
      - can you help me with this one
      - help me pleas
  - intent: how_long
    metadata: {setting: quiz new}
    examples: |
      - 6 lessons, how long will that take
  - intent: locate
    metadata: {setting: quiz new}
    examples: |
      - which one is lit up
      - which ones lit i dont see it
      - nuffing is glowing on mine
      - wich one is lit up
  - intent: real_cube
    metadata: {setting: quiz new}
    examples: |
      - can i look at my own cube for this
  - intent: screen_marks
    metadata: {setting: quiz new}
    examples: |
      - why is that bit glowing
      - whats the pink bit for
      - is lit up the pink bit
  - intent: see_hidden
    metadata: {setting: quiz new}
    examples: |
      - how do i see the other side of it
      - i can only see one side of it how do i look
  - intent: simpler
    metadata: {setting: quiz new}
    examples: |
      - that's a lot of reading can you say it shorter
  - intent: skip
    metadata: {setting: quiz new}
    examples: |
      - i know this already skip ahead
      - i know this already skip the question
  - intent: too_easy
    metadata: {setting: quiz new}
    examples: |
      - lol this is baby stuff
  - intent: voice
    metadata: {setting: quiz new}
    examples: |
      - i carnt reed it all can u say it
  - intent: what_to_do
    metadata: {setting: quiz new}
    examples: |
      - do i type the number
      - do i just type the number
      - i write number here or click on cube?
      - do i type the number or click it
  - intent: why_centres
    metadata: {setting: quiz new}
    examples: |
      - do the centres move
  - intent: why_named
    metadata: {setting: quiz new}
    examples: |
      - why call it an edge when its in the middle of the row
      - why are they called edges
      - why are they called edges when the corners are on the edge too
      - why is it called a edge
  - intent: ask_cross
    metadata: {setting: quiz tried}
    examples: |
      - where? i dont see a cross
  - intent: celebrate
    metadata: {setting: quiz tried}
    examples: |
      - wait i did it?? yay
  - intent: check_fact
    metadata: {setting: quiz tried}
    examples: |
      - so the shortest is zero lol
      - so zero moves?
  - intent: course
    metadata: {setting: quiz tried}
    examples: |
      - ok on to the next lesson then
      - next lesson then
  - intent: dispute
    metadata: {setting: quiz tried}
    examples: |
      - no it hasnt the blue one is wrong
  - intent: doubt
    metadata: {setting: quiz tried}
    examples: |
      - does it? it looks mixed
  - intent: drill
    metadata: {setting: quiz tried}
    examples: |
      - give me one that needs 5 then
      - give me a hard one to plan
  - intent: finished
    metadata: {setting: quiz tried}
    examples: |
      - so im done?
      - so im finished?
  - intent: how_many_moves
    metadata: {setting: quiz tried}
    examples: |
      - how few could i have done it in
      - how many did it need at best
  - intent: laugh
    metadata: {setting: quiz tried}
    examples: |
      - lol shortest cross ever
  - intent: misheard
    metadata: {setting: quiz tried}
    examples: |
      - i know that, not what i asked
  - intent: okay
    metadata: {setting: quiz tried}
    examples: |
      - oh yeah so it does
  - intent: other_colours
    metadata: {setting: quiz tried}
    examples: |
      - what about the yellow cross then
  - intent: other_pieces
    metadata: {setting: quiz tried}
    examples: |
      - but the corners arent white
      - but the rest isnt solved
  - intent: own_scramble
    metadata: {setting: quiz tried}
    examples: |
      - can i give you a scramble to work out
  - intent: photo
    metadata: {setting: quiz tried}
    examples: |
      - can i scan mine in for it
  - intent: previous_cube
    metadata: {setting: quiz tried}
    examples: |
      - i meant the cube before
  - intent: rate_me
    metadata: {setting: quiz tried}
    examples: |
      - was mine close to the shortest
  - intent: restart
    metadata: {setting: quiz tried}
    examples: |
      - put it back to the start and then work it out
      - go back to the start and show me
  - intent: resync
    metadata: {setting: quiz tried}
    examples: |
      - mine doesnt, i meant my real one
      - i meant the one in my hand
  - intent: scramble
    metadata: {setting: quiz tried}
    examples: |
      - oh lol mix it up then
      - ok do me a messy one
      - oh mix it up then
      - give me one that doesnt
      - scramble it and then work it out
  - intent: see_hidden
    metadata: {setting: quiz tried}
    examples: |
      - is it underneath, how do i look
      - where i cant see it
  - intent: shortest
    metadata: {setting: quiz tried}
    examples: |
      - i meant from before i solved it
      - yeah but what would the best way have been
      - i meant for the scramble i just did
      - what was the shortest before i solved it
  - intent: unwanted_change
    metadata: {setting: quiz tried}
    examples: |
      - who did it, i didnt
  - intent: whole_cube
    metadata: {setting: quiz tried}
    examples: |
      - so what now, corners?
      - what comes next then
  - intent: about_you
    metadata: {setting: solved answered}
    examples: |
      - do you think ur funny
      - who writes your jokes
      - not even a favourite colour
      - do you get lonely
      - do you fancy siri
      - are you mad at me
      - u sound sad
  - intent: affirm
    metadata: {setting: solved answered}
    examples: |
      - actually yeah go on then
      - wait i chang my mind yes
  - intent: after_daisy
    metadata: {setting: solved answered}
    examples: |
      - how do i fix them later
      - when is later
  - intent: all_edges
    metadata: {setting: solved answered}
    examples: |
      - where are the other three
  - intent: all_right
    metadata: {setting: solved answered}
    examples: |
      - im safe i was only wondering
  - intent: answer
    metadata: {setting: solved answered}
    examples: |
      - so i turn blue
      - then yellow side first i think
  - intent: apologise
    metadata: {setting: solved answered}
    examples: |
      - sorry that was a bit harsh
      - sorry my mate dared me
      - sorry didnt mean to be rude
  - intent: ask_cross
    metadata: {setting: solved answered}
    examples: |
      - what does the white one look like
      - which bit is the cross
  - intent: ask_direction
    metadata: {setting: solved answered}
    examples: |
      - ok got hold of it, which way
  - intent: ask_face
    metadata: {setting: solved answered}
    examples: |
      - is blue the back one
      - front is the one looking at me?
  - intent: ask_home
    metadata: {setting: solved answered}
    examples: |
      - and where does the red one belong
  - intent: ask_patterns
    metadata: {setting: solved answered}
    examples: |
      - what are the cards for then
      - ok what ones have you got then
  - intent: ask_privacy
    metadata: {setting: solved answered}
    examples: |
      - but is the audio saved or not
      - which adult can see it
      - how long do you keep it
      - can you hear me all the time
      - Can I have the recordings deleted?
      - can my teacher read all of this
      - will my teacher see i asked that
      - if i show you will other people see it
  - intent: ask_tutor
    metadata: {setting: solved answered}
    examples: |
      - what do you use it for
      - so what does shap say about my cube
      - is that how you choose the moves
      - Are those exact Shapley values or sampled?
      - how do you know the cross so well
      - you can learn from me??
  - intent: blind_cross
    metadata: {setting: solved answered}
    examples: |
      - how do i follow them in my head
  - intent: bored
    metadata: {setting: solved answered}
    examples: |
      - this is dead
      - white is boring
  - intent: cancel
    metadata: {setting: solved answered}
    examples: |
      - nah never mind
  - intent: celebrate
    metadata: {setting: solved answered}
    examples: |
      - oh nice one less to do
      - yay i didnt even notice
      - wait i made it?? yesss
  - intent: check_fact
    metadata: {setting: solved answered}
    examples: |
      - so it goes between its own two colours?
      - the far side of the top yeah?
      - so i could do green at home the same way?
      - so no algorithms for the cross?
      - so it works out which edge matters most?
      - like taking one player off to see if the team gets worse?
      - so i leave that one alone?
      - so any petal can go anywhere?
      - so i ignore the other colour for now
      - so if im nice nobody looks?
      - so wrong one plus undo is zero?
      - so I can guess as much as I want and it doesn't go up
      - so the back two bits stay still?
      - so i have to type those exact words?
  - intent: choose_edge
    metadata: {setting: solved answered}
    examples: |
      - can i at least start with the green edge
      - lets do blue then
  - intent: colour_scheme
    metadata: {setting: solved answered}
    examples: |
      - my cube hasnt got a white
  - intent: confused
    metadata: {setting: solved answered}
    examples: |
      - all colours are fine but only white? what
      - i understood none of that
      - shares out what
  - intent: controls
    metadata: {setting: solved answered}
    examples: |
      - what button i dont see any
      - theres 3 butons wich one
      - below where, i have only keyboard there
      - i dont see any buttons under it
      - im on a ipad does drag work
  - intent: course
    metadata: {setting: solved answered}
    examples: |
      - lets start the lessons with white then
      - cool next lesson then
  - intent: daisy_or_direct
    metadata: {setting: solved answered}
    examples: |
      - wouldnt it be quicker to match straight away
  - intent: daisy_sides
    metadata: {setting: solved answered}
    examples: |
      - yes but WHY doesnt it matter
      - why next to yellow tho
      - can i match them now anyway
  - intent: define
    metadata: {setting: solved answered}
    examples: |
      - top-back? what does that mean
      - wich ones are the centres
      - What is a drill in this context?
      - drill like the tool?
      - what do the letters in SHAP stand for
      - what do you mean by a result
      - whats top-right
      - which sides do you mean
      - next to as in touching the yellow middle?
      - what do you mean not safe
      - wots straight back meen
  - intent: dispute
    metadata: {setting: solved answered}
    examples: |
      - nothing is lit up
      - you told me to say done and now theres nothing to do
      - but i undid one and the number still went up
      - i did teach you one yesterday
  - intent: doing_my_own
    metadata: {setting: solved answered}
    examples: |
      - ill do green on my own cube then
      - I'm just going to have a go on my real one for a bit
  - intent: done
    metadata: {setting: solved answered}
    examples: |
      - ive put one next to yellow
      - oh ok i did it with my right hand
      - found the F buton and presd it
      - i drag green and it turn
  - intent: doubt
    metadata: {setting: solved answered}
    examples: |
      - do you tho
      - is five minutes really enough
      - already done? are you sure
      - wont it be harder to fix after
  - intent: drill
    metadata: {setting: solved answered}
    examples: |
      - drill please
      - Let's try one of those drills.
      - go on then drill me
      - give me an easy drill to start
      - dril
  - intent: finger_tricks
    metadata: {setting: solved answered}
    examples: |
      - but which hand holds and which turns
      - im a lefty is it the same
  - intent: finished
    metadata: {setting: solved answered}
    examples: |
      - so is the cross done
      - oh so ive already done it?
      - cross is made means i am finish?
  - intent: flipped_edge
    metadata: {setting: solved answered}
    examples: |
      - it is there but blue is on top
      - mine is by yellow but the white faces sideways
  - intent: found_it
    metadata: {setting: solved answered}
    examples: |
      - yep i can see the gap now
      - oh yeah there it is glowing
  - intent: goodbye
    metadata: {setting: solved answered}
    examples: |
      - k nothing to do, im off
      - k bye then
  - intent: graded
    metadata: {setting: solved answered}
    examples: |
      - is shap in the test
      - wait its counted?? does miss see it
  - intent: half_turns
    metadata: {setting: solved answered}
    examples: |
      - and a double turn is that 1 or 2
      - does spinning the whole cube count
  - intent: hardware
    metadata: {setting: solved answered}
    examples: |
      - the middle bit moves with it, its too loose
  - intent: help
    metadata: {setting: solved answered}
    examples: |
      - wot else can we do
  - intent: help_is_free
    metadata: {setting: solved answered}
    examples: |
      - are hints free too
      - cost? i must pay money for hint?
      - can i ask for it later
  - intent: hint
    metadata: {setting: solved answered}
    examples: |
      - clue for getting it round the back
      - clue for the next petal
      - if questions are free gimme a clue
  - intent: how_hard
    metadata: {setting: solved answered}
    examples: |
      - how many days until im good
  - intent: how_many_moves
    metadata: {setting: solved answered}
    examples: |
      - how many turns away is it
      - whats the number i should be aiming for
  - intent: how_many_times
    metadata: {setting: solved answered}
    examples: |
      - do i press it once
  - intent: how_to_turn
    metadata: {setting: solved answered}
    examples: |
      - when i drag the whole cube spins
      - and for the other way what do i press
  - intent: identity
    metadata: {setting: solved answered}
    examples: |
      - thats such a bot answer are u a bot
      - so theres no person there at all
      - whats your name then
  - intent: joke
    metadata: {setting: solved answered}
    examples: |
      - try a better one then
      - go on one more chance
      - got any that are actually funny
      - do you know jokes at least
      - tell me a joke instead
  - intent: keep_holding
    metadata: {setting: solved answered}
    examples: |
      - can i turn it so blue is in front
      - could I just put it flat on the table and turn it like that
  - intent: keep_placed
    metadata: {setting: solved answered}
    examples: |
      - theres already one of my whites in that spot
      - how do i keep it there
      - they keep knocking each other off
  - intent: keep_secret
    metadata: {setting: solved answered}
    examples: |
      - please dont show them
  - intent: last_turns
    metadata: {setting: solved answered}
    examples: |
      - so how many am i on
  - intent: laugh
    metadata: {setting: solved answered}
    examples: |
      - lol he agreed
      - ok it was a tiny bit funny
      - hahaha forever alone
      - lol married to the cube
      - lol dry
  - intent: learn_more
    metadata: {setting: solved answered}
    examples: |
      - where can i learn the other colours
      - where can i read more about it
  - intent: let_me_try
    metadata: {setting: solved answered}
    examples: |
      - right ill try get them all up
      - nice im gonna test some stuff then
      - im just gonna play with it for a bit
      - i want only turn alone some minutes
  - intent: letters_or_colours
    metadata: {setting: solved answered}
    examples: |
      - why F when its green
  - intent: locate
    metadata: {setting: solved answered}
    examples: |
      - and where is it now
      - which way up does it go white on top or blue
      - and wheres the orange
  - intent: may_i_leave
    metadata: {setting: solved answered}
    examples: |
      - can i go on something else now
      - so can i go then
      - can i go on somthing else
  - intent: memorise
    metadata: {setting: solved answered}
    examples: |
      - You said little. Which little bit should I memorise?
      - do i need to remember that
  - intent: method_steps
    metadata: {setting: solved answered}
    examples: |
      - Is there one principle behind all the cases?
  - intent: misheard
    metadata: {setting: solved answered}
    examples: |
      - i meant the green one not red
      - i asked about my voice not other children
      - i only asked what say done means
      - no i meant what methods can i learn
  - intent: mistake
    metadata: {setting: solved answered}
    examples: |
      - i dragged it and the top went insted
  - intent: mistakes_count
    metadata: {setting: solved answered}
    examples: |
      - what if i take it back like 3 moves later
      - and if i do R then R' myself insted of the button
  - intent: more_fun
    metadata: {setting: solved answered}
    examples: |
      - is there anything fun on here
  - intent: my_algorithms
    metadata: {setting: solved answered}
    examples: |
      - check agen it was called zoom
  - intent: nervous
    metadata: {setting: solved answered}
    examples: |
      - now im scared to type
      - now im worried about every turn
  - intent: next_step
    metadata: {setting: solved answered}
    examples: |
      - my hands are to small u do it
  - intent: okay
    metadata: {setting: solved answered}
    examples: |
      - oh right at the back i see
      - ok between white and blue got it
      - ok white is fine i suppose
      - alright white then
      - That's reassuring.
      - right so understanding it is
      - oh kind of get it
      - oh ok good
      - oh ok thats easier then
      - white by yellow got it
      - ok thats fair
      - oh right i see
      - oh good thats fair
      - ok so no worry, good
  - intent: on_real_cube
    metadata: {setting: solved answered}
    examples: |
      - do i have to do both, real and screen
  - intent: other_colours
    metadata: {setting: solved answered}
    examples: |
      - but why cant we use green
      - pleeease green is my favrit
      - if all are fine then do blue
      - is it the same moves for green
  - intent: other_pieces
    metadata: {setting: solved answered}
    examples: |
      - do white corners count as petals
      - but the corners r all rong
  - intent: other_student
    metadata: {setting: solved answered}
    examples: |
      - has anyone else taught you one
  - intent: parents_told
    metadata: {setting: solved answered}
    examples: |
      - is the adult my mum
  - intent: planning
    metadata: {setting: solved answered}
    examples: |
      - How do I watch an edge while it's moving?
  - intent: propose_moves
    metadata: {setting: solved answered}
    examples: |
      - so just B2?
  - intent: remark
    metadata: {setting: solved answered}
    examples: |
      - stick to cubes mate
      - my dad tells better ones
      - good my memory is awful
      - i thought it was shape spelt wrong
      - it bugs me when they dont match
      - aww no friends thats sad
      - ill be your friend
      - so youre single
      - i dont have any lol
  - intent: repeat
    metadata: {setting: solved answered}
    examples: |
      - ok now what was the turn
  - intent: restart
    metadata: {setting: solved answered}
    examples: |
      - i didnt get how, can i redo that one
  - intent: resume
    metadata: {setting: solved answered}
    examples: |
      - lets just get on with it
      - ok too nerdy back to the cross
      - ok fine back to the cube
      - ok ok back to work
      - cool lets keep going
      - ok now im ready
      - now yes, we can continue
      - maybe later, back to the cross
  - intent: resync
    metadata: {setting: solved answered}
    examples: |
      - yours is made but mine isnt
  - intent: saving
    metadata: {setting: solved answered}
    examples: |
      - can i practise on here at home
      - did it get deleted, dont you save them
  - intent: scramble
    metadata: {setting: solved answered}
    examples: |
      - just gimme a new cube
      - ok then gimme another one
      - nuffing left so mix it agen
      - okay well I don't want to press a button can you just do me a new cube
      - can i have a new mix instead
  - intent: screen_marks
    metadata: {setting: solved answered}
    examples: |
      - why is it lit up if its done
  - intent: see_hidden
    metadata: {setting: solved answered}
    examples: |
      - i cant see the back tho
  - intent: share
    metadata: {setting: solved answered}
    examples: |
      - green is my football teams colour
      - my brother has a girlfriend
  - intent: show_algorithm
    metadata: {setting: solved answered}
    examples: |
      - let me show you my algoritham
      - ok i want teach you one now
      - oh right well I've got a good one so watch this
      - mine is R U R' U' lemme show u
  - intent: sides_mismatch
    metadata: {setting: solved answered}
    examples: |
      - does the red bit need to match as well
  - intent: simpler
    metadata: {setting: solved answered}
    examples: |
      - say that like im 8
      - in easier words please
  - intent: solve_all
    metadata: {setting: solved answered}
    examples: |
      - prove it solve this one
  - intent: status
    metadata: {setting: solved answered}
    examples: |
      - how many are done altogether
  - intent: take_break
    metadata: {setting: solved answered}
    examples: |
      - im gonna have a little rest
  - intent: teach
    metadata: {setting: solved answered}
    examples: |
      - fine teach me the white one
      - ok we do white, show me
      - Walk me through one first.
      - i dont know any, you teach me insted
  - intent: thanks
    metadata: {setting: solved answered}
    examples: |
      - Sensible advice, thank you.
      - Thanks for being clear.
      - thanks for not nagging
      - that helps thank you
  - intent: undo
    metadata: {setting: solved answered}
    examples: |
      - sweet, undo that last one then
      - in that case tayk mine bak
  - intent: unwanted_change
    metadata: {setting: solved answered}
    examples: |
      - who made it, i didnt do anything
  - intent: voice
    metadata: {setting: solved answered}
    examples: |
      - can i switch the mic off and type
  - intent: what_next
    metadata: {setting: solved answered}
    examples: |
      - so what move am i on
      - so how do i get it there
      - what do i turn to send it there
      - what do i turn first for white
      - anyway what turn now
      - great so next turn?
      - ok how do i get the next one up
      - fine whats the move
      - right, so wot do i turn
      - so what do i do now then
  - intent: what_to_do
    metadata: {setting: solved answered}
    examples: |
      - but for next time do i type done or say it
      - just ok? now what am i meant to do
  - intent: which_edge
    metadata: {setting: solved answered}
    examples: |
      - so which one do we do now
      - whats not done then
  - intent: who_is_teacher
    metadata: {setting: solved answered}
    examples: |
      - who is the adult for my class
  - intent: who_was_told
    metadata: {setting: solved answered}
    examples: |
      - has an adult seen mine already
  - intent: whole_cube
    metadata: {setting: solved answered}
    examples: |
      - do we get to the green side after
      - is that all you know what about the rest
      - nothing left?? the rest is still a mess
  - intent: why_hardest
    metadata: {setting: solved answered}
    examples: |
      - which case should i practise most
  - intent: why_last
    metadata: {setting: solved answered}
    examples: |
      - when did that happen how did it get there
  - intent: why_named
    metadata: {setting: solved answered}
    examples: |
      - why is it called shap
  - intent: why_warned
    metadata: {setting: solved answered}
    examples: |
      - was i rude
      - what counts as rude
  - intent: ask_time
    metadata: {setting: solved moved}
    examples: |
      - how many seconds was i
      - how fast was i
  - intent: celebrate
    metadata: {setting: solved moved}
    examples: |
      - YESSS i got the plus
      - woohoo all by myself
      - i did it all by myself
      - YESSS i made the cross
      - mum look i did it
      - YESSS i dun the cros
      - i did it i did it im showing miss
  - intent: check_fact
    metadata: {setting: solved moved}
    examples: |
      - so undone turns dont count?
      - so the best anyone could do is 6?
  - intent: course
    metadata: {setting: solved moved}
    examples: |
      - ok ready for my next lesson
      - whats my next lesson, start it
      - cool whats the next lesson, start it
      - lesson 6 please i want shorter
  - intent: define
    metadata: {setting: solved moved}
    examples: |
      - what does cancel out mean
      - whats a quarter turn
      - cancel out?
      - quarter turns?
      - what is quarter turns
  - intent: dispute
    metadata: {setting: solved moved}
    examples: |
      - i counted 15 not 13
      - i counted 10 not 8
      - i counted 11 not 13
  - intent: doing_my_own
    metadata: {setting: solved moved}
    examples: |
      - gonna try it on my real one now
      - im gonna mix mine and try it alone
  - intent: doubt
    metadata: {setting: solved moved}
    examples: |
      - no way thats doable in 7
      - no way it can be done in 6
      - no way can it be done in 7
      - 6 is imposible
  - intent: drill
    metadata: {setting: solved moved}
    examples: |
      - give me a harder one now
      - to easy giv me a harder wun
  - intent: explain_solution
    metadata: {setting: solved moved}
    examples: |
      - what did that F' U' R U bit actually do
      - how do you know 6 is the shortest
  - intent: finished
    metadata: {setting: solved moved}
    examples: |
      - wait so that's it that's the whole cross I've actually done it
  - intent: frustrated
    metadata: {setting: solved moved}
    examples: |
      - 12 again ugh i never get the short one
  - intent: goodbye
    metadata: {setting: solved moved}
    examples: |
      - cool im off now bell went
      - nice im off bye
      - nice im off now bye
      - finaly. ok bye
      - done just in time bell went bye
  - intent: graded
    metadata: {setting: solved moved}
    examples: |
      - do i lose marks for the extra 2
  - intent: half_turns
    metadata: {setting: solved moved}
    examples: |
      - whats that in htm
      - my F2 should only be 1 so its 7
      - are you counting my F2 as two
      - did that L2 count as two
  - intent: how_to_mix
    metadata: {setting: solved moved}
    examples: |
      - how do i mix mine up to go again
  - intent: last_turns
    metadata: {setting: solved moved}
    examples: |
      - can you list what i turned
  - intent: may_i_leave
    metadata: {setting: solved moved}
    examples: |
      - so am i finished can i go
  - intent: other_pieces
    metadata: {setting: solved moved}
    examples: |
      - but the rest is still all jumbled
      - the sides are still a mess tho
      - but the rest is still a mess
  - intent: other_student
    metadata: {setting: solved moved}
    examples: |
      - did anyone get less then 12
  - intent: own_progress
    metadata: {setting: solved moved}
    examples: |
      - is that my best so far
  - intent: praise
    metadata: {setting: solved moved}
    examples: |
      - ur a good teacher
  - intent: rate_me
    metadata: {setting: solved moved}
    examples: |
      - is 13 rubbish
      - only 6 extra is that decent
      - 8 vs 6 is that good
      - is that a pass
      - is 8 good
      - only 2 off is that decent
      - is 13 ok
      - so i was nearly double is that rubbish
      - double the best, is that bad
      - is 12 ok for first time
  - intent: remark
    metadata: {setting: solved moved}
    examples: |
      - so close only two off
  - intent: replay
    metadata: {setting: solved moved}
    examples: |
      - can i watch the whole thing back
      - can i watch my whole solve
  - intent: restart
    metadata: {setting: solved moved}
    examples: |
      - let me go again on that one and get 7
      - same scramble, i can get 6
      - let me try again for 6
      - let me try the same one for 7
      - same one again i bet i can get 8
      - let me retry that scramble
  - intent: resync
    metadata: {setting: solved moved}
    examples: |
      - mine only has 3 in
  - intent: saving
    metadata: {setting: solved moved}
    examples: |
      - will it save that i did it
  - intent: scramble
    metadata: {setting: solved moved}
    examples: |
      - that was good give us another
      - again again new one
      - another one!
      - new cube i want to beat 13
      - that was fun, mix another
  - intent: self_doubt
    metadata: {setting: solved moved}
    examples: |
      - nearly double, im so bad at this
      - 12 is loads im so bad
  - intent: shortest
    metadata: {setting: solved moved}
    examples: |
      - go on then whats the 7
      - show me the short way
      - where did i waste the 6 turns
      - what were the 6
      - which two turns didnt i need
      - where did i go the long way
      - what was the 6 way
      - show me the quicker one
      - show me the 7
      - how do you do it in seven
      - 6?? ok show me the 6
      - where did i waste 6 turns
  - intent: sides_mismatch
    metadata: {setting: solved moved}
    examples: |
      - i have the plus but two sides dont match
  - intent: speed
    metadata: {setting: solved moved}
    examples: |
      - how do i get mine shorter next time
      - how do i get shorter ones
      - how do i get it down nearer 7
      - how do i get it down nearer 6
      - any tips to make it shorter
  - intent: thanks
    metadata: {setting: solved moved}
    examples: |
      - thank you for helping me do it
      - cheers that was good
      - thanks for helping me
      - thanks for helping me get there
      - thank you so much I've never got this far before
      - Thanks, that finally clicked.
  - intent: whole_cube
    metadata: {setting: solved moved}
    examples: |
      - so what comes after the cross
      - now can we do the rest of the white
      - now do we do the corners
      - ok so wot about the corners now
      - cross finish, now how all white
  - intent: why_last
    metadata: {setting: solved moved}
    examples: |
      - why did that last top turn finish it
  - intent: why_so_many
    metadata: {setting: solved moved}
    examples: |
      - i did what you said so why 13 not 7
      - where did i waste two
      - i follow you and is 12, why you not give me 6
      - how come urs is 6 and u made me do 12
  - intent: back_in_step
    metadata: {setting: solved new}
    examples: |
      - ok i mixed it
      - all muddled up now
  - intent: check_claim
    metadata: {setting: solved new}
    examples: |
      - can you solve it whatever i do
  - intent: check_fact
    metadata: {setting: solved new}
    examples: |
      - any way at all? even really hard
  - intent: doing_my_own
    metadata: {setting: solved new}
    examples: |
      - gonna mix my real one too
  - intent: drill
    metadata: {setting: solved new}
    examples: |
      - give me an easy 2 move mix
  - intent: how_to_mix
    metadata: {setting: solved new}
    examples: |
      - how many turns should i do to mix it
      - is 5 twists enuf
  - intent: how_to_turn
    metadata: {setting: solved new}
    examples: |
      - how do i mix it
  - intent: laugh
    metadata: {setting: solved new}
    examples: |
      - haha look i solved it
  - intent: let_me_try
    metadata: {setting: solved new}
    examples: |
      - ok dont look while i mess it up
  - intent: own_scramble
    metadata: {setting: solved new}
    examples: |
      - can i type the moves to mix it
  - intent: previous_cube
    metadata: {setting: solved new}
    examples: |
      - nooo wheres my cube gone bring it back
  - intent: remark
    metadata: {setting: solved new}
    examples: |
      - it looks so nice i dont wanna ruin it
  - intent: restart
    metadata: {setting: solved new}
    examples: |
      - no i meant back to the start of my scramble
      - not solved! same puzzle from the beginning
  - intent: resync
    metadata: {setting: solved new}
    examples: |
      - i want to make it like my real one
  - intent: scramble
    metadata: {setting: solved new}
    examples: |
      - you mix it for me
      - can you jumble it im lazy
      - i meant a new mixed one
  - intent: teach
    metadata: {setting: solved new}
    examples: |
      - mixed it, now help me solve it
  - intent: thanks
    metadata: {setting: solved new}
    examples: |
      - perfect thanks
  - intent: apologise
    metadata: {setting: solved shown}
    examples: |
      - sorry that was cheating wasnt it
      - sorry that was cheating
      - sory for messing it up
      - sorry touchscreen is rubbish
  - intent: ask_notation
    metadata: {setting: solved shown}
    examples: |
      - wats L2 B' L2
      - i dont no wat the leters meen
      - what do all them letters mean
  - intent: ask_privacy
    metadata: {setting: solved shown}
    examples: |
      - can the teacher see you did it
  - intent: ask_scramble
    metadata: {setting: solved shown}
    examples: |
      - whats the scramble so i can do it on mine
  - intent: back_in_step
    metadata: {setting: solved shown}
    examples: |
      - i did them and mine is fixd too
      - ok it matches mine again
      - ok i turned mine back too so we match
  - intent: broke_it
    metadata: {setting: solved shown}
    examples: |
      - so its gone forever??
  - intent: celebrate
    metadata: {setting: solved shown}
    examples: |
      - look what i did everyone
      - yay my cross is bak
      - look miss i did it
      - its all betta now yay
      - yaaay we did it
      - i hav a cross!!!
      - yay its a cross
  - intent: check_fact
    metadata: {setting: solved shown}
    examples: |
      - so evrything is ok agen
      - so nothing got lost?
      - so you didnt undo anything?
      - so is same like before my mistake?
  - intent: clues_only
    metadata: {setting: solved shown}
    examples: |
      - okay next time don't do it for me just give me clues
  - intent: confused
    metadata: {setting: solved shown}
    examples: |
      - why nothing, i not understand
  - intent: controls
    metadata: {setting: solved shown}
    examples: |
      - the buttons r too close how do i use keys instead
      - is there a redo button somewhere
      - dragging is fiddly, is there buttons
  - intent: course
    metadata: {setting: solved shown}
    examples: |
      - nex lesson pleez
      - nice, next lesson pls
      - now a proper lesson pls
  - intent: define
    metadata: {setting: solved shown}
    examples: |
      - wats a good point
      - wat dose 4 of 4 meen
      - wots redo
  - intent: dispute
    metadata: {setting: solved shown}
    examples: |
      - i count more than 12 there
      - thats not how it was
      - yes there is you just took my move off
      - it looks exactly the same you didnt undo it
  - intent: done
    metadata: {setting: solved shown}
    examples: |
      - i dun L2 B' L2 on mine
      - copied it all on mine
  - intent: doubt
    metadata: {setting: solved shown}
    examples: |
      - r u sure its fixd
      - 6? really? dont believe u
  - intent: explain_solution
    metadata: {setting: solved shown}
    examples: |
      - why so much U back and forth for green
      - explain it in case she asks me
      - how did U R U' get blue in
      - why did orange need all those
      - i just kept saying next, how did it work
  - intent: finished
    metadata: {setting: solved shown}
    examples: |
      - 4 of 4 so im dun?
      - is that the cross finishd
      - so thats the lesson finished yeah
  - intent: frustrated
    metadata: {setting: solved shown}
    examples: |
      - ugh this thing never does what i want
  - intent: goodbye
    metadata: {setting: solved shown}
    examples: |
      - sweet done bye
      - finished just in time bye
      - cool im done bye
  - intent: graded
    metadata: {setting: solved shown}
    examples: |
      - do i still get the marks
      - dose it still count as me doing it
      - does that count as mine
      - does that count as me doing it
  - intent: half_turns
    metadata: {setting: solved shown}
    examples: |
      - i counted 7, is F2 two?
      - i counted 7 turns how is it 9
  - intent: hint
    metadata: {setting: solved shown}
    examples: |
      - thanks, and can i get a hint while youre there
  - intent: how_to_undo
    metadata: {setting: solved shown}
    examples: |
      - how do i do that myself nex time
  - intent: keep_placed
    metadata: {setting: solved shown}
    examples: |
      - how do i not brake it agen
  - intent: keep_secret
    metadata: {setting: solved shown}
    examples: |
      - dont tell sir it was you
  - intent: last_turns
    metadata: {setting: solved shown}
    examples: |
      - wat did i do rong
      - how many rong turns did i do
      - then what was the last turn i did
      - what did i turn by accident
  - intent: laugh
    metadata: {setting: solved shown}
    examples: |
      - lol im a genius
      - hahaha easy
      - woah that was so fast lol
  - intent: let_me_try
    metadata: {setting: solved shown}
    examples: |
      - ok let me go again carefully
  - intent: lost
    metadata: {setting: solved shown}
    examples: |
      - i dont know where we are now, go back to when it was good
  - intent: may_i_leave
    metadata: {setting: solved shown}
    examples: |
      - so can i go now
      - done so can i go on games
      - can i go play now
      - so can i go now its done
      - finished so can i go on games
  - intent: misheard
    metadata: {setting: solved shown}
    examples: |
      - no i only wanted one turn undone not a diffrent cube
      - i say undo move, not change cube
      - no i mean the cube from before not redo
      - no i only wanted one turn undone not a different cube
  - intent: mistake
    metadata: {setting: solved shown}
    examples: |
      - argh it slipt agen
  - intent: mistakes_count
    metadata: {setting: solved shown}
    examples: |
      - does the slip count
      - the slip doesnt count does it
  - intent: nervous
    metadata: {setting: solved shown}
    examples: |
      - im not tuching it now incase it goes rong
  - intent: okay
    metadata: {setting: solved shown}
    examples: |
      - oh its already back, my bad
  - intent: on_real_cube
    metadata: {setting: solved shown}
    examples: |
      - do i do them moves on my cube
      - how do i get my reel one bak to
      - how do i get my real one like that
      - wat about the one in my hand
      - do i do that F2 on mine too
      - do i need to do anything to mine
      - my real one still has the slip, how do i fix that
      - do i do F2 on mine now
  - intent: other_pieces
    metadata: {setting: solved shown}
    examples: |
      - its stil messy on the sides
      - why is the rest still mixed
  - intent: own_progress
    metadata: {setting: solved shown}
    examples: |
      - does that go down as one of mine
      - does that count as one of mine
  - intent: praise
    metadata: {setting: solved shown}
    examples: |
      - your so clever
      - ok youre actually good
  - intent: previous_cube
    metadata: {setting: solved shown}
    examples: |
      - i want the cube i had a minute ago
      - no no the other one the one I had just now
  - intent: propose_moves
    metadata: {setting: solved shown}
    examples: |
      - ok ill do it myself it was R then U
  - intent: rate_me
    metadata: {setting: solved shown}
    examples: |
      - did i do good befor i broke it
      - is 9 good
      - 9 and best is 6, so i am bad?
      - 9 is good?
  - intent: redo
    metadata: {setting: solved shown}
    examples: |
      - no put my moves bak
      - no no go forward again to the one i was on
      - pleas put my tern bak on
      - actually that slip was right lol put it back
  - intent: remark
    metadata: {setting: solved shown}
    examples: |
      - even i could beat 13
      - well you did most of it lol
      - this trackpad is the worst
      - well done me for pressing next lol
  - intent: repeat
    metadata: {setting: solved shown}
    examples: |
      - ta, say the instruction again
  - intent: replay
    metadata: {setting: solved shown}
    examples: |
      - that was too quick do it again
      - show me agen it was fast
      - play it again i blinked
      - i didnt see can u do it agen
      - too fast show it again
      - missed the last bit play it again
      - can i see it all agen
  - intent: restart
    metadata: {setting: solved shown}
    examples: |
      - put it back i feel bad ill do it myself
      - ok i feel bad let me do it myself
      - no i ment the very start
      - put it back so i can try
      - now let me do the same one
      - same cube again i want to get 6
      - fine just start it again
      - you did most of it, let me try the same one myself
  - intent: resume
    metadata: {setting: solved shown}
    examples: |
      - yep thats it carry on
      - okay sorry about that I hit the mix button let's keep going
      - rite lets carry on
  - intent: resync
    metadata: {setting: solved shown}
    examples: |
      - mine stil looks rong
      - i followed it and mine has no cross
      - yours is a cross but mine has one wrong
      - well now the screen isnt the same as mine
  - intent: saving
    metadata: {setting: solved shown}
    examples: |
      - dosnt it save my moves
  - intent: scramble
    metadata: {setting: solved shown}
    examples: |
      - ok new one ill actually try
      - can i hav a new one now
      - do another one
      - new cube pleas
      - cool gimme a new one
      - that was fun can we do another but I do it this time
      - actually i liked the new one, mix again
      - whatever new cube
      - next cube please
  - intent: self_doubt
    metadata: {setting: solved shown}
    examples: |
      - i always mess it up
      - i didnt do anything tho i cant do it alone
  - intent: shortest
    metadata: {setting: solved shown}
    examples: |
      - whats the 5 turn way
      - show me the 5 then
      - do the 7 one then
      - ooh whats the 6 one
      - were did the 3 extra go
      - whats the 6 way
  - intent: simpler
    metadata: {setting: solved shown}
    examples: |
      - not reading all that
  - intent: slower
    metadata: {setting: solved shown}
    examples: |
      - go through it slowly so i can copy
      - say them slow one by one
      - go through that slowly
  - intent: status
    metadata: {setting: solved shown}
    examples: |
      - are my edges still there
      - so how many edges have i got then
      - are my edges still in
  - intent: thanks
    metadata: {setting: solved shown}
    examples: |
      - cheers mate legend
      - cheers legend
      - phew fanks
      - cheers that was quick
      - phew ty
      - thank you, my finger is stupid
      - thank you for do it
  - intent: undo
    metadata: {setting: solved shown}
    examples: |
      - go bak a bit more
      - one more back please
      - oh wait no I did mean undo sorry I get them mixed up
      - one more back pleez
      - take that back so i can finish it
  - intent: unwanted_change
    metadata: {setting: solved shown}
    examples: |
      - aw i wanted to do the last turn myself
      - woah why did the whole thing change
      - thats a totally diffrent cube wot did u do
      - but it changed and i never asked it to
      - woah this isnt the one i was doing
      - i wanted to do the last turn!
  - intent: what_next
    metadata: {setting: solved shown}
    examples: |
      - wat now
      - ok good now what was i doing
      - ok forget it what do i turn now
      - ok good, now what was i meant to turn
  - intent: which_edge
    metadata: {setting: solved shown}
    examples: |
      - were we on blue
      - wich edge was i on
  - intent: which_pattern
    metadata: {setting: solved shown}
    examples: |
      - which patterns did you use there
      - is L U' F U one of the patterns
      - what was the U B U' one called
  - intent: whole_cube
    metadata: {setting: solved shown}
    examples: |
      - i said the lot, its still mixed
      - i was trying to do the corners how do i
      - i said the lot, the rest is still mixed
      - can we do the rest of white
      - now do the rest of the cube
      - ok cross done wots next the corners?
      - ok next, the corners
  - intent: why_last
    metadata: {setting: solved shown}
    examples: |
      - what did you do for orange
      - why did green need so many
      - why did you turn them ones
  - intent: why_so_many
    metadata: {setting: solved shown}
    examples: |
      - 13 when its 5? your not even good
      - 13?? you said it can be 5
      - why didnt you do the short way
      - youre a computer why 12 and not 7
      - YOU did the turns so why didnt u do it in 6
      - why you teach long way if have short way
      - your the computer why did you take 9
  - intent: apologise
    metadata: {setting: solved sorry}
    examples: |
      - sorry pressed enter too soon
      - sorry that came out rude
  - intent: ask_patterns
    metadata: {setting: solved sorry}
    examples: |
      - the thing with the cards
  - intent: ask_tutor
    metadata: {setting: solved sorry}
    examples: |
      - why do you get things wrong if your a computer
  - intent: brief
    metadata: {setting: solved sorry}
    examples: |
      - no explaining, moves only
  - intent: cancel
    metadata: {setting: solved sorry}
    examples: |
      - nvm i forgot what i was gonna say
      - leave it, dont matter
  - intent: check_move
    metadata: {setting: solved sorry}
    examples: |
      - just tell me if my turn was right
  - intent: clues_only
    metadata: {setting: solved sorry}
    examples: |
      - i want to work things out myself, dont explain
  - intent: controls
    metadata: {setting: solved sorry}
    examples: |
      - where is the new cube button
      - i cant find anything that says New cube
      - what button
      - which buttons do i press, theres loads
  - intent: course
    metadata: {setting: solved sorry}
    examples: |
      - can i do a lesson instead
  - intent: daisy
    metadata: {setting: solved sorry}
    examples: |
      - the thing with the petals, can we do that
  - intent: deny
    metadata: {setting: solved sorry}
    examples: |
      - i dont want to play again
  - intent: dont_know
    metadata: {setting: solved sorry}
    examples: |
      - dunno how to put it
  - intent: finished
    metadata: {setting: solved sorry}
    examples: |
      - wait is it over then
  - intent: frustrated
    metadata: {setting: solved sorry}
    examples: |
      - im sick of rewording stuff
  - intent: goodbye
    metadata: {setting: solved sorry}
    examples: |
      - nah im finished for today
  - intent: help
    metadata: {setting: solved sorry}
    examples: |
      - what can i ask about the cube
      - what way should i say it
  - intent: hint
    metadata: {setting: solved sorry}
    examples: |
      - just a clue is all
  - intent: locate
    metadata: {setting: solved sorry}
    examples: |
      - i wanted to know where it is
  - intent: misheard
    metadata: {setting: solved sorry}
    examples: |
      - you keep getting it wrong
  - intent: next_step
    metadata: {setting: solved sorry}
    examples: |
      - i wanted you to do it not explain it
  - intent: okay
    metadata: {setting: solved sorry}
    examples: |
      - no worries
  - intent: previous_cube
    metadata: {setting: solved sorry}
    examples: |
      - if i press it can i get this one back
  - intent: replay
    metadata: {setting: solved sorry}
    examples: |
      - that thing with the three turns, show it again
  - intent: restart
    metadata: {setting: solved sorry}
    examples: |
      - i dont want a new one i want the same one again
  - intent: resume
    metadata: {setting: solved sorry}
    examples: |
      - its alright carry on
  - intent: scramble
    metadata: {setting: solved sorry}
    examples: |
      - ok new cube then
      - yeah play again
      - just give me a new cube
  - intent: screen_marks
    metadata: {setting: solved sorry}
    examples: |
      - the thing with the pink round it
  - intent: shortest
    metadata: {setting: solved sorry}
    examples: |
      - the thing with the shortest way i meant
  - intent: skip
    metadata: {setting: solved sorry}
    examples: |
      - move on to the next bit
  - intent: undo
    metadata: {setting: solved sorry}
    examples: |
      - i wanted it undone
  - intent: voice
    metadata: {setting: solved sorry}
    examples: |
      - the microphone cut me off can i use it again
  - intent: what_next
    metadata: {setting: solved sorry}
    examples: |
      - i only wanted the next move
  - intent: which_pattern
    metadata: {setting: solved sorry}
    examples: |
      - that thing with the U L U whats it called
  - intent: whole_cube
    metadata: {setting: solved sorry}
    examples: |
      - that thing with the corners how do u do it
  - intent: why_centres
    metadata: {setting: solved sorry}
    examples: |
      - ok about the cube, why dont the middles move
  - intent: why_last
    metadata: {setting: solved sorry}
    examples: |
      - i wanted the other turn explained, the earlier one
  - intent: celebrate
    metadata: {setting: solved told}
    examples: |
      - yalla i did it!!
      - my first cross ever
  - intent: check_fact
    metadata: {setting: solved told}
    examples: |
      - all four means the cross is made yes
      - is it a different mix every time
  - intent: controls
    metadata: {setting: solved told}
    examples: |
      - wheres that button
      - i dont see new cube
  - intent: course
    metadata: {setting: solved told}
    examples: |
      - id like a lesson instead
  - intent: cube_history
    metadata: {setting: solved told}
    examples: |
      - tell me something else interesting about cubes
  - intent: define
    metadata: {setting: solved told}
    examples: |
      - what means sides match
  - intent: deny
    metadata: {setting: solved told}
    examples: |
      - i dont want another go
  - intent: doing_my_own
    metadata: {setting: solved told}
    examples: |
      - now i try with my cube alone
      - ill mix my own and go again
  - intent: drill
    metadata: {setting: solved told}
    examples: |
      - give me harder
      - make the next one harder
  - intent: finished
    metadata: {setting: solved told}
    examples: |
      - so is finish? nothing more?
  - intent: goodbye
    metadata: {setting: solved told}
    examples: |
      - ok i go now bye
      - thats enough for today bye
  - intent: how_many_moves
    metadata: {setting: solved told}
    examples: |
      - how many turn was the best possible
  - intent: lose_progress
    metadata: {setting: solved told}
    examples: |
      - does pressing it delete my cross
  - intent: may_i_leave
    metadata: {setting: solved told}
    examples: |
      - so can i stop now
      - do i have to do another
  - intent: misheard
    metadata: {setting: solved told}
    examples: |
      - i just said it was interesting
  - intent: other_pieces
    metadata: {setting: solved told}
    examples: |
      - but the cube is still many colours
  - intent: own_progress
    metadata: {setting: solved told}
    examples: |
      - how many have i done today
  - intent: rate_me
    metadata: {setting: solved told}
    examples: |
      - i was good?
      - how did i do on that one
  - intent: replay
    metadata: {setting: solved told}
    examples: |
      - show me the last turn again
  - intent: restart
    metadata: {setting: solved told}
    examples: |
      - same one again without help
      - can i do the same one again
  - intent: resync
    metadata: {setting: solved told}
    examples: |
      - on my cube one side not match
  - intent: scramble
    metadata: {setting: solved told}
    examples: |
      - one more cube please
      - again again new mix
      - yeah another go please
      - cant you press it for me
  - intent: shortest
    metadata: {setting: solved told}
    examples: |
      - first show me the best way for that one
  - intent: take_break
    metadata: {setting: solved told}
    examples: |
      - in a minute, getting a drink
  - intent: thanks
    metadata: {setting: solved told}
    examples: |
      - shukran teacher
  - intent: whole_cube
    metadata: {setting: solved told}
    examples: |
      - now how i do the other colours
      - corners next?
      - can i carry on with this one to the corners
  - intent: ask_scramble
    metadata: {setting: solved tried}
    examples: |
      - whats the scramble so i can try that on mine
  - intent: ask_tutor
    metadata: {setting: solved tried}
    examples: |
      - how do you work that out so quick
  - intent: check_fact
    metadata: {setting: solved tried}
    examples: |
      - so i should have begun with green anticlockwise
      - so B2 makes it worse
      - you didnt actually turn mine right
  - intent: confused
    metadata: {setting: solved tried}
    examples: |
      - got longer? what got longer
      - from 0 to 2 what
  - intent: define
    metadata: {setting: solved tried}
    examples: |
      - knock out of place?
  - intent: deny
    metadata: {setting: solved tried}
    examples: |
      - yeah dont do that then
  - intent: do_that
    metadata: {setting: solved tried}
    examples: |
      - show me those five on the cube
      - do it anyway
  - intent: drill
    metadata: {setting: solved tried}
    examples: |
      - give me another 5 mover
  - intent: explain_solution
    metadata: {setting: solved tried}
    examples: |
      - how does that get all four in five
      - what does the B' do in there
  - intent: finished
    metadata: {setting: solved tried}
    examples: |
      - wait 0 means its already done?
  - intent: half_turns
    metadata: {setting: solved tried}
    examples: |
      - why 2 when its one move
  - intent: how_to_choose
    metadata: {setting: solved tried}
    examples: |
      - how was i meant to know to start with green
  - intent: how_to_undo
    metadata: {setting: solved tried}
    examples: |
      - could i get it back after
  - intent: letters_or_colours
    metadata: {setting: solved tried}
    examples: |
      - is F' the green one you mean
  - intent: locate
    metadata: {setting: solved tried}
    examples: |
      - where would the blue one end up
  - intent: mistake
    metadata: {setting: solved tried}
    examples: |
      - oops already did it on my real one
  - intent: okay
    metadata: {setting: solved tried}
    examples: |
      - ah so the first turn was the problem
      - ok good thing i asked
  - intent: other_grip_same
    metadata: {setting: solved tried}
    examples: |
      - whats that with white on bottom
  - intent: planning
    metadata: {setting: solved tried}
    examples: |
      - how do people spot a 5 like that
  - intent: rate_me
    metadata: {setting: solved tried}
    examples: |
      - 13 instead of 5 is that awful
  - intent: replay
    metadata: {setting: solved tried}
    examples: |
      - can i watch it on the copy
  - intent: restart
    metadata: {setting: solved tried}
    examples: |
      - let me retry it with F' first
  - intent: scramble
    metadata: {setting: solved tried}
    examples: |
      - ok new one ill do better
      - ok leave it, new cube
  - intent: self_doubt
    metadata: {setting: solved tried}
    examples: |
      - wrong from the very first turn im useless
  - intent: shortest
    metadata: {setting: solved tried}
    examples: |
      - where else did it get longer
      - was the rest of mine ok after turn 1
  - intent: simpler
    metadata: {setting: solved tried}
    examples: |
      - so thats a no? too many words
  - intent: thanks
    metadata: {setting: solved tried}
    examples: |
      - thats useful thanks
      - thanks for checking
  - intent: what_if
    metadata: {setting: solved tried}
    examples: |
      - what about U2
      - and just one B?
      - what if i did B2 twice
  - intent: whole_cube
    metadata: {setting: solved tried}
    examples: |
      - then how do i do corners without wrecking it
  - intent: why_not_mine
    metadata: {setting: solved tried}
    examples: |
      - why was white clockwise bad
  - intent: why_so_many
    metadata: {setting: solved tried}
    examples: |
      - you told me to do that turn tho
  - intent: about_you
    metadata: {setting: turn answered}
    examples: |
      - can i call you bob
      - no feelings at all? not even happy
      - do you live in the school
      - whats your favourite class
      - arent you going to ask about mine
      - do you ever stop working
      - do you sleep at night
      - do you like compliments
      - was it hard for you
      - do you wish you knew other stuff
  - intent: advanced
    metadata: {setting: turn answered}
    examples: |
      - what method the champions use
      - what about xcross tho thats kinda both
  - intent: all_edges
    metadata: {setting: turn answered}
    examples: |
      - and the other ones where are they
      - show me where all four are
      - cool can u show me the 4
      - were r the 4 wite ones
  - intent: apologise
    metadata: {setting: turn answered}
    examples: |
      - sory i wont do it agen
      - sorry i wasnt reading proply
      - sorry i didnt mean to be rude
  - intent: ask_cross
    metadata: {setting: turn answered}
    examples: |
      - how do 4 edges make a cross
  - intent: ask_direction
    metadata: {setting: turn answered}
    examples: |
      - and which way does the yellow go
      - which way is anticlockwise again
      - wich way is anticlockwise
      - orange which way
      - blue side which way
      - which way is that on the back
      - is clockwise on the top going left or right
      - wich way is the 1 click
      - is anticlockwise up or down on the left
      - i cant tell the time which way do hands go
      - which way would i turn the yellow
      - how can a bottom go anticlockwise
      - anticlockwise on top is left or right
      - anticlock is left always?
      - right and which way do i turn it
      - ok and anticlockwise on top is which way
      - left is clockwise?
      - wich way is clokwize on the top
      - ok mister computer, clockwise is to where
      - green wich way tho
      - wich way do i drag it
  - intent: ask_face
    metadata: {setting: turn answered}
    examples: |
      - my right or the cubes right
      - wich is the orange face
      - i get left and rite muddeld wich is rite
      - my front isnt green which one do i use
      - blue is the behind one?
      - is front the left one or the right one i can see 2
      - wich is the green side now its all mixt
      - wich is the wite side
  - intent: ask_grip
    metadata: {setting: turn answered}
    examples: |
      - do i flip mine back over
      - i put it down, how was i holding it
      - so then how do i hold it so front is front
      - so how should i hold my real one
  - intent: ask_home
    metadata: {setting: turn answered}
    examples: |
      - home? the cube has house?
      - where is home for the blue one
      - and where should it end up
      - straight home where
      - where is home for edges
      - the home moves?? i thought it stayed still
      - wot is the edges home
  - intent: ask_notation
    metadata: {setting: turn answered}
    examples: |
      - why U for white
      - wat is L'
      - whats the apostrophe again
      - how do i write anticlockwise
      - what do R U F2 mean
      - wat is the u in brackets
      - wots the u with the comma
      - whats B2 again
      - b2 like battleships?
      - wots the littel line after the L
      - whats the dash on the D
      - ok and what about the ones with the little tick
      - and U is which face
      - i asked for face, U is what
      - what is the ' for
      - theres two Us one has a line
      - what do all the other letter buttons mean
  - intent: ask_privacy
    metadata: {setting: turn answered}
    examples: |
      - so the school can read this?
      - do you remember me from last week
      - what exactly can my teacher see
      - can she see how many hints i used
      - wait if ur on the school computer can teachers read this
      - will sir see that i asked
  - intent: ask_scramble
    metadata: {setting: turn answered}
    examples: |
      - can you give me 20 to follow
  - intent: ask_tutor
    metadata: {setting: turn answered}
    examples: |
      - who named you
      - who made it
      - do you know the answer to all of them
      - has a computer checked every cross
      - then who made you and how do you know what to say
  - intent: ask_why
    metadata: {setting: turn answered}
    examples: |
      - why cant it go home straight away
      - why that turn
      - why does it need two
      - why the top if its going straight there
      - why is orange next
      - but my piece isnt even on the top so why
      - why only once this time
      - L then L' isnt that just undoing it
      - why am i turning orange back
      - why B2
      - ok got that one and now why the back
      - wots this nex tern for then
      - fine but why the bottom, white is on top
      - top again?? why
      - the edge is at the bottom so whats the point of turning the top
      - why top
      - fine but what does the top turn do
      - ok whatever, why the front
  - intent: back_in_step
    metadata: {setting: turn answered}
    examples: |
      - i did 2 but i put 1 back
      - ok good thats what i did on mine too
  - intent: bored
    metadata: {setting: turn answered}
    examples: |
      - straight back to work, boring
      - well im bored of them
      - ugh im so bored of this
  - intent: brief
    metadata: {setting: turn answered}
    examples: |
      - and just letters please
  - intent: celebrate
    metadata: {setting: turn answered}
    examples: |
      - yesss im good at spotting
  - intent: change_display
    metadata: {setting: turn answered}
    examples: |
      - i spun it by accident can u put the view back
      - make green in front agen
  - intent: check_fact
    metadata: {setting: turn answered}
    examples: |
      - so blue sticker must touch blue middle?
      - first match, after go up, yes?
      - so between the blue and red middles?
      - so i cant hurt your feelings
      - two quarters is a half right
      - so no yellow middle stuff at all
      - so normal wca orientation
      - so i cant get the order wrong
      - so easy ones first basically
      - so you dont mark me at all
      - so my way is not wrong
      - so your way is longer but more easy
      - so ill basically never get the same one?
      - and only one of them is solved?
      - so a quorter is 1 click and harf is 2
      - so my L did nothing?
      - so the blue edge didnt move at all
      - so anti is just backwards?
      - so yellow moves my petal out the way
      - so blue has to touch blue?
      - so if i spin the cube R is a different colour?
      - U is the top one yes?
      - so it's like right left up down and nothing to do with the colours is that it
      - oh so the top moved out the way and now it goes back?
      - so we only care about 4 of them?
      - so the other 8 edges dont have any white?
      - so we bring the gap to the piece instead?
      - so if i dont turn top i lose one?
      - U is the white one yeah?
      - so a full white side can still be wrong?
      - so cross first THEN the corners?
      - so it didnt change?
      - ill take that as a no they dont?
      - so nobody is typing this?
      - first finger means the pointy one?
      - so more than 20 doesnt make it harder?
      - so U is the top?
      - so it wont reset if i leave?
  - intent: check_move
    metadata: {setting: turn answered}
    examples: |
      - you can check my way while i do?
      - i clickd it is that rite
      - so my guess was wrong?
      - wait did it work or not
      - was that U right
  - intent: check_turn_asked
    metadata: {setting: turn answered}
    examples: |
      - top of the green goes left?
      - so its the white one now not green
      - top twice?
      - front row to the left, thats clockwise?
      - left side goes up?
      - L is down right
      - back anticlockwise yeah
      - blue one backwards once?
      - so the front bit goes to the left?
      - the top with the white middle right
      - so 1 click not 2
      - one click on the wite?
      - opposite of what i just did?
      - up means away from me?
      - the left strip on the green side goes up?
      - so yellow first or green now?
      - just green no yellow this time?
      - back side two times?
      - so only 1 time not 2?
      - yelow gos left yeh?
      - the bottom bit nearest me slides left, is that it
      - opposite way to last time?
      - so the side facing me, to the left?
      - not touch red at all, only green?
      - so now the far side, backwards?
      - back one, 2 clicks?
      - half way meens upside down?
      - top to the right yes?
      - front row left, once?
      - corners move with it yeah, the whole top?
      - so the front row goes to the left?
      - green side top goes right?
      - the same side i just did but backwards?
  - intent: choose_edge
    metadata: {setting: turn answered}
    examples: |
      - thats too far away can we do a nearer one
      - ok i want blue first
      - then lets start with orange
      - id rather start with red tbh
  - intent: clues_only
    metadata: {setting: turn answered}
    examples: |
      - stop telling me the moves then, in case it counts
  - intent: confused
    metadata: {setting: turn answered}
    examples: |
      - where did U2 come from
      - turned the pieces around it? i dont follow
      - round to the what? that made it worse
      - back right bottom right top my head is spinning
      - home round to meet it, what
      - is that a yes or a no
  - intent: controls
    metadata: {setting: turn answered}
    examples: |
      - can i just drag it to mix instead
      - wheres the scramble buton
      - i cant see a U butten
      - can i use the keybord
  - intent: count_pieces
    metadata: {setting: turn answered}
    examples: |
      - so how many pieces is that all together
      - y only 4 with wite
      - but i count 9 white squares not 4
      - 6 sides with 4 edges each should be 24 no?
  - intent: course
    metadata: {setting: turn answered}
    examples: |
      - ok start me on the first lesson
      - ok first lesson please
      - lesson one
      - lets try the first one then
      - can i jump to the last one
      - lessen 1
  - intent: course_outline
    metadata: {setting: turn answered}
    examples: |
      - but what are the six
      - list them please
      - whats the hardest one about
  - intent: cross_on_bottom
    metadata: {setting: turn answered}
    examples: |
      - why would i want it on the bottom
      - wich is better up or down
  - intent: daisy
    metadata: {setting: turn answered}
    examples: |
      - hmm actually bring the daisy back
      - i hear about flower method, teach this
  - intent: daisy_or_direct
    metadata: {setting: turn answered}
    examples: |
      - is this way gonna be harder
      - which way is best for beginner
  - intent: daisy_sides
    metadata: {setting: turn answered}
    examples: |
      - does turning yellow mess up the petal colours
  - intent: define
    metadata: {setting: turn answered}
    examples: |
      - what is lines up
      - what does back-right mean
      - wat do you mean turns
      - whats a server
      - what do you mean take it home
      - what do you mean home
      - what is goes
      - what is get home
      - whats a quintillion
      - but how meny clicks is harf way
      - wots a quarter
      - whats a front column
      - column is up and down or across
      - knock off means what
      - ok and once is meaning what
      - back-right is where exactly
      - corner and edge what is different
      - top row is wich bit
      - lost how, it falls off?
      - wot is a quater
      - muddled what is
      - wot do u meen a base
      - wich is front row
      - wich one is the ring finger
      - smooth beats fast is what meaning
      - random means what
      - wots drag
  - intent: deny
    metadata: {setting: turn answered}
    examples: |
      - not now just looking
  - intent: describe_edge
    metadata: {setting: turn answered}
    examples: |
      - on mine the orange one is at the front
  - intent: direct
    metadata: {setting: turn answered}
    examples: |
      - have a way without daisy? i want
  - intent: dispute
    metadata: {setting: turn answered}
    examples: |
      - you sed harf way before
      - im sure the blue one moved
      - but u said twice a minute ago
      - u said red before i swear
      - no i did 2 turns
      - my uncle does the whole side first and it works
      - no it hasnt im looking at red
      - green is NOT facing me
  - intent: doing_my_own
    metadata: {setting: turn answered}
    examples: |
      - ok im doing 20 on mine now
  - intent: done
    metadata: {setting: turn answered}
    examples: |
      - ok yellow is turned
      - it lines up with blue now
      - ok cube tutor i turned it
      - green is done anticlockwise
      - front turned, next
      - did the F thing
      - ok turned white twice
      - did both quarter turns
      - half turn made
      - top went left
      - ok white turned
      - U, there
      - did it, way better without the flower
      - i turned the orange
      - archie has done it
      - ok L dash done
      - did my turn, your go
      - orange side turned
      - ok L is done
      - good to hear, did the orange
      - moved it, next
      - blue done
      - did the back
      - B' sorted
      - turned it, whats after
      - ok did the blue one
      - back face done phew
      - turned it anticlockwise like it says
      - spun the top
      - did the wite one
      - top is turned like the clock
      - ok and ive done that too
      - easy, U done
      - I've given the top a turn.
      - ok 1 click dun
      - did it just the wunce
      - top turned one time
      - one quarter there
      - orange anticlockwise done
      - did the L'
      - left side up yep
      - my turn is done
      - orange went up
      - ok pushed it up
      - got it and turned it
      - i did orange against clock
      - Right, that's turned.
      - green turned and petal is still there
      - ok did it carefully
      - F' done
      - phew did it
      - turned the front the anti way
      - b2 done robot
      - ok back twice
      - B2 finished whats next
      - yep two on the blue
      - ah ok that makes sense, ive done the back one now
      - bloo is ternd
      - now i understand and i make the B already
      - B prime is in
      - oh just once ok did it
      - dun the yelo wun
      - one time only, i make it now, is ready
      - right I've turned the bottom and it went left
      - bottom row's moved
      - Understood, a single turn. That's made.
      - oh ok then ive turned the right side
      - still dont get it but ive turned it
      - ok top dun
      - I put white back the other way now
      - U' made
      - oh green not red, ok done
      - grean dun it went left
      - sorry i confuse, now i turn green
      - okay I left red alone and did the front one
      - F' there
      - ok makes sense, turned the top
      - wite is ternd
      - ok good i did U so now B' done
      - bak one dun
      - thank you, now blue also is turned
      - oh right the top yeah okay I've done the back now
      - ok blue twice done, still matches
      - bloo dun
      - half of blue is turned
      - good okay I reached round and did it two times
      - B2 complete
      - oh ok my bad, top turned
      - dun the top
      - ok i see green now, and i turn white
      - I must have dragged it anyway I've done the U thing
      - fine turned it
      - top dun but u ignord me
      - white is go left now
      - okay whatever I've done the top
      - ok top is turnd
      - still weird but i did the U
      - i make the white like clock already
      - yeah so I pushed the top round like you said what now
      - ok robot green is turned
      - hmm sure, anyway did the F
      - i dun the frunt
      - nice, flicked it
      - ok green is turnd
      - phew did it, looks better
      - i turn green back like you say
      - presd it and it went
      - ok i dragd the wite
      - found U, clicked it, top moved
  - intent: doubt
    metadata: {setting: turn answered}
    examples: |
      - can turns really fix any mess
      - promise?
      - 43 quintillion is a made up number
      - are you sure its safe
      - would it really need doing again
      - thats exactly what a human would say
      - surely fast beats smooth tho
      - you promise its not broken
  - intent: drill
    metadata: {setting: turn answered}
    examples: |
      - give me an easy one first
      - just a few turns one please, im new
  - intent: edge_order
    metadata: {setting: turn answered}
    examples: |
      - could i have started with any of them
  - intent: edges_moved
    metadata: {setting: turn answered}
    examples: |
      - thats gonna move the ones i finished
      - but will THIS turn knock it off
      - it did knock it off!
      - will this put my other ones back
      - but turning the top moves the finished ones too
      - that'll move my good edges
      - wont that move my finished ones
      - will my white ones come back after
  - intent: either_way
    metadata: {setting: turn answered}
    examples: |
      - can i turn yellow either way to get there
      - either way really, left or right?
      - which direction or dont matter
      - half to left or half to right is same?
      - duz it mater wich way for the top
  - intent: english_learner
    metadata: {setting: turn answered}
    examples: |
      - in my language right begin with D so is confuse, have spanish?
  - intent: finger_tricks
    metadata: {setting: turn answered}
    examples: |
      - ok but what about the front and back
      - tried it and my finger just slips off
      - im left handed does that change it
      - how do you do U2, double flick?
      - my hands is small, i no reach bottom
  - intent: found_it
    metadata: {setting: turn answered}
    examples: |
      - oh yeah i see it glowing
      - got it, right at the back
  - intent: from_behind
    metadata: {setting: turn answered}
    examples: |
      - prime on the back always looks reversed
      - on the red side up was clockwise tho
      - so i have to look at the orange to see it
      - ok but anticlockwise from my side or from round the back
      - left looks clockwise to me, do i look from underneath
      - back anticlockwise hurts my brain, from which side
      - but why do they go opposite if both are clockwise
      - is the top and bottom opposite like that as well
  - intent: frustrated
    metadata: {setting: turn answered}
    examples: |
      - turns are too hard
  - intent: goodbye
    metadata: {setting: turn answered}
    examples: |
      - miss said yes bye
      - ok i go ask, see you tomorow
  - intent: graded
    metadata: {setting: turn answered}
    examples: |
      - so does it count or not
      - is there a test at the end
      - will i get in truble if i dont finish
  - intent: greet
    metadata: {setting: turn answered}
    examples: |
      - hi cube tutor im maya
      - hello, freddie is here too
  - intent: half_turns
    metadata: {setting: turn answered}
    examples: |
      - is that 2 on my count
  - intent: hardware
    metadata: {setting: turn answered}
    examples: |
      - one is coming off can i glue it
      - my cube dosnt click
      - my cube is too stiff to flick
  - intent: help_is_free
    metadata: {setting: turn answered}
    examples: |
      - can i swap back after if i dont like it
  - intent: hint
    metadata: {setting: turn answered}
    examples: |
      - i see it, give me a clue what to turn
      - ok help me do it proply
      - in that case give me a hint
      - ok ill use a hint then
      - fine ill stay, give me a hint then
  - intent: how_hard
    metadata: {setting: turn answered}
    examples: |
      - how many goes
      - but is it hard for a 7 year old
  - intent: how_long
    metadata: {setting: turn answered}
    examples: |
      - how many left after that
      - will i get it before break
      - how long is each one
      - 1 so far and how many to go
      - how long til im finished then
  - intent: how_many_crosses
    metadata: {setting: turn answered}
    examples: |
      - how many zeros is that
      - how did you work out 190080
      - how long would it take to try them all
      - why is the whole cube so much more
      - and how many ways can they be mixed up
      - how meny diffrent mixes is there
  - intent: how_many_moves
    metadata: {setting: turn answered}
    examples: |
      - how meny turns tho
      - how many turns this way
      - how much longer is yours
  - intent: how_many_times
    metadata: {setting: turn answered}
    examples: |
      - how many turns until it is by the blue
      - so do i do green again or not
      - two more or two altogether
      - one turn or all the way round
      - how far up
      - so is it half a turn or two turns
      - only one time i turn?
      - okay so just the once and then it's fixed
      - how meny times do i press
  - intent: how_to_choose
    metadata: {setting: turn answered}
    examples: |
      - how do i tell which is nearest
      - how do i do it without guessing
  - intent: how_to_mix
    metadata: {setting: turn answered}
    examples: |
      - how do i make up a good scramble
      - why 20 and not 100
      - dose it matter if i miss a face
  - intent: how_to_turn
    metadata: {setting: turn answered}
    examples: |
      - how do i make it go backwards
      - how do i turn it
      - i cant reach the back with my mouse
      - do i swipe it or wot
      - were do i click
      - ok fine but i cant click the back its behind
      - ok once but how do i grab the bottom on here
      - how do i get it to go left it keeps going right
      - how do i spin just the top
      - ok and what do i press for that one
      - how do i tern the grene
      - can i flick on the screen one
      - how do i do the backwards green
      - it went the rong way wich one goes the other way
      - ok and wich one for the bottem
      - i drag but all cube is moving
  - intent: how_to_undo
    metadata: {setting: turn answered}
    examples: |
      - i did 2 how do i get 1 off
      - i did red before u answered how do i fix it
  - intent: identity
    metadata: {setting: turn answered}
    examples: |
      - so your an AI
      - so youre an ai
      - so r u like chat gpt
      - prove your not a person
  - intent: inspection
    metadata: {setting: turn answered}
    examples: |
      - how do they scramble in comps
  - intent: joke
    metadata: {setting: turn answered}
    examples: |
      - tell me a joke first
      - if ur a robot tell me a robot joke
  - intent: keep_holding
    metadata: {setting: turn answered}
    examples: |
      - i can turn cube upside down to see yellow?
      - can i turn the cube so its at the front
      - can i face blue to do it
      - just the top layer or all the cube
      - can i turn orange to face me
      - i cant reach the back can i spin it round to me
      - its hard to get at, can i flip it over
      - only the top row or the whole green side
      - can i face blue to me for this
      - do i keep green facing me while i do it
      - do i tip it to look at the top or keep it still
  - intent: keep_my_turn
    metadata: {setting: turn answered}
    examples: |
      - i dont wanna take it back
  - intent: keep_placed
    metadata: {setting: turn answered}
    examples: |
      - will that mess up my green one
      - wont the later ones mess up the first
      - how do i tell if a turn would knock one off
  - intent: keep_secret
    metadata: {setting: turn answered}
    examples: |
      - dont tell miss i said that
      - can you hide the hints from her
  - intent: last_turns
    metadata: {setting: turn answered}
    examples: |
      - only 1? feels like more
      - which way did i turn it
      - which turn was the wrong one
  - intent: laugh
    metadata: {setting: turn answered}
    examples: |
      - haha busted
      - all working lol
      - lol so polite
      - woahhh no way haha
      - haha cubes are all i know
      - lmao beep boop
  - intent: learn_more
    metadata: {setting: turn answered}
    examples: |
      - is there a video of that
  - intent: let_me_try
    metadata: {setting: turn answered}
    examples: |
      - one sec getting it off cstimer
      - ill pick my own order then
      - ok i try my way
      - hang on let me practise that a few times
  - intent: letters_or_colours
    metadata: {setting: turn answered}
    examples: |
      - why F for green
      - L for orange?
      - so B is for blue
      - why is it U when its white
      - L is orange?
      - is that blue or bottom
      - so B stands for blue and L is what, lime
      - yellow dont start with D
      - but R IS the red one on mine
      - so B isnt blue either?
      - then wot letter is yelow
      - y is it U wen wite starts with W
      - y is it U not T for top
  - intent: locate
    metadata: {setting: turn answered}
    examples: |
      - nothing is lit up for me
      - back right top or back right bottom
      - which way is its white sticker pointing
      - wheres the red edge now
      - oh no ive lost the piece again
      - so where is blue now
      - where is my 1 petal
      - bottom right, i cant see it there
  - intent: lose_progress
    metadata: {setting: turn answered}
    examples: |
      - if i press scramble is my cross gone
  - intent: lost
    metadata: {setting: turn answered}
    examples: |
      - it wasnt one it was like five turns
  - intent: may_i_leave
    metadata: {setting: turn answered}
    examples: |
      - but cant you just say im finished
      - teacher is not here, i can go?
  - intent: memorise
    metadata: {setting: turn answered}
    examples: |
      - do i have to remember stuff
      - i dont have to learn them all do i
      - six letters, do i have to remember them all
      - do i need to remember them numbers
      - is there a trick for remembering which goes up
  - intent: method_steps
    metadata: {setting: turn answered}
    examples: |
      - is it the same idea for all four
      - whats the general idea without the daisy
      - what is your way in steps
  - intent: misheard
    metadata: {setting: turn answered}
    examples: |
      - i asked about green not U2
      - thats not an outline
      - no i was asking wot harf way is
      - i asked anticlockwise you told me clockwise
      - you didnt say if it spoils it
      - no not that one either, read what i wrote
      - i was only asking what the word twice means
      - i asked about the top not about R
      - thats not wot i askt
      - i asked why that EDGE not why that turn
      - u ansered a diffrent question
      - u didnt answer me
      - i ask corners, you say top
      - that's not what I asked though is it
      - fair enough isnt an explanation
      - i meant this exact turn not in general
      - no i mean the not white colours, is it ok they mix
      - no i meant can i take my turn now
  - intent: mistake
    metadata: {setting: turn answered}
    examples: |
      - i did green twice already
      - i went one way then back the other
      - whoops went the wrong way
      - i got exited and turned it too far
      - i alredy did 2
      - mine went down
      - uh oh i already did it twice
      - i turn two time before you say, what now
      - oh no ive been doing B as bottom all this time
      - oops i alredy put red up
      - uh oh on mine i did the bottom not the top
      - i lost count think i did 3
      - went right oops
      - ah i went the other way by accident
      - I was busy reading that and I turned the wrong side oops
      - i flicked too hard and it went twice
      - oh no i went the same way agen
      - i presd it to meny times
  - intent: most_moves
    metadata: {setting: turn answered}
    examples: |
      - whats the most moves any of them needs
      - is it true any cube can be solved in 20
  - intent: need_person
    metadata: {setting: turn answered}
    examples: |
      - i would prefer a real person to be honest
  - intent: nervous
    metadata: {setting: turn answered}
    examples: |
      - now im worried she sees my mistakes
      - what if i get it wrong lots
      - how will i ever find the right one then
      - i dont want to lose my only petal
      - i dont wanna make them not match again
      - if i mix it that much ill never get it back
  - intent: newcomer
    metadata: {setting: turn answered}
    examples: |
      - i havent done this before
      - ive never done one tho
  - intent: next_step
    metadata: {setting: turn answered}
    examples: |
      - ok turn it for me then
      - can you put it in for me
      - you turn it mr tutor
      - just do it for me im muddled
      - you do that turn
      - you go first
      - you do it since ur working
      - be even more decent and do it for me
      - can you do that turn and ill watch
      - you do the click
      - do it so i can see which way
      - you do it so its not my fault
      - makes sense. you do the back one its awkward
      - k whatever just do it for me
      - can u just do it so i see
      - cant be bothered, you spin it
      - your the computer so you turn it
      - it wont werk u do it
  - intent: normal_pace
    metadata: {setting: turn answered}
    examples: |
      - say it in words
      - letters confuse me just say colours
  - intent: not_done
    metadata: {setting: turn answered}
    examples: |
      - wait i was chatting i havent done it
      - ive only done one of them so far
      - wait im still looking at the piece
      - wait wait i havent even picked it up
      - one sec dropped it
      - hold on not yet
      - hold on im still getting my head round the last one
  - intent: okay
    metadata: {setting: turn answered}
    examples: |
      - ah now i understand the use
      - ok ok ill leave them on
      - oh i see two times
      - cool will do
      - cool good to know
      - oh good thats a relief
      - ok ill try my best
      - ok understand
      - ok so its a lot
      - oh only 1 ok
      - ah so it was luck
      - ohh so opposite of a clock
      - oh ok so its safe
      - ohh so thats what the L was for
      - ohhh right not red, i get it
      - ok letter is place, understand
      - that explanes alot
      - ahh i see it dropped down
      - oh thats less than i thought ok
      - 12 edge, 4 white, understand
      - oh thats clever actually
      - oh so the sides have to match too, fair
      - ah ok is like foundation of house
      - oh i see its just at an angle
  - intent: on_real_cube
    metadata: {setting: turn answered}
    examples: |
      - on the screen or on my cube
  - intent: other_grip_same
    metadata: {setting: turn answered}
    examples: |
      - what if i scrambled with yellow on top
      - if i say white down do the moves change
  - intent: other_pieces
    metadata: {setting: turn answered}
    examples: |
      - what about the corners with white on
      - only the whites match, corners dont, is that ok
      - ok but DO the corners matter
      - but wot about the corners
      - if i turn top the corners go bad, is problem?
      - but the yellow and blue are still all over the place
  - intent: other_puzzles
    metadata: {setting: turn answered}
    examples: |
      - how many has a 4x4 got
  - intent: other_student
    metadata: {setting: turn answered}
    examples: |
      - do the others use lots of hints
  - intent: other_ways
    metadata: {setting: turn answered}
    examples: |
      - what other ways there are
  - intent: own_progress
    metadata: {setting: turn answered}
    examples: |
      - can i see my progress too
      - which have i done already
  - intent: own_scramble
    metadata: {setting: turn answered}
    examples: |
      - how long can it be
      - do i have to write my scramble is
      - can it have wide moves or M in it
      - does lowercase work
      - can i type my own 20
  - intent: peel_stickers
    metadata: {setting: turn answered}
    examples: |
      - but is it cheeting tho
      - why not its way quicker
      - what if i pop the pieces out instead
      - just one sticker?
  - intent: planning
    metadata: {setting: turn answered}
    examples: |
      - should i work out the order before i turn
  - intent: praise
    metadata: {setting: turn answered}
    examples: |
      - no really its better than maths
      - youre a good program tho
  - intent: previous_cube
    metadata: {setting: turn answered}
    examples: |
      - can i get this cube back afterwards
  - intent: real_cube
    metadata: {setting: turn answered}
    examples: |
      - my one here has the white side done already
  - intent: remark
    metadata: {setting: turn answered}
    examples: |
      - mine hasnt got stickers anyway
      - thats a boring name
      - glad your ok
      - dont let it go to your head
      - i said decent not amazing
      - im doing them in rainbow order
      - six isnt too bad
      - my brain just exploded
      - thats more than the people in the world
      - aw thats kind of sad
      - wow straight back to work
      - i counted and ur right
      - so ive been doing it wrong for years lol
      - my brain hurts from the mirror thing
      - ring finger feels so wierd lol
      - i did like 200 lol
      - wheee it spins
      - aw the cube will wait for me
  - intent: repeat
    metadata: {setting: turn answered}
    examples: |
      - say the turn again from the start
      - cool, what was the turn again i forgot
  - intent: replay
    metadata: {setting: turn answered}
    examples: |
      - show me that L again
      - can you show it turning
      - right can I just watch that L one again because I blinked
      - can i see the R bit again
  - intent: reset
    metadata: {setting: turn answered}
    examples: |
      - give me a solved cube first then
  - intent: restart
    metadata: {setting: turn answered}
    examples: |
      - can i have this same scramble again on purpose
      - id rather just start over
  - intent: resume
    metadata: {setting: turn answered}
    examples: |
      - i was joking lets carry on
      - continue your method
      - cool back to solving
      - thanks, we can go on
      - ok thanks back to it
      - k back to it
      - she said no so carry on i guess
  - intent: resync
    metadata: {setting: turn answered}
    examples: |
      - thats not where it is on my cube
      - i mixed mine but dont remember the moves
      - my cube isnt solved to start with
      - i did loads on my real one tho its different now
      - wait no it doesnt match i looked at the wrong side
      - the top machs but the botom dosnt
      - ok mixed mine, now make yours the same
  - intent: saving
    metadata: {setting: turn answered}
    examples: |
      - can i use it at home
      - can i do some today and some tomorrow
      - will it still be here next week
      - if i log out dose it keep my cube
      - can i do it at home
  - intent: scramble
    metadata: {setting: turn answered}
    examples: |
      - this is someone elses cube can i have my own
      - actually you just make one
      - give me one nobodys ever had
      - ok scramble it for me
      - cant find the button just mix it pls
  - intent: screen_marks
    metadata: {setting: turn answered}
    examples: |
      - is lit up the pink line
      - do i just follow the arrow
  - intent: see_hidden
    metadata: {setting: turn answered}
    examples: |
      - i cannot see the bottom face
      - how am i meant to see the back
      - can u spin it so i can look
      - blue is hidden tho
      - you say its on the blue face but i cant see back there
      - how do i check the back on the screen
      - how do i spin it back
  - intent: self_doubt
    metadata: {setting: turn answered}
    examples: |
      - i bet i cant
      - ive had loads of goes and still cant
      - i cant even follow instructions im hopeless
  - intent: share
    metadata: {setting: turn answered}
    examples: |
      - mine was rubbish we had a spelling test
      - i had pancakes for breakfast
  - intent: shortest
    metadata: {setting: turn answered}
    examples: |
      - will you give me the optimal cross for it
      - whats the best order for this scramble
      - show me the shortest then
      - i want the short one not the easy one
  - intent: show_algorithm
    metadata: {setting: turn answered}
    examples: |
      - i show you my method
  - intent: sides_mismatch
    metadata: {setting: turn answered}
    examples: |
      - what happen if i dont match with the centre
      - i can do a white side but the sides never match
      - wots rong with mudled sides
  - intent: simpler
    metadata: {setting: turn answered}
    examples: |
      - i only asked your name lol less words
      - please short sentence
      - thats a lot say it shorter
      - say that again in easy words
      - i dint get that, easier pls
      - thats a lot, wot do i do in short
  - intent: solve_all
    metadata: {setting: turn answered}
    examples: |
      - you do it with turns then
      - finish it quick so i can leave
  - intent: someone_faster
    metadata: {setting: turn answered}
    examples: |
      - my brother got it first go
      - my cousin does it so fast you can't even see his fingers
  - intent: speed
    metadata: {setting: turn answered}
    examples: |
      - ok what else makes me faster
  - intent: status
    metadata: {setting: turn answered}
    examples: |
      - where did we get up to
      - how many of the 4 have i got
  - intent: take_break
    metadata: {setting: turn answered}
    examples: |
      - i only need the loo, back in a min
  - intent: teach
    metadata: {setting: turn answered}
    examples: |
      - lets do that one together then
      - fine show me the turns
      - ok start me on the closest
      - ok lets have a go
      - alright show me how
      - no lessons just help with this cube
      - ok i follow yours
      - right only four that's not so bad so show me how to do them
      - alright fine teach me the cross then
      - okay that makes sense I suppose so how do we start
      - right I've pressed it and it's all mixed so what do I do
  - intent: thanks
    metadata: {setting: turn answered}
    examples: |
      - thank you good explain
      - good thanks i hated the daisy
      - nice thanks
      - thanks that makes me feel better
      - good thank you
      - thank you it took me ages to find
      - thats what i wanted to know, cheers
      - ta i lost my place
      - ooh thats way quicker thanks
      - oh good i nearly cried, thanks
      - good to know thanks
      - fank u
      - ok thanks for today
  - intent: three_turns
    metadata: {setting: turn answered}
    examples: |
      - how can both ways be the same
  - intent: too_easy
    metadata: {setting: turn answered}
    examples: |
      - i dont need the easy ones
      - i know all that already thats basic
  - intent: two_at_once
    metadata: {setting: turn answered}
    examples: |
      - can i do two together
  - intent: undo
    metadata: {setting: turn answered}
    examples: |
      - just undo mine then
      - didnt mean to do U, take it off
      - can you take it back im scared to
      - oops dint mean to, go bak
  - intent: unsolvable
    metadata: {setting: turn answered}
    examples: |
      - too late i already swapped two
      - my brother peeled some will it still work
      - can you mix it so much its impossible
  - intent: what_if
    metadata: {setting: turn answered}
    examples: |
      - what if i turn yellow anyway to be safe
      - would plain L have got it there too
      - what would red up have done
      - what if i just didnt turn the top
  - intent: what_next
    metadata: {setting: turn answered}
    examples: |
      - and after it lines up what i do
      - ok how do i get it out of there
      - wot turn then
      - so what do i do on this one
      - got it. so which one am i doing now
      - ok wich do i move
      - fine so what do i do
      - ok it works now wot
      - i ment can i go, like wich side do i turn
  - intent: what_to_do
    metadata: {setting: turn answered}
    examples: |
      - my turn? is it a game
      - next for what, do i turn it
      - type it where
  - intent: which_edge
    metadata: {setting: turn answered}
    examples: |
      - remind me what edge this is
      - which one is nearest right now
      - so whats the best one to start with here
  - intent: which_lesson
    metadata: {setting: turn answered}
    examples: |
      - do i have to do them in order
      - which one should i start on if i know a bit
      - which lesson is right for me
  - intent: which_pattern
    metadata: {setting: turn answered}
    examples: |
      - is that the swing thing
  - intent: who_is_teacher
    metadata: {setting: turn answered}
    examples: |
      - do you know mrs patel
      - who is my teacher on here
  - intent: whole_cube
    metadata: {setting: turn answered}
    examples: |
      - will i solve the whole cube by the end
      - if you know cubes do the whole thing
      - ok so what do u build on it after
      - when do i get to finish the white side
      - when do we do the corners then
  - intent: why_centres
    metadata: {setting: turn answered}
    examples: |
      - why not move the blue centre to it
      - whats in the very middle inside
  - intent: why_cross
    metadata: {setting: turn answered}
    examples: |
      - still dont see why i cant do corners at the same time
      - but why edges first and not corners first
  - intent: why_edge
    metadata: {setting: turn answered}
    examples: |
      - why orange next
      - why red first
      - then why did you pick green
      - ok but why green before the others
      - no i mean why this piece is first
      - yeah I get the top bit but how come we picked green and not blue
  - intent: why_grip
    metadata: {setting: turn answered}
    examples: |
      - oh white is back on top?
  - intent: why_hardest
    metadata: {setting: turn answered}
    examples: |
      - which is usually the worst to leave til last
      - whats the hardest bit
      - which of them is the hardest
  - intent: why_last
    metadata: {setting: turn answered}
    examples: |
      - no i mean the step before this one
      - but why did it help if the edge stayed still
      - yeah but why did the blue sticker need to go there
      - still no understand for what was the L
      - yeah but the TOP, why did we turn that earlier
      - no before the R we move white, for what
      - ok and why did it need to go to the bottom
      - wot was the U for
  - intent: why_named
    metadata: {setting: turn answered}
    examples: |
      - why U and not T for top
      - who picked those letters, colours would be easier
  - intent: why_not_mine
    metadata: {setting: turn answered}
    examples: |
      - why not red tho it looked right
      - why was it wrong i thought you said that
  - intent: why_so_many
    metadata: {setting: turn answered}
    examples: |
      - why you not teach the shortest
      - this is a lot of faff for one peace
  - intent: why_warned
    metadata: {setting: turn answered}
    examples: |
      - am i in trubble
  - intent: answer
    metadata: {setting: turn marked}
    examples: |
      - oh clockwise then
      - i meant anticlockwise
      - anticlockwise then
      - i meant anti sorry
      - ok the anti one
      - anticlockwise i mean
      - oh the not clock way
  - intent: ask_direction
    metadata: {setting: turn marked}
    examples: |
      - how come down is clockwise on this side but not on red
      - how is going left clockwise
      - i thought left was anticlockwise
      - i thought going right was clockwise
      - i always muddle them up which is anti
      - so right is anticlockwise on top?
      - how is left clockwise, clocks go right
      - i thought left WAS clockwise
      - i just guessed lol which way is clockwise
      - i meant that way, i mix up the names, which is which
      - bottom clockwise always gets me, explain
      - clockwise on top is left?
  - intent: ask_face
    metadata: {setting: turn marked}
    examples: |
      - i cant see an orange side
  - intent: ask_grip
    metadata: {setting: turn marked}
    examples: |
      - i had red facing me is that why
  - intent: ask_home
    metadata: {setting: turn marked}
    examples: |
      - where should it go instead
      - so where do we want it instead
      - its home? homes can move??
      - where is its home right now
      - if not top right then where is it meant to go
      - wots its home
      - so where is it supposed to go
      - so where shud it stop
  - intent: ask_notation
    metadata: {setting: turn marked}
    examples: |
      - is the apostrophe what makes it anti
      - whats U' stand for
      - wat is (D')
      - why has the F got a mark on it
  - intent: ask_why
    metadata: {setting: turn marked}
    examples: |
      - why does it need to go left
      - why move the home and not the piece
      - why same turn two time
      - why are we moving the bottom at all
  - intent: brief
    metadata: {setting: turn marked}
    examples: |
      - just say R2 next time, letters only
  - intent: celebrate
    metadata: {setting: turn marked}
    examples: |
      - yay i gessed rite
  - intent: check_turn_asked
    metadata: {setting: turn marked}
    examples: |
      - once means one little turn?
      - so i pull orange towards me
      - so i push the top to the left
      - so the other way is clockwise?
      - my left yeah?
      - so top to the right not left
      - so i push the bit nearest me to the right?
      - bottom layer to my left yes?
      - the row above green goes to red?
      - so just the 1 turn?
      - white left one time only, yes?
      - the top row facing me goes left right?
      - bottom to the left, one time?
      - so anticlockwise then
      - top of green goes left yeah?
      - so is F with the little line?
      - red side up one more?
      - bottom row slides to the right?
      - green goes left at the top?
      - so the bottom goes the opposite of what i said?
      - only one time, to left?
  - intent: confused
    metadata: {setting: turn marked}
    examples: |
      - take its home the wrong way makes no sense
      - too far? i havnt moved enything wot
      - take its home the wrong way? homes move?
      - i thought home stays still how can you take it
      - too far? i didnt do anything
  - intent: correct
    metadata: {setting: turn marked}
    examples: |
      - i meant anticlockwise i typed it wrong
  - intent: define
    metadata: {setting: turn marked}
    examples: |
      - whats the front column
      - front row of the white side?
      - wat is front row
      - wheres top-back
      - where is top-back
      - the white side has a front row?
      - but twice, the word, what it means
      - wots a half tern
      - front row of the yellow side? where
      - front-right is where
      - front row is which one
      - its home? whose home
      - but twice is 2 times yes or no
      - half turn what is
      - wots the front row
  - intent: dispute
    metadata: {setting: turn marked}
    examples: |
      - but down IS anticlockwise
      - left is anticlockwise though
      - thats what i meant tho
      - but the arrow looked clockwise
      - right IS clockwise
      - thats what i meant
      - thats what i meant, left
      - going right IS anticlockwise
      - you said twice before
  - intent: done
    metadata: {setting: turn marked}
    examples: |
      - moved it down
      - dun the orinj
      - okay I have moved the orange side done
      - right, clockwise this time, did it
      - top goes left, did it
      - ok clockwise done
      - white side turned
      - yep i turnd it the uther way
      - ok went the other way
      - front row is left now
      - saying done like you told me
      - turned the white, sorry about before
      - ok went right this time
      - anticlockwise done
      - i did your way
      - top turned, done
      - ok went the other way this time
      - front row has gone right
      - fine anticlockwise done
      - turnd it the rite way now
      - Understood, and I've made the turn.
      - bottom went left
      - did the yelow one
      - ok i slid it left
      - D prime sorted
      - I turn the under side, finish
      - ok other way done
      - pushed it right
      - white went right
      - did it your way
      - u prime yep
      - ok only once, done
      - dun wun tern
      - i turn white to left one time
      - right not twice got it I've done just the one
      - top moved
      - oh ok other way, done
      - moovd it left
      - yellow is go left now, done
      - I always pick the wrong one anyway I've done it
      - D' then. there
      - oops ok anticlockwise done
      - went left dun
      - ok other direction, i have turn
      - yeah I see it now I've done it the other way
      - F prime then, there
      - did it agen
      - ok second time also is made
      - right so that's two reds I've done now
      - ok bottom went right, done
      - i terned the yelow
      - fine did it your way
      - ok top row went left
      - did it the uther way done
      - okay so not clockwise, I've turned it back the other way
      - k did the D
      - yellow to right, is done
      - oh I see yeah okay I've turned it clockwise now
      - ok just once, done
      - one time only i did
      - right so not twice I've done it the once
  - intent: doubt
    metadata: {setting: turn marked}
    examples: |
      - are you sure clockwise looks right to me
  - intent: edges_moved
    metadata: {setting: turn marked}
    examples: |
      - wont my other whites move as well
  - intent: either_way
    metadata: {setting: turn marked}
    examples: |
      - does it really matter its going round anyway
      - it goes round in a circle so why does it matter
  - intent: english_learner
    metadata: {setting: turn marked}
    examples: |
      - sorry i am learning english, numbers words is hard
  - intent: finger_tricks
    metadata: {setting: turn marked}
    examples: |
      - which finger for D prime
      - ring finger for D right?
  - intent: from_behind
    metadata: {setting: turn marked}
    examples: |
      - it looks anticlockwise from where im sitting
      - is that looking down from above
      - on the top anticlockwise went right why left now
      - is that anticlockwise looking from underneath
      - but going left IS clockwise if u look from the top
      - y is the botom all bakwards
      - going right looks anticlockwise to me from above
      - is it clockwise from underneath
  - intent: frustrated
    metadata: {setting: turn marked}
    examples: |
      - ugh 50 50 and still wrong so annoying
      - its always the other way argh
      - 50 50 and i still got it wrong ffs
      - ugh wrong AGEN
      - i never get the way right its so annoying
  - intent: graded
    metadata: {setting: turn marked}
    examples: |
      - do i lose marks for that
  - intent: half_turns
    metadata: {setting: turn marked}
    examples: |
      - does that count as 2 moves
  - intent: help_is_free
    metadata: {setting: turn marked}
    examples: |
      - can i change my answer or is it to late
  - intent: how_many_times
    metadata: {setting: turn marked}
    examples: |
      - again? so two in total
      - one push only?
      - so one or two??
  - intent: how_to_choose
    metadata: {setting: turn marked}
    examples: |
      - how do i tell which way next time
      - whats the trick to knowing the way
      - how do you tell which way it should go
      - how could i have known that
      - whats the trick for knowing the direction
      - how do u know when its one and when its two
      - how do u tell which way
      - how can i see where itll go before i turn
      - how do i work out the way next time
      - how do i know when its one and when its two
  - intent: how_to_turn
    metadata: {setting: turn marked}
    examples: |
      - how do i make it go left on here
      - i cant get at the bottom its underneath
      - the bottom wont move when i drag
      - wer do i clik to do it agen
      - how i turn the under side i cant reach
      - wich button is anticlockwise
      - wot do i press for bottem
      - wich button for once
  - intent: how_to_undo
    metadata: {setting: turn marked}
    examples: |
      - i turned mine clockwise how do i fix it
      - i went too far how do i get back
      - i turned it the rong way alredy how do i fix
  - intent: keep_holding
    metadata: {setting: turn marked}
    examples: |
      - does green stay facing me after
      - do i turn all the cube left or only the white
      - can i tip it over to see the yellow
      - if white is on top how do i get to yellow, flip it?
      - turn whole cube left or only green
      - can i flip it over to see the yellow
      - green must face me always?
      - am i allowed to tip it up and look
  - intent: keep_placed
    metadata: {setting: turn marked}
    examples: |
      - wont turning white move my finished ones
  - intent: last_turns
    metadata: {setting: turn marked}
    examples: |
      - did you turn it the wrong way or not
  - intent: letters_or_colours
    metadata: {setting: turn marked}
    examples: |
      - whys there an L if its orange
      - why D and not Y for yellow
  - intent: locate
    metadata: {setting: turn marked}
    examples: |
      - where has the edge got to now
      - where is the edge right now
  - intent: misheard
    metadata: {setting: turn marked}
    examples: |
      - i didnt say half turn i asked what twice is
      - i was only asking what twice means
  - intent: mistake
    metadata: {setting: turn marked}
    examples: |
      - i already turned it anticlockwise oops
      - too late i went right
      - i already turned it the wrong way on mine
      - too late i already did clockwise
      - uh oh i already turned it clockwise
      - i did it to the right by acident
      - too late already did clockwise
      - too late i did 2 already
      - i already turned it clockwise oops
      - i already did clockwise before u said
      - oops i went three times
      - oh i alredy did anticlockwise on mine
      - uh oh already turned it clockwise
      - oh no i already did 2
  - intent: nervous
    metadata: {setting: turn marked}
    examples: |
      - am i in trouble for getting it wrong
  - intent: next_step
    metadata: {setting: turn marked}
    examples: |
      - can you move it for me
      - turn it for me then
      - can you just turn it
      - just turn it the right way for me
      - im muddled, do this one for me
      - u do it i keep going the wrong way
      - you did the first so do this one too
      - ugh just do it
      - fine you turn it
      - can you do it im confused
      - please you do, i watch
  - intent: not_done
    metadata: {setting: turn marked}
    examples: |
      - hang on not moved it yet
      - one sec finding green
      - hold on mine is stiff not there yet
      - wait wait i havnt dun the first one
      - hold on I'm just getting the green to face me
      - wait i drop the cube one moment
      - not yet im still reading
  - intent: okay
    metadata: {setting: turn marked}
    examples: |
      - ohh so its clockwise
      - oh clockwise, ok
      - oh i see it would go the long way
  - intent: on_real_cube
    metadata: {setting: turn marked}
    examples: |
      - you did it on screen, do i do it on mine once or twice
      - i already did anti on mine, how do i undo it
      - i did two on mine do i go back one
  - intent: remark
    metadata: {setting: turn marked}
    examples: |
      - 50 50 and i still got it wrong lol
      - i was gonna say clockwise first
      - i knew it, should have gone with my gut
  - intent: replay
    metadata: {setting: turn marked}
    examples: |
      - can u show me it moving
      - missed it, show that turn again
      - can you show me where mine would have gone
  - intent: screen_marks
    metadata: {setting: turn marked}
    examples: |
      - is that what the arrow is showing
      - does the arrow show it
  - intent: self_doubt
    metadata: {setting: turn marked}
    examples: |
      - i always get the direction wrong
      - i get it backwards every time
      - wrong again im so thick
      - i get the way wrong every single time
      - i get the way wrong every single time im thick
      - 50 50 and i still got it wrong im hopeless
  - intent: simpler
    metadata: {setting: turn marked}
    examples: |
      - too much at once
      - thats a lot of words
      - very long message, i cant read all
      - long. just which way
      - thats so long, shorter pls
      - to much reading
      - many words, i not understand, short please
  - intent: status
    metadata: {setting: turn marked}
    examples: |
      - and after this one its in?
  - intent: three_turns
    metadata: {setting: turn marked}
    examples: |
      - my way three times would be the same
      - if i go my way three times is it the same
      - could i go clockwise 3 times
      - cant i just go clockwise three times
      - three clockwise would work too tho
      - cant i go clockwise 3 times
      - 3 clockwise would work tho
      - could i have just done R2 the other way
      - could i do my way three times
      - can i go clockwise 3 times tho
  - intent: what_if
    metadata: {setting: turn marked}
    examples: |
      - what would happen if i went my way
      - what if i did clockwise anyway
      - could i still get it home from front right
  - intent: what_to_do
    metadata: {setting: turn marked}
    examples: |
      - say done out loud or type it
      - do i say done before or after
      - do i have to type done every time
      - say done before or after i move it
      - do i have to say done every time
      - i write done after?
  - intent: why_not_mine
    metadata: {setting: turn marked}
    examples: |
      - why isnt it anticlockwise
      - why cant it be anticlockwise
      - why not anticlockwise
      - whats wrong with the top back
      - why cant it go that way
      - whats so bad about the top back
      - why cant it go clockwise tho
      - why is clockwise the wrong way for it
      - why not clockwise
      - what would have been wrong with mine
      - whats wrong with top right
      - but clock way also arrive no?
      - whats wrong with front right
      - y carnt it go that way
      - but anticlockwise looked shorter why not
      - wots wrong with front right
      - why is my way the rong way
      - why is top right bad
  - intent: why_so_many
    metadata: {setting: turn marked}
    examples: |
      - y didnt u just say twice in the first place
  - intent: about_you
    metadata: {setting: turn moved}
    examples: |
      - so did you? you havent got hands
      - u have a cube too??
  - intent: after_daisy
    metadata: {setting: turn moved}
    examples: |
      - what happens when i have all 4
      - what do we do when we have all 4
      - whats after this petal
      - what happens when ive got all 4
      - how do they get to the white side after
      - nearly there, what happens when i have 4
  - intent: answer
    metadata: {setting: turn moved}
    examples: |
      - is it the red face then
      - green face then?
      - was it the right side
  - intent: apologise
    metadata: {setting: turn moved}
    examples: |
      - sorry little flower
      - sorry i clicked too fast
      - sorry i didnt mean to
      - sorry i pressed before I'd finished reading
  - intent: ask_direction
    metadata: {setting: turn moved}
    examples: |
      - is left clockwise on top
      - does the top of the back go left or right
      - R goes up or down
      - i always muddle the bottom, which way is which
      - how is left clockwise on top but anticlockwise on the bottom
      - right feels like clockwise to me
      - which way that goes
      - which way is B' on my cube
      - but top clockwise went left why is this right
      - which way is B' if im looking at green
      - is U' left or right
      - anticlockwise but it goes right?? how
      - before left was anticlockwise now its right??
      - wich way is that
      - anticlockwise is which way again
      - i always forget anticlockwise on the right
      - i keep muddling them, which way is U'
      - wich way is the rite way then
      - R' is up or down
      - F is wich way again
      - anticlockwise underneath confuses me which way
  - intent: ask_face
    metadata: {setting: turn moved}
    examples: |
      - wheres the red side
      - is yellow on the bottom or top
      - is red the one on the right
      - which one is U
      - theres green everywhere which side
      - wich is the left fase
      - green side is front one?
  - intent: ask_grip
    metadata: {setting: turn moved}
    examples: |
      - yellow still on top?
      - is white meant to be on top, ive got yellow
      - wait is yellow still on top
      - yelow on top still?
      - yellow is still on top right?
      - i turned it round and forgot which was the front
  - intent: ask_notation
    metadata: {setting: turn moved}
    examples: |
      - wots B2
      - whats the little dash after R
      - whats the diffrence between F and F'
      - U2 like the band? whats it mean
      - what is B'
      - so the 2 means twice on any letter?
      - why is it U if its the top
      - what is the small line after U
      - whats F' mean
      - is that dash a typo
      - whats the difference between B and B'
      - is the 2 the two times
      - so thats just L2
      - L' is what
      - why is it D
      - is that what the 2 means
      - whats different about B and B'
      - whats U' again
      - now u? now me what
      - R2 like the star wars robot? what is it
      - whats L' compared to L
      - whats the ' mean again
      - U is you?
      - wots the bit in brackets
      - B with a dash is what again
      - now B what
      - U' and U is different?
      - F2 like the key on the keyboard?
      - R' is the reverse?
      - wots U with the flik
      - whats the diffrence F and F'
      - wot is R'
      - wots the diffrence between the two Us
      - what does D stand for
  - intent: ask_why
    metadata: {setting: turn moved}
    examples: |
      - whats the B2 going to do
      - why turn red when its the green edge
      - why the front if its the blue edge
      - why U2 and not just U
      - why do we have to move the good ones
      - why the back now
      - why the bottom now
      - why half and not a quarter
      - why move the finished ones at all
      - why we moving the white now
      - why turn white when the flower is on yellow
      - why F' there
      - why the same one again
      - why turn yellow the petals are on it
      - its the green edge so why red side
      - top then bottom why
      - whats the blue gonna do
      - why not tell me to do it twice at the start
      - again?? whats the point
      - why the top when orange is at the bottom
      - why the top now
      - why half and not just one
      - ok back on track but why the top now
      - ok but y the back
      - its the red edge so why am i turning green
      - why not just once
      - why move them if theyre finished
      - why back now
      - green was already by white why move it
      - why the orange side now
      - why down when the cross is on top
      - why red side for the orange edge
      - why twice tho
      - why do we need two
  - intent: back_in_step
    metadata: {setting: turn moved}
    examples: |
      - its back how it was now
      - fixed it blue is back
      - blues home again
      - ok its how it was
      - ok turned it back
      - fixed it, its how it was
      - i already did it twice so we match
      - i return it, now is like before
      - sorry pressed it twice, its fixed now
      - i turn back, red is home again
      - oh no oh no okay I fixed it
  - intent: bored
    metadata: {setting: turn moved}
    examples: |
      - top top top this is dull
  - intent: broke_it
    metadata: {setting: turn moved}
    examples: |
      - have i killed the daisy
      - did that ruin anything
      - is it ruined now
      - oh no have i ruined everything
      - did that mess it all up
      - oh no have i wrecked it
      - did i ruin it
      - oh no i rekt all of it
      - did i mess up the other ones
  - intent: celebrate
    metadata: {setting: turn moved}
    examples: |
      - phew back on track
      - 3 already yay
      - yay well done me
      - 3 petals woo
      - one more petal to go!
      - yay i got a well done
      - at least i got the face
      - phew saved it
      - my ferst petal!!
      - i got a petal yay
      - i got a well done!
  - intent: check_fact
    metadata: {setting: turn moved}
    examples: |
      - will that put the petal back on?
      - will that put it home?
      - so its ok if green doesnt match for a bit
      - so they arent lost theyre just waiting?
      - so you copy my turns on the screen?
      - so its fine if they dont match for a bit?
      - so did i means the screen copied me?
      - so did i means the screen copies me?
      - so its ok if it looks wrong for a bit?
      - so did i, you mean the screen one turned too?
      - will they all come back if i do that?
      - so did i means u copied me?
  - intent: check_move
    metadata: {setting: turn moved}
    examples: |
      - was my D right tho
      - was the U right then
      - was my R right then
      - was the first one wrong
      - was my D right or not
      - was the F right then
      - the green is under the green now is that good
      - was my D right tho you didnt say
  - intent: check_turn_asked
    metadata: {setting: turn moved}
    examples: |
      - so bottom once more and back twice?
      - so the opposite of what i just did?
      - red side down towards me?
      - so F' is just F backwards?
      - front anticlockwise yeah
      - thats the top two times yeah
      - only the top layer to the left?
      - thats the blue one anticlockwise right
      - just one R and thats it?
      - no dash this time?
      - D' is the bottom the other way yeah
      - bottom row to my left?
      - so same turn two times
      - half way is 180?
      - top to the right?
      - left as in towards the orange?
      - just the top layer one time yeah
      - so the opposite way to a clock, once
      - top goes to the right hand side?
      - thats green anticlockwise right
      - front to the left?
      - so same side but the other way
      - two little turns not two full spins?
      - so red goes halfway round
      - same way as before?
      - so two in total
      - B' is the opposite way yes
      - bottom row to the right once?
      - so orange back up?
      - only yellow nothing else?
      - to the right one time
      - down like towards me and under?
      - is that anticlockwise then
      - so it goes the same way the top just did?
      - so two clicks of the red?
      - half way means the bottom ends up on top?
      - both times the same way right?
      - blue is the back one yeah twice?
      - same face other way?
      - same way, front going right?
      - right like last time?
      - top anticlockwise?
      - half way round is upside down yeah
      - the side furthest from me twice?
      - top row slides to the right yeah?
      - so wite gos that way to my pensil hand?
      - so bottom once more then right twice?
      - so orange again but the other way?
      - the one furthest from me, two times?
      - half way so the top row ends up at the bottom?
      - front side to the right like a tap?
      - U first then L prime?
      - so top clockwise and left anticlockwise yeah
      - same way both times?
      - green is the one facing me yeah
      - top goes right, once?
      - back face anticlockwise yeah?
      - so the top of the back goes right?
      - so top, red up, top back?
      - last one is the opposite way?
      - green side twice?
      - so red side back down?
      - so left side away from me?
      - so i pull the right side towards me?
      - so the top again but the other way round yeah
      - green again but top goes left?
      - red side anticlockwise yes?
      - so top anticlockwise, front, top clockwise?
      - so same way as the top just went?
      - twice the same way right?
  - intent: choose_edge
    metadata: {setting: turn moved}
    examples: |
      - i dont want red i was going for orange
      - i was doing the orange edge
      - i wasnt doing red i was doing the orange one
  - intent: confused
    metadata: {setting: turn moved}
    examples: |
      - so did i? what do you mean so did i
      - it is R? what is R
      - so did i? what does that mean
      - so did i? what do you mean
      - thats it? now U?
      - U L' ??? is that a message
      - wot is ul
      - you write only letters, is broken?
      - it is R'? what is
  - intent: daisy_sides
    metadata: {setting: turn moved}
    examples: |
      - my petal doesnt match the side is that ok
      - y is it next to yellow not white
      - the petal's side colour is wrong does it matter
      - why we put white to yellow
  - intent: define
    metadata: {setting: turn moved}
    examples: |
      - wats a petal
      - column is the up and down one or the across one
      - what is on track
      - what are good pieces
      - which is the front row
      - front row is which bit
      - which are finished edges
      - which bit is the front row
      - whats a petal agen
      - knocked?
      - front row of the yellow is which
      - wich bit is the colum
      - what does stepped aside mean
      - quarter of what
      - what is back on track, is train?
      - wich bit is the front row
      - quarter is 15 minutes no? what is quarter turn
      - petals?? its a cube
      - what is petal
      - wich r the finished edges
      - wot r petals
      - knocked out?? wot
      - colum is the up and down one?
      - front colum is wich bit
      - petals are the white ones?
      - front row of the bottom is where
      - half way round is how much
  - intent: direct
    metadata: {setting: turn moved}
    examples: |
      - flowers are babyish can we do it the normal way
  - intent: dispute
    metadata: {setting: turn moved}
    examples: |
      - but the arrow told me to go that way
      - you said F tho
      - i didnt turn U' i did U
      - i only see 2 petals
      - but you told me to do B
      - i already did it twice
      - the arrow was on the back tho
      - but you said clockwise
      - i just did that one
      - i literally just did D
      - u told me L!!
      - u said U already and i did it
      - i went the way the arrow showed
  - intent: do_that
    metadata: {setting: turn moved}
    examples: |
      - yeah do the B' for me
      - do that B' thing for me
      - yes do the L'
      - yep run those
      - yeah do them
      - do those for me
  - intent: done
    metadata: {setting: turn moved}
    examples: |
      - right both of those are in
      - did the bottom and then the back twice
      - k thats D B2 on mine
      - there, two more turns made
      - ok red went back down
      - did it, petal is back on
      - i putted the column down
      - fixed it with R prime
      - ok F prime done
      - turned the front back again
      - there its on again
      - yep went the other way this time
      - top twice, did it
      - U2 is in
      - spun it half way
      - yep thats the two Us
      - white went left again
      - ok top row left, did it
      - me too, turned
      - another U done
      - back turned
      - B prime yep
      - did the back one too
      - ok thats in as well
      - R done thats four
      - turned the right up
      - last petal is on
      - ok i did R
      - ok took it back
      - D prime done
      - reversed it
      - bottom row went left
      - yellow turned
      - ok did the underneath one
      - i have make the D prime
      - both turns done
      - orange is half way round
      - L2 yep
      - spun it twice and white came up
      - top row went right
      - ok U prime
      - turned white, hope they come back
      - done that one as well
      - top is turned
      - yep front row went left
      - did that one too easy
      - ok white i have moved
      - there we go whats after
      - slid the top to the right
      - ok done that wheres my last petal
      - finish the turn teacher
      - yup thats turned
      - f prime is in
      - did the front backwards
      - yeah got it next
      - ok and after that one
      - made it on my cube
      - ok reversed it
      - b prime done
      - red twice done
      - did two turns
      - i spun red 2 times
      - ok white went down
      - finish, two time
      - second L done
      - did it again
      - thats both of them
      - ok left one more time done
      - there twice now
      - ok did B' its back
      - bottom went right
      - ok yellow done too
      - did that carefully this time
      - yes i turn it
      - got it whats next
      - l prime done sorry
      - yellow went right
      - ok moved just the yellow
      - did the D
      - yep last petal next?
      - is turned
      - red side is down now
      - pulled it down
      - did the r dash
      - ok red done but my cross looks wonky
      - i make the red go down
      - yep thats turned, carry on
      - and the bottom is done too
      - yep gone left
      - did yellow as well
      - ok dun that won
      - D' in, next
      - Bottom layer turned as instructed.
      - did both quarters
      - half way round yep
      - r2 is dun
      - ok i turn red two time
      - spun it 180
      - blue twice done
      - did it two times
      - went left twice
      - b2 finished
      - two turns of the back, there
      - ok blu is dun
      - did the B'
      - done the back the other way
      - second U' done
      - top again yep
      - thats two now
      - again is made
      - there, same as last time
      - top turned again
      - front row right done
      - ok another U' done
      - did it, they moved
      - i have make it
      - yep next
      - u dash done
      - top turned
      - that one too
      - done and done keep going
      - yep quick one
      - I did the U thing
      - back face twice done
      - blue went half way
      - b2 yep
      - I did two quarters on blue
      - done it and a white came up
      - phew ok, top is turned
      - dun it it went rite
      - white i move to right, ready
      - okay good I did the top one the way you said
      - U prime sorted
      - made that one carefully this time
      - did the D and the R2
      - dun them too
      - both is make
      - okay so I did bottom and then red red
      - oops ok did L'
      - i tuk it bak
      - ok back one twice done
      - bloo dun 2 times
      - i turn blue half, you also do
      - that was fiddly but I've done it
      - all the way to upside down, there
      - 1 petal yay, green done too
      - ternd the grean
      - green go right, i did
      - okay that's the front one done is that another petal
      - F in
      - ok U and L' done
      - dun both
      - i make this two
      - top then left backwards yep did it
      - green two times done
      - i dun it 2 times
      - one, two, green is finish
      - okay did it and the white came up to the top
      - F2 boom
      - ok scary but i turned it
      - top dun
      - white to right, i did, edges moved
      - okay I trust you I've turned the top
      - U' yep
      - B' done
      - dun it i fink
      - back side i turn contrary, ok
      - ugh hate the back one but there it's done
      - yep next one pls
      - dun all three
      - three turn is complete
      - okay top right top back and blue's in I think
      - F2 done, 2 petals?
      - dun grean twice
      - front two time is ok now
      - okay did that and another white one's come up
      - petal 2 incoming, turned
      - ok R' done is it back
      - i dun R' phew
      - orinj side dun
      - yep the column went up
      - i did it and now the white is on the top I think
      - red side down, got it
      - i terned the red wun down
      - ok also this i did, what is after
      - yep and the white bit moved like you said
      - did U dash, are they back
      - i make the contrary now
      - ok i did the F dash
      - tuk it bak
      - is back now, green like before
      - r dash done
      - ok thats 3 petels now
      - i did the right one backwards like it says
      - all three done
      - did u f u lol
      - ok top back, front, top, finish
      - bottom dun
      - ok yellow went left
      - yay thanks and I've done the bottom one now too
      - green twice, dun
      - two time green finish
      - yep spun it round twice and the white's on top now
      - back done twice
      - bloo half way dun
      - okay that was awkward but I did both turns
  - intent: doubt
    metadata: {setting: turn moved}
    examples: |
      - they definitely come back?
      - you sure they come back
      - will B' really put it back
      - will they really all come back tho
      - promise they come back
      - u sure they come back
      - promiss?
  - intent: edges_moved
    metadata: {setting: turn moved}
    examples: |
      - wait where did my petal go
      - i had 2 and now its 1??
      - hey who took my petal
      - which petal fell off
      - my green isnt matching anymore
      - when do they come back
      - do they come back by themselves or do i do it
      - my top ones dont match now
      - the top turn moved my done ones
      - come back when
      - how do they get back
      - now none of them match their middles
      - wont that move the ones i already did
      - wait i only count two petals now
      - nooo my blue
      - how did that knock it out
      - aw i had blue done
      - wont my petals move
      - stepped aside?? i worked hard on those
      - my good ones are even further away now
      - i dont want my finished ones to move
      - now none of them match
      - wont that send my white to the bottom
      - wont that move my good ones
      - nooo i dont want them to moov
      - they come back alone or i must do?
      - my green moved when i did U is that ok
      - where did red go
      - but that gonna break the one i did no?
      - how did one turn knock out three
      - the top turn moves my good ones tho
      - that gona push the top one down tho
  - intent: either_way
    metadata: {setting: turn moved}
    examples: |
      - which way for the B2 or doesnt it matter
      - left or right for U2
      - does the direction even matter on the bottom
      - which direction, you didnt say
      - up or down or whatever?
      - which way tho up or down
      - which way round, you didnt say
      - up or down or dont it matter
      - either way? really any way
      - which way is better tho
      - clockwise or anti for this one
      - can i go whichever way
      - which way for the R2 or dont it matter
      - dose it mater wich way i go round
      - 2 times which way
      - F2 which way round
      - why does the direction even matter
      - either way? so i choose?
      - wich way or dosent it matter
  - intent: explain_solution
    metadata: {setting: turn moved}
    examples: |
      - how those two put it in
      - what do those two do
      - why go U then undo it
      - wot dose the R do in the middle
      - why go U' and then U, doesnt that cancel
  - intent: finger_tricks
    metadata: {setting: turn moved}
    examples: |
      - B2 is so awkward how do u flick it
      - double flick for that?
      - best finger for B prime
      - which finger for D'
      - can i do L2 in one wrist move
      - thumb for F prime or index
      - best way to do R2 without regripping
      - left index for that?
      - any nice way to do B2 without regrip
      - how do u fingertrick B'
      - L' is awkward, wrist or finger
      - how do i do that smoothly
      - quickest way to do F2?
      - B2 is so slow, better way?
  - intent: finished
    metadata: {setting: turn moved}
    examples: |
      - thats it as in were finished?
  - intent: from_behind
    metadata: {setting: turn moved}
    examples: |
      - anticlockwise from my side or the back
      - it was clockwise from the top tho
      - do i look from under it for anticlockwise
      - is that clockwise from under the cube
      - top went left for clockwise and this goes left for anti??
      - the back always goes the opposite way to what i think
      - prime from my view or looking at the back
      - back always go wrong direction for me why
      - last time anticlockwise went down, why is it up now
      - top went left and was clockwise, how is this anticlockwise
  - intent: frustrated
    metadata: {setting: turn moved}
    examples: |
      - back to 1 are you kidding me
      - omg i JUST got that one in
      - i had THREE and now i have none ughh
  - intent: graded
    metadata: {setting: turn moved}
    examples: |
      - does a wrong face lose points
  - intent: half_turns
    metadata: {setting: turn moved}
    examples: |
      - does that count as two
      - is that one move or two on the counter
      - dose that count as 2 gos
      - will that be two on my count
      - does that count as one move or 2
      - is that 2 on my move count
      - did my mistake add to the count
      - so thats two moves by your count
      - is that 1 move or 2
      - so that adds 2 to my count
  - intent: hardware
    metadata: {setting: turn moved}
    examples: |
      - it get stuck when i turn green
      - it wont go down its jammed
      - the bottom is stuck it wont turn
  - intent: hint
    metadata: {setting: turn moved}
    examples: |
      - ok clue for the right one
      - clue me the proper face
      - wrong again lol, clue
  - intent: how_long
    metadata: {setting: turn moved}
    examples: |
      - how many more after this
      - many more?
      - how many turns left for this edge
      - how many more of these
      - how many left after this
      - nearly done?
      - how much more
      - many more to go?
      - will that finish it
      - is orange the last one
      - thank god. how many more
      - is it nearly over my fingers hurt
      - is it finished after those
      - how many more after this one
      - how meny more turns
      - is this the last one how much more
  - intent: how_many_times
    metadata: {setting: turn moved}
    examples: |
      - D again? i literally just did D
      - is that the same D or another one
      - U again? same as last time
      - is that a new U or the one i did
      - so D' once to go back and again to go the right way?
      - again?? i just did it
      - and then a third time?
      - so B' once to fix it and again to do it?
      - again or is that the same message
      - how many more times after this
      - another U'? i just did one
      - is this a new one or the same turn
      - i just did D, do i do it again?
      - anuther D??
      - is that including the D i did or a new one
      - once more? you want me do L again or no
      - i just did U, another one?
      - the first U is the one i did or new
      - up once or all the way round
      - how far down, one click?
      - so U' once to fix and then again?
      - so after that do i do F' again
      - U' again? i just did that
  - intent: how_to_choose
    metadata: {setting: turn moved}
    examples: |
      - how do i know the direction before i turn
      - how do i tell which face is the right one
      - i always get the face but not the way, how do you tell
  - intent: how_to_turn
    metadata: {setting: turn moved}
    examples: |
      - i cant reach the back on the screen to drag it
      - how do i do the dash one on the keyboard
      - theres no U2 button
      - how do i type the dash
      - cant grab the bottom on the screen
      - do i press L twice
      - when i drag the top the whole thing spins
      - how do i type the little mark
      - theres no B' key how do i do it
      - do i press R two times
      - i keep dragging the middle instead of the bottom
      - how do i do it backwards on the keyboard
      - how do i twist the bottom without dropping it
      - how do i type the little dash
      - theres no B2 button
      - how do i do the backwards one with the keys
      - how do u drag the back one
      - theres a B button but no B'
      - i pressed F2 and nothing happened
      - i not find button for L with line
      - which button is the backwards one
      - i dont know how to type the little mark
      - how do i get to the bottem
      - do i press F two times
      - how i click back side, is hidden
  - intent: how_to_undo
    metadata: {setting: turn moved}
    examples: |
      - how do i type the backwards one
      - how do i do R' on here
  - intent: keep_holding
    metadata: {setting: turn moved}
    examples: |
      - just the red side so not the whole cube?
      - just the white side, keep the rest still?
      - can i spin it round to do the back
      - can i flip it over to turn yellow
      - do i look down on it from above to do it
      - do i keep white up while i turn the bottom
      - do i turn it over to see
      - do i turn it upside down for this
      - can i face the blue to do it
      - ok if i swing it round to see blue
      - cant reach, can i turn the cube round to do it
      - can i rotate so its in front
      - can i face the red side to do it
      - i can put upside down for this?
  - intent: keep_my_turn
    metadata: {setting: turn moved}
    examples: |
      - i know i did it on purpose
      - leave it i have a plan
      - i was doing orange not red leave it
      - do i have to take it back
      - its a setup move trust me
      - no i meant to do that, leave it
      - do i hav to take it bak
      - i know, im bringing it back after
      - is on purpose, wait
      - leave it, im setting up the last one
      - do i have to, i wanna see where it goes
  - intent: keep_placed
    metadata: {setting: turn moved}
    examples: |
      - how do i stop knocking them off all the time
      - every time i add one i lose one
      - wont that move the ones ive done
      - wont R knock off the petal thats there
      - will it knock the others out
      - how do i turn the back without losing blue
      - how do i stop knocking them out
      - how do they get back do i have to do it
      - wont that knock my petal off
      - isnt there a way without moving them
      - will F2 knock my petal off
      - but i need R for the other edge, how do i not knock it
      - evry time i do one the other falls out
      - that will push my petal off wont it, how do i stop it
  - intent: last_turns
    metadata: {setting: turn moved}
    examples: |
      - do you turn yours when i say done
      - does that mistake count in my turns
      - so did you, does that mean it got turned twice
      - what did we do before the U
  - intent: laugh
    metadata: {setting: turn moved}
    examples: |
      - took another L lol
      - twins lol
  - intent: letters_or_colours
    metadata: {setting: turn moved}
    examples: |
      - B for bottom or blue
      - is it R because its red
      - what colour is U
      - B is bottom?
      - R as in red side?
      - why is yellow D
      - which colour is f
      - R is for red right
      - what colour is L again
      - i thought B was bottom
      - R is red yeah
      - D is yellow?
      - R for red or R for right
      - B means blue then
      - is B back or blue
      - R2 is red 2?
      - why F if its green
      - B bottom or B blue
      - why L if its orange
      - B2 is blue 2 or back 2
  - intent: list_moves
    metadata: {setting: turn moved}
    examples: |
      - give me the rest in one go
      - just give me the rest in one go
      - is that all of it? give me the rest too
      - this is slow, give me the rest all at once
      - ok just give me the rest of the daisy in one go
  - intent: locate
    metadata: {setting: turn moved}
    examples: |
      - cant find white orange
      - where is the red one
      - where did the edge go
      - wheres the orange one
      - wheres the white blue one
      - where did blue go
      - where even is the red one
      - wheres the white green then
      - wheres the red one hiding
      - wheres the white green gone
      - wheres my edge got to
      - where is white orange
      - hang on wheres red now
      - wheres the petal i dont see it
      - wheres blue rn
      - which one is my petal
      - wait where is the white orange ive lost it
      - i cant see a white red on mine
      - where orange edge is
      - wheres the oringe one
  - intent: lost
    metadata: {setting: turn moved}
    examples: |
      - got halfway and forgot where i was
      - i got muddled half way and dont know where i am
      - i lost count and turned loads help
  - intent: mistake
    metadata: {setting: turn moved}
    examples: |
      - oh i meant to press D prime
      - i pressed R insted of R dash
      - didnt see the apostrophe
      - i only turned it once by accident
      - i went right instead
      - think i did B not B'
      - did R prime by mistake
      - meant to hold shift
      - it went right oops
      - i went all the way round
      - i turned it left
      - oops mine went right
      - i did it to the left by accident
      - i did normal F oops
      - whoops finger slipped
      - i only did it once
      - i think i did three
      - i went back the other way by mistake
      - i meant to press the one next to it
      - oh no wrong way again
      - went left oops
      - oops i pushed it up
      - i did the top again by mistake
      - i went one way then the other way
      - argh i meant to do prime
      - oh i turned it back instead
      - went left by accident
      - did U without the prime
      - i did the front twice instead
      - ugh i did it again, went left
      - meant R, i mix up left and right
      - oh wait i think i did R the wrong way
      - oops went left
      - oops 3 times
      - oh i did it left
      - did normal B oops
      - only did one F oops
      - i pulled it down insted of up
      - uh oh mine went up
      - meant to press prime, shift didnt work
      - yeah i know my finger went the wrong way
      - did R not R' and a petal fell off
      - i forgot the last U
      - mine went rite
      - i did one each way and nothing happend
      - i did the front twice by mistake
  - intent: mistakes_count
    metadata: {setting: turn moved}
    examples: |
      - did my wrong turn get added to my score
      - will that cost me two turns
      - glad thats fixed, does the wrong one still count
      - will that go on my score
      - if i take it back is it free
      - does taking it back add to my turns
  - intent: nervous
    metadata: {setting: turn moved}
    examples: |
      - i dont want to move my good ones
      - noo i only just got green in
      - im scared to lose my petals if i turn it
      - i dont want to go off track again
      - im scared il go off track again
      - i worked so hard on those im scared to
      - i cant pick a way what if i pick wrong
  - intent: next_step
    metadata: {setting: turn moved}
    examples: |
      - can u just do the B2 bit
      - you do it i dont wanna knock another off
      - do the F dash for me
      - do that one for me
      - you do this one
      - you do the back its fiddly
      - do the last petal for me
      - do the bottom for me
      - do the double for me
      - you do the top
      - do the last petal for me pls
      - you do the second one
      - you do the bottom one its fiddly
      - do the back for me i cant reach
      - my mouse is being stupid can you do that one
      - pleas fix it for me
      - u do this petal
      - can you do those i'll watch
      - the bottom is fiddly can you do it
      - you do the back i hate it
  - intent: normal_pace
    metadata: {setting: turn moved}
    examples: |
      - i dont like only letters, say it properly
      - can you say it with colours
      - bit more detail please
      - say the whole sentence please
      - you can give me a few at a time now
      - can i have the words back please
      - just say L2 next time
      - can i have the words back
      - can i have it in proper words
      - ok thats TOO short, words pls
      - i want the colers back
      - pls say it properly not just a letter
      - say it with colours pls
      - say it in colours pls
      - can you say it in words i dont do letters
      - i no understand letters, use colours
  - intent: not_done
    metadata: {setting: turn moved}
    examples: |
      - one sec its stuck halfway
      - done one, one to go
      - hang on my cube is stuck halfway
      - wait wait im still doing the L
      - wait i hadnt really done the D
      - wait i dropped it
      - hold on i only did L once
      - wait i said done too early
      - ive only done one of the two
      - one done one to go
      - hang on i dropped it
      - done one quarter hold on
      - hold on my cube's jammed i havnt yet
      - i said done too early i havent done R yet
      - slow down im still finding green
      - done one, doing the other
      - wait the back is stiff im still on that
      - not so fast still on U
      - done the first 2 hang on
      - slow down i havent done the bottom on my real one
      - sorry i said done but i hadnt actually done the U'
      - ive done the first 2 hang on
      - wait im not there yet
      - only done one quarter so far
  - intent: okay
    metadata: {setting: turn moved}
    examples: |
      - ah other way, right
      - oh good i was worried
  - intent: on_real_cube
    metadata: {setting: turn moved}
    examples: |
      - do i need to do that R' on my real one too
      - i think i did U not U' on mine, how i fix
      - i only did it on screen so do i leave my real one
      - and on my own cube i do same?
  - intent: other_ways
    metadata: {setting: turn moved}
    examples: |
      - is there a way without moving them
      - is there a way without moving the top
  - intent: praise
    metadata: {setting: turn moved}
    examples: |
      - this is the speed i like
  - intent: remark
    metadata: {setting: turn moved}
    examples: |
      - at least i got the face right
      - saddest flower ever lol one petal
      - haha we're twins
      - half right, ill take it
  - intent: replay
    metadata: {setting: turn moved}
    examples: |
      - can i see that last one again
  - intent: resync
    metadata: {setting: turn moved}
    examples: |
      - mine still doesnt look like the screen
      - ive got 2 petals on mine not 3
      - i have 4 petals on mine already
      - u did it too but ours dont look the same
      - did it but mine dont look like yours
      - after that B2 mine looks different
      - hmm mine doesnt look like yours any more
      - i only have 1 petal on mine
      - did them but orange isnt in on mine
      - my green edge isnt under the green on mine
      - my blue edge isnt at the back tho
  - intent: see_hidden
    metadata: {setting: turn moved}
    examples: |
      - cant see the back
      - i cant see my petals
      - cant see blue how do i look at it
      - i cant see the blue side at all
      - i cant see the yellow side
      - i wanna see the back when it turns
  - intent: self_doubt
    metadata: {setting: turn moved}
    examples: |
      - i ruin it every time
      - im useless at directions
      - i keep geting it rong im so bad
      - i always pick the wrong way im useless
      - evry time. im so dum
  - intent: simpler
    metadata: {setting: turn moved}
    examples: |
      - less words pls
  - intent: slower
    metadata: {setting: turn moved}
    examples: |
      - one letter at a time please
      - one at a time pls i loose track
      - only 1 at a time
      - 3 is too many one at a time
      - i forget by the second one, go slo
      - woah 3 at once, one at a time pls
  - intent: status
    metadata: {setting: turn moved}
    examples: |
      - so how many more petals to go
      - is this the last edge
      - how many finished now
      - so just one more petal?
      - did i get my edge back
      - how many edges have i got so far
      - does that make 3 edges
      - so is the last one done
      - will that be the last edge
      - so 3 more to get?
      - 1 of 4 so 3 more petals
      - how many have i got now
      - how many are in so far
      - is green done then, how many left
      - so two more petals?
      - will that be the first one in
      - is orange in now
  - intent: thanks
    metadata: {setting: turn moved}
    examples: |
      - thanks for saving me
      - aw thanks
      - thanks for fixing my mess
  - intent: three_turns
    metadata: {setting: turn moved}
    examples: |
      - can i just do F three more times
      - cant i just keep going round
      - can i do U three times instead
      - can i just do B three more times
      - how can both ways end up the same
      - could i do B2 from here instead
      - so basically U2
      - could have just done U2
      - couldve just said D2 is that the same thing
      - cant i just do 3 more Us
      - can i do F two more times instead
      - is D three times ok
  - intent: two_at_once
    metadata: {setting: turn moved}
    examples: |
      - can i get two petals with one turn
  - intent: undo
    metadata: {setting: turn moved}
    examples: |
      - didnt want that D take it off
      - nooo put my petal back
      - argh undo that
      - undo it for me
      - didnt mean to press R go back
      - undo that for me pls
      - take that L back
      - please undo it
      - i dont like it put the top back
      - take it back for me
      - just undo it
      - oh i didnt mean to send that, take it back
      - ugh can u take it back for me
      - undo boath of them
      - noo undo undo
      - put my red bak pleese
      - oops didnt mean to press D take it off
      - argh three of them!! undo undo
      - oops can you take it back for me
      - hang on undo that i want to try the top again
  - intent: what_if
    metadata: {setting: turn moved}
    examples: |
      - would D2 fix it in one go
      - wouldnt F be faster
      - what if i just leave it like this
  - intent: what_next
    metadata: {setting: turn moved}
    examples: |
      - ok and after those
      - and after B'
      - and after i take it back?
      - what should i have done
      - whats the right face then
      - so which face is right
      - ok so which IS the right face
      - ok after i take it back what should i do
  - intent: which_edge
    metadata: {setting: turn moved}
    examples: |
      - which piece is that for
      - what edge are we on now
      - wait what piece are we even doing
  - intent: which_pattern
    metadata: {setting: turn moved}
    examples: |
      - is this a swing
      - is this U R' thing one of the cards
      - line up and flip up, is that one of the named ones
      - we keep doing bottom then twice, is that a thing
      - is this the move it out the way trick
      - thats nearly sexy move, whats it called here
      - is that one of the patterns
      - line up then twice, is there a name for that
  - intent: why_edge
    metadata: {setting: turn moved}
    examples: |
      - how come blue was left til last
      - why orange now
  - intent: why_last
    metadata: {setting: turn moved}
    examples: |
      - what was the U' for
      - how did B' make a petal
      - why did we need the top turn
      - what was the D' for
      - what did the F2 do
      - what was the R' for
      - what did the D' do
      - why did they have to step aside
      - what did the U do
      - so what did that D' fix
      - what was the top turn for
      - ok but what was the D for
      - wot did the top turn do
      - what was the bottom turn for
      - what did L' do
  - intent: why_named
    metadata: {setting: turn moved}
    examples: |
      - why do u call them petals
      - y r they called petals
  - intent: why_not_mine
    metadata: {setting: turn moved}
    examples: |
      - why did R knock it off
      - how come F was bad
      - what did i do wrong before
      - why was that direction wrong
      - why is back the wrong face
      - why is orange wrong
      - what did i do to get off track
      - why is that direction wrong
      - how did i go off track
      - good but what was wrong with the R anyway
      - why is L wrong tho
      - but orange is close of it, why wrong face
      - but R put green in didnt it so whys it bad
      - why is wrong direction, i think was good
      - how is it wrong the edge moved closer
      - couldnt i just do L there, whats wrong with that
  - intent: why_so_many
    metadata: {setting: turn moved}
    examples: |
      - why didnt you just say D2 in the first place
      - could have just said two turns
      - y 3 moves for 1 edge
  - intent: after_daisy
    metadata: {setting: turn new}
    examples: |
      - what do we do once the flower is made
      - ok and then how does a daisy turn into a cross
  - intent: ask_cross
    metadata: {setting: turn new}
    examples: |
      - can i see what the daisy looks like when its done
  - intent: ask_direction
    metadata: {setting: turn new}
    examples: |
      - i only have a digital clock which way do hands go
      - clocks go round tho not right
      - i cant read clocks which way do the hands go
  - intent: ask_home
    metadata: {setting: turn new}
    examples: |
      - bring it home wheres home
      - strait home wheres that
      - strait home?? wear is home
  - intent: ask_notation
    metadata: {setting: turn new}
    examples: |
      - B' ?? what do i do with that
      - wots B'
      - F' is wich way agen
      - wots the littel line after F
      - whats the F in brackets for
  - intent: ask_scramble
    metadata: {setting: turn new}
    examples: |
      - how do i get my cube like this new one
      - hang on how do i get mine to look like that
      - new cube again, how do i get mine like that
      - scramble for my real one pls
      - wait give me the scramble first so i can copy it
  - intent: ask_why
    metadata: {setting: turn new}
    examples: |
      - why yellow when we want white and green
      - why F' that doesnt put it home
      - why that turn first
  - intent: check_fact
    metadata: {setting: turn new}
    examples: |
      - so yellow middle with 4 white round it?
      - so no yellow on top this time?
      - so clockwise is always top goes right?
  - intent: check_turn_asked
    metadata: {setting: turn new}
    examples: |
      - right side down one time
      - and the bottom row goes left?
      - like closing a jar?
      - the very bottom row to the left?
      - yellow go left one time, correct?
      - front anticlockwise?
      - F' is green anticlockwise yeah?
      - like turning a steering wheel right?
  - intent: clues_only
    metadata: {setting: turn new}
    examples: |
      - aw dont tell me the move i wanted to work it out
      - dont give me the moves let me think
      - dont just tell me, i wanted to work it out
  - intent: course
    metadata: {setting: turn new}
    examples: |
      - oops i meant lesson 3
      - too hard go back to 4
      - oops actually i meant lesson 4
      - this is boring can i do 3
  - intent: course_outline
    metadata: {setting: turn new}
    examples: |
      - only one more after this? whats in it
      - 6 lessons? what are the others
  - intent: daisy
    metadata: {setting: turn new}
    examples: |
      - nooo i like the daisy can i keep it
      - aw i liked the daisy can i keep using it
  - intent: daisy_or_direct
    metadata: {setting: turn new}
    examples: |
      - is this slower than the normal way
      - why did we learn the daisy if we skip it
      - is this more difficult than flower
      - why skip it, is this way faster
  - intent: daisy_sides
    metadata: {setting: turn new}
    examples: |
      - why round yellow if we want a white cross
  - intent: define
    metadata: {setting: turn new}
    examples: |
      - front column?
      - what face, the clocks face?
      - which is the top row
      - wot dose in place meen
      - daisy is what, i dont know this word
      - direct means what
      - the face of the clock or the cube?
      - wich is the top row
  - intent: direct
    metadata: {setting: turn new}
    examples: |
      - i dont need the daisy can i go direct
  - intent: done
    metadata: {setting: turn new}
    examples: |
      - ok first turn done
      - did it is that a petal
      - turned it miss
      - yellow on top and i did the turn
      - turned it like a clock
      - green went right
      - ok did my first turn
      - i dun the green won
      - yes top row is gone to right
      - done full stop that was easy
      - ok new cube, bottom turned
      - i say done because i turn yellow
      - right I held it like you said and moved the bottom left
      - done that bit whats after
      - ok upside down and B' done
      - dun the b thing
      - yellow is up and i turn back side
      - right I flipped mine over and did the back one
      - ok no daisy, dun it
      - i do F prime, next
      - right I've turned the green one backwards
      - did the F dash
      - okey green is turn, without flower
      - right I've got white on top and I've done the front one
      - top row went right, done
      - dun it like a clok
      - ok i turn green, is easy
      - I did it I turned it like you said done
  - intent: from_behind
    metadata: {setting: turn new}
    examples: |
      - what if im not looking straight at it
      - so for the back one i have to look from the back?
      - B prime from the back or from here
  - intent: how_long
    metadata: {setting: turn new}
    examples: |
      - is this lesson long
  - intent: how_many_times
    metadata: {setting: turn new}
    examples: |
      - how far like 15 minutes on a clock?
      - how far i turn, all the circle?
  - intent: how_to_turn
    metadata: {setting: turn new}
    examples: |
      - how do i make it turn
      - i keep draging but the hole cube spins
      - how do i turn it on here
  - intent: keep_holding
    metadata: {setting: turn new}
    examples: |
      - the whole cube or only the green bit
      - do i hav to hold it like that the hole time
      - the whole cube or only green bit
  - intent: keep_placed
    metadata: {setting: turn new}
    examples: |
      - will turning that wreck the three that are done
      - wont they knock each other out this way
  - intent: letters_or_colours
    metadata: {setting: turn new}
    examples: |
      - R used to be red now its orange??
      - green doesnt start with F
      - why F and not G
  - intent: locate
    metadata: {setting: turn new}
    examples: |
      - which is the white orange
      - i see the 3 good ones but wheres the green
      - were is green on this one
      - cant see the wite green anyware
  - intent: method_steps
    metadata: {setting: turn new}
    examples: |
      - whats the steps without the daisy
  - intent: mistake
    metadata: {setting: turn new}
    examples: |
      - ugh did normal F not the dash one
      - my top row went left oops
  - intent: nervous
    metadata: {setting: turn new}
    examples: |
      - i only just got the daisy im not sure i can
      - no daisy? i dont think im ready for this
  - intent: next_step
    metadata: {setting: turn new}
    examples: |
      - can you do it first so i see
  - intent: no_real_cube
    metadata: {setting: turn new}
    examples: |
      - i havent got a cube to turn
  - intent: normal_pace
    metadata: {setting: turn new}
    examples: |
      - u just said a letter can i have it in words
      - can i have words not just F'
      - i not know letters, say with colours please
  - intent: not_done
    metadata: {setting: turn new}
    examples: |
      - hang on flipping mine over
  - intent: on_real_cube
    metadata: {setting: turn new}
    examples: |
      - new cube? but my real one is still the old mix
  - intent: other_grip_same
    metadata: {setting: turn new}
    examples: |
      - are the letters the same now its upside down
  - intent: previous_cube
    metadata: {setting: turn new}
    examples: |
      - where did my old cube go
      - hey where did my cube go i want it back
      - hey i wasnt finished with the other cube bring it back
  - intent: propose_moves
    metadata: {setting: turn new}
    examples: |
      - saw it already, D' F2
  - intent: resync
    metadata: {setting: turn new}
    examples: |
      - new cube ok but mine doesnt look like that
  - intent: share
    metadata: {setting: turn new}
    examples: |
      - my cat is called daisy
  - intent: shortest
    metadata: {setting: turn new}
    examples: |
      - whats the optimal for this scramble
  - intent: simpler
    metadata: {setting: turn new}
    examples: |
      - whoa too much to read
      - woah long message, shorter pls
      - thats 4 messages at once, too much
  - intent: skip
    metadata: {setting: turn new}
    examples: |
      - can i skip this i know notation
  - intent: too_easy
    metadata: {setting: turn new}
    examples: |
      - i know what clockwise is
      - i know what clockwise is lol
  - intent: what_to_do
    metadata: {setting: turn new}
    examples: |
      - do i do it on my cube or the screen
      - say done like out loud or type it
  - intent: which_lesson
    metadata: {setting: turn new}
    examples: |
      - i skipped lesson 2 is that ok
  - intent: why_grip
    metadata: {setting: turn new}
    examples: |
      - why is it upside down
      - where did white go
      - why is it upside down now
      - were did wite go
      - oh whites back on top, why
      - how come yellow isnt on top any more
  - intent: why_named
    metadata: {setting: turn new}
    examples: |
      - it doesnt look like a daisy why call it that
      - it dosnt look like a flower why daisy
  - intent: ask_direction
    metadata: {setting: turn shown}
    examples: |
      - clockwise from which side
  - intent: ask_notation
    metadata: {setting: turn shown}
    examples: |
      - whats F L
  - intent: ask_why
    metadata: {setting: turn shown}
    examples: |
      - whats L gonna do
      - why F again when you just turned it
  - intent: bored
    metadata: {setting: turn shown}
    examples: |
      - ugh more turning
  - intent: check_move
    metadata: {setting: turn shown}
    examples: |
      - was i off track before?
      - am i back on track now
  - intent: check_turn_asked
    metadata: {setting: turn shown}
    examples: |
      - orange goes down yeh
      - so i do F then L now?
  - intent: confused
    metadata: {setting: turn shown}
    examples: |
      - is it F R' or F L
  - intent: define
    metadata: {setting: turn shown}
    examples: |
      - column??
  - intent: dispute
    metadata: {setting: turn shown}
    examples: |
      - that only went back one
  - intent: done
    metadata: {setting: turn shown}
    examples: |
      - k did orange
      - left side down done
      - fine i did that one myself
      - copied ur B' and did the L
      - ok did F L
      - front then left, done
      - undid mine too and did the new ones
  - intent: how_long
    metadata: {setting: turn shown}
    examples: |
      - nearly finished?
  - intent: how_to_turn
    metadata: {setting: turn shown}
    examples: |
      - how do i do L
  - intent: let_me_try
    metadata: {setting: turn shown}
    examples: |
      - right let me try again
  - intent: misheard
    metadata: {setting: turn shown}
    examples: |
      - i said u do it, why am i turning
  - intent: mistakes_count
    metadata: {setting: turn shown}
    examples: |
      - do the undone ones still count
  - intent: next_step
    metadata: {setting: turn shown}
    examples: |
      - do that one 4 me too
      - u again
      - do the F L as well
  - intent: on_real_cube
    metadata: {setting: turn shown}
    examples: |
      - do i do F R' on my real one too
      - how do i get my real one back to there
  - intent: redo
    metadata: {setting: turn shown}
    examples: |
      - oops too far put one back on
      - actually i want those two back
  - intent: replay
    metadata: {setting: turn shown}
    examples: |
      - what did u just do i missed it, show again
  - intent: restart
    metadata: {setting: turn shown}
    examples: |
      - just go right back to the start
  - intent: resync
    metadata: {setting: turn shown}
    examples: |
      - my real one didnt do the B so its different
  - intent: slower
    metadata: {setting: turn shown}
    examples: |
      - one at a time so i dont mess up again
  - intent: solve_all
    metadata: {setting: turn shown}
    examples: |
      - just do all of it
  - intent: thanks
    metadata: {setting: turn shown}
    examples: |
      - thx for fixing it
      - thats where i wanted it thanks
  - intent: undo
    metadata: {setting: turn shown}
    examples: |
      - keep going back
  - intent: why_last
    metadata: {setting: turn shown}
    examples: |
      - why did u turn B'
      - why F R' when i did R F'
  - intent: why_not_mine
    metadata: {setting: turn shown}
    examples: |
      - what had i done wrong
  - intent: apologise
    metadata: {setting: turn sorry}
    examples: |
      - sorry that was the teacher talking
      - oops sorry wrong window
  - intent: ask_notation
    metadata: {setting: turn sorry}
    examples: |
      - why D for yellow
  - intent: ask_why
    metadata: {setting: turn sorry}
    examples: |
      - whats this turn for
      - why half way
  - intent: check_turn_asked
    metadata: {setting: turn sorry}
    examples: |
      - half way is two turns?
      - the one underneath yeah
      - two quarters is a half so just twice
      - the one at the back yeah
  - intent: done
    metadata: {setting: turn sorry}
    examples: |
      - ok yellow twice done
      - bottom is spun round
      - sorry yeah done it now
      - ok blue twice done
      - turned the back half way
      - sorry, did it now
      - two quarters done
  - intent: either_way
    metadata: {setting: turn sorry}
    examples: |
      - left or right
      - clockwise or does it not matter
  - intent: half_turns
    metadata: {setting: turn sorry}
    examples: |
      - so is that 1 move or 2
  - intent: how_to_turn
    metadata: {setting: turn sorry}
    examples: |
      - how do i get at the bottom
      - how do i turn a side i cant see
  - intent: keep_holding
    metadata: {setting: turn sorry}
    examples: |
      - can i flip it over to turn the yellow
      - can i turn the cube to face blue
  - intent: letters_or_colours
    metadata: {setting: turn sorry}
    examples: |
      - is the B for blue or back
  - intent: mistake
    metadata: {setting: turn sorry}
    examples: |
      - i did one too many
  - intent: next_step
    metadata: {setting: turn sorry}
    examples: |
      - do it for me im busy
  - intent: nlu_fallback
    metadata: {setting: turn sorry}
    examples: |
      - no its 55 you carry the one
      - have you got a rubber
      - then 36 then 49
      - what did you get for number 4
  - intent: not_done
    metadata: {setting: turn sorry}
    examples: |
      - hang on havent done it
      - one min
  - intent: off_topic
    metadata: {setting: turn sorry}
    examples: |
      - whats 100 minus 45 tho
      - is 25 a square number
  - intent: remark
    metadata: {setting: turn sorry}
    examples: |
      - that was from maths lol
      - i was doing my maths sheet
  - intent: take_back
    metadata: {setting: turn sorry}
    examples: |
      - ignore that the mic was on
      - that wasnt for you
  - intent: voice
    metadata: {setting: turn sorry}
    examples: |
      - how do i turn the mic off
  - intent: which_edge
    metadata: {setting: turn sorry}
    examples: |
      - which edge is this for i forgot
  - intent: after_daisy
    metadata: {setting: turn told}
    examples: |
      - how do they go home after
      - and after the petals?
  - intent: all_edges
    metadata: {setting: turn told}
    examples: |
      - where are the other 2
  - intent: apologise
    metadata: {setting: turn told}
    examples: |
      - sorry i turn wrong
      - sorry didnt mean to be moody
      - sorry for shouting
      - sorry i was just pressing things to see what happens
      - sorry didnt notice i did that
  - intent: ask_cross
    metadata: {setting: turn told}
    examples: |
      - wait what are we even making
      - no like i dont understand what we're trying to do
      - um so what am I actually trying to make
  - intent: ask_direction
    metadata: {setting: turn told}
    examples: |
      - orange side which way, up or down
      - which way do i do the D
      - how is down anticlockwise
      - which way is left
      - which hand is right
      - wich way dose D go
      - forgot clockwise already
      - U' is left or right i forget
      - how is down clockwise
      - L wich way
      - anty clockwise is wich way
  - intent: ask_face
    metadata: {setting: turn told}
    examples: |
      - orange side is left one?
      - how can green face me when its all mixed
      - orange is on my right tho
      - i thought red was on the right
      - red is on my right not left
      - where is blue side
      - which side is orange
      - where is the yellow side
      - green face? its got all colours on
      - yellow is underneath?
      - which is red side, its all mixed
      - i carnt see orange
      - theres red on every side which is the red face
      - which is orange side, all have orange
      - blue is round the back right?
      - red side is right side?
  - intent: ask_grip
    metadata: {setting: turn told}
    examples: |
      - white on top but theres white everywhere
      - ive got yellow on top does it matter
      - what goes on top again
      - should yellow be on top
      - yellow on top for this?
      - which way was i holding it
      - wait how do i hold it agen
      - how i must hold the cube first
      - wait green facing me is the middle green?
      - i dont even know how to hold it
      - holding it which way
  - intent: ask_notation
    metadata: {setting: turn told}
    examples: |
      - what means L with small line
      - what is D F2 i just got here
      - is F2 the key on the keyboard
      - remind me is prime anticlockwise
      - whats B with a comma
      - whats the B thing at the end
      - so the 2 tells me how many
      - wots the little tick after the B
      - no i meant the D' bit in brackets
      - whats the dash for
      - ive forgotten what the letters mean
      - whats the difference between the two Us
      - wot is D R2
      - i dont no them letters
      - is the 2 for both of them
      - wot is f2
      - whats the D' bit
      - ok i said letters but whats B lol
      - B with nothing after is which way
      - wait whats the apostrophe
      - ok maybe too short, whats L
      - what is R with the little comma
      - F2 like on the keyboard?
      - and whats the L thing
      - is the 2 for both letters
      - wot do all them letters mean
  - intent: ask_scramble
    metadata: {setting: turn told}
    examples: |
      - need the scramble first
  - intent: ask_why
    metadata: {setting: turn told}
    examples: |
      - why orange for the green one
      - why R first
      - why do i have to go backwards first
      - what does this one do
      - why orange if its for the red edge
      - why R if its the green one
      - how does turning the back help that edge
      - what does that do for the green edge
      - whats this one for
      - why dose it need 2
      - why yellow tho
      - B seems random why that
      - why down we just put it up
      - ok whys it green
      - whys it start with that
      - why orange for a green edge
      - i know i said no details but why L
      - woah straight in, why that side
      - i get the turn i dont get WHY
      - how does the back help the last one
      - ok but why that one
      - why cant we just do red from here
  - intent: back_in_step
    metadata: {setting: turn told}
    examples: |
      - i already put it how it was before
      - already fixed that one
      - oh yeah I saw that I've already put it back
  - intent: bored
    metadata: {setting: turn told}
    examples: |
      - ughh this is so long
      - I'm so tired of this can it just be over
  - intent: brief
    metadata: {setting: turn told}
    examples: |
      - just say L next time
      - you dont need to tell me the grip every time either
      - thats still text lol
      - still too many words, lose the hold white bit
      - you can drop the holding bit too
      - good now keep just telling me no questions
  - intent: broke_it
    metadata: {setting: turn told}
    examples: |
      - the pieces around it are broken now?
      - did i mess it up already
      - oh no hav i messed it up
      - is it realy bad
  - intent: celebrate
    metadata: {setting: turn told}
    examples: |
      - i have 2 already cool
  - intent: check_fact
    metadata: {setting: turn told}
    examples: |
      - so my turn did nothing to the blue one?
      - the cube in computer?
      - will that get them all on top?
      - so if i stop now the others stay broken?
  - intent: check_move
    metadata: {setting: turn told}
    examples: |
      - so was i right or not
      - so i got it wrong then
      - is that what i said or different
      - oh so i did it wrong?
  - intent: check_turn_asked
    metadata: {setting: turn told}
    examples: |
      - so L' is the taking back?
      - D is the down side right
      - left side down yeah
      - the column nearest me goes down?
      - is B' the taking back or after
      - right up then top to the right yeah
      - the far away side, top to the right?
      - so pull the right side towards me
      - only one turn yes
      - left side towards me?
      - the whole white layer not just the middle square?
      - left one time?
      - the top bit of blue goes that way to the red?
      - two small turns?
      - both the same direction?
      - right side two times?
      - my right as im looking at green yeah?
      - so the one at the very back goes anticlock?
      - once is just one click yeah
      - so the bottom slides left and thats all
      - like turning a steering wheel left?
      - only the green and nothing else?
      - top, right, top back again?
      - bottom once then right twice?
      - so green green?
      - half way is 2 clicks rite
      - left is anticlockwise here?
      - just one B thats all?
      - red side towards me and down?
      - top of green to the right?
      - just once yeh?
      - U prime not U?
      - left side pull it down?
      - orange toward me one time?
      - L is left side down right?
      - the right side towards me, yes?
      - so two clicks of the green?
      - so push the left bit up away from me?
      - top of the back goes to my left hand?
      - bottom left then right side twice?
      - back one, top goes left yeah
      - right side down towards me?
      - bottom to the left once?
      - top back, front twice, top, left up?
  - intent: choose_edge
    metadata: {setting: turn told}
    examples: |
      - cant we do blue and come back to this
      - ok but after that can we do red
  - intent: clues_only
    metadata: {setting: turn told}
    examples: |
      - i wanted only little help not the answer
      - aw i wanted the question, ask me it
      - ok actually i want to guess the next ones again
      - please only clues, no telling me moves
  - intent: confused
    metadata: {setting: turn told}
    examples: |
      - left it where it was?? i no understand
      - take back what now
      - i still dont understand sorry
      - that dont mean anything to me
      - is it one turn or two im muddled
      - now im more confused
      - im even more confused now
      - what??? thats not even words
  - intent: controls
    metadata: {setting: turn told}
    examples: |
      - where i press
      - wheres play
      - i pressed play and nothing happend
      - where is show me
  - intent: course
    metadata: {setting: turn told}
    examples: |
      - i meant like a proper lesson from the start
      - i meant like from the beginning, lesson one
      - can i start from the first lesson
      - i meant how do i begin the lessons
  - intent: cross_on_bottom
    metadata: {setting: turn told}
    examples: |
      - i normally have white on the bottom
      - i do my cross on the bottom tho
  - intent: daisy_sides
    metadata: {setting: turn told}
    examples: |
      - do the petals need to match the sides
      - does green have to line up with green
  - intent: define
    metadata: {setting: turn told}
    examples: |
      - front column of what
      - what is page
      - whats a column
      - goes home?
      - column is the up and down one?
      - what is front row
      - what is row
      - top row meaning what
      - which row is the front row of yellow
      - wat is anticlockwise
      - wots a quorter
      - wots a colum
      - half way round meaning what
      - whats a colum
      - column is which bit
      - wot slip
  - intent: direct
    metadata: {setting: turn told}
    examples: |
      - actually no lets skip the daisy
      - changed my mind no petals
  - intent: dispute
    metadata: {setting: turn told}
    examples: |
      - but you tell me to do L before
      - but that turn put a white on top
      - i didnt even turn anything
      - you sed one turn but thats 2
      - you said one turn but thats two
      - you told me to do that turn
  - intent: do_that
    metadata: {setting: turn told}
    examples: |
      - can you do those for me
      - you do them
      - u do it
  - intent: done
    metadata: {setting: turn told}
    examples: |
      - ok i make orange go back
      - taken it back now
      - is turned the orange
      - ok did D and F2
      - bottom then front twice, finished
      - greens up now
      - holding it like that and turned them
      - there i turned it happy now
      - orange down, sorted
      - did that ages ago
      - ok moved the left one
      - ok B' done
      - took it back
      - back face reversed
      - both done
      - r u prime done keep em coming
      - ok next lot
      - yep in
      - blue is turned back now
      - top row went right like u said
      - i put it back teach me now
      - ok orange went down
      - done dot
      - thats one turn done
      - column is down now
      - red is down
      - ok turned the left one
      - did it and got another petal
      - yep thats done now wat
      - ok i moved it left
      - oh thats easy did it
      - watched it and copied it
      - white side is moved now
      - ok i did the blue
      - i got it that time its turned
      - easy words better, i did it
      - did orange 2 times
      - one two done
      - ok twice, finished
      - i turn two time
      - orange is upside down now
      - r2 done
      - did it i have a petal
      - right side twice yep
      - ok green petal is in
      - there first one
      - ok the blue one is turnd
      - went to my right like you said
      - thats the back done whats next
      - I have turned back face now
      - yep B prime is in
      - there we go bit awkward but did it
      - moved yellow once
      - oh ok i did that
      - small step done
      - got it now, its gone left
      - yellow is moved teacher
      - front one turned
      - top row went left yep
      - ok thats one
      - did the green give me the next one
      - green is turn to left
      - all right I did that one comma what now
      - ok did all three
      - U' R U done
      - remembered now, finished those
      - bang bang bang done
      - I have completed those turns.
      - i dun them
      - did d then r2
      - ok both done red is up
      - yep its in
      - i did the green 2 times
      - ok dun it
      - green is upside down now
      - turnd it twise
      - half way done like you sed, whats next
      - ok yellow left done
      - fine did it
      - moved just the yellow
      - bottom turned, happy?
      - much better. B done
      - dun b
      - i did the B, give other
      - yep back face turned what's next
      - thats in
      - fine. red down. done
      - dun now can we moov on
      - ok i put the red to down
      - alright I did it but I still don't like this one
      - R' finished
      - back now and ive turned it
      - grean is dun
      - ok i turn green to right side
      - sorry I was getting my pencil anyway I've done it
      - F sorted
      - Front face turned as described.
      - U' done
      - k did it nxt
      - is done the U
      - yep that one's done keep them coming
      - oh ok no question, turned it
      - oringe down dun
      - i put orange down, done
      - right I was confused but I've done the left one
      - L made
      - L done next
      - yh did it, keep em coming
      - ok left i turned, give other
      - ok red went down
      - i fink i did it
      - right turned that one what's the next rope
      - green twice done
      - dun both terns
      - that's better okay I've gone half way round
      - oh ok orange up, did it
      - i think i dun it
      - the side went up is that it, done
      - ok bloo is turned
      - did the back, and the three are still there
      - i have do it, now?
      - ok did both
      - D prime R2 in, next
      - finally. done
      - see was that so hard, did it
      - blue i turned to left
      - ok its back, red went down
      - tuck it back now can i hav my clue
      - i return the red
      - ok slip undone
      - bottom gone left, now the red?
      - i did yelow
      - ugh fine did all four
      - i make U' F2 U L', is cross now
  - intent: doubt
    metadata: {setting: turn told}
    examples: |
      - r u sure that looks wrong
  - intent: edges_moved
    metadata: {setting: turn told}
    examples: |
      - that takes my white off the top tho
      - come back?? where did they go
      - my finish edges is gone? when they return
      - wont that take the top one off
      - but that takes out my blue one!!
      - wont that wreck the other three
  - intent: either_way
    metadata: {setting: turn told}
    examples: |
      - two times which way
      - up or down for R2
      - wich way do i go
      - realy any way i want?
      - R2 any direction?
  - intent: english_learner
    metadata: {setting: turn told}
    examples: |
      - my english not good
      - you speak polish?
      - i am new to english
  - intent: explain_solution
    metadata: {setting: turn told}
    examples: |
      - how do those two get it there
      - why U' and then U again doesnt that cancel
      - how does that get red home
      - ok but what do those two do
  - intent: finger_tricks
    metadata: {setting: turn told}
    examples: |
      - best fingertrick for that
      - B moves are horrible, how do u do them fast
      - any nice way to do F2 without regripping
      - B moves are horrible how do you do them quick
  - intent: flipped_edge
    metadata: {setting: turn told}
    examples: |
      - no but the fourth is in there it's just the wrong way round
  - intent: found_it
    metadata: {setting: turn told}
    examples: |
      - found the white centre
  - intent: from_behind
    metadata: {setting: turn told}
    examples: |
      - clockwise looking from the left or from the front
      - which way is that when im looking from the front
      - to my right looks clockwise to me
      - my right when i look at blue or at green
      - going right looks like clockwise from where im sat
      - anticlockwise if im behind it or in front of it
      - B always gets me, clockwise as seen from the back right
      - thats anticlockwise from where im sat
      - left looks clockwise to me
  - intent: frustrated
    metadata: {setting: turn told}
    examples: |
      - why cant you give a straight answer ugh
      - this is to hard i wanna cry
  - intent: graded
    metadata: {setting: turn told}
    examples: |
      - if i press show me does it count as cheating
  - intent: half_turns
    metadata: {setting: turn told}
    examples: |
      - will that be 1 or 2 on my score
  - intent: help_is_free
    metadata: {setting: turn told}
    examples: |
      - if i get stuck can i have the long version back
      - can i skip after this one then
      - can i get the long version back if i get stuck
  - intent: hint
    metadata: {setting: turn told}
    examples: |
      - ok help me little
      - ok and after that whats the clue
  - intent: how_long
    metadata: {setting: turn told}
    examples: |
      - how much more of this is there
      - how many is a few
      - how many small steps are there
      - how many are there after this one
      - is that the last of them
      - ok how many more turns for this one
      - is that it or is there more
      - how meny more after this
      - how much longer is this
  - intent: how_many_moves
    metadata: {setting: turn told}
    examples: |
      - whats the total move count
      - how many in total
      - is that all or is there more, how many
  - intent: how_many_times
    metadata: {setting: turn told}
    examples: |
      - take back and then L' also, or is one turn only
      - how many turns
      - i did one already so one more or two more
      - how far round does it go just one click?
      - one time left?
      - just one L?
      - down how many
      - up how much
      - just once down
  - intent: how_to_choose
    metadata: {setting: turn told}
    examples: |
      - how do i know when its two
  - intent: how_to_turn
    metadata: {setting: turn told}
    examples: |
      - how do i drag it down
      - how i move this cube
      - do i drag it down
      - how do i move only that side
      - how do i push it
      - how do i grab the back one on the screen
      - how do i move it on here
      - were do i press for that
      - do i press F 2 times
      - how do i turn it agen i forgot
      - how do i make it go down
      - how i do L in the computer
      - ok but how do i make it move
      - is there a button for twice
      - how do i make it go up
      - i cant reach the back on the screen how
      - where do i press for that
      - cant click the back i cant see it
      - how i turn the down one
  - intent: how_to_undo
    metadata: {setting: turn told}
    examples: |
      - how i take back
      - take it back how
      - is there a undo button for it
  - intent: keep_holding
    metadata: {setting: turn told}
    examples: |
      - do i hold it like that the whole time
      - am i allowed to turn it round to see the blue
      - so i hold the rest still
      - can i turn it so i see blue
      - can i spin it so blue faces me for this
      - does green stay facing me while i move it
      - do i tip the whole cube left
      - can i just y2 and do it as F
      - green facing me the hole time?
      - can i turn it round so i can see blue
      - how am i ment to turn the back without turning it round
      - do i turn the cube over for it
  - intent: keep_my_turn
    metadata: {setting: turn told}
    examples: |
      - cant we just go on from here without going back
      - why should i, i liked that turn
      - it wasnt a slip i did it on purpose
  - intent: keep_placed
    metadata: {setting: turn told}
    examples: |
      - will that knock off my 2 petals
      - how do i keep the other 3 safe
  - intent: last_turns
    metadata: {setting: turn told}
    examples: |
      - what last turn i dont remember
      - had i already done the first one
      - did i already do this one before i left
      - wot was my last turn
      - when did i slip, what did i turn
  - intent: laugh
    metadata: {setting: turn told}
    examples: |
      - one small step for man lol
      - doctor 2 hahaha
      - r2 like r2d2 lol
  - intent: let_me_try
    metadata: {setting: turn told}
    examples: |
      - oh its the last one ok ill try it myself
  - intent: letters_or_colours
    metadata: {setting: turn told}
    examples: |
      - why orange is L and not O
      - B the bottom?
      - why R when its orange
      - why L for red
      - B is for blue?
      - why L not O
      - is R the red side
      - oh does the B stand for blue
      - why is green called F
      - is R the red one
      - B becos its the blue edge?
      - is that B for bottom or blue
      - B for blue or back
      - is B blue
  - intent: list_moves
    metadata: {setting: turn told}
    examples: |
      - just give me all of them so im not waiting
      - just list everything i need
      - give me the entire cross not two moves
      - give me all four petals at once
      - changed my mind give me them all
      - good now gimme all the letters in one go
      - thats one move, i said sequence
      - all of them at once pls
      - no I mean like the full solution in a line
      - giv the hole thing
      - not one by one, all of them
      - just give me all the moves for the last one
      - just tell me all of them
  - intent: locate
    metadata: {setting: turn told}
    examples: |
      - where is white blue now
      - which ones the white green edge
      - wheres the white green
      - i cant find the white centre
      - wheres the white red
      - which bit is the white blue edge tho
      - wheres the wite red
      - were is the wite green
      - ok wheres the blue one at
      - wich ones the wite green agen
      - which one is white green
      - before i turn where is the green edge
      - where even is the fourth one
      - wheres the white blue
      - fine but where is the red anyway
  - intent: lost
    metadata: {setting: turn told}
    examples: |
      - i dont know what my last turn was
  - intent: may_i_leave
    metadata: {setting: turn told}
    examples: |
      - can i stop after this one
  - intent: method_steps
    metadata: {setting: turn told}
    examples: |
      - i meant in general how do you get them up
  - intent: misheard
    metadata: {setting: turn told}
    examples: |
      - no i say words is too many, not cube
      - you not understand me
      - i asked you to teach me not fix it
      - you didnt answer yes or no
      - u didnt say what the question was
      - i dont need slow i just asked if there was a question
      - i meant explain it not just give me a move
      - you just said the same thing again
      - i wanted a clue not the answer
      - i asked about the red one not yellow
  - intent: mistake
    metadata: {setting: turn told}
    examples: |
      - pushed it up not down
      - did U instead of U prime
      - uh oh i did it the same way again
      - mine went up
      - i pushed it up insted
      - i moved two rows by accident
      - it went left
      - i lost count
      - did the left side by accident
      - oh no mine went to the left
      - i moved it twice sorry
      - whoops top row went right
      - i did R2 first
      - it went all the way round
      - oh no i done D insted
      - did U soz
      - did L prime by accident ffs
      - pushed it up, whoops
      - i went one way then the other way oops
      - i did it but the whole cube went up
      - went right insted and now i have 2
      - i did D not D' and then the R2
      - went the rong way cos its backwards
      - oops i went up agen
      - oh no i went right agen
      - i did F not F2 in the middle
  - intent: mistakes_count
    metadata: {setting: turn told}
    examples: |
      - will that count as another move
      - does fixing it cost a turn
  - intent: need_person
    metadata: {setting: turn told}
    examples: |
      - can i ask my teacher to show me
      - i need miss to show me
  - intent: nervous
    metadata: {setting: turn told}
    examples: |
      - sorry im slow is that ok
      - you can say if im wrong i wont cry
      - im scared ill lose my three
  - intent: newcomer
    metadata: {setting: turn told}
    examples: |
      - ive never done this i dont know the letters
      - hang on ive never done this before
      - i never did cube before, i not know this
  - intent: next_step
    metadata: {setting: turn told}
    examples: |
      - can you do the orange for me
      - show me by doing it
      - cant be bothered you turn it
      - you move, i look
      - do it for me please
      - you do this petal
      - please you do it
      - you do it please
      - can you do it
      - can you do it for me pleez
      - just do it for me
      - then u finish it for me
      - cba you do it
      - you do the first one so i can see
      - can i watch you do it first
      - can u just show me
      - i dont trust myself, you do it
      - u do it so i can see
      - YOU turn it then
      - ok show me then
      - fine u do it i cant find the buton
  - intent: normal_pace
    metadata: {setting: turn told}
    examples: |
      - use words pls not code
      - explain with more words
      - actually put the words back i lied
      - ok maybe i do need the explanations
      - ok not THAT slow
      - say it in words not letters
      - i get it now you can go normal speed
      - say it with colours not letters
      - say it in culers
      - proper words please not code
      - actually no this is too hard put the words back
      - i chang my mind i want colers
      - ok i regret this, words back
      - only letter is too hard, explain again like before
      - no need to go slowly im fine
      - acshully i need the words back
      - ok not that slow lol
      - can you say it proply with colours
  - intent: not_done
    metadata: {setting: turn told}
    examples: |
      - not yet im still looking
      - only done one so far
      - hang on still reaching round the back
      - slow down i havent done it
      - only done the D so far
      - i only dun 1 so far
      - hang on still picking it up
      - im half way thru hang on
  - intent: okay
    metadata: {setting: turn told}
    examples: |
      - ok white on top green at me
      - ok i use this cube
      - ahh now i get it
      - oh two ok
      - ahh thats clearer
      - oh yeah i remember
      - ill take that as a no
      - ohhh that makes more sense
  - intent: on_real_cube
    metadata: {setting: turn told}
    examples: |
      - i didnt do that turn on my real one so do i skip this
      - my real cube didnt slip so do i leave it
  - intent: other_grip_same
    metadata: {setting: turn told}
    examples: |
      - whats that if i have white on the bottom
      - im white on bottom so is that D'
  - intent: other_language
    metadata: {setting: turn told}
    examples: |
      - no entiendo nada
  - intent: other_ways
    metadata: {setting: turn told}
    examples: |
      - cant i keep it and carry on
  - intent: praise
    metadata: {setting: turn told}
    examples: |
      - much better cheers
      - perfect no waffle
      - much better thats how i like it
  - intent: real_cube
    metadata: {setting: turn told}
    examples: |
      - but i have cube in hand
      - btw ive got my own cube here
  - intent: remark
    metadata: {setting: turn told}
    examples: |
      - r2 like r2d2
      - you waited for me aw
  - intent: repeat
    metadata: {setting: turn told}
    examples: |
      - so wot was the question
  - intent: replay
    metadata: {setting: turn told}
    examples: |
      - can i watch it first
      - play it for me
      - can i see it once more slower
      - can you show me it moving
  - intent: restart
    metadata: {setting: turn told}
    examples: |
      - id rather start this cube again
      - i forgot everything can we start this one again
  - intent: resync
    metadata: {setting: turn told}
    examples: |
      - my cube got moved while i was away
      - someone messed with my cube while i was gone
      - my cube now is no same like screen
      - um I did L and mine looks nothing like the screen
      - you dont know what mine looks like tho, let me show you
  - intent: scramble
    metadata: {setting: turn told}
    examples: |
      - then give me a diffrent cube
  - intent: screen_marks
    metadata: {setting: turn told}
    examples: |
      - i see two cube, which one
      - is it the way the arrow points
  - intent: see_hidden
    metadata: {setting: turn told}
    examples: |
      - i cant see blue
      - i cant see the yellow centre
      - i cant even see the blue side from here
  - intent: shortest
    metadata: {setting: turn told}
    examples: |
      - is that optimal
      - is this the optimal one
  - intent: simpler
    metadata: {setting: turn told}
    examples: |
      - many words, say more easy
      - thats an essay mate
      - please small words
      - say short
      - less words too please
      - still too hard
      - thats still lots of words
      - i just got back thats too much reading
      - thats alot of big werds
      - slower yes but is still many words
      - i said tell me not write a essay
  - intent: skip
    metadata: {setting: turn told}
    examples: |
      - but i dont wanna finish it, skip
      - pleeeese skip
      - but i dont WANT to do it
  - intent: slower
    metadata: {setting: turn told}
    examples: |
      - woah one thing at a time
      - one by one please ive gone rusty
      - just one of them first
      - can i do just one of the 2 first
      - thats 4 moves, one at a time pls
  - intent: status
    metadata: {setting: turn told}
    examples: |
      - how many petals have i got
      - how many had i got in
      - wait only one left? really
  - intent: take_break
    metadata: {setting: turn told}
    examples: |
      - oh wait miss wants me again one min
  - intent: teach
    metadata: {setting: turn told}
    examples: |
      - show me slow how to make
  - intent: thanks
    metadata: {setting: turn told}
    examples: |
      - thank you teacher
      - thank you thats a better speed
      - thats easier thank you
      - thanks for telling me
      - thanks thats much easier
      - cheers for keeping my place
      - fank you thats beter
      - finally lol thank u
      - slow is good thanks
      - thats a better speed thanks
  - intent: undo
    metadata: {setting: turn told}
    examples: |
      - you take it back for me please
      - you take it back
      - can you take it back for me
      - take my try off first
      - can u take it back for me
      - just undo it for me
  - intent: voice
    metadata: {setting: turn told}
    examples: |
      - can you speak it, i no read good
      - can you say it i cant read good
      - maybe if you said it out loud I'd get it better
  - intent: what_next
    metadata: {setting: turn told}
    examples: |
      - and then what
      - ok what i do with it
  - intent: what_to_do
    metadata: {setting: turn told}
    examples: |
      - do i have to type done every single time
      - use for what
      - where do i say done
      - say done to who
      - do i say done before or after i turn it
      - why do i have to say done
      - do i say done after every one
      - do i type that in
      - why do i have to say done every time
      - so do i answer something or turn something
      - i only need write done?
      - do i type that
  - intent: which_edge
    metadata: {setting: turn told}
    examples: |
      - which edge is that for
      - which petal is this for
      - for which edge
      - for which edge is this
      - which piece is this for
  - intent: which_pattern
    metadata: {setting: turn told}
    examples: |
      - is that one of the slide ones
      - is that a named trigger
      - whats that one called again
  - intent: why_centres
    metadata: {setting: turn told}
    examples: |
      - but you said centres dont move
  - intent: why_edge
    metadata: {setting: turn told}
    examples: |
      - why start with green
  - intent: why_guess
    metadata: {setting: turn told}
    examples: |
      - so you knew all along why were you asking me
  - intent: why_hardest
    metadata: {setting: turn told}
    examples: |
      - is the last one always the hardest
  - intent: why_not_mine
    metadata: {setting: turn told}
    examples: |
      - why my L was no good
      - what was wrong with my last turn
      - what was wrong with my answer
      - i'd have done F there, is yours better
      - why was the bottom turn bad
  - intent: why_so_many
    metadata: {setting: turn told}
    examples: |
      - why so many for last one
  - intent: ask_notation
    metadata: {setting: turn tried}
    examples: |
      - whats R2
      - what does R2 D' mean
      - i cant read them letters whats D dash
      - which way is the ' again
      - whats L2 in there
  - intent: ask_scramble
    metadata: {setting: turn tried}
    examples: |
      - give me the scramble again so i can try it
  - intent: back_in_step
    metadata: {setting: turn tried}
    examples: |
      - did it and they match now
      - yep my whites are the same as yours
  - intent: check_fact
    metadata: {setting: turn tried}
    examples: |
      - so it wont change my real one?
      - i can test any move for free?
      - from here meaning the original scramble?
      - so it has to be fully solved first
      - so it makes it worse?
      - going up is bad right
  - intent: check_turn_asked
    metadata: {setting: turn tried}
    examples: |
      - so D R2 first and then the long bit?
      - so right side twice then the bottom?
      - so U' B' U first and then the long one?
  - intent: define
    metadata: {setting: turn tried}
    examples: |
      - what do you mean a copy
      - wots a scramble
      - whats the shortest cross mean
  - intent: dispute
    metadata: {setting: turn tried}
    examples: |
      - did all that and no cross
  - intent: do_that
    metadata: {setting: turn tried}
    examples: |
      - play it through
      - show it on the cube
      - actually you do them
      - play them on the screen cube
      - its only one more do it
  - intent: doing_my_own
    metadata: {setting: turn tried}
    examples: |
      - ok gonna do that on mine now
  - intent: done
    metadata: {setting: turn tried}
    examples: |
      - did it, yeah that works
      - did the whole lot
      - ok D R2 is done
      - ok ive done the two mixing moves
      - scrambled it like you said
      - copied them all
      - did the first three
      - ok red bit done
  - intent: dont_know
    metadata: {setting: turn tried}
    examples: |
      - i dont know any moves to say
  - intent: doubt
    metadata: {setting: turn tried}
    examples: |
      - no human finds that
  - intent: edges_moved
    metadata: {setting: turn tried}
    examples: |
      - my red came out during it is that normal
      - but would it knock one out
  - intent: explain_solution
    metadata: {setting: turn tried}
    examples: |
      - how did you see that
      - whats the U' D at the start doing
      - which edges does each move solve
      - which part is for which edge
      - why so many U turns in it
      - which bit does which edge
  - intent: finger_tricks
    metadata: {setting: turn tried}
    examples: |
      - that B' at the end is horrible to turn
  - intent: finished
    metadata: {setting: turn tried}
    examples: |
      - all done ive got the cross
      - did the lot and ive got a cross
  - intent: help
    metadata: {setting: turn tried}
    examples: |
      - do i have to type it exactly like that
  - intent: hint
    metadata: {setting: turn tried}
    examples: |
      - hint at the right face
  - intent: keep_holding
    metadata: {setting: turn tried}
    examples: |
      - same grip for all of it?
      - green stays in front for all of it?
  - intent: keep_placed
    metadata: {setting: turn tried}
    examples: |
      - how can i tell if a turn loses an edge
  - intent: last_turns
    metadata: {setting: turn tried}
    examples: |
      - you didnt turn my one did you
      - how do you have a copy of my cube
  - intent: let_me_try
    metadata: {setting: turn tried}
    examples: |
      - ok leave me to it
      - hang on writing them down
  - intent: lost
    metadata: {setting: turn tried}
    examples: |
      - i got lost halfway
      - i lost my place halfway and its a mess
  - intent: method_steps
    metadata: {setting: turn tried}
    examples: |
      - i meant are the steps the same on any scramble
  - intent: misheard
    metadata: {setting: turn tried}
    examples: |
      - no i meant a whole different cube
      - i asked if id lose one not place one
  - intent: mistake
    metadata: {setting: turn tried}
    examples: |
      - i think i skipped one in the middle
      - i had blue facing me when i did it
      - think i missed the F'
      - oh i already turned it
  - intent: normal_pace
    metadata: {setting: turn tried}
    examples: |
      - write it in words please
      - can you write it in words
  - intent: not_done
    metadata: {setting: turn tried}
    examples: |
      - wait im on the L
      - im only up to the L2
  - intent: okay
    metadata: {setting: turn tried}
    examples: |
      - oh thats handy
      - ah ok thats neat
      - glad i asked first
      - ok not the front then
  - intent: other_grip_same
    metadata: {setting: turn tried}
    examples: |
      - same thing with white down?
  - intent: other_pieces
    metadata: {setting: turn tried}
    examples: |
      - only the white edges match? what about the rest
  - intent: other_puzzles
    metadata: {setting: turn tried}
    examples: |
      - different like a 4x4
  - intent: own_scramble
    metadata: {setting: turn tried}
    examples: |
      - can i give you another scramble to look at
      - can i give you a longer one
  - intent: planning
    metadata: {setting: turn tried}
    examples: |
      - how do i learn to plan those
  - intent: praise
    metadata: {setting: turn tried}
    examples: |
      - fair play thats clever
  - intent: rate_me
    metadata: {setting: turn tried}
    examples: |
      - so my 8 wasnt bad
  - intent: real_cube
    metadata: {setting: turn tried}
    examples: |
      - but mine isnt solved to start with
      - i cant get it solved thats why im here
  - intent: remark
    metadata: {setting: turn tried}
    examples: |
      - once more, alright no need to be sassy
  - intent: repeat
    metadata: {setting: turn tried}
    examples: |
      - show the list again
  - intent: replay
    metadata: {setting: turn tried}
    examples: |
      - can i see the copy
      - where is the copy cube
  - intent: restart
    metadata: {setting: turn tried}
    examples: |
      - let me try it from the start
  - intent: resume
    metadata: {setting: turn tried}
    examples: |
      - never mind carry on with this one
  - intent: resync
    metadata: {setting: turn tried}
    examples: |
      - did that and mine looks different
      - can you copy my cube instead
      - copied it and mine looks nothing like yours
  - intent: scramble
    metadata: {setting: turn tried}
    examples: |
      - just give me a different cube
  - intent: shortest
    metadata: {setting: turn tried}
    examples: |
      - is there a shorter one
      - is there a shorter list
      - whats the 6 turn way
  - intent: slower
    metadata: {setting: turn tried}
    examples: |
      - step through it
      - too many at once split it up
      - tell me them one at a time
      - too many letters split it up
  - intent: teach
    metadata: {setting: turn tried}
    examples: |
      - right now teach me to fix it
  - intent: thanks
    metadata: {setting: turn tried}
    examples: |
      - perfect ill copy that down
      - thats what i wanted cheers
  - intent: too_easy
    metadata: {setting: turn tried}
    examples: |
      - only two moves thats barely mixed
  - intent: two_at_once
    metadata: {setting: turn tried}
    examples: |
      - is it doing two edges at once there
  - intent: voice
    metadata: {setting: turn tried}
    examples: |
      - no i meant read them out loud
  - intent: what_if
    metadata: {setting: turn tried}
    examples: |
      - ok try U2 on the copy
      - wot if i turn the green one
      - what about D then F2
      - F2 then, see what happens
      - test L prime for me
      - what about front anticlockwise
      - try the right side instead
  - intent: what_next
    metadata: {setting: turn tried}
    examples: |
      - just tell me the best move
      - mixed, so whats the first move
      - which turn makes it go down to 5
      - so what should i turn
  - intent: why_not_mine
    metadata: {setting: turn tried}
    examples: |
      - where did mine go different
      - so which two of mine were wasted
      - why does the front add one
  - intent: why_so_many
    metadata: {setting: turn tried}
    examples: |
      - U then U' cancels why is that there
      - thats loads of moves
      - 11 moves seems a lot
  - intent: answer
    metadata: {setting: where answered}
    examples: |
      - white is next to orange and green is next to blue
      - red then yellow
      - white by yellow green by green
      - the white one is next to blue
      - green centre and red centre
      - wite on top green on the rite
  - intent: back_in_step
    metadata: {setting: where answered}
    examples: |
      - its ok i put it back
  - intent: change_display
    metadata: {setting: where answered}
    examples: |
      - can i zoom in
  - intent: check_fact
    metadata: {setting: where answered}
    examples: |
      - so dragging outside doesnt turn anything
  - intent: check_move
    metadata: {setting: where answered}
    examples: |
      - does it matter that i did that
  - intent: confused
    metadata: {setting: where answered}
    examples: |
      - next to? its next to loads
  - intent: controls
    metadata: {setting: where answered}
    examples: |
      - wheres spin cube
      - i cant find turn over
      - does it work with a finger on ipad
  - intent: correct
    metadata: {setting: where answered}
    examples: |
      - i mean i told you the wrong centre
  - intent: define
    metadata: {setting: where answered}
    examples: |
      - beside means?
      - which ones are centres
  - intent: found_it
    metadata: {setting: where answered}
    examples: |
      - ah now i can see the edge
  - intent: hint
    metadata: {setting: where answered}
    examples: |
      - help me look
  - intent: how_to_undo
    metadata: {setting: where answered}
    examples: |
      - how do i fix what i did
  - intent: laugh
    metadata: {setting: where answered}
    examples: |
      - wheeee
  - intent: locate
    metadata: {setting: where answered}
    examples: |
      - i cant find it after that turn
  - intent: misheard
    metadata: {setting: where answered}
    examples: |
      - just ok? i said i did it wrong
  - intent: mistake
    metadata: {setting: where answered}
    examples: |
      - i dragged and it turned a side
  - intent: nervous
    metadata: {setting: where answered}
    examples: |
      - are you cross with me
  - intent: okay
    metadata: {setting: where answered}
    examples: |
      - oh cool it spins
  - intent: restart
    metadata: {setting: where answered}
    examples: |
      - can we start again
  - intent: screen_marks
    metadata: {setting: where answered}
    examples: |
      - whats the flat picture
      - how do i read the flat one
  - intent: see_hidden
    metadata: {setting: where answered}
    examples: |
      - drag where exactly
      - can you spin it for me
      - show me the back
      - does spinning count as a turn
      - how do i get the view back to normal
      - its all wonky now put it straight
  - intent: thanks
    metadata: {setting: where answered}
    examples: |
      - that worked thanks
  - intent: undo
    metadata: {setting: where answered}
    examples: |
      - oops that made a move take it back
      - no i need you to take it back
      - undo the wrong thing first
  - intent: what_next
    metadata: {setting: where answered}
    examples: |
      - ok i can see now whats the move
  - intent: why_grip
    metadata: {setting: where answered}
    examples: |
      - now green isnt at the front
  - intent: answer
    metadata: {setting: where new}
    examples: |
      - white is by the blue middle and red is by yellow
      - erm orange then green i think
      - the wite bit is nex to yelow
      - white near green centre, red near orange centre
      - okay so the white is beside blue comma the red is beside orange
      - yellow first, then red
      - this ones on the left as well, at the back
      - white is next to green and red is next to yellow
      - blue and orange
      - white sticker by the red one, red sticker by the white one
      - its wite by orinj
      - The white is beside yellow; the red beside blue.
      - red touches red and white touches white
      - its on the bottom at the back
      - green is on the front
      - its on the red side
      - the green bit is at the back
      - on the left
      - next to the orange middle
      - green is on green
      - white is on the top
      - its on the right this time
      - the white part faces me
      - on the blue side
      - bottom i think
      - left as well
      - white on the back red on the bottom
      - its between orange and yellow
      - LEFT
      - the left face
      - white sticker is on orange
      - oh sorry its on the front
      - top face
      - the side by my left hand
      - white on left and red on the front
      - its at the bottom left with white underneath
      - the green bit is by red
      - grean is nex to bloo
      - green sticker is with the orange middle
      - so white's underneath and the green one is touching the green one
      - front one
      - Orange, if I'm reading it properly.
      - blue. no sorry red
      - white is on the green side
      - the wite bit is on top
      - found it, um the white part's at the back
      - white he is with red centre
      - white by blue and blue by yellow
      - underneeth
      - white by green, blue by yellow
      - wite is nex to red and bloo is nex to wite
      - um so the white's on the back and the blue's on the left
      - white near orange centre, blue near blue
      - yellow then green
      - white on top again
      - that ones already in the right place
      - white by blue red by yellow
      - the wite is on grean and the red is on wite
      - okay found it white's at the bottom red's at the front
      - white is side of orange, red is side of blue
      - green and yellow
      - white is on the right
      - its white by white and red by red
  - intent: ask_face
    metadata: {setting: where new}
    examples: |
      - which face is that, the one by my right hand
      - is the left one called orange
      - is the side named after its middle
  - intent: ask_grip
    metadata: {setting: where new}
    examples: |
      - depends how im holding it, which way
      - do i keep green in front while i look
  - intent: ask_home
    metadata: {setting: where new}
    examples: |
      - found it, where is it meant to be
  - intent: ask_why
    metadata: {setting: where new}
    examples: |
      - why do you need to know the centres
      - why cant you just tell where it is
      - why do you need both stickers
      - why so many questions about where it is
      - what is all this for
      - why u need all this
  - intent: cancel
    metadata: {setting: where new}
    examples: |
      - this is long, forget matching it
      - stop this ill use the screen one
      - oh leave it
      - stop this i dont want to match any more
      - this is too long never mind
  - intent: check_claim
    metadata: {setting: where new}
    examples: |
      - theres a white red blue one, is that an edge
  - intent: check_fact
    metadata: {setting: where new}
    examples: |
      - so i say white ones centre first then the red ones?
      - you mean the middle square on the same side?
      - so left isnt enough, you want colours
      - the other half of the same piece?
      - the white sticker not the red one?
      - so i say the colour of the middle on that side?
      - i say two colours, white one first?
      - so white first and then red?
  - intent: check_move
    metadata: {setting: where new}
    examples: |
      - was bottom right then
  - intent: colour_blind
    metadata: {setting: where new}
    examples: |
      - i cant tell if its red or orange
      - i cant tell if thats red or green, my eyes dont do those
  - intent: confused
    metadata: {setting: where new}
    examples: |
      - what do you mean centre BY its sticker
      - next to? its next to loads of things
      - white by yellow what does that mean
      - thats two questions at once im lost
      - name the centre? i dont get it
  - intent: correct
    metadata: {setting: where new}
    examples: |
      - wait the first one was on the right not left
      - hang on i told you the green one wrong
      - wait white isnt on the bottom its on top
      - hang on the last one was right not left
      - can i change the green one
      - no that left was for the green one
      - wait i got the white wrong its on top
      - oops that woz a difrent peace can i do it agen
      - no wait the red was by green not orange
      - wait i never said red by orange
      - no the green was by red sorry
  - intent: cross_on_bottom
    metadata: {setting: where new}
    examples: |
      - no i mean i do my cross on the bottom is that ok
  - intent: define
    metadata: {setting: where new}
    examples: |
      - wot is a senter
      - is an edge the one with 2 colours or 3
      - which bit is the centre
      - what do you mean which face
      - what do you mean white part
      - centre is the middle square?
      - next to like touching or like near
      - next to means touching or same side
      - by means next to?
  - intent: dispute
    metadata: {setting: where new}
    examples: |
      - i already answered that
  - intent: dont_know
    metadata: {setting: where new}
    examples: |
      - not sure now
      - cant tell tbh
      - not sure what side you call that
      - white is by red but the blue i cant tell
  - intent: found_it
    metadata: {setting: where new}
    examples: |
      - hang on yep ive spotted the white red
      - ok got my finger on it
      - ok found white red
      - ah got it, it was under my thumb
  - intent: how_long
    metadata: {setting: where new}
    examples: |
      - do i have to do this for all four, how long
      - do i have to do this for all four
      - ok nearly there, how many more questions after this
  - intent: how_to_paint
    metadata: {setting: where new}
    examples: |
      - can i colour it in on screen insted, how
  - intent: keep_holding
    metadata: {setting: where new}
    examples: |
      - am i allowed to turn it over while i look
      - can i move the cube to check
      - can i turn my cube round to look for it
      - can i turn it over to check or will that muck it up
      - can i turn it over to look
      - am i aloud to turn it round to look
  - intent: let_me_try
    metadata: {setting: where new}
    examples: |
      - gimme a sec im still hunting for it
      - one sec im tipping it up to look
  - intent: locate
    metadata: {setting: where new}
    examples: |
      - ive looked all over and theres no white red
      - i cant find that one on mine
      - cant find that one on my cube
      - lost it again
      - i turned it over and now ive lost the piece
      - i cant find a white and blue one
      - cant find the bloo one anywere
      - i cant find wite and red
  - intent: misheard
    metadata: {setting: where new}
    examples: |
      - i was still talking about the first edge
      - i meant im holding white on the bottom
      - i just told you its on the left
      - why are you asking again
      - no i meant im holding the cube with white on the bottom
      - i not talk about sticker, i talk about my cube
      - i meant im holding white on top, not the sticker
      - i was telling you how i hold it
  - intent: mistake
    metadata: {setting: where new}
    examples: |
      - oops i twisted a side while i was looking
      - i dropped it and a side turned
  - intent: not_done
    metadata: {setting: where new}
    examples: |
      - wait still looking for it
      - sec let me check
      - hang on still hunting
      - one sec its round the back somewhere
      - still looking gimme a sec
  - intent: photo
    metadata: {setting: where new}
    examples: |
      - cant i just take a pic instead of all this
      - can i paint it in instead
      - can i just scan it
      - let me colour it in instead
      - is difficult explain, i can send picture?
      - this is so long cant u use the camra
      - this is hard to type can i scan it
      - can i not just send a pic
  - intent: see_hidden
    metadata: {setting: where new}
    examples: |
      - cant see it from here
      - the green bits round the back i cant see it
  - intent: simpler
    metadata: {setting: where new}
    examples: |
      - thats two questions ask me one
  - intent: skip
    metadata: {setting: where new}
    examples: |
      - can we skip to the turning
  - intent: status
    metadata: {setting: where new}
    examples: |
      - 2 of 4 what
      - does 2 of 4 mean two are solved
      - 2 of 4 means two are done?
      - 3 of 4 wot
      - so just one more after this?
      - 2 of 4, are two done already?
  - intent: unsolvable
    metadata: {setting: where new}
    examples: |
      - i have two white red edges is that bad
  - intent: what_to_do
    metadata: {setting: where new}
    examples: |
      - do i just type two colours
      - how do i write the answer
      - do you want the colour or the position
      - do i say a colour or left and right
      - how do you want me to say it
      - its next to two centres which do i say
  - intent: why_guess
    metadata: {setting: where new}
    examples: |
      - you can see it why ask me
  - intent: answer
    metadata: {setting: where sorry}
    examples: |
      - white is next to blue green is next to red
      - orange and yellow
      - white by green and green by red
      - its between red and yellow
      - white sticker on the bottom
  - intent: apologise
    metadata: {setting: where sorry}
    examples: |
      - sorry im bad at explaining
      - sorry that was my maths
      - oops the mic picked up my teacher
  - intent: ask_direction
    metadata: {setting: where sorry}
    examples: |
      - what way is clockwise thats all im asking
  - intent: cancel
    metadata: {setting: where sorry}
    examples: |
      - forget it doesnt matter
      - ignore that wrong window
  - intent: confused
    metadata: {setting: where sorry}
    examples: |
      - i dont know how else to say it
      - centre by its what
  - intent: controls
    metadata: {setting: where sorry}
    examples: |
      - can i just use buttons
  - intent: define
    metadata: {setting: where sorry}
    examples: |
      - what does 1 of 4 mean
  - intent: dont_know
    metadata: {setting: where sorry}
    examples: |
      - cant tell which centres
  - intent: english_learner
    metadata: {setting: where sorry}
    examples: |
      - i dont have other words my english is small
  - intent: found_it
    metadata: {setting: where sorry}
    examples: |
      - ok i see it now
  - intent: frustrated
    metadata: {setting: where sorry}
    examples: |
      - ive said it three times already
  - intent: help
    metadata: {setting: where sorry}
    examples: |
      - give me an example of what to say
  - intent: hint
    metadata: {setting: where sorry}
    examples: |
      - i just want a little help
  - intent: identity
    metadata: {setting: where sorry}
    examples: |
      - are you just a robot
  - intent: laugh
    metadata: {setting: where sorry}
    examples: |
      - haha it typed what my friend said
  - intent: locate
    metadata: {setting: where sorry}
    examples: |
      - i am asking where is the piece
      - where is that edge
  - intent: misheard
    metadata: {setting: where sorry}
    examples: |
      - i did use different words
  - intent: need_person
    metadata: {setting: where sorry}
    examples: |
      - ill ask sir instead get him
  - intent: nlu_fallback
    metadata: {setting: where sorry}
    examples: |
      - no you divide the top by five
      - and then carry the one
  - intent: off_topic
    metadata: {setting: where sorry}
    examples: |
      - is two fifths bigger than a half
  - intent: other_language
    metadata: {setting: where sorry}
    examples: |
      - no sé cómo decirlo en inglés
  - intent: resume
    metadata: {setting: where sorry}
    examples: |
      - its fine lets just keep going
  - intent: resync
    metadata: {setting: where sorry}
    examples: |
      - my cube and your cube not same
  - intent: simpler
    metadata: {setting: where sorry}
    examples: |
      - you use easier words first
  - intent: slower
    metadata: {setting: where sorry}
    examples: |
      - ask me one colour at a time
  - intent: teach
    metadata: {setting: where sorry}
    examples: |
      - show me how to do the cross
  - intent: undo
    metadata: {setting: where sorry}
    examples: |
      - i want it to go back one
  - intent: voice
    metadata: {setting: where sorry}
    examples: |
      - how do i turn the microphone off
  - intent: what_next
    metadata: {setting: where sorry}
    examples: |
      - which side do i turn
      - I. WANT. THE. NEXT. MOVE.
  - intent: what_to_do
    metadata: {setting: where sorry}
    examples: |
      - what exactly do you want me to say
  - intent: answer
    metadata: {setting: where told}
    examples: |
      - its on the green face
      - on the side with the blue middle
      - facing me
      - round the back i think
      - the white bits on top
      - the red part is on yellow if that helps
      - blue is on the front
      - its on top
      - the blue bit is at the back
      - on the side with red middle
      - white is on the right and blue is on the bottom
      - white is on the left and blue is on top
      - blue facing me white facing up
      - blue then yellow
      - green centre and orange centre
      - white is by the red centre
      - first yellow second green
      - white sticker by blue and red sticker by the white centre
      - its at the front right with white facing me
      - white next to orange, red next to yellow
      - red and then yellow
      - orange, blue
      - white is by the green middle
      - yellow centre then red centre
      - white sticker next to blue green sticker next to orange
      - its on the bottom at the back white facing down
      - white is by red and green is by yellow
      - blue then orange
      - wite sticker next to green, green next to wite
      - red and blue
      - the white bit is on the orange side
      - first yellow second red
      - white by the back green by the left
      - oh there it is, red bit is next to green
      - its bye the yelo one
      - red sticker he is near blue center
      - orange I think or is that red no it's orange
      - the white centre
      - Found it underneath. Blue.
      - got it, white is on yellow and red is on green
      - ok found it, white by yellow green by red
      - wite is on red and grean is on yelow
      - white one is near the orange center, green one near white
      - so the white is next to the green and then the green is next to the white
      - yellow, blue
      - its by the blue middle
      - red bit is nex to grean
      - the red he is near of yellow centre
      - um it's next to the orange one no sorry the green one
      - red is touching red
      - on the top side
      - white by red green by yellow
      - wite is nex to bloo and green is nex to oring
      - right so I've found it and the white's on top and the green's on the left
      - white sticker with yellow middle, green with green
      - blue then red
      - white is by orange
      - its on the top
      - bloo is on the red side
      - the blue it is in face of behind
      - um on the left no my left so orange
      - on the yellow face
  - intent: ask_face
    metadata: {setting: where told}
    examples: |
      - how do i know what each face is called
      - how do i know which face is which
      - how do i know what the face is called
  - intent: ask_grip
    metadata: {setting: where told}
    examples: |
      - which way do i hold it while i tell you
      - white on top means the white middle?
      - i turned it round to look, does it matter how i hold it
      - how i hold it first
  - intent: ask_home
    metadata: {setting: where told}
    examples: |
      - each one goes home where
  - intent: ask_scramble
    metadata: {setting: where told}
    examples: |
      - cant i make mine match yours instead
      - mines solved, how do i mix it like yours
  - intent: ask_why
    metadata: {setting: where told}
    examples: |
      - why does it matter where the white sticker is
      - why dose it mater wot its next to
      - ok but why do you need to know all this
      - why do you need to know that
      - why do you need this
      - why so many questions about stickers
  - intent: back_in_step
    metadata: {setting: where told}
    examples: |
      - oh hang on its the same i held it wrong
  - intent: cancel
    metadata: {setting: where told}
    examples: |
      - this is too long forget matching
      - i dont wanna do all this
      - actually never mind
      - forget this ill just use the screen
      - nah too much effort ill use yours
      - can we stop this bit
  - intent: check_fact
    metadata: {setting: where told}
    examples: |
      - face is whatever colour the middle is?
      - so you want where the blue is not the white
      - so the middle square on the same side as the white?
      - so not the ones with three colours?
      - so i tell you two colours, white bit first?
      - next to means on the same side as it?
      - do i say the centre colour?
  - intent: colour_blind
    metadata: {setting: where told}
    examples: |
      - thing is red and orange look the same to my eyes
      - i cant tell red from orange im colourblind
  - intent: colour_scheme
    metadata: {setting: where told}
    examples: |
      - mine hasnt got red its pink
      - mine has no stickers and the green is kind of teal
  - intent: confused
    metadata: {setting: where told}
    examples: |
      - i still dont get what to write
      - centre by its sticker what
      - i dont get the centre by thing
      - thats two questions im lost
      - by its white sticker then by its what, too many words
      - its red sticker? whose
      - huh name wot
      - wait i thought i was turning something
  - intent: controls
    metadata: {setting: where told}
    examples: |
      - wheres enter my cube
  - intent: correct
    metadata: {setting: where told}
    examples: |
      - wait i said the white one wrong
      - i think i got number 1 wrong
      - hang on i told you the white one wrong
      - hang on the white one i told you was wrong
  - intent: count_pieces
    metadata: {setting: where told}
    examples: |
      - twelve? i only counted eight
  - intent: daisy_or_direct
    metadata: {setting: where told}
    examples: |
      - is the petal way the easy way
  - intent: define
    metadata: {setting: where told}
    examples: |
      - whats a face
      - paint it??
      - what do you mean by
      - which ones the centre
      - centre by its sticker what does by mean
      - i found a white red and blue one does that count as an edge
      - wots a senter
      - wich ones r corners
      - is the centre the middle square
      - sticker? mine is plastic
  - intent: dont_know
    metadata: {setting: where told}
    examples: |
      - cant tell which face
      - cant tell its sort of between two
      - not sure wich face that is
  - intent: found_it
    metadata: {setting: where told}
    examples: |
      - got the piece
      - found white green
      - found it hang on
      - omg it was on the bottom the whole time
      - fownd it it woz hiding
      - oh nvm i see it now
  - intent: frustrated
    metadata: {setting: where told}
    examples: |
      - ive been round it like five times this is doing my head in
  - intent: hint
    metadata: {setting: where told}
    examples: |
      - give me a hint where to look
      - give me a clue where to look
  - intent: how_long
    metadata: {setting: where told}
    examples: |
      - how meny more qestions r there
  - intent: keep_holding
    metadata: {setting: where told}
    examples: |
      - can i move it around while i look
      - am i allowed to tip it over to look
      - i can turn cube for look?
  - intent: let_me_try
    metadata: {setting: where told}
    examples: |
      - hang on hang on still looking
      - ok going round them now gimme a sec
  - intent: locate
    metadata: {setting: where told}
    examples: |
      - which one is white red
      - i cant find white blue on mine
      - theres no white red on mine
      - i cant find it anywhere on mine
      - cant find it anywhere
      - i checked the back AND the bottom, still nothing
      - i look all side, no have white red
      - can u just lite it up for me
      - went round all twelve and its not there
      - carnt find wite green enywere
      - i lost the peice wile i was typing
      - how do i find it theres loads of white
      - i lost the edge
  - intent: misheard
    metadata: {setting: where told}
    examples: |
      - i asked for a move not a question
      - i know its not the same thats what im saying
      - no i meant the ones i already put at the bottom
      - no i was just telling you i have a cube
      - i was only saying i have one
  - intent: mistake
    metadata: {setting: where told}
    examples: |
      - oops i turned it already does that change things
  - intent: next_step
    metadata: {setting: where told}
    examples: |
      - i meant you do one move
  - intent: normal_pace
    metadata: {setting: where told}
    examples: |
      - actually two at a time is fine
  - intent: not_done
    metadata: {setting: where told}
    examples: |
      - wait im still looking
      - wait its in my bag
      - i said about to, i havent yet
  - intent: okay
    metadata: {setting: where told}
    examples: |
      - ok holding it like that
  - intent: other_pieces
    metadata: {setting: where told}
    examples: |
      - dont you need the other pieces too
      - why skip the corners dont they count
  - intent: own_scramble
    metadata: {setting: where told}
    examples: |
      - i know my scramble can i type that
  - intent: photo
    metadata: {setting: where told}
    examples: |
      - ill paint it that sounds easier
      - can i take a pic instead
      - isnt there a quicker way like a photo
      - cant i just scan it
      - this is gonna take ages can i just show you on camera
      - this is taking ages cant i just scan it
      - cant you just look with the camera
      - easier if i show you on camera
  - intent: remark
    metadata: {setting: where told}
    examples: |
      - 0 petals sad flower
  - intent: repeat
    metadata: {setting: where told}
    examples: |
      - what did i say for the white one
  - intent: see_hidden
    metadata: {setting: where told}
    examples: |
      - its hidden how do i turn the view
      - can i spin it to look for it
      - how do i check the back it wont go round
      - thats not it, i want to look underneath
      - how i can see down side of cube
  - intent: simpler
    metadata: {setting: where told}
    examples: |
      - ask one thing at a time
      - say it easier
      - say it easyer
  - intent: skip
    metadata: {setting: where told}
    examples: |
      - skip the question
      - can we skip the finding bit
  - intent: status
    metadata: {setting: where told}
    examples: |
      - 1 of 4 wat
      - 1 of 4 what
  - intent: unsolvable
    metadata: {setting: where told}
    examples: |
      - i think my cube hasnt got that piece, theres two white oranges
  - intent: what_next
    metadata: {setting: where told}
    examples: |
      - so whats the one move
  - intent: what_to_do
    metadata: {setting: where told}
    examples: |
      - do i answer with a colour or like top
      - do i copy that sentence exactly
      - do i give you two colours
      - do i say two colours
      - name the centre?? like give it a name
      - can you give example how to answer
      - should i turn first or answer first
  - intent: which_edge
    metadata: {setting: where told}
    examples: |
      - there is many red stickers, which piece you want
  - intent: why_guess
    metadata: {setting: where told}
    examples: |
      - why are you asking, cant you see it
  - intent: check_fact
    metadata: {setting: where tried}
    examples: |
      - from here means as it is right now?
  - intent: clues_only
    metadata: {setting: where tried}
    examples: |
      - spoilers!! dont show solutions
  - intent: do_that
    metadata: {setting: where tried}
    examples: |
      - run it for me
  - intent: done
    metadata: {setting: where tried}
    examples: |
      - did all seven
  - intent: doubt
    metadata: {setting: where tried}
    examples: |
      - no 6 at all?
  - intent: drill
    metadata: {setting: where tried}
    examples: |
      - 7 is too much give me a 4
  - intent: explain_solution
    metadata: {setting: where tried}
    examples: |
      - how does L B L set things up
      - whats the D in the middle doing
  - intent: finger_tricks
    metadata: {setting: where tried}
    examples: |
      - thats horrible to execute any tips
  - intent: half_turns
    metadata: {setting: where tried}
    examples: |
      - whats par in htm
  - intent: let_me_try
    metadata: {setting: where tried}
    examples: |
      - ok let me see if i can match par
  - intent: misheard
    metadata: {setting: where tried}
    examples: |
      - i only wanted the number not the moves
  - intent: most_moves
    metadata: {setting: where tried}
    examples: |
      - is 7 high for a cross
  - intent: okay
    metadata: {setting: where tried}
    examples: |
      - 7, decent
  - intent: other_grip_same
    metadata: {setting: where tried}
    examples: |
      - rewrite it for white on bottom
  - intent: other_ways
    metadata: {setting: where tried}
    examples: |
      - is there one with no B moves
  - intent: planning
    metadata: {setting: where tried}
    examples: |
      - no human would find that, how do i plan it
  - intent: rate_me
    metadata: {setting: where tried}
    examples: |
      - would 10 be ok then
  - intent: scramble
    metadata: {setting: where tried}
    examples: |
      - well now ive seen it give me another
  - intent: slower
    metadata: {setting: where tried}
    examples: |
      - feed me those one at a time
  - intent: teach
    metadata: {setting: where tried}
    examples: |
      - walk me through it your normal way
