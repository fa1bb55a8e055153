# Small words that other templates are built from.
and: "{first} and {last}"
or: "{first} or {last}"
then: "{first}, then {last}"
nouns:
  turn: [turn, turns]
  quarter: [quarter turn, quarter turns]
  move: [move, moves]
  go: [go, goes]
  stage: [stage, stages]
  warning: [warning, warnings]
  minute: [minute, minutes]
  second: [second, seconds]
colours: {W: white, Y: yellow, R: red, O: orange, G: green, B: blue}
positions: {U: top, D: bottom, F: front, B: back, R: right, L: left}
edge: "white-{colour} edge"
edges: "{names} edges"
edge_colours: "white-{colour}"
pieces:
  edge: "{colours} edge"
  edges: "{colours} edges"
  corner: "{colours} corner"
  corners: "{colours} corners"
rotation: "the whole cube until you have {grip} ({notation})"
face: "{colour} {position} face"
plain_face: "{position} face"
centre: "{colour} centre ({position})"
directions: {1: clockwise, 2: half way round, 3: anticlockwise}
turn: "the {face} {direction} ({notation})"
grip: "{up} on top and {front} facing you"
# What a quarter turn looks like from the front. The first is clockwise, the second anticlockwise.
feel:
  U: [its front row goes left, its front row goes right]
  D: [its front row goes right, its front row goes left]
  R: [its front column goes up, its front column goes down]
  L: [its front column goes down, its front column goes up]
  F: [it goes round to the right like a steering wheel, it goes round to the left like a steering wheel]
  B: [its top row goes to your left, its top row goes to your right]
