# Model-written messages for measuring only. Nothing is trained or tuned on them.

intents:
  teach:
    - could u show me how the white cross is done
    - i'd love to learn how to get a cross
    - how would I start on this one
    - tutor me on the first bit of the cube
    - teahc me the cross
    - can we begin the white cross
  next_step:
    - alright and after that?
    - what comes now
    - sorry, pls keep teaching
    - on to the next
    - go to the following step
    - contiune
  solve_all:
    - can u do the entire cross in one go
    - solve the whole thing pls
    - give me every move till the end
  hint:
    - can i have a lil clue
    - im realy stuck here
    - gimme a nudge
    - one more tip?
    - hnt please
  confused:
    - sorry that went over my head
    - i have no clue what you just said
    - can you say it in an easier way
    - dont undrestand
  lost:
    - uh oh i think i wrecked it
    - i've totally lost where i was
    - i made a mess, take me back
  finished:
    - i think thats the cross
    - ok finished it
    - did i get the cross right?
    - dun, check it
  shortest:
    - whats the quickest this could be done
    - could i have used less moves
    - show the most efficient way
  undo:
    - take back my last turn
    - undo plz
    - reverse my last move
  scramble:
    - mix a new one for me
    - can i get a different scramble
    - shuffle it again
  reset:
    - set the cube back to fully solved
    - i want it unscrambled
  ask_grip:
    - which way up should this be
    - wait what colour is meant to face me
    - how should i be holding it
  resync:
    - the cube in my hands isnt like the picture
    - yours doesn't match mine
    - my cube looks nothing like that
  affirm:
    - yess
    - yeah sure
    - mhm yes
    - yep i would
  deny:
    - nah not that
    - no thank you
    - nope it isnt
  course:
    - ive literally never used one of these
    - take me to lesson five
    - start me at the very beginning
    - on to the next lesson
  drill:
    - can i practise the flipped case
    - give me a three move challenge
    - i want more practice
    - set me a drill
  daisy:
    - can we do it the daisy way
    - how do i make the flower thing
  ask_patterns:
    - list all the patterns for me
    - when is wheel 2 used
    - whats slide 1 again
  show_algorithm:
    - i came up with a trick, can i show u
    - let me teach you my own way
    - watch my method
  my_algorithms:
    - which algs did i save
    - show me the moves i taught you
  frustrated:
    - i cant do this stupid thing
    - this is way too difficult for me
    - ughh i wanna give up
    - im hopeless at cubes
  other_student:
    - did Amelia get this one
    - how many has Noah solved
    - am i faster than my friend
    - whos best in our class
  own_progress:
    - how many have i won so far
    - show me how ive been doing
    - whats my average
    - summarise my performance
  greet:
    - hellooo
    - morning!
    - hey tutor
  goodbye:
    - ok bye now
    - i need to leave, cya
  thanks:
    - thank u so much
    - cheers that was helpful
  apologise:
    - im really sorry
    - sorry i said that
  take_break:
    - lemme rest for a min
    - can we pause here
  off_topic:
    - who's your favourite singer
    - whats the tallest building
    - can you do my chemistry homework
    - tell me about sharks
    - lets chat about anime
    - is it going to rain
  help:
    - what things can i type here
    - what are my options
  ask_notation:
    - whats the little tick after R
    - what does B stand for
    - how do i read F2
  ask_pieces:
    - which bits are the edges
    - whats a centre piece exactly
  ask_cross:
    - what should the finished cross look like
    - what do i do after the cross is done
  ask_privacy:
    - can my parents see this chat
    - do u store my messages

questions:
  why_step:
    - how come you went with that one
    - whats the reasoning for this turn
    - why am i doing this move
    - y do we do that
    - what made u pick this edge
    - explain the logic of this step
  why_not:
    - how come i cant just do L
    - why dont i turn the bottom instead
    - is there a reason not to do F'
    - wouldnt R2 be faster
    - whats the problem with turning the right side
  what_if:
    - what would happen if i spun the top
    - say i did D2, then what
    - what about going the other direction
    - would B' make it worse
    - if i do U what breaks
  counterfactual:
    - what would have to change for a different pattern
    - how would it need to look for you to use another move
    - in what case would you do something different
    - where would this edge have to be for wheel 2
    - whats the closest cube that needs another alg
  anchor:
    - will that work on any cube like this
    - what can i change without breaking this step
    - does this pattern still work if the rest is mixed differently
    - what needs to be true for this to work
    - how many cubes does this trick work for
  importance:
    - which piece is costing me the most
    - do corners affect your choice
    - how far off am i
    - what parts of the cube do you care about
  how_it_works:
    - how do u actually work out what to do
    - whats the tech behind you
    - how does your solver work
    - how were you programmed to solve cubes
  rules:
    - what rules are you following
    - how many rules are there in you
  accuracy:
    - do you ever get it wrong
    - how sure can i be that ur right
    - how good is your solver
    - are your solutions reliable
  mistakes:
    - what sort of things do you mess up
    - when do you make errors
    - what might you get wrong
  data:
    - what did they train you with
    - how much data did you learn from
    - where did you get your examples
  data_limits:
    - could your training be unfair to some people
    - what's left out of your data
  limits:
    - what are you unable to do
    - could you do a 5x5
    - where do your abilities stop
  output:
    - what is the pink border for
    - how should i read the bar chart
  learning:
    - do you improve when i talk to you
    - will you be smarter next year
    - are my chats used to train you
  improve:
    - how could they make you better
    - where can i send feedback about you
  other_users:
    - is there any evidence this helps kids learn
    - has a school ever tested you
  design:
    - how come you ignore the corners
    - why teach patterns rather than the best solution
  term:
    - what does heuristic mean
    - whats a neural net
    - what do you mean by precondition
  identity:
    - r u a human
    - am i chatting with a real teacher
    - are you a computer
  why_warned:
    - how come i got a warning
    - what word got me in trouble
    - why did that count as rude
    - what was my strike for
  claim:
    - is it true you cant swap two centres
    - my cousin says every cross can be done in 7 moves
    - i heard there are 8 corners, is that right
    - someone said blue is opposite green
