# Leading a student through a game. A list is taken in turn, so that no reply comes twice running.
# `simply` and `briefly` are for a student who has asked for easier words, or for just the moves.
edge:
  say: The {edge} is out of place. {where}
  simply: Look at the {edge}.
for_edge: This is for the {edge}.
next_edge:
  say:
    - Next, the {edge}.
    - Now the {edge}.
  briefly: "The {edge}:"
recap:
  - We are on the {edge}.
  - We're working on the {edge}.
already_done: The white cross is already made on this cube.
stage_done:
  - The white cross is already made. Shall we go on to the {stage}?
  - This cube has its white cross. Want to learn the {stage} next?
all_done:
  - This cube is already solved, white cross and all. Want a new one?
  - This cube is solved already. Shall I mix you a new one?

which_face:
  first:
    say:
      - Which face would you turn first?
      - Which face do you think turns first?
    simply:
      - Which side should turn? Say its colour.
      - Pick a side to turn. Say its colour.
  next:
    say:
      - Which face turns next?
      - Which face comes next?
    simply:
      - Which side now?
      - What side is next?
  guess:
    say:
      - Which face would you turn?
      - Which face do you think it is?
    simply:
      - Which side should turn?
      - What side do we turn?
which_way:
  say:
    - "Which way does the {face} turn: clockwise or anticlockwise?"
    - Does the {face} go clockwise or anticlockwise?
  simply:
    - "{colour} side: like a clock, or the other way?"
    - Does {colour} go like a clock, or the other way?
prediction:
  right:
    say: "Yes, the {face}! Which way: clockwise or anticlockwise?"
    simply: Yes! Like a clock, or the other way?
  given: "Good try. I would turn the {face}. Which way: clockwise or anticlockwise?"
  also_works:
    say: Good idea, the {face} can help too, turned {direction}. My way for the {edge} starts with another face. Guess again, or try yours!
    simply: That can work too! But guess my side, or press Hint.
  moves_it:
    say: The {face} does move the {edge}, but my way starts with another face. Guess again!
    simply: Close! Try another side.
  misses_it:
    say: Not the {face} this time. It doesn't move the {edge}. Guess again!
    simply: I would pick another side. Try again.
direction:
  right: "Yes, {direction}! I made that turn on screen ({notation})."
  wrong:
    say: "Not that way: that would {instead}."
    simply: No, not that way.
  also_works: That way can work too! Mine goes the other way round.
  either_way: Yes, either way works here.
  too_far: "A half turn is too far: that would {instead}."
  unclear: 'Look straight at the {face}. Would it go like the hands of a clock, or the other way?'

turn:
  first:
    say:
      - Turn {turn}, so that {feel}. Then say "done".
      - Turn {turn}, so that {feel}, and say "done".
    simply:
      - Turn the {colour} side so {feel} ({notation}). Say "done".
      - Move the {colour} side once, so {feel} ({notation}). Say "done".
    briefly:
      - Do {notation}.
      - "{notation}."
  same:
    say: "Now do the same again: {turn}."
    simply: Now the same turn again ({notation}).
    briefly: Now {notation} again.
  next:
    say: Now turn {turn}, so {feel}.
    simply: Now the {colour} side, so {feel} ({notation}).
    briefly: Now {notation}.
  again:
    say:
      - Turn {turn}, so {feel}.
      - Turn {turn}, and {feel}.
    simply:
      - Turn the {colour} side so {feel} ({notation}).
      - "Just the {colour} side: {feel} ({notation})."
    briefly:
      - Do {notation}.
      - It is {notation}.
  exactly: Turn only {turn}, once, so {feel}.
  reminder:
    say:
      - Now turn {turn}.
      - "Your turn: {turn}."
    simply:
      - Now turn the {colour} side ({notation}).
      - The {colour} side is next ({notation}).
    briefly: Now {notation}.
half_turn:
  first:
    say:
      - Turn {turn}, which is two quarter turns. Then say "done".
      - Turn {turn}. That is two quarter turns, either way. Say "done".
    simply:
      - Turn the {colour} side two times ({notation}). Say "done".
      - Move the {colour} side twice ({notation}). Say "done".
    briefly: Do {notation}.
  next:
    say:
      - "Turn {turn}: two quarter turns."
      - Turn {turn}, which is two quarter turns.
    simply:
      - Turn the {colour} side two times ({notation}).
      - Move the {colour} side twice, either way ({notation}).
    briefly: Do {notation}.
aside:
  say: Finished edges move, but come back.
  simply: Good pieces move. They come back.
hold: Hold {grip}.
keep_top: Keep {top} on top.
regrip:
  say:
    - Turn the whole cube until you have {grip} ({moves}). Then say "done".
    - Hold the cube with {grip} ({moves}), and say "done".
  simply: "Turn the whole cube: {grip} ({moves})."
  briefly: Hold {grip} ({moves}).
regripped: I turned mine to match.
turns:
  first:
    - Do {moves}.
    - "{moves}."
  next:
    say: Now {moves}.
    briefly: "{moves}."
  again:
    - Do {moves}.
    - The turns are {moves}.
  reminder: Now do {moves}.
take_back:
  - First take that last turn back.
  - We need to undo the slip first.
slowly:
  - Let's go slowly, with just the {edge}.
  - One small step for the {edge}.
watch:
  - "Press Play to watch it. Look straight at the {colour} side: it goes {direction}, and {feel}."
  - Find the {colour} centre, and move only that side, so that {feel}. Press Play to see it.

hint:
  piece:
    say:
      - "Find the {edge}, lit up at the {slot}: white on the {white}, {colour} on the {other}."
      - The {edge} is lit up at the {slot}. Its white sticker is on the {white}.
    simply:
      - The {edge} is at the {slot}. See the pink outline?
      - Look at the {slot}. The {edge} is lit up there.
  home:
    say: The {edge} belongs at the {slot}, between the white and {colour} centres.
    simply: It goes at the {slot}, by the white and {colour} centres.
  aim: The next turn {purpose}.
reason:
  fits: "{macro} fits the {edge}, because {rule}."
  midway: You are part of the way through {macro} for the {edge}, with {left} to go.

shown:
  own: I used {names}.
  turns: I turned {turns}.
  from_grip: Starting with {grip}, I turned {turns}.
  in_grip: With {grip}, I turned {turns}.
  placed:
    say: "That puts the {edge} in place: {count} of 4."
    simply: "The {edge} is home: {count} of 4."

you_turned: You turned {turns}.
turned_too: You turned {turns}. So did I.
i_turned: I turned {turns}.
moves_and_grip: "Done: {moves}. You now have {grip}."
not_lost: Nothing has gone wrong on this cube.
went_back: I took you back to the last good point, with {count} of 4 edges in place. With {grip}, I turned {turns}.

cube_is_set: I have your cube, with {grip}.
cube_is_done: I have your cube, and its white cross is already made.
scrambled: Here is a freshly mixed cube.
reset: Here is a solved cube. Mix it any way you like.
restarted: I put this cube back to how it started, with {grip}.
nothing_to_undo: There is nothing to undo.
undone: "Undone: I turned {moves} to take it back."
earlier_cube: Here is the cube that you had before.
no_earlier_cube: I don't have an earlier cube to bring back.
own_cube_again: Here is your own cube again, just as you left it.

drill:
  weakest: Here is a new cube to practise on. Bring the {edge} home.
  macro: Here is a new cube, to practise {macro}. Bring the {edge} home.
  stage: Here is a new cube to practise on. Try to {aim}.
  case: Here is a new cube with that case. Bring the {edge} home.
  length: Here is a new cube. Its shortest cross takes exactly {turns}. Plan it before you turn.
  no_such_length: Every cross can be made in {most} quarter turns or fewer. Pick a length from 1 to {most}.
  no_such_case: No edge can be in all of those places at once. Try "practise flipped edges" or "practise the middle layer".

# The buttons under the cube. Each is a phrase of requests.yml, or an answer to the open question.
choices:
  welcome: [Start the course, Teach me the easy way, "What can you do?"]
  start: [Teach me, Hint, Show me]
  working: [Hint, Show me, "Why?", I'm lost]
  shown: [My turn, Show me another, "Why?"]
  planning: [Hint, Shortest way]
  asking: [Teach me, "What can change while this still works?", "What would have to differ?"]
  supposing: ["And the other way?", Hint, Show me]
  about: ["How do you work?", "How good are you?", Teach me]
  solved: [New cube, Give me a drill, My progress]
  won: [New cube, Shortest way, Give me a drill]
  skip_ahead: ["Yes", Teach me]
  onward: [Go on to the next stage]
  trying: [Hint, Tell me the turn, Show me]
  check_due: [Start the check, Give me a drill]
  check: [I'm done, Stop the check]
  set_up: [Done, "Why?", Let me try, Show me]
  algorithm: [Done, One turn at a time, "Why?", Show me]
  stage_done: [Next lesson, Give me a drill]
  where: [It's in place, Cancel]
  yes_no: ["Yes", "No"]
  showing: [I'm done, Cancel]
  example: [Back to my cube]
  paused: [Continue the lesson]
  prediction: [Hint, Tell me the turn, Show me]
  direction: [Clockwise, Anticlockwise, Hint]
  which_way: [Clockwise, Anticlockwise, Cancel]
  step: [Done, "Why?", Say it simpler, Show me]
  take_back: [Take it back, "Why?", I'm lost]
  turn: [Done, Say it simpler, Show me]
  name: [Skip]
  which_moves: [Cancel]
