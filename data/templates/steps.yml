# A step is read in this order: which edge, where its stickers are, the grip, the turns, the effect.
edge: The {edge} is out of place.
held: The cube has {grip}.
in_place: The {edge} is in place.
same_edge: Stay with the {edge}.
stickers: Its white sticker is next to the {white_centre}, and its {colour} sticker is next to the {other_centre}.
hold: Hold the cube with {grip} ({notation}).
keep_holding: Keep {grip}.
turns: "{macro}: turn {turns}."
placed: "That puts the {edge} in place: {count} of 4."
moved: That moves the edge to the {slot}, ready for the next pattern.
aside: "The {edges} steps aside on the way, and comes back."
aside_several: "The edges already in place step aside on the way, and come back."
solved: The white cross is done!
nothing_to_do: This cube already has its white cross.
clockwise: Clockwise means as you would see it looking straight at that face.

name_and_effect: "{name}, which {effect}"
effects:
  Wheel: rolls the edge round its own centre
  Slide: slides the edge round the layer opposite white
  Spin: spins the white face to carry the edge round
  Unhook: takes the edge out of the wrong slot
  Swing: swings the finished edges aside and back while the edge moves
  Dodge: moves the edge on and puts that face back

# The literals of a precondition.
literals:
  white_on: the white sticker is on the {face}
  other_on: the other sticker is on the {face}
  touches: the edge is part of the {face}
  middle_layer: the edge is in the middle layer
  white_sideways: the white sticker faces sideways
  nothing_placed: no white edge is in place yet
  free: the white edge for the {face} is not in place yet
touches_both: the edge is between the {first} and the {second}
any_rule: "{first}; or when {last}"
