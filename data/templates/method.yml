# Teaching by a stage's rules. The rules' own words are in recipe.yml. {yellow} is the colour opposite white.

# `aim` follows "to". `top`, `finishes` and `changes` follow "it", and say what a set-up or an algorithm does.
stages:
  daisy:
    name: daisy
    aim: make the daisy, then the white cross
    idea:
      say: A daisy is the four white edges, like petals, around the {yellow} centre.
      simply: "We make a flower: white petals round {yellow}."
    action: turn the front
    top: makes room, so that no petal is knocked off
    finishes: puts white beside the {yellow} centre, which makes the {piece} a petal
    progress: "That makes the {piece} a petal: {count} of 4."
    reached: That's the daisy!
  cross:
    name: white cross
    aim: make the white cross
    idea:
      say: Each petal goes home when you match its side colour to a centre, and turn that side twice.
      simply: Match a petal's side colour. Turn that side two times.
    action: turn the front twice
    top: lines the {piece} up with its own centre
    finishes: takes the {piece} down to its home, beside the white centre
    progress: &placed "That puts the {piece} in place: {count} of 4."
    reached: That's the white cross!
  corners:
    name: white corners
    aim: put the four white corners in place
    idea:
      say: Each white corner belongs between the centres of its three colours. We put it above there, and drop it in.
      simply: Put a white corner above its home. Drop it in.
    top: puts the {piece} above its home, ready to drop in
    finishes: drops the {piece} home, and brings the cross back
    progress: *placed
    reached: The first layer is done!
  middle:
    name: middle edges
    aim: put the four middle edges in place
    idea:
      say: The four edges with no white or {yellow} belong in the middle layer. Each lines up on top, then drops in.
      simply: Find an edge with no {yellow}. Line it up. Drop it in.
    sights: An edge may wait on top, or be stuck in the middle layer.
    top: lines the {piece} up with a centre, which shows the side that it drops into
    finishes: drops the {piece} home, and brings the first layer back
    progress: *placed
    reached: Two layers are done!
  yellow_cross:
    name: top cross
    aim: make a {yellow} cross on top
    idea:
      say: One algorithm flips the top edges until they make a {yellow} cross. How you hold the cube matters, and the corners don't.
      simply: Make a {yellow} plus on top.
    sights: A dot has no {yellow} edge on top, a line has two opposite ones, and an L has two that are neighbours.
    finishes: flips the last edges {yellow} side up, and brings both layers back
    changes: flips some top edges into a better shape, and brings both layers back
    reached: The top has its {yellow} cross!
  yellow_face:
    name: top face
    aim: make the whole top {yellow}
    idea:
      say: One algorithm twists the top corners until the whole top is {yellow}. The grip decides which ones twist.
      simply: Make all of the top {yellow}.
    sights: Count the corners with {yellow} on top. With just one, the top looks like a fish.
    finishes: twists the last corners {yellow} side up, and keeps everything else that is done
    changes: twists top corners into a case that is nearer the end, and keeps everything else that is done
    reached: The whole top is {yellow}!
  yellow_corners:
    name: last corners
    aim: put the top corners in place
    idea:
      say: Two top corners that show one colour on the same side are a pair. We swap corners until every side has one.
      simply: Get the top corners to match on each side.
    sights: Some people call a pair headlights.
    top: lines the corners up with their centres
    finishes: swaps the top corners into place
    changes: swaps top corners to make more pairs, and keeps the top {yellow}
    reached: Every corner is in place!
  yellow_edges:
    name: last edges
    aim: put the last edges in place
    idea:
      say: One algorithm moves the last edges round until every side is one colour.
      simply: Move the last edges round. Then it is solved!
    finishes: moves the last edges home, which solves the cube
    changes: moves top edges round so that one side is finished
    reached: The cube is solved!

goal:
  aim: solve the whole cube
  whole: We'll solve the whole cube, one stage at a time, starting with the {stage}.
  later: This cube needs the {stage} first. Shall I give you one that is ready for the {goal}? Or press "Teach me" to start on this one.
  cross_first: The white cross comes first. After it, I'll need to check the rest of your cube.
  then: "After the {stage}, these are left: {later}."
  last: Nothing comes after the {stage}. The cube is solved then!

next_piece:
  say: Now the {edge}, at the {slot}.
  simply: Now the lit piece, at the {slot}.
  briefly: "The {edge}:"
top:
  say: Turn the top until {aim}. Here that is {direction} ({moves}).
  simply: Turn the top until {aim} ({moves}).
top_slowly: Turn {turn}, so that {aim}.
hold:
  say: Turn the whole cube until {front} faces you ({moves}), so that {aim}.
  simply: Turn the whole cube. Make {front} face you ({moves}).
algorithm:
  because: "{seen}, so do {name}: {moves}."
  again: "Now do {name} again: {moves}. It often takes more than one go."
  plain: "Now do {name}: {moves}."
  held: "You are holding it the right way: {aim}."
  not_in_yet: This only moves it, so it won't be home yet.
  is: "{name} is {moves}."
  named: "{name} is {moves}. It is for the {stage}."
way_back:
  - We are getting your finished pieces back.
  - This takes back the turns that went wrong.
own_way: That was not my way, but your finished pieces are all back, so we can go on from here.
petal: "Good, that makes the {edges} a petal: {count} of 4."
rule:
  case: "{case}, so {rule}."
  plain: "{rule}."
  use: do {name}
  back: No rule fits a cube that has lost finished pieces, so we take those turns back.
remember:
  chunks: say it in chunks, {chunks}.
  known: You know {moves} already, as {name}
  how: Do each chunk until your hands know it, then join them up.
on_the_cards: The Guide page, in the menu at the top, has a picture for each rule.
turns_left: My way needs {turns} more.

piece:
  say: The {piece} is lit up at the {slot}, with its {colour} sticker on the {face}.
  simply: Look at the {slot}. The {piece} is lit up there.
home: The {piece} belongs at the {slot}, between the {centres} centres.
is_at: The {piece} is at the {slot}.
top_now: "Look at the top: {case}. It takes {goes} of the algorithm, if you first hold the cube as the rule says. Ask me for the turn to see how."
top_goal: This stage is about the whole top, and no one piece. We want to {aim}.
sticker: "{colour} on the {position}"
stickers: The {slot} piece has {stickers}.

# Each follows "it".
purpose:
  grip: gives the grip that the next turns are named for, and no piece moves
  hold: only gives the grip that the next turn needs. That turn {then}
  back: takes back the turns that moved your finished pieces
  set_up: puts the piece where your algorithm works
  moves: takes the {piece} to the {slot}, where the rules can bring it in
  begins: starts {name}, which {effect}
  goes_on: is part of {name}, which {effect}
why:
  because:
    say: Because that {purpose}.
    simply: It {purpose}.
  shown: "I followed the rule for the {piece}. {rule}"
  take_back: That turn is not part of the rule here, so we undo it first.
  piece: We are on the {piece}, which needs {turns} more. Any order works.
  layer: This stage does four pieces at once. We want to {aim}.
what_if:
  finishes: That would finish the {stage}!
  on_the_way: That is part of {name}. Finished pieces may step aside, but they come back by its end.
  other_grip: That is how {name} would begin if you held the cube another way. It would need the rest of its turns.
  petal: make the {edges} a petal
  moves: take the {piece} to the {slot}
  stays: leave the {piece} at the {slot}
  breaks: mix up the {lost}
  harmless: keep your finished pieces
pieces_moved:
  aside:
    say: That is meant to happen. An algorithm takes finished pieces apart, and they all come back by its last turn.
    simply: That is OK. They come back at the end.
  slip: A wrong turn carried finished pieces away. Take it back, and they return.
  fine: Finished pieces step aside during an algorithm, and come back by its last turn. Nothing is lost.

mistake:
  wrong_direction: Good face, but {name} goes the other way here.
  too_far: Good face, but {name} has only a quarter turn here.
  wrong_face: "{name} goes on with another face."
  not_set_up: "Too soon: turn the top into place first."
  wrong_grip: "Right turn, wrong grip: turn the whole cube first."
  broke: That mixed up the {lost}.
shown:
  back: I turned {moves}, which brings your finished pieces back.
  start_again: I turned {moves}, which takes you back to the start of this algorithm.

how_far:
  piece: You have {count} of the 4 {stage} in place.
  layer: Two layers are done, and we are on the {stage}.
  then: After this, a whole cube has {later} to go.
  last: This is the last stage.
badge:
  daisy: "{count} of 4 petals"
  cross: "{count} of 4 edges in place"
  piece: "{title}: {count} of 4"
  layer: "{title}"
  done: "{title}: done"
  solved: Solved!

true_cube:
  partly: >-
    I know only the white edges of your real cube, and the next stages need every piece. Press "Scan my cube" or
    "Enter my cube". Or shall we go on with just the cube on screen?
  repaint: The next stages need every piece right. Press "Enter my cube" to fix the colours, or "Scan my cube".
  refit: >-
    Check the colours with "Enter my cube" or "Scan my cube". If they are right, a piece was put in wrongly. Go on
    with a new cube on screen, and ask an adult to help: turn a face half a quarter turn, ease an edge out, and fit the pieces back solved.
  differs:
    - Tell me the turns that you really made, like "I did R U2". Or press "Enter my cube" or "Scan my cube", and I'll go on from there.
    - Every piece matters now, so show me your cube with "Enter my cube" or "Scan my cube". If only one turn slipped, I can find it.
  if_it_differs: If your real cube is different, press "Enter my cube".
  slip: I have your cube, and it looks as if you turned {done} in place of {told}. Press Hint, and we'll put that right.
  extra_turn: I have your cube, and it looks as if it had one extra turn, {done}. Press Hint, and we'll put that right.
  nothing: nothing
