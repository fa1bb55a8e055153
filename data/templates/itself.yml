# What the tutor says about itself. {card[...]} is a row of data/cards/solver.md.
how_it_works: >-
  I practised on mixed-up cubes until a small neural network ({card[Weights]} numbers) could guess how far a cube
  is from the cross. A search uses those guesses to find short solutions. From those I picked {card[Macros]} patterns,
  and a logic learner worked out when each one applies. My sentences come from templates, so I can't make things up.
rules: >-
  I use {card[Macros]} patterns, with {card[Rules]} rules for when they apply. Nobody wrote them: a logic learner found them
  from examples. I start with the edge that takes the fewest turns. The Cards page shows every rule.
accuracy: >-
  My patterns were checked on all {card[Crosses solved]} ways that the white edges can sit, and they solve every one. They take
  {card[Mean length]} quarter turns on average and never more than {card[Worst length]}. That's longer than the shortest way
  ({card[Mean shortest length]} on average), because they are made to be remembered.
mistakes: >-
  My moves are right for the cube on screen, so they will be wrong for your real cube if the two have drifted apart.
  I can also misunderstand what you type, misread a photo, or misjudge whether a message is rude. If something seems
  off, say "my cube looks different" or tell your teacher.
data: >-
  The solver learned from {card[Training examples]} cubes that it mixed up by itself, with no answers from people. The part that reads
  your messages learned from example sentences written by an AI model, and my safety check also learned from public
  research collections. No student's messages were used.
data_limits: >-
  My cube data is random, so it favours nobody, but it covers only edges. My language examples are in English and
  weren't written by real students, so I may be worse at some slang or dialects. Your name, age and gender play no part in what I teach.
limits: >-
  I teach only the white cross of a 3 by 3 cube, in English. I can't solve the rest of the cube, and I can't see your real
  one unless you show me or tell me. I'm a program, so I can't replace a teacher or another adult when something is wrong.
output: >-
  Each step names an edge, how to hold the cube, and what to turn. A pink outline marks the stickers that matter, arrows
  show the turn, and bars show how much each thing counted. You'll learn most by guessing first and asking for a hint second.
learning: >-
  No model of mine learns from your messages, and I change only when your school installs a new version. I do keep track
  of which patterns you know, to pick your drills, and of any algorithms that you teach me. Those are just for you.
improve: I can't change myself. If I got something wrong, tell your teacher, who can pass it on to the people who make me.
other_users: >-
  I can't tell you that. I have been tested only with simulated students, which shows that my instructions work but not how
  well people learn. And what other students do here is private.
design: >-
  The cross depends only on the four white edges, so nothing else on the cube could change my advice. I teach a few
  patterns instead of the shortest way because a person can remember them and use them on any cube.
identity: I'm Cube Tutor, a computer program on your school's server. I'm not a person, and I don't have feelings.

unknown_term: I don't have a good explanation of that word. Your teacher may.
glossary:
  neural net(?:work)?: A neural network is a long sum with many adjustable numbers, which are tuned on examples until its answers are good.
  heuristic: A heuristic is a quick guess that guides a search. Mine guesses how many turns are left.
  machine learning|ml: Machine learning is getting a computer to improve at something from examples, instead of programming each step.
  reinforcement learning|value iteration: Reinforcement learning is learning by trying things and seeing which ones lead to the goal.
  shap|shapley value: SHAP shares out a result fairly between the things that caused it, by trying it with and without each one.
  lime: LIME hides parts of the input at random and watches the answer change, to see which parts matter.
  macro|algorithm|alg: A macro, or algorithm, is a short run of moves that you learn as one piece. I call them patterns.
  precondition: A precondition is what must be true of the cube for a pattern to be the right one.
  a\*|a star: A* is a way of searching that always tries the most promising path next.
  ai|artificial intelligence: AI means computer programs that do things that seem to need thinking, like planning or reading.
  logic learn(?:ing|er)|ilp|inductive logic programming: Logic learning finds a short rule that fits all the yes examples and none of the no examples.
  precision: Precision is how often a rule is right, out of the cases that it fits.
  coverage: Coverage is the share of all cases that a rule fits.
  counterfactual: A counterfactual is a "what if" example, as close as possible to the real one, that gets a different answer.
  anchor: An anchor is the few facts that fix an answer, whatever else changes.
  optimal: Optimal means as short as it can possibly be.
