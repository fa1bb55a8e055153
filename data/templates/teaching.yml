opening: Let's make the white cross, one edge at a time.
predict: Which face would you turn first? Try it, or say "hint" or "next".
prediction:
  right: Yes, the {face}. Now work out which way, and turn it.
  moves_it: The {face} does move the {edge}, but my pattern starts with another face. Guess again, or say "hint".
  misses_it: The {face} doesn't move the {edge}, and my pattern starts with another face. Guess again, or say "hint".
already_done: The white cross is already made on this cube. Want a new one?

hint:
  piece: Find the {edge}, the piece with one white and one {colour} sticker. {where}
  home: The home of the {edge} is at the {slot}, between the {white} and the {other}. Each sticker must end up beside its own colour.
  predict: Which face do you think turns first?
  move: With {grip}, turn {turn}, so that {feel}.
reason:
  places: "{macro} fits the {edge}, because {rule}. It takes the edge home, and any edge that you have placed ends up back in place."
  prepares: "{macro} fits the {edge}, because {rule}. It sets the edge up so that {then} can finish the job, and any edge that you have placed ends up back in place."
  twice: "{macro} fits the {edge}, because {rule}. Done twice, it takes the edge home, and any edge that you have placed stays in place."
  midway: You are part of the way through {macro} for the {edge}, with {left} to go. Finish it, and any edge that stepped aside comes back.
simpler: >-
  No problem, let's go slowly. Look at just one piece: the {edge}. It needs its white sticker beside the white
  centre and its {colour} sticker beside the {colour} centre. Here is only the next turn. With {grip}, turn {turn},
  so that {feel}.

you_turned: You turned {turns}.
moves_made: "Done: {moves}."
moves_and_grip: "Done: {moves}. You now have {grip}."
not_lost: Nothing has gone wrong on the cube, so there is nothing to take back. Here is where we are.
went_back: Let's go back to the last good point. With {grip}, turn {turns}. That is where you were, with {count} of 4 edges in place.

cube_is_set: I have your cube, with {grip}.
cube_is_done: I have your cube, and its white cross is already made.
scrambled: Here is a freshly mixed cube.
reset: Here is a solved cube. Mix it any way you like.
nothing_to_undo: There is nothing to undo.
undone: "Undone: {moves}."
earlier_cube: Here is the cube that you had before.
own_cube_again: Here is your own cube again, just as you left it.

drill:
  weakest: This cube is practice for {macro}, one of the patterns that you have shown me least of on your own. Bring the {edge} home.
  macro: This cube is practice for {macro}. Bring the {edge} home.
  case: Here is a cube with that case. Bring the {edge} home.
  length: The shortest cross on this cube takes exactly {turns}. Plan it before you turn.
  no_such_length: Every cross can be made in {most} quarter turns or fewer. Pick a length from 1 to {most}.
  no_such_case: No edge can be in all of those places at once. Try "practise flipped edges" or "practise the middle layer".

# The buttons under the chat. Pressing one sends its words.
choices:
  welcome: [Teach me the white cross, I've never held a cube, What can you do?]
  start: [Teach me, Hint, Next step]
  working: [Hint, Next step, "Why?", I'm lost]
  asking: [Next step, "What can change while this still works?", "What would have to differ?"]
  supposing: ["And the other way?", Hint, Next step]
  about: ["How do you work?", "How good are you?", Teach me]
  solved: [New cube, Give me a drill, My progress]
  stage_done: [Next lesson, Give me a drill]
  where: [It's in place]
  yes_no: ["Yes", "No"]
  showing: [I'm done]
  example: [Back to my cube]
  paused: [Continue the lesson]
