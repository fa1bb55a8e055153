# What pupils say in the stages after the cross, and more of what they say in it. Model-written.
version: "3.1"

nlu:
  - intent: check
    examples: |
      - start the check
      - can i do the check now
      - im ready for the test
      - test me on my own
      - let me do the check
      - i want to try the check again
      - give me the check
      - check me
      - ready for the check
      - can i take the test for this lesson
      - do the test now
      - retry the check
      - i want to pass this lesson test me
      - another check please
      - lets do the check
      - can i redo the test
      - i think i can do it alone now test me
      - give me the end of lesson test
      - take the check
      - check time
      - i wanna do the chek
      - can i have the test again
      - begin the test
      - start check
      - yes do the check
      - ok test me with no hints
      - let me prove i can do it alone
      - how do i pass this lesson
      - how do i get this lesson marked done
      - skip to the check
      - just give me the test
      - i know this stage already can i do the check
      - new check cube
      - let me retake it
      - can i do the lesson test
      - i am ready for do the check
      - test please no help
      - go to the check
      - do my check
      - i want the final test
  - intent: locate
    examples: |
      - where is the corner
      - i cant find the corner
      - wheres the white red green corner
      - i cant see the white blue orange one
      - which one is the corner you mean
      - find the corner for me
      - where is the red blue edge
      - cant find the green orange edge
      - where did the corner go
      - i lost the corner
      - wheres that corner now
      - were is the corna
      - i dont see a pair
      - where is the pair
      - what am i looking for on top
      - which corner has yellow on top
      - i no see the corner
      - is the corner at the back
      - what should i look at
      - i cant see the finished side
  - intent: ask_home
    examples: |
      - where does this corner go
      - where does the corner belong
      - wheres the corners home
      - what is its home
      - where is this middle edge meant to go
      - which slot is the corner for
      - where does the red green edge go
      - how do i know where the corner goes
      - what does above its home mean here
      - where should the corner end up
  - intent: choose_edge
    examples: |
      - do a different corner
      - can we do another corner first
      - i want the white blue red corner
      - other corner please
      - lets do the red green edge first
      - not this corner
      - pick an easier corner
      - too long, an easier edge
      - easier edge please
      - no i want an easier piece
      - is there a quicker edge to do
      - give me a different piece
      - a shorter edge first
  - intent: which_edge
    examples: |
      - which corner are we doing
      - what corner is next
      - which corner now
      - what piece are we on
      - which middle edge do i do
  - intent: why_edge
    examples: |
      - why this corner
      - why that corner first
      - why not the other corner
  - intent: which_pattern
    examples: |
      - which algorithm is this
      - what algorithm do i use here
      - which rule is it now
      - whats this algorithm called
      - what is the rule here
      - which alg do i need
      - whats the algorithm again
      - what was the algorithm
      - tell me the algorithm
      - which case do i have
      - remind me of the alg
      - what are the moves of this algorithm
      - is this the right one or the front one
  - intent: how_to_choose
    examples: |
      - how do i know which algorithm to use
      - how do i know if its left or right
      - how can i tell how to hold it
      - how do i know when to stop turning the top
      - how do you know which drop
      - how do i spot the case
      - when do i use this algorithm
      - how would i know that by myself
      - how do i know which side to face
  - intent: ask_patterns
    examples: |
      - show me the rules for the corners
      - what are the algorithms
      - list the algorithms for this stage
      - whats the recipe
      - show me all the rules
      - what is sune
      - what are the moves for sune
      - whats right edge drop
      - how does corner swap go
      - what is edge flip
      - give me the rules for the middle layer
      - write out the algorithm for the yellow cross
      - can i see the algs
      - what are the rules for the daisy
      - what is front corner drop
  - intent: ask_why
    examples: |
      - why do i turn the whole cube
      - why that algorithm
      - why do i do it again
      - why the same algorithm twice
      - why does the corner go up first
      - why take the corner out
      - why does it need to be above its home
      - why does sune work
      - why hold it that way for this
      - why did the corner not go in
      - why am i doing that again
      - why the blue face and not red wouldnt red work
      - but why the top when the edge isnt on the top
  - intent: edges_moved
    examples: |
      - my first layer is gone
      - it messed up my corners
      - why did my cross break
      - the algorithm ruined my two layers
      - the white side is all broken now
      - why are the finished corners moving
      - my middle edges came out
      - it took out the corner i already did
      - wheres my white face gone
      - the bottom is all mixed up now
      - where has my daisy gone
      - will my layers come back
  - intent: lost
    examples: |
      - i lost my place in the algorithm
      - i forgot where i am in it
      - i got muddled half way through the algorithm
      - take me back to the start of the algorithm
      - i dont know which move im on
  - intent: status
    examples: |
      - how many corners are left
      - what stage are we on
      - how many stages left
      - how many corners have i done
      - which step is this
      - how many more middle edges
      - how many steps till its solved
      - what part are we doing
  - intent: finished
    examples: |
      - are the corners done
      - is the first layer finished
      - is the cube solved
      - is that the yellow cross
      - did i finish the middle layer
      - is the top done
      - am i done with this stage
      - have i finished the course
      - are all the lessons done
  - intent: done
    examples: |
      - done the algorithm
      - did the whole algorithm
      - ok did all those moves
      - i did sune
      - finished the sequence
      - turned the whole cube
      - ok im holding it like that
      - got it facing me
      - ok its facing me now
      - flipped it over
      - turned it over
      - holding it
      - ok is done
      - is finish the turn
      - ok i put it back
      - i already turn it
      - did them all
      - its above its home now
      - ok it matches now
      - yep done all of them
  - intent: slower
    examples: |
      - can you give the algorithm one move at a time
      - thats too long go step by step
      - break it up for me
      - i cant follow all those letters
      - split the algorithm up
  - intent: brief
    examples: |
      - all the moves at once
      - give me all the moves short
      - whole algorithm at once please
      - just give me the algorithms
      - moves only no talking
  - intent: memorise
    examples: |
      - how do i remember that algorithm
      - thats too long to remember
      - ill never remember all those moves
      - any trick to remember sune
      - do i have to learn these by heart
  - intent: next_step
    examples: |
      - do this corner for me
      - show me this corner
      - show me the algorithm on the cube
      - you do the algorithm
      - put the corner in for me
  - intent: drill
    examples: |
      - practise the corners
      - give me a corners drill
      - more middle edge practice
      - drill sune
      - practise the yellow cross
      - another corner one to practise
      - drill the last edges
      - i want to practise the daisy
      - let me practise the last corners
      - more practice on this stage
      - mix it only a little bit
      - just a small scramble please
  - intent: show_algorithm
    examples: |
      - i know a different algorithm for corners
      - my algorithm is R U R' U'
      - i use R U R' U' for the corners
      - my brother taught me F R U R' U' F' for the yellow cross
      - can i use my own algorithm U R U' R' U' F' U F
      - i know the t perm can i teach you
  - intent: whole_cube
    examples: |
      - what comes after the corners
      - whats after the middle layer
      - what is the next stage
      - whats after this bit
      - is the yellow side next
      - lets keep going past the cross
      - now the middle bit
      - i wanna finish the entire cube now
      - carry on to the last layer
  - intent: resync
    examples: |
      - my real cube doesnt look like that now
      - mine is different after that algorithm
      - i did the algorithm wrong on my real cube and its all mixed
      - my corner isnt there on my cube
  - intent: shortest
    examples: |
      - only 7?? how
      - 6 turns?! show me
      - how can it be done in so few
      - what was the short way then
  - intent: course
    examples: |
      - yay next one
      - woo next lesson
      - yes nex one
  - intent: let_me_try
    examples: |
      - dont do it for me i want a go
      - i was going to do that turn
  - intent: answer
    examples: |
      - top again to bring the home round
      - the top to put them back
      - top clockwise to bring them all back
      - the yeller one
  - intent: which_edge
    examples: |
      - which edge is closest to home
      - so which one is the easiest here
      - which of them needs the fewest turns
  - intent: brief
    examples: |
      - this is too slow
      - so slow
      - this is taking ages go quicker
      - its really slow like this
  - intent: hint
    examples: |
      - no real cube just give me a clue
      - hard. small help please
      - is difficult give little help
  - intent: next_step
    examples: |
      - and the last edge
      - now the last one too
      - and the next one
  - intent: mistake
    examples: |
      - i didnt mean to send that twice
      - oops sent it two times
      - i pressed done twice by accident
  - intent: teach
    examples: |
      - i just want to do the white cross now
      - can we get on with the cross
      - i only wanna do the cros
  - intent: let_me_try
    examples: |
      - can i have a go and you stop me if its wrong
      - let me try and tell me when i mess up
      - no, cross again by myself
      - another cross, alone
  - intent: see_hidden
    examples: |
      - where is the cross i cant see it
      - i cant see the white side
      - how do i look underneath
      - i dont see any flower
  - intent: ask_direction
    examples: |
      - is that my left or the cubes left
      - whose left do you mean
      - left as i look at it?
      - my right or yours
  - intent: done
    examples: |
      - yep means i did it
      - i said yes because i did it
      - yeah as in ive done it
  - intent: ask_tutor
    examples: |
      - how do you know thats the shortest
      - do you try every possible move
      - did you check them all
  - intent: find_cards
    examples: |
      - where are the cards
      - how do i get to the cards
      - i cant find the cards page
      - how do i print the rules
      - where can i see the pictures of the rules
      - is there a cheat sheet
      - can i print the algorithms
      - wheres cards
      - how do i open the cards
      - wer is the card page
      - where is the printable guide
      - i want a sheet to take home
      - where do i find the algorithm sheet
      - show me where the cards are
      - what cards page
      - i dont see any cards
      - how to print cards
      - can i get a printout
      - link to the cards please
      - where do i click for cards
      - is there a page with all the algorithms
      - cards where
      - can i have the cards
      - how do i download the guide
  - intent: ask_why
    examples: |
      - it didnt make the cross why not
      - why isnt it finished after that
      - why does the edge go away from its home first
      - why does that swap them and not break the rest
      - how does the algorithm not mess everything up
      - why didnt you use my algorithm
      - the corner still isnt in why
      - its not gone in yet
      - that didnt put it in
      - why did it not work
      - what did i do wrong there
  - intent: ask_patterns
    examples: |
      - what are the rules for this stage
      - list all the last layer algorithms
      - give me all the algs in order
      - what are the cases
      - what shapes can there be on top
      - what about the dot the line and the L
      - tell me the rules for this bit
  - intent: memorise
    examples: |
      - easy way to remember the edge drop
      - how can i remember corner swap
      - break it into chunks for me
      - is there a rhyme for it
      - is the other one the same but mirrored
      - the first moves are the same as the other algorithm arent they
      - is that the same one backwards
      - quiz me on the moves so i remember
      - how do i learn that off by heart
  - intent: finished
    examples: |
      - yay is it solved
      - is it solvd now
      - so is the cube done
  - intent: solve_all
    examples: |
      - do the cross for me then
      - fine you do the cross
      - can you do the rest for me
      - just make the cross for me
  - intent: whole_cube
    examples: |
      - i only want the last layer
      - i can do the cross already skip to the corners
      - can we skip the baby stuff i know the cross
      - my cross is already done i need the next bit
      - i know the first two layers
      - what comes after the middle layer
      - whats the next stage
      - skip to the yellow part
  - intent: define
    examples: |
      - you mean headlights
      - is that headlights
      - whats the fish
      - what is the dot
      - whats an L shape
  - intent: status
    examples: |
      - which lessons do i still need
      - which lessons have i passed
      - how many lessons have i done
  - intent: drill
    examples: |
      - give me a last layer scramble
      - i want a last layer only cube
      - give me one with just the top left to do
  - intent: why_grip
    examples: |
      - why do i keep spinning the cube
      - stop making me turn the whole cube
      - do i have to spin it every time
      - so many y turns
