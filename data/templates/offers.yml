# What the tutor asks before it changes the cube on words that are not a clear order. Each key is an act.
demonstrate: Shall I make the turns for this piece?
solve_all: Shall I make all the turns that are left?
show_turn: Shall I make that turn for you?
take_turn: Have you made that turn?
check_direction: Shall I make that turn?
undo: Shall I take back the last move?
redo: Shall I make those turns again?
go_back: Shall I take the cube back to the last good point?
restart: Shall I put this cube back to how it started?
previous_cube: Shall I bring back the cube that you had before?
scramble: Do you want a new cube?
reset: Do you want a solved cube in place of this one?
drill: Do you want a new cube to practise on?
start_lesson: Shall we start that lesson? It may use a new cube.
next_lesson: Shall we go on to the next lesson? It may use a new cube.
own_cube: That is only an example on screen. Shall we go back to your own cube?
take_grip: Shall I turn the cube on screen to be held that way?
other: That would change your cube. Shall I go ahead?

again: I just want to be sure. Press "Yes", or type it, and I'll go ahead.
newcomer: "Everyone starts there! Shall we begin with lesson 1: Centres and edges?"
lesson_done: "Ready for lesson {number}: {title}?"
white_down: Want to try white on the bottom?
challenge:
  - Want a challenge? I can give you a cube to finish in only 4 turns.
  - Shall I set you a 4-turn puzzle?
harder: Great! Want a harder challenge, with a cube that needs 7 turns?
one_turn: Shall we go one turn at a time?
puzzle: Want a quick challenge, on a cube that needs only 3 turns?
do_that: Shall I make those turns?
make_moves: Shall I make those turns?
daisy_cube: This cube already has its cross. Shall we make a daisy on a new one?
start_check: Ready for the check? It is a fresh cube, on your own.
leave_check: This is your check, so I'm keeping quiet. Do you want help anyway? Then this cube is just practice.
whole_cube: This cube is solved already. Shall I mix one, for us to solve all the way?
stage_cube: This cube needs no work on the {stage}. Shall I give you one that does?
go_all_the_way: Shall we solve this whole cube?
go_on_to: Shall we go on to the {stage}?
alone: Good idea! Shall I mix a new cube for you to do on your own?
another_cross: The white cross is already made on this cube. Shall I mix a new one, for just the cross?
