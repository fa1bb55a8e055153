# For a student who has a real cube in their hands.
reminder: "{grip}, which puts {right} on your right"
hold:
  say: Hold your cube with {reminder}.
  simply: Put the {up} centre on top. Look at the {front} centre.
matched: Got it. I turned the cube on screen, so it has {grip}.
matches_already: Good, the cube on screen has {grip} too.
no_such_grip: This cube can't be held with its centres like that. Tell me just the colour on top and the colour facing you.

resync: Let's match my cube to yours. "Scan my cube" or "Enter my cube" is quickest. Or hold {grip}, and answer me here.
where:
  say:
    - "{number} of 4: find the {edge}. Which centre is next to each of its stickers?"
    - "{number} of 4: find the {edge}. Name the centre by its white sticker, then by its {colour} sticker."
  simply:
    - "{number} of 4: find the {edge}. Which side is its white part on?"
    - "{number} of 4: find the {edge}. What side is the white part on?"
where_white:
  - Which centre is the white sticker of the {edge} next to?
  - On the {edge}, which face is the white sticker on?
where_other:
  - And which centre is its {colour} sticker next to?
  - "Now the {colour} sticker of the {edge}: which face is it on?"
how_to_find:
  - Look for a piece with just two stickers, one white and one {colour}. Check the back and the bottom too.
  - Skip the corners. Go round the twelve two-colour pieces until you see white with {colour}.
how_to_say: Say it like "white is on the left and {colour} is on top", or press "Enter my cube" to paint it.
heard: "Got it: white by {white}, {colour} by {other}."
corrected: "I've changed the {edge}: white by {white}, {colour} by {other}."
unclear: I couldn't tell where that is.
no_such_slot: I can't fit that to one place. An edge always sits between two centres that are side by side.
slot_taken: You told me that the {edge} is there, and a slot holds only one edge. If that was wrong, say "change the {colour} one".
resynced: I moved my white edges to match yours, with {count} of 4 in place. Other pieces may look different, so after the cross I will need your whole cube.

has_one: Great, a real cube! Shall we match my cube to yours, so that my turns work on it?
agrees: Yes, the {edge} is at the {slot}.
differs: On my screen the {edge} is at the {slot}, with white on the {face}. If your real cube is different, shall we match them?
scramble: >-
  From a solved cube with {grip}, do the scramble {moves}. Your white edges will then match mine.
  If yours is mixed, use "Scan my cube" or "Enter my cube".
scramble_solved: This cube has its white cross, so a solved cube matches it.
whole_scramble: >-
  From a solved cube with white on top and green facing you, do the scramble {moves}. You end with {grip}.
  "My real cube" has a picture of each turn.
no_scramble: This cube is solved, so it needs no scramble.
