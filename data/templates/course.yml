opening: "Lesson {number} of {most}: {title}."
stage_done: "That finishes lesson {number}! Ready for lesson {next}: {title}?"
finished: That finishes the course. You can solve the cube! Now try a real one, without me.
last_done: That finishes lesson {number}, the last one. You can solve the cube! Your progress page shows the lessons that you skipped.
last_lesson: This is the last lesson. Say "new cube" for another, or try a drill.
done:
  none: You have finished none of the {most} lessons yet.
  some: "You have finished {count} of the {most} lessons: {numbers}."
check:
  due: To finish this lesson, do a fresh cube on your own. Ready for the check?
  start: This is the check for lesson {number}. On this fresh cube, {aim}, with no help from me. Take your time!
  waiting:
    - Go ahead, and {aim}. I'll stay quiet until you are done.
    - "The check is all yours: {aim}. Undo is allowed."
  not_yet: Not yet. Keep going, and {aim}.
  no_verdict: I stay quiet during the check, and I'll tell you as soon as you are done.
  left: OK, this cube is just practice now. You can take the check again after it.
own_cube:
  stays: We'll carry on with your own cube.
  waits: Yours doesn't fit this lesson, but Undo brings it back.
no_such_stage: There are {most} lessons. Pick one from 1 to {most}.

pieces:
  title: Centres and edges
  can: tell centres from edges, and say where an edge belongs
  start: The middle square of a face is its centre. The pieces between two centres are edges.
  stickers:
    ask:
      say:
        - I have lit up one edge. How many stickers does it have?
        - How many stickers are on the edge that is lit up?
      simply:
        - How many stickers are lit up?
        - Count the lit squares. How many stickers?
    choices: ["1", "2", "3"]
    right: Yes, two. They always travel together.
    wrong: Not quite. Count the lit squares.
    clue: An edge touches two faces, and shows a sticker on each. So how many stickers is that?
    answer: An edge has two stickers, and they always travel together.
  opposite:
    ask:
      say:
        - Centres never change places. Which centre is opposite the white one?
        - Which colour is the centre opposite white?
      simply:
        - White is on top. Which colour is underneath?
        - Which colour is on the bottom?
    choices: [Yellow, Blue, Red]
    right: Yes, {D}.
    wrong: Not that one. Look at the bottom face.
    clue: White is on top, so look at the bottom face. What colour is its centre?
    answer: The {D} centre is opposite white.
  home:
    ask:
      say:
        - The white-{R} edge belongs between the white centre and which other?
        - The white-{R} edge goes by the white centre and which other centre?
      simply:
        - The lit piece is white and {R}. It goes by white and which colour?
        - "White and {R} piece: it sits by white and what colour?"
    choices: [Green, Red, Orange]
    right: Yes! Four white edges that match their centres make the white cross.
    wrong: Not that one. Look at the edge's two colours.
    clue: Each sticker belongs beside the centre of its own colour. This edge is white and which colour?
    answer: It belongs between the white and {R} centres.

turns:
  title: Turns
  can: turn any face the way that a letter says
  start: Clockwise is how a clock's hands go, when you look straight at the face.
  half: it goes round two quarter turns
  half_way: That's one quarter turn. Once more!
  right:
    - That's it.
    - Well done.
    - Yes!
  wrong_direction: "Good face, but the wrong direction: that was {made}."
  wrong_face: "Wrong face: that was the {face}."
  one_turn: Just one turn this time.

one_edge:
  title: One edge
  can: bring one white edge home
  start: On this new cube, three white edges are in place underneath. The last one waits on top. Pieces that don't matter yet are dark.

daisy:
  title: The daisy route
  can: make a daisy, and turn it into the white cross
  start: Here is a new cube, held with white underneath.
  chosen: OK, the daisy way.
  home: To be a petal, the {edge} needs its white sticker beside the {heart}.
  left: OK, no daisy. We'll take each edge straight home.

direct:
  title: The direct cross
  can: take each white edge straight home
  start: Here is a new cube. This time, skip the daisy and take each edge straight home. This lesson and the next are extras, and lesson 7 goes on to the corners.

shorter:
  title: Shorter crosses
  can: plan a cross in the fewest turns
  start: One turn can help two edges at once. This new cube needs only {turns} quarter turns. Plan before you turn!
  try_again: Say "lesson 6" for another cube, and see if you can match the shortest way with no help.

corners:
  title: The white corners
  can: finish the first layer
  start: This new cube has its white cross underneath.
middle:
  title: The middle edges
  can: finish the second layer
  start: This new cube has its first layer done.
yellow_cross:
  title: The yellow cross
  can: make a cross on the top
  start: This new cube has two layers done.
yellow_face:
  title: The yellow face
  can: make the whole top one colour
  start: This new cube has its cross on top.
yellow_corners:
  title: The last corners
  can: put the last corners in place
  start: This new cube has its top all one colour.
yellow_edges:
  title: The last edges
  can: put the last edges in place
  start: On this new cube, only the top edges are left.
whole_cube:
  title: The whole cube
  can: solve the whole cube
  start: Now all the stages, on one mixed cube.
