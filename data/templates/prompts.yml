# The instruction that sits with the cube. The label says whose turn it is, and the text fits two lines on a phone.
turn:
  label: Your turn
  for_piece: "Your turn: {piece}"
  take_back: "Your turn: take it back"
  one: Turn the {face} {direction}.
  several: Make these turns, in order.
  whole_cube: "Your turn: move the whole cube"
  regrip: Put {grip}.
question: Your answer
which_face: "Your answer: tap its centre, or turn it"
pick: Pick one of these.
welcome: {label: "Ready?", text: Pick a way to start.}
free: {label: Your turn, text: "Try to {aim}."}
check: {label: The check, text: "On your own, {aim}."}
idle: {label: Free play, text: "Mix this cube any way you like."}
showing: {label: Your turn, text: Show me your algorithm on the cube.}
shown: {label: That was my turn, text: "I made those turns, so you don't need to."}
shown_real: {label: That was my turn, text: I turned the cube on screen. Copy it on your real cube only.}
example: {label: My example, text: Your own cube is waiting for you.}
paused: {label: The lesson can wait, text: Take all the time you need.}

lesson_done: {label: "Lesson {number} done!", text: "You can {skill}."}
alone: {label: "{reached}", text: "You did it on your own, in {turns}."}
helped: {label: "{reached}", text: "We did this one together, and you made the last turn."}
check_due: {label: "{reached}", text: Now do one on your own to finish the lesson.}
by_the_tutor: {label: "{reached}", text: I finished this one. The next can be yours.}

# What would mend a painted cube.
mends:
  repaint: Make {squares}
  square: the {face} face's {place} square {colour}
  turn: Turn the {face} face's picture {direction}
  places: [top left, top, top right, left, centre, right, bottom left, bottom, bottom right]

guide:
  direct:
    title: "Extra: the direct cross"
    opening: >-
      A quicker cross, with no daisy. Pick a white edge, and hold {white} and that edge's other colour facing you. Find
      the picture that fits, do its turns, and repeat until the edge is home. If a Spin fits, use it first. The pictures
      show the {edge}.
  own:
    title: Your own algorithms
    opening: You taught me these. Ask me in the chat to rename or delete one.

# The parts of the course map, each with the number of its first lesson.
parts: {1: First steps, 4: The white cross, 7: Two layers, 9: The last layer}
timed: {cross: White cross, corners: First layer, yellow_edges: Whole cube}
