# Verdicts on claims about the cube on screen.
"true": Yes, that's true. I checked it on your cube. {facts}
"false": No, that's not true. I checked it on your cube. {facts}
not_followed: I couldn't follow all of that, so I won't guess. Ask one thing, like "is the white-red edge in place?"

# The facts that decide a claim, as one sentence.
now: "{facts}."
after: After {moves}, {facts}.
edge: "{colours[0]}-{colours[1]} edge"
sticker: "{colour} by the {centre} centre ({position})"
facts:
  placed: the {edge} is in place
  out: the {edge} is out of place
  flipped: the {edge} is in its slot but flipped
  elsewhere: the {edge} is not in its own slot
  never_placed: the {edge} was not in place to start with
  moved: the {edge} has moved
  unmoved: the {edge} is where it was
  located: the {edge} has {stickers}
  count: you have {count} of 4 edges in place
  distance: the shortest cross takes {turns} (a half turn counts as two)
  edge_distance: the {edge} is {turns} from its place
counts:
  there: you have {count} of 4 white edges there
  flipped: you have {count} of 4 white edges flipped in their own slots
  in_slot: you have {count} of 4 white edges in their own slots
  kept: you keep {count} of 4 white edges in place
  knocked_out: you have knocked out {count} of 4 white edges
  moved: you have moved {count} of 4 white edges

# When the handbook cannot be consulted.
no_model: I can't check that here, because my fact checker isn't installed, and I won't guess. Your teacher may know.
