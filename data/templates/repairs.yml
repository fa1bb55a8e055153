# Keeping the conversation on its feet: asides, second thoughts and misunderstandings.
once_more: "Once more:"
back_to:
  - Back to the {edge}.
  - Now, the {edge}.

unclear:
  nothing:
    - I'm not sure what you mean.
    - Sorry, I didn't follow that.
  options:
    - I'm not sure what you mean. Is it one of these?
    - Sorry, I didn't follow that. Did you mean one of the buttons below?
  one: Did you mean "{request}"?
  start: Say "teach me" or "hint", or ask about the cube.
  solved: Press "New cube" to play again, or ask about the cube.
declined:
  - OK.
  - No problem.
declined_choice: OK. Try saying it another way.
cancelled: OK, we'll leave that.
nothing_to_cancel: OK, no problem.
skipped: OK, we'll skip that.
last_edge: The {edge} is the only one left, so we can't skip it. Press "Show me" and I'll do it.
lesson_first: Not yet. We are still in lesson {number}.

wait:
  prediction:
    - Take your time. Tell me a face, or try a turn on the cube.
    - "Go ahead: turn a face, or tell me its colour."
  direction:
    - Take your time. Is it clockwise or anticlockwise?
    - "Your turn: clockwise or anticlockwise?"
  step:
    - Take your time. Say "done" when you have turned {turns}.
    - No rush. Turn {turns}, then say "done".
  own_way:
    - OK, it's all yours. Ask for a hint whenever you like.
    - Go ahead. I won't turn anything until you ask.
  solved:
    - Press "New cube" when you want another go.
    - There is a new cube or a drill whenever you are ready.
found:
  - Well spotted!
  - Good, you found it.
welcome_back:
  - Back to your cube.
  - Here is where we were.
progress: "{count} of 4 edges are in place."
seen_on_screen: I saw that turn on screen.
already_turned: The right turn was {moves}, and it is made already.
which_turn: I haven't seen a turn. Which face did you turn?
no_turn_named: Let's do it together, from the cube on screen.
which_way: Which way did you turn the {face}, clockwise or anticlockwise?

style:
  simple:
    - OK.
    - Sure.
  one_turn:
    - OK, one turn at a time.
    - Sure, just one turn at a time.
  clues: OK, only clues from now on.
  moves: OK, just the moves.
  normal: OK, back to normal.

check:
  good:
    - Yes, that helps. You are on the right track.
    - Yes, good turn.
  half_way: That is half of it. Turn it once more, the same way, which makes the two turns of this step.
  agrees: Yes, that's it.
  differs: Not quite.
  bad: Not quite. That turn didn't help.
  unseen: I haven't seen that turn. If your real cube went the way of the arrow, that is right, so say "done".
  unmoved: I haven't seen you turn anything yet.
mistake:
  replaced: Thanks for telling me. I have turned {turn} in place of {assumed}, so our cubes match.
  on_screen: No problem. Shall I take back {moves}?
  none_seen: No problem. If it was on a real cube, tell me what you turned, like "I did U instead". Or shall we match the two cubes again?
  real_cube: Then your cube may not match mine any more. Shall we match them again?
  was_fine: That turn was fine, actually! Do you still want to undo {moves}?
dispute: Sorry about that. My turns fit the cube on screen, held with {grip}. Does yours look different?
muddled_here: Sorry if I muddled you. Here is what I mean.
muddled:
  - Sorry if I muddled you. The cube on screen shows where things really are.
  - Sorry about that. I can get your words wrong, so go by the cube on screen.
sure:
  turn: Yes, I'm sure. I worked it out on this very cube.
  fact:
    - Yes, really!
    - It's true!
not_yet: Not yet.
too_soon: The last turn on screen was {moves}. If you haven't made that one, shall I take it back?
is_so: "Yes!"
only_this_stage: Not the whole cube yet. {done} We can go on to the next stage whenever you like.
again_slowly: Shall I take back those turns, so that we can do them together?
copy_them: No rush. On your cube, do {moves}. Or shall I take them back, so that we can go one turn at a time?
misheard:
  - Sorry, I got that wrong. Try saying it another way, or press a button.
  - My mistake. Could you ask me in different words?
changed:
  asked: Sorry! I thought that you asked me to {what}. Shall I undo it?
  undone: I took back {moves} because I thought that you asked me to undo. Shall I redo it?
  yours: The last change was your own turn, {moves}. Shall I undo it?
  unchanged: I haven't changed your cube. It turns only when you turn it or tell me to.
  swapped: Sorry! I thought that you asked for a different cube. Shall I bring back the one that you had?
  what: {demonstrate: show you, solve_all: solve it, take_turn: make that turn, other: change it}
undo:
  not_last: "{move} wasn't one of your last turns, so I haven't changed anything."
  not_alone: You turned {later} after {move}, so that has to come off too. Shall I take back {all}?
redo:
  done: "I turned {moves} again."
  nothing: There is nothing to redo.
replay:
  say:
    - "Press Play to watch the {edge} again: {moves}. Your cube stays as it is."
    - "Here are the turns for the {edge} again: {moves}. Press Play to watch."
  simply: Press Play to watch the {edge} again.
replay_turn: "Press Play to watch {moves}. Your cube stays as it is."

edge:
  chosen: OK, the {edge}.
  done: It is already done.
  finish_first: Let's finish the {edge} first, so that your finished pieces come back.
  already: The {edge} is already done.
  not_now: The {edge} belongs to a later stage.
  layer: The stages go in order, so we need the {edge} first. Press "Show me" and I'll do it.
  only: The {edge} is the only one left.
  not_white: There is no white-{colour} edge, because those centres are opposite.
status:
  aside: You had {had} of 4, and none is lost. They come back when the {edge} goes in.
  playing: "You have {count} of 4 edges in place, with {left} more to go: the {edges}."
  daisy: You have {count} of 4 petals. After the daisy, each one goes home in a few turns.
  solved: All 4 edges are in place. The white cross is done!
  cross_aside: You made it, and some of its edges are out of place just now. They come back.
  lesson_done: Yes, lesson {number} is finished. Press "Next lesson" when you are ready.
  lesson: "This is lesson {number} of {most}: {title}."
goal_way: "With {grip}, {moves} gets there. I haven't turned your cube: press Play to watch."
own_algorithm:
  fits: "{name} fits the {edge} here, so we'll use it."
  misfits: "{name} doesn't fit any piece on this cube just now. {rule}"
edges_moved:
  aside: Don't worry, that is meant to happen. Finished edges step aside to let this one in, and they come back {when}.
  when: within {turns}
  will: Yes, they move for a moment to let this edge in. They come back before it is finished.
  slip: Your last turn carried a finished edge away with it. Take it back, and the edge returns.
  daisy: Each petal leaves the daisy to go home, so the daisy has to come apart. The score now counts the edges that are home.
  keep_petals: A petal has its white sticker beside the yellow centre, and you have {count}. If a turn would knock one off, turn the yellow face first.
  unmatched: White beside the white centre isn't enough. The side colour must match too, and it doesn't yet for the {edges}.
  fine: "{count} of 4 edges are in place now, and my turns always bring finished edges back."
  lost: A turn moves every piece on that face, so it carried a finished edge away. Shall I go back to the last good point?
moves_left:
  edge: "With {grip}, the {edge} needs {moves}."
  rest: "Then {moves} finishes the cross."
