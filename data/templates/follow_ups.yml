# For a student who picks up on what the tutor has just said or asked.
turn:
  "yes": Yes.
  other_face: No, another face.
  other_way: Not quite.
  once: No, this one is a single turn.
  either_way: Either way works, but go twice.
in_short: "In short:"
way:
  general: For one quarter turn the way matters, since it sends pieces to another place. A half turn works either way.
  half: "Either way is fine: {notation} is half way round, so both ways end up the same."
  matters: The way matters for this one.
task:
  step: On screen, drag along the arrow to make {button}. With a real cube, turn it and type "done".
  prediction: We are bringing the {edge} home. Type the colour of a face to turn, or press "Tell me the turn".
  direction: Guess which way that face goes to help the {edge}. Press Clockwise or Anticlockwise.
  answer: Just type your answer, or press a button.
  cross: Bring the four white edges beside the white centre, with their side colours matching. Press "Teach me", and we'll do it together.
  done: Nothing is left to do here, because this cross is made. Press a button below to go on.
in_step: Good, then we match.
undo:
  how: Press Undo beside the cube, or type "undo". There is no turn to take back yet.
  these: To take back {moves}, do {back}.
  offer: Press Undo beside the cube, or type "undo". Shall I take back {moves} now?
unbroken:
  practice: Nothing is broken. Turning mixes the colours, and this cube is only for practice.
  slip: Nothing is broken. That was one wrong turn, and we can take it back.
  fine:
    say: Nothing is broken. It often looks messier on the way, and only the white edges matter for now.
    simply: It is not broken. Just watch the white edges.
left:
  lesson: Only a few minutes. This is lesson {number} of {most}, and it is a short one.
  turns: My way needs {turns} more for this cross, so only a few minutes.
  nothing: This cross is done. A new one takes a few minutes.
rating:
  shortest: That is perfect! It took {took}, and there is no shorter way.
  good: "{took} is good for a beginner. A computer finds {best}, but people need lots of practice to get near that."
  finished: You finished, and that counts most. It took {took}, and that number drops quickly with practice.
real:
  copy: On your real cube, do {moves}. Then it will match mine.
  general: Make the same turns on your real cube. To take one back, turn that face the other way.
  same_turns: Make each turn on your real cube and say "done", and mine follows. To take one back, turn that face the other way.
history:
  only_a_copy: That was only on a copy, so your cube did not change.
  none: No turns have been made on this cube.
  last: "Last turned: {moves}. That makes {count} on this cube so far."
kept: OK, we'll keep it. Carry on your way, or press Hint and I'll plan from here.
