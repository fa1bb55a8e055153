# Answers to questions about a step. Every gap is computed from the cube.
estimate: >-
  My network guesses that the whole cross is {estimate} quarter turns away, and the true number is {truth}.
  The {edge} adds most to that guess: {share}. It looks at nothing but the four white edges.
only_white_edges: I look only at the four white edges, and they are all in place now.
no_step: The cross is made, so there is no step to explain. Start a new cube and ask me again.

if_did: I tried {moves} on a copy.
effects: That would {effects}.
would_lose: knock the {edges} out of place
would_gain: put the {edges} in place
would_keep: not place an edge
would_finish: That would make the whole cross!
distance:
  shorter: The shortest cross would drop from {before} to {after}.
  longer: The shortest cross would go up from {before} to {after}.
  stays: The shortest cross would still be {after}.
same_as_mine: That is my way too.
which_moves: Tell me the move, like "what if I do F2?", and I'll try it on a copy of your cube.
only_grip: That only changes how you hold the cube, so nothing would break.
other_edge: The {edge} takes {cost} with my patterns.
my_edge: The {edge} needs {cost}. Want to switch?

counterfactual: >-
  As it is, the {edge} gets {now}. Picture the nearest real cube that gets another pattern, which differs from yours
  in {changed} stickers. On that cube: {where} There I would use {macro}, because {rule}.
no_counterfactual: Moving the {edge} alone can't make that pattern apply. It also needs the other edges to be out of place.
anchor: >-
  For the {edge}, {macro} works whenever {rule}. Anything that this doesn't mention can change.
  That rule fits {fits} of the {crosses} ways that the white edges can sit (coverage {coverage}), and I choose this
  pattern in {same} of those (precision {precision}).

unsure: I'm not sure what you're asking. Is it one of these?

warned:
  none: You have no warnings right now.
  words: "You have {strikes}. In your last one, the words that counted most were: {words}."
  no_words: You have {strikes}. The last one was for the message as a whole, not for one word.
  after: A warning is wiped after {hours} hours. My check can be wrong, so if it seems unfair, tell your teacher.
