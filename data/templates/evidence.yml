# Verdicts on claims about cubes in general. {quotes} are passages of data/handbook/passages.yml.
supported: "Yes, that's true. My handbook says: {quotes}"
refuted: "No, that's not true. My handbook says: {quotes}"
unsure: I don't have enough evidence to say whether that's true, and I won't guess.
nearest: "I don't have enough evidence for a plain yes or no, but my handbook says: {quotes}"
no_claim: Tell me the claim and I'll check it. For example, "is it true that centres never move?"
too_long: That's a lot to check at once. Give me one short claim at a time.
quote: “{text}”
intercept: The claim on its own
solver:
  supported: "Yes, that's true. I worked it out with my solver. {quotes}"
  refuted: "No, that's not true. I worked it out with my solver. {quotes}"
  shortest_supported: "Yes, that's true if you take the shortest way. I worked it out for every possible cross. {quotes}"
  shortest_refuted: "No, that's not true if you take the shortest way. I worked it out for every possible cross. {quotes}"
  by_moves_supported: "Yes, if you count a half turn as one move, as most cubers do. If you count quarter turns, no. {quotes}"
  by_moves_refuted: "No, not if you count a half turn as one move, as most cubers do. If you count quarter turns, yes. {quotes}"
  depends: "That depends on the scramble: it's true of some and not of others. {quotes}"
  played: Played on a cube
  same: "{first} and {second} leave the cube exactly the same."
  different: "{first} and {second} leave the cube in different positions."
  once: "{moves} leaves the cube as it was."
  order: "Doing {moves} over and over first brings the cube back to where it started after {order} times."
