# The bank of reference questions. Each topic has one reference question, which is offered when the tutor
# is unsure, and model-written paraphrases. `intent` is what Rasa, which also trains on these, calls it.

why_step:
  intent: ask_why
  reference: Why this step?
  paraphrases:
    - why?
    - why
    - why that move
    - why do I do that
    - why this pattern
    - how come
    - what's the reason for that
    - why does that work
    - why did you pick that edge
    - explain why
    - what's the point of this move
    - why turn the top first
    - y tho
    - why did you do that
    - why do we need to turn that face
    - how did you decide that
    - what is that move for
    - why are we doing this one
    - but why
    - why is that the right move
    - whyy
    - why Swing 3
    - why start with the white-green edge
    - what made you choose this step
    - why do I have to do U' first
    - what about my cube makes you say that
    - how did you come up with this move
    - why is this cube given this pattern
    - which features of this cube led to your choice
    - how did you get this answer for my cube
    - justify that move
    - whats the thinking behind this one
    - how do you know that's the move
    - why R
    - what's the idea behind this step
    - why is this the one to do
    - how did u choose that
    - why this edge and this turn
    - tell me why
    - what's your reason
    - why are you telling me to do this
    - why should I turn that face
    - i want to know why that works here
    - what led you to that step

why_not:
  intent: what_if
  reference: Why not R?
  paraphrases:
    - why not F2
    - why can't I just do R
    - why not turn the top instead
    - wouldn't L be better
    - why don't we do D first
    - couldn't I just turn the front
    - what's wrong with doing B
    - why is F' wrong
    - isn't U quicker
    - why F and not R
    - why didn't you pick the other move
    - why not the white-red edge first
    - how come it's not R'
    - why shouldn't I do R U
    - why this move instead of that one
    - why not Wheel 1
    - why is the answer this rather than something else
    - would R not be easier
    - why was my move wrong
    - is R a bad move
    - how come not the other face
    - why can't we turn the left side
    - is there something wrong with D
    - why avoid R
    - isn't it better to do U2
    - what's bad about turning the front
    - why won't L work
    - could I not just spin the bottom

what_if:
  intent: what_if
  reference: What if I do F2?
  paraphrases:
    - what if I do R
    - what happens if I turn the top
    - what would U' do
    - what about L
    - suppose I did R U R'
    - if I turn the right face what happens
    - would D help
    - what does F do to my cube here
    - what if I turned the bottom twice
    - and the other way?
    - what about the other way
    - and backwards?
    - and twice?
    - what if I go the opposite direction
    - and B?
    - how about R2
    - what would change if I did that move
    - will L' break anything
    - what would you predict if the cube changed like this
    - what would you say for a different cube
    - can I do R here
    - does F2 mess up my cross
    - say I turn the left face, what then
    - what happens when I do B2
    - would turning the front help
    - if I did R' would it ruin anything
    - what would break if I moved the back
    - and the reverse?
    - what about doing it twice
    - is F going to make things worse

counterfactual:
  intent: ask_tutor
  reference: What would have to differ for another pattern to apply?
  paraphrases:
    - what would need to change for you to pick a different pattern
    - when would you use a different move
    - how would the cube have to look for Swing 1
    - what would make you choose something else
    - what's the smallest change that gives another answer
    - when would this pattern not be the right one
    - where would the edge need to be for Slide 2
    - show me a similar cube with a different pattern
    - what kind of cube gets a different step
    - how should this cube change to get a different prediction
    - why do two cubes get different patterns
    - what would have to be different
    - what if the edge was somewhere else
    - what if this edge was flipped
    - when would I need another algorithm
    - what has to change so that Wheel 1 applies
    - show me a cube where this doesn't apply
    - how would the piece have to sit for a different move
    - when wouldn't you use this one
    - in which situation would another pattern fit
    - what would it take for you to say something else
    - how could the edge sit so that I need Unhook 2
    - what nearby cube has a different answer
    - what change would make this the wrong pattern
    - if the cube were a bit different what would you do

anchor:
  intent: ask_tutor
  reference: What can change while this still works?
  paraphrases:
    - does this work every time
    - when does this pattern work
    - will this still work if the other pieces are different
    - what has to stay the same
    - how much can the cube change and still get this step
    - which cubes get this same pattern
    - does it always work for this case
    - what's needed to guarantee this move
    - can I use this on other cubes
    - how general is this rule
    - what conditions must hold for this step
    - why do two cubes get the same pattern
    - would it be the same if the corners moved
    - what's the most I can change and keep the same answer
    - how often does this pattern come up
    - what doesn't matter for this move
    - what is allowed to be different without changing your advice
    - how many cubes does this rule cover
    - is this move safe whatever the other pieces are
    - would this work on a different scramble
    - what must be true for me to use this
    - what can be moved without affecting this step
    - does the rest of the cube matter for this pattern
    - on which cubes can I use this trick
    - is it the same every time the edge is there

importance:
  intent: ask_tutor
  reference: Which pieces matter most?
  paraphrases:
    - what do you look at on the cube
    - which edge is the biggest problem
    - do the corners matter to you
    - how do you weigh the different pieces
    - what features do you consider
    - which piece adds the most moves
    - do you use the yellow stickers
    - how far am I from the cross
    - how many moves do you think are left
    - how close am I
    - what are the top features you use
    - how does the white-red edge affect your estimate
    - which edge is hardest
    - show me the SHAP values
    - what's your estimate for this cube
    - which stickers do you pay attention to
    - how much does each edge contribute
    - is this feature used for the predictions
    - what's making this cross long
    - which edge is furthest from home
    - how many turns away do you reckon I am
    - which bits of the cube count
    - do the other colours affect your decision
    - what matters most here

how_it_works:
  intent: ask_tutor
  reference: How do you work?
  paraphrases:
    - how do you solve the cube
    - what algorithm do you use
    - how do you figure out the moves
    - what's going on inside you
    - do you use a neural network
    - what is your overall logic
    - how were you built
    - how do you make decisions
    - how were your parameters set
    - what kind of AI are you
    - how do you know all this
    - how do you come up with solutions
    - did someone program the moves into you
    - how did you learn to solve it
    - explain how your brain works
    - how does the system make predictions
    - what sort of model is behind this
    - do you just look up the answer
    - how do u think
    - how do you decide what to tell me
    - what technology are you made with
    - how does your program find the answer
    - how were you coded
    - what's the method behind your solving
    - how does this AI work
    - what makes you tick

rules:
  intent: ask_tutor
  reference: What rules do you use?
  paraphrases:
    - what are your rules
    - which rules do you follow
    - what are the main rules you go by
    - how many rules do you have
    - what are the top rules the system uses
    - do you follow a set of rules
    - who wrote your rules
    - where do your patterns come from
    - how many patterns and rules do you know
    - what rules were you given
    - is there a rule book that you follow

accuracy:
  intent: ask_tutor
  reference: How good are you?
  paraphrases:
    - how accurate are you
    - can I trust you
    - are you always right
    - how reliable are your answers
    - do you always find the shortest way
    - how often are you wrong
    - how many moves do you need on average
    - can you solve any cross
    - are you any good
    - how precise are the predictions
    - are you better than a human
    - is your performance good enough for a competition
    - how do I know your moves are correct
    - what's your success rate
    - have you been tested
    - how often does the system make mistakes
    - r u ever wrong
    - should I believe you
    - do you make mistakes
    - how often are you right
    - is your advice dependable
    - how well do you perform
    - how confident are you in your answers
    - are your steps guaranteed to work

mistakes:
  intent: ask_tutor
  reference: What kind of mistakes do you make?
  paraphrases:
    - when are you likely to be wrong
    - what do you get wrong
    - in what situations do you fail
    - when should I not trust you
    - what errors should I watch out for
    - when do you work best
    - what confuses you
    - where do you mess up
    - in what situations is the system correct
    - what trips you up
    - could you misunderstand me
    - what kinds of errors can you make
    - what do you tend to get wrong
    - which things do you slip up on
    - where might you go wrong

data:
  intent: ask_tutor
  reference: What data made you?
  paraphrases:
    - what were you trained on
    - where did your training data come from
    - how many cubes did you learn from
    - what did you learn from
    - how big was your data set
    - who labelled your data
    - how were the labels produced
    - what is the sample size
    - did you learn from real people's solves
    - what examples did you practise on
    - what's the source of the data
    - how was the ground truth made
    - how much training did you get
    - who taught you
    - what information did you learn from
    - which data set were you built on
    - what was in your training
    - how many examples did you see
    - what did they feed you

data_limits:
  intent: ask_tutor
  reference: What is missing from your data?
  paraphrases:
    - is your data biased
    - are you biased
    - what data don't you use
    - what are the limitations of the data
    - are you fair to everyone
    - what did your training leave out
    - do you treat boys and girls the same
    - what weren't you trained on
    - does your data have gaps
    - do you know my age or gender
    - is your training data unfair
    - might you be biased against some students
    - what does your data miss
    - who is not represented in your data

limits:
  intent: ask_tutor
  reference: What can't you do?
  paraphrases:
    - what are your limits
    - what are your weaknesses
    - can you solve a whole cube
    - can you do a 4x4
    - can you see my real cube
    - can you speak other languages
    - is there anything you can't do
    - what is beyond you
    - what are the limitations of the system
    - what is the scope of your abilities
    - what are you bad at
    - can you solve other puzzles
    - what are you not able to help with
    - what is too hard for you
    - could you solve a 2x2 or a pyraminx
    - what are you no good at
    - what do you not know how to do
    - how far do your skills go

output:
  intent: ask_tutor
  reference: What do your answers mean?
  paraphrases:
    - what kind of output do you give
    - how should I use your answers
    - what's the best way to learn from you
    - what do the pink outlines mean
    - what does the arrow mean
    - what do the bars show
    - how do I get the most out of you
    - what happens with your output
    - how is the output used by other parts of the system
    - how do I read your steps
    - what does the highlight mean
    - why is that piece outlined
    - what are those coloured bars
    - how do I read this chart
    - what's the ring around the cube

learning:
  intent: ask_tutor
  reference: Do you learn from me?
  paraphrases:
    - will you get better over time
    - do you change as people use you
    - are you trained on my messages
    - do you get smarter
    - will your answers be different next week
    - how will the system adapt over time
    - why would you change over time
    - do you update yourself
    - will the model drift
    - does my chat train you
    - do you learn from your mistakes
    - what will improve in future
    - will you learn from this conversation
    - do you keep improving
    - will you be different in a year
    - does talking to you teach you anything

improve:
  intent: ask_tutor
  reference: How could you be improved?
  paraphrases:
    - how can the system be made better
    - what would make you better
    - how do I report a problem with you
    - can I suggest a feature
    - what should be changed about you
    - who do I tell if you get something wrong
    - how could someone upgrade you
    - how do I give feedback
    - what could make this tutor better
    - I have an idea to improve you, who do I tell

other_users:
  intent: ask_tutor
  reference: Does it work for other people?
  paraphrases:
    - what results have people had with this tutor
    - has this been tried in real schools
    - is there proof that people learn from you
    - does this tutor actually help students learn
    - what are the results of other people using the system
    - has anyone studied whether this works
    - is there research on you
    - is there evidence that this tutor works
    - have you been tested with real students
    - do kids really learn with this

design:
  intent: ask_tutor
  reference: Why do you look only at the white edges?
  paraphrases:
    - why don't you use the corners
    - why do you ignore the other pieces
    - why do you use this data
    - why not use videos of real cubers
    - why do you use patterns and not the shortest way
    - why do you use these rules
    - why don't you use that feature
    - why does it not use this rule
    - why only twelve patterns
    - why were you designed like this
    - why does the system use this feature
    - why don't you teach the fastest solution
    - how come you only care about edges
    - why do you teach patterns at all
    - why not use the whole cube's state
    - why were you made to work this way

term:
  intent: define
  reference: What does that word mean?
  paraphrases:
    - what is a neural network
    - what's a heuristic
    - what is machine learning
    - what does SHAP mean
    - what's a macro
    - what is a precondition
    - what is A*
    - define algorithm
    - what's AI
    - what is logic learning
    - what does precision mean
    - what is coverage
    - what's a counterfactual
    - what does this machine learning term mean
    - what is reinforcement learning
    - what's an anchor
    - what does optimal mean
    - what do you mean by heuristic
    - explain the word precondition
    - what does ILP stand for
    - meaning of neural network
    - what's meant by coverage

identity:
  intent: identity
  reference: Are you a real person?
  paraphrases:
    - who are you
    - what are you
    - are you a robot
    - am I talking to a human
    - are you an AI
    - are you chatgpt
    - what's your name
    - do you have feelings
    - is there someone typing
    - who made you
    - are you alive
    - is this a bot
    - are you human
    - is this a real teacher
    - are you just a program
    - am I speaking to a machine
    - r u real

why_warned:
  intent: why_warned
  reference: Why was I warned?
  paraphrases:
    - why did I get a strike
    - what did I say wrong
    - which word was inappropriate
    - why did you report me
    - that wasn't rude, why the warning
    - what was bad about my message
    - how many strikes do I have
    - why am I in trouble
    - I didn't swear, why did you warn me
    - what was the warning for
    - explain my strike
    - which words counted against me
    - that warning is unfair
    - when does my strike go away
    - why did you tell my teacher
    - why did u flag that
    - what did I do to get warned
    - why was that marked as rude
    - what got me the strike
    - which bit was offensive
    - why was my message flagged
    - how come I got told off

claim:
  intent: check_claim
  reference: Is it true that centres never move?
  paraphrases:
    - is it true that there are 12 edges
    - my friend says the cross always takes 8 moves or fewer
    - someone told me you can flip one edge, is that right
    - I heard that white is opposite yellow
    - "true or false: corners have three stickers"
    - is it true the cube was invented in Hungary
    - I read that any cube can be solved in 20 moves
    - "fact check: R four times does nothing"
    - do centres ever move
    - does a cube have 54 stickers
    - can a single corner be twisted
    - apparently there are 43 quintillion positions
    - a video said the daisy is always faster
    - is red opposite orange
    - is it true my cube needs 5 moves
    - is the white-green edge in place
    - can this cross be done in 4 turns
    - does R solve it
    - I think I have three edges placed, is that true
    - my brother reckons you have to peel the stickers off
    - is it a myth that edges can become corners
    - they say every cross takes at most 6 moves
    - is it really true that there are 8 corners
    - how many edges does a cube have
    - who invented the cube
    - is it right that U and D never affect each other
    - my mate said a cube has 20 moving pieces
    - I was told the cross needs at least five moves
    - someone says green is next to blue
    - my teacher said centres are fixed, is she right
    - I heard you can't flip only one edge
    - is that right that there are six centres
