# For a student who has a real cube in their hands.
reminder: "{grip}, which puts {right} on your right"
hold: Hold your cube with {reminder}.
matched: Got it. The cube on screen now has {reminder}. I'll read your moves that way.
no_such_grip: This cube can't be held with its centres like that. Tell me just the colour on top and the colour facing you.
resync: Let's match my cube to yours. I only need to know where your four white edges are.
where: >-
  {number} of 4: find the {edge}. Which centre is its white sticker next to, and which is its {colour} sticker next to?
  Answer with the two colours in that order, like "red, yellow".
unclear: I need two centres, the one by the white sticker first.
no_such_slot: An edge always sits between two centres that are side by side, and those two aren't. Have another look.
slot_taken: You told me that the {edge} is there, and a slot holds only one edge. Look again, or say "my cube looks different" to start over.
resynced: >-
  Thanks. My white edges now match yours, with {count} of 4 in place. The other pieces may look different, and
  that doesn't matter for the cross. Hold your cube with {reminder}.
