# The method's rules as a student reads them. The rules themselves are learned: see data/cards/solver.md.

stages:
  daisy:
    title: The daisy
    opening: Keep {yellow} on top. For each white edge, repeat this until it is a petal, with white on top.
    goal: it is a petal
    progress: "That makes it a petal: {count} of 4."
    reached: The daisy is done!
    algorithm: Tip
    repeated: Lift
  cross:
    title: The white cross
    opening: Do this for each petal.
    goal: it is in place
    progress: &placed "That puts it in place: {count} of 4."
    reached: The white cross is done!
    algorithm: Drop
  corners:
    title: The white corners
    opening: >-
      Keep white underneath. A corner's home is between the centres of its three colours.
      For each white corner, repeat this until it is in place, with white underneath.
    goal: it is in place
    progress: *placed
    reached: The first layer is done!
    algorithm: "{face} corner drop"
  middle:
    title: The middle edges
    opening: For each edge with no white or {yellow}, repeat this until both its colours match the centres beside them.
    goal: it is in place
    progress: *placed
    reached: Two layers are done!
    algorithm: "{face} edge drop"
  yellow_cross:
    title: The yellow cross
    opening: Ignore the corners. Repeat this until the top has a {yellow} cross.
    reached: The top has a {yellow} cross!
    algorithm: Edge flip
  yellow_face:
    title: The yellow face
    opening: Repeat this until the whole top is {yellow}.
    reached: The whole top is {yellow}!
    algorithm: Corner twist
  yellow_corners:
    title: The last corners
    opening: A pair is two top corners that show one colour on the same side. Repeat this until the top corners are in place.
    reached: Every corner is in place!
    algorithm: Corner swap
  yellow_edges:
    title: The last edges
    opening: Repeat this until the cube is solved.
    reached: The cube is solved!
    algorithm: Edge swap

cubers_names:
  R U R' U R U2 R': Sune
  R U2 R' U' R U' R': Antisune
  R U' R U R U R U' R' U' R2: Ua perm
  R2 U R U R' U' R' U' R' U R': Ub perm
# Names that students bring from videos. The tutor checks these like any of their own, and teaches none.
known_elsewhere:
  sexy move: R U R' U'
  antisune: R U2 R' U' R U' R'
  fruruf: F R U R' U' F'
  t perm: R U R' U' R' F R2 U' R' U' R U R' F'
  u perm: R U' R U R U R U' R' U' R2
no_algorithm: Line up

# A rule is its parts in order, and then its algorithm.
otherwise: otherwise, {rule}
parts:
  if: if {literals}, {rest}
  turn_until: turn the top until {literals}
  hold: hold the cube so that {literals}
  check: if {literals}, {rest}
turn: turn the {position} {direction} ({moves})
do: do {moves}
until: "{action} until {goal}"

subject:
  it: {it: it, its: its}
  named: {it: "the {kind}", its: "the {kind}'s"}
# "It" is the piece in hand. An entry is a template, or has one for each argument.
literals:
  in_layer: "{it} is in the {argument} layer"
  not_in_layer: "{it} is not in the {argument} layer"
  at: "{it} is at the {position}"
  white_faces: "{its} white sticker faces {towards}"
  white_sideways: "{its} white sticker faces sideways"
  colour_faces: "{its} coloured sticker faces {towards}"
  side_matches: "{its} side colour matches the centre below it"
  top_matches: "{its} top colour matches the {position} centre"
  above_home: "{it} is above its home"
  no_petal: there is no petal at the {position}
  edge_shape:
    dot: no edge shows {yellow} on top
    hook: two neighbouring edges show {yellow} on top
    line: two opposite edges show {yellow} on top
  yellow_edge: the {position} edge shows {yellow} on top
  no_yellow_edge: the {position} edge does not show {yellow} on top
  corners_up:
    "0": no corner shows {yellow} on top
    "1": just one corner shows {yellow} on top
    "2": just two corners show {yellow} on top
  corner_yellow: the {position} corner's {yellow} sticker faces {towards}
  pair: there is a pair at the {position}
  pairs:
    "0": no side has a pair
    "1": just one side has a pair
    "4": every side has a pair
  corners_match: the top corners match the centres
  finished: the {position} side is all one colour
  finished_sides:
    "0": no side has its top row right
    "1": just one side has its top row right
towards: {U: up, D: down, F: you, B: away from you, R: right, L: left}

# One step on a real cube.
step:
  piece: Take the {colours} {kind}.
  kinds: {2: edge, 3: corner}
  same_piece: Stay with the {colours} {kind}.
  top: Turn the top {direction} ({moves}).
  facts: Now {literals}.
  algorithm: "{name}: {action}."
  already_solved: This cube is already solved.

direct:
  opening: Keep white on top. Take each white edge in turn, with its own centre facing you.
  rule: When {precondition}, {action}.
