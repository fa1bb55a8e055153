# What the tutor says about itself. {card[...]} is a row of data/cards/solver.md.
how_it_works:
  say: >-
    I practised on mixed-up cubes until a small neural network ({card[Weights]} numbers) could guess how far a cube
    is from the cross. A search uses those guesses to find short solutions. From those I picked {card[Macros]} patterns,
    and a logic learner worked out when each one applies. My sentences come from templates, so I can't make things up.
  simply: I practised on lots of cubes until I found good moves.
rules:
  say: >-
    I use {card[Macros]} patterns, with {card[Rules]} rules for when they apply. Nobody wrote them: a logic learner found them
    from examples. I start with the edge that takes the fewest turns. The Guide page shows every rule.
  simply: I know a few sets of turns, and when to use each.
accuracy:
  say: >-
    My patterns were checked on all {card[Crosses solved]} ways that the white edges can sit, and they solve every one. They take
    {card[Mean length]} quarter turns on average and never more than {card[Worst length]}. That's longer than the shortest way
    ({card[Mean shortest length]} on average), because they are made to be remembered.
  simply: My moves were checked on every cross. They always work.
mistakes:
  say: >-
    My moves are right for the cube on screen, so they will be wrong for your real cube if the two have drifted apart.
    I can also misunderstand what you type, misread a photo, or misjudge whether a message is rude. If something seems
    off, say "my cube looks different" or tell your teacher.
  simply: I can get your words wrong. Tell me if I do.
data:
  say: >-
    The solver learned from {card[Training examples]} cubes that it mixed up by itself, with no answers from people. The part that reads
    your messages learned from example sentences written by an AI model, and my safety check also learned from public
    research collections. No student's messages were used.
  simply: I learned from made-up cubes and made-up messages.
data_limits:
  say: >-
    My cube data is random, so it favours nobody. My language examples are in English and
    weren't written by real students, so I may be worse at some slang or dialects. Your name, age and gender play no part in what I teach.
  simply: I may not know some of your words.
limits:
  say: >-
    I teach a beginner's method for the 3 by 3 cube, in English. I know the shortest way only for the cross, and I can't see your real
    cube unless you show me or tell me. I'm a program, so I can't replace a teacher or another adult when something is wrong.
  simply: I only teach the normal cube.
output:
  say: >-
    Each step names an edge, how to hold the cube, and what to turn. A pink outline marks the stickers that matter, arrows
    show the turn, and bars show how much each thing counted. You'll learn most by guessing first and asking for a hint second.
  simply: Pink shows the piece. The arrow shows the turn.
learning:
  say: >-
    No model of mine learns from your messages, and I change only when your school installs a new version. I do keep track
    of which patterns you know, to pick your drills, and of any algorithms that you teach me. Those are just for you.
  simply: I don't learn from your messages.
improve: I can't change myself. If I got something wrong, tell your teacher, who can pass it on to the people who make me.
other_users: >-
  I can't tell you that. I have been tested only with simulated students, which shows that my instructions work but not how
  well people learn. And what other students do here is private.
design:
  say: >-
    The cross depends only on the four white edges, so nothing else on the cube could change my advice. I teach a few
    patterns instead of the shortest way because a person can remember them and use them on any cube.
  simply: Only the four white edges matter for the cross.
identity: I'm Cube Tutor, a computer program on your school's server. I'm not a person, and I don't have feelings.
