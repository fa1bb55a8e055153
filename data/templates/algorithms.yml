# Algorithms that students teach the tutor.
show_me: I'd like that! Do your moves on the cube to put one white edge in place, and I'll work out the rule.
how_to_tell: Tell me where the white edge is and what you do, like "when white faces me on the bottom I do D R F' R'".
moves_alone:
  sometimes: I checked {moves}. It places an edge in some cases, but not always. When do you use it? Tell me like "when white faces me on the bottom I do {moves}".
  never: I checked {moves} with the edge's own colour facing you, and it doesn't bring that edge home safely. Say "watch me" to show me how you use it.
seen: I saw you place the {edge}.
placed_nothing: Those moves didn't put a new white edge in place, so I can't learn a rule from them. Show me again from here.
other_moves: Those were different moves from last time, so I'll learn them as a new algorithm.
would_use: To work out your rule, I've put an example on screen. Look at the {edge}. {where} Would you do {moves} here?
no_rule: I can't find one simple rule that fits all of your answers. Show me again, or tell me the rule in words.

which_moves: Which moves do you do then? Type them like R U R'.
white_outwards: 'One question: is the white sticker itself on the {position} face? Say "no" if the piece is there but its other sticker is on that face.'
own_centre: "One question: is the centre that faces you the same colour as the edge's other sticker?"
by_own_centre: "One question: is the edge on the face of its own colour, with that centre facing you?"

white_up: white on top
white_down: white on the bottom
said_back: Hold {white} and the edge's own colour facing you. When {rule}, do {moves}.
as_heard: 'I understand your rule as: "{rule}"'
too_long: That is more than {most} moves, which is too long to remember. Is there a shorter way?
never_applies: No edge that is out of place can be like that, so this rule would never be used.
counterexample: I checked that rule, and it fails on the cube on screen. With {grip}, see what {moves} does. {harm}
still_the_example: This is still my example, on which your rule fails. Press Play to watch {moves}.
not_placed: The {edge} does not end up in place. {where}
narrower: Your moves do work when {rule}. Shall I keep that rule instead?
checked: I checked all {all} ways that the white edges can sit. Your rule fits {fits} of them, and it works every time!
ask_name: I've kept it as {name}, and I'll use it in your lessons. What would you like to call it?
known: You taught me these moves before, as "{name}". I've kept that name.
default_name: My move {number}
named: '"{name}" it is.'
bad_name: Pick a name of up to {most} letters that no other pattern has.
can_change: You can ask me to rename or delete one.
which: Which of your algorithms?
rename: Rename {name}
delete: Delete {name}
ask_new_name: What would you like to call "{name}" now?
ask_delete: Shall I delete "{name}" for good?
deleted: I have deleted "{name}".
library_full: I can keep only {most} of your algorithms, so I haven't added this one.
none_yet: You haven't taught me an algorithm yet. Say "let me show you my algorithm".

later:
  show_me: I'd like that! Do your moves on the cube until they place a piece, or say "done" at the end, and I'll check them.
  how_to_tell: Tell me the moves, with white underneath, like "my algorithm is R U R' U'".
  piece: >-
    I tried {moves} on all {cases} ways that the last of the {stage} can lie. With the top and grip set up, and repeated if
    need be, it finishes {count} of them and keeps the rest. I went by your moves, and will use them where they work.
  layer: >-
    I tried {moves} on all {cases} cases of the {stage}. With the top and grip set up, it finishes {count} of them in one go.
    I went by your moves, and will use them where they work.
  useless: "{moves} keeps your finished pieces, but it never finishes a case of the {stage}, however it is set up."
  breaks: With white underneath, {moves} mixes up the {lost}. Press Play to see that on an example. Is part of it missing?
  card: is for the {stage}, with white underneath
  said_back: For the {stage}, with white underneath, do {moves} where it works.

# After an aside, by the question that is open.
reminders:
  demonstration: Now show me your moves on the cube.
  would_use: Would you do your moves on this cube, yes or no?
  white_outwards: Is the white sticker itself on that face, yes or no?
  own_centre: Is the edge's own centre facing you, yes or no?
  which_moves: Which moves do you do then?
  keep_narrower: Shall I keep the narrower rule, yes or no?
  name: What would you like to call your algorithm?
