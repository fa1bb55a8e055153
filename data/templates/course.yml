opening: "Lesson {number} of {most}: {title}."
stage_done: 'That finishes lesson {number}. Say "next lesson" for: {title}.'
finished: That finishes the course. Now try it on a real cube, without me!
no_such_stage: There are {most} lessons. Pick one from 1 to {most}.

pieces:
  title: Centres and edges
  start: >-
    The middle square of each face is its centre. Turning a face never moves a centre, so the centre tells you
    the colour of that face. The pieces between two centres are called edges. The cross needs only the four
    edges that have a white sticker.
  quiz:
    - ask: I have lit up the edge between the {U} and {F} centres. How many stickers does it have?
      choices: ["1", "2", "3"]
      right: Yes, two. They are on one piece, so they always travel together.
      wrong: Not quite. Count the stickers that are lit, on the top face and the front face.
    - ask: Centres never change places. Which centre is opposite the white one?
      choices: [Yellow, Blue, Red]
      right: Yes, {D}. That is why no edge is both white and {D}.
      wrong: Not that one. Look at the bottom face, on the flat picture.
    - ask: Each edge belongs between the centres of its two colours. The white-{R} edge belongs between the white centre and which other?
      choices: [Green, Red, Orange]
      right: Yes. When all four white edges match their centres like that, you have the white cross.
      wrong: Look at the edge's name. Its other sticker is {R}.

turns:
  title: Turns
  start: >-
    Each face has a letter: U is up, D down, F front, B back, R right and L left. A letter alone means a quarter
    turn clockwise, as if you were looking straight at that face. R' (say "R prime") is anticlockwise, and R2 is a half turn.
  ask: With {grip}, turn {turn}, so that {feel}.
  half: it makes two quarter turns
  half_way: That's half way. Once more!
  right: That's it.
  wrong_direction: "Right face, wrong direction: you turned it {made}. Try again from here."
  wrong_face: "Wrong face: that was the {face}. Try again from here."
  one_turn: Just one turn this time. Try again from here.

one_edge:
  title: One edge
  start: >-
    Three white edges are in place. Bring the {edge} home without losing them. Hold the cube with that edge's
    colour facing you, as it is now. Say "hint" whenever you like.

daisy:
  title: The daisy route
  start: This is the easy way to a whole cross. It takes more turns, but there is little to remember.
  idea: First we make a daisy, with four white petals around the {heart} centre. The side colours don't matter yet.
  count: You have {count} of 4 petals.
  next: The easiest petal to add is the {edge}. {where} Try it, or say "hint" or "next".
  hint: For the {edge}, turn {turn}.
  petal: To make the {edge} a petal, keep {grip} and turn {turns}.
  petal_lost: That turn knocked a petal off the daisy.
  complete: >-
    That's the daisy! Now take one petal at a time. Turn the daisy's face until the petal's side colour matches the
    centre beside it, then give that side a half turn.

direct:
  title: The direct cross
  start: >-
    Now skip the daisy and take each edge straight home. Pick a white edge, face its colour, and use the
    pattern that fits. Say "teach me" and I'll pick the easiest edge.

shorter:
  title: Shorter crosses
  start: >-
    One turn can help two edges at once. This cross can be made in exactly {turns} quarter turns. Find all four
    white edges and plan before you turn. Say "shortest way" to see it.
  try_again: Say "lesson 6" for another cube, and see if you can match the shortest way.
