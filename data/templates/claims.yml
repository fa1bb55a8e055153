# Verdicts on claims about the cube on screen.
"true": Yes, that's true. I checked it on your cube. {facts}
"false": No, that's not true. I checked it on your cube. {facts}
distance: The shortest cross from here takes {turns}.
after_moves: After {moves} you would have {count} of 4 edges in place.

# When the handbook cannot be consulted.
no_model: I can't check that here, because my fact checker isn't installed, and I won't guess. Your teacher may know.
