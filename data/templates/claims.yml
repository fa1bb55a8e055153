# Verdicts on claims about the cube on screen.
"true": Yes, that's true. I checked it on your cube. {facts}
"false": No, that's not true. I checked it on your cube. {facts}
distance: The shortest cross from here takes {turns}.
after_moves: After {moves} you would have {count} of 4 edges in place.
