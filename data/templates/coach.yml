# What the tutor says about the student's own turns.
placed: "Good, that places the {edges}: {count} of 4."
placed_alone: "You placed the {edges} on your own: {count} of 4."
cross_made: That's the white cross. Well done!
cross_made_alone: That's the white cross, and you made it on your own. Well done!
cross_is_back: The white cross is back.
free_play: Mix it as much as you like, and say "teach me" when you are ready.
back_on_track: Good, you are back on track.

aside: Your finished edges have stepped aside, and will come back.
helps:
  - Good.
  - That helps.
wrong_direction: Good face, but the wrong direction.
too_far: Good face, but a half turn is too far.
wrong_face: Wrong face for the {edge}.
knocked_out: That knocked the {edges} out of place.
flipped: "The {edge} is in its slot, but flipped: its white sticker is beside the {colour} centre."
sides: The cross is white, but {count} of 4 sides match their centres.
at_move: "Look at move {number}, {move}."
take_back: To take it back, do {moves}.

really_finished: Yes! All four white edges are in place, and their sides match the centres.
count_placed: You have {count} of 4 edges in place.
not_finished: "Not quite yet. {verdict} Still to do: the {edges}."

review:
  shortest: It took {took}, and there is no shorter way.
  longer: "It took {took}. The shortest way takes {best}: {moves}, from the starting cube with {grip}."
  without_cancelled: "{took}, not counting any that cancel out"
  count: From here, the shortest cross takes {best}.
  took: It took {took}.
  unknown: I only know the shortest way for the cross.
  in_brief: It took {took}, and the shortest way takes {best}.
  detour: It first got longer at turn {number}, which was {made}; {better} would have kept it shortest.
  turn: the {colour} face {direction}
  from_here: "From here, the shortest way takes {best}: {moves}, with {grip}."
  half_turns: "If a half turn counts as one move (HTM), the shortest way takes {best}: {moves}, with {grip}."
