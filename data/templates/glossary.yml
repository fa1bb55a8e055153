# Every word of the tutor's that a child may not know, in a sentence. A key lists the word's forms; plurals need no entry.
edge, edge piece:
  say: An edge is a piece with two stickers, which sits between two centres.
  simply: An edge has two colours.
centre, center, middle square, middle piece, middle one:
  say: A centre is the middle square of a face, and it tells you that face's colour.
  simply: The centre is the middle square.
corner:
  say: A corner is a piece with three stickers, where three faces meet.
  simply: A corner has three colours.
face, side:
  say: A face is one of the cube's six sides, named by the colour of its centre.
  simply: A face is one side of the cube.
sticker, square:
  say: A sticker is one small coloured square on the cube.
  simply: One little square of colour.
piece, cubie, cubelet: "A piece is one of the small blocks of the cube: a centre, an edge or a corner."
white edge: A white edge is a piece with one white sticker and one other, and there are four of them.
layer: A layer is a slice of the cube that turns together, like all nine pieces on top.
middle layer: The middle layer is the slice between the top and the bottom.
row, top row, front row: A row is a line of three squares going across, from left to right.
column, front column: A column is a line of three squares going up and down.
slot, spot: A slot is a place where an edge can sit, between two centres.
home, in place, placed, place, belong, finished edge:
  say: A piece is home, or in place, when all its stickers match the centres beside them.
  simply: Home is where the piece's colours match.
out of place: An edge is out of place when its stickers don't both match the centres beside them.
match, line up, lined up, matching: A sticker matches when it is beside the centre of the same colour.
flipped, flip: A flipped edge is in its own slot, but with its two colours the wrong way round.
twisted, twist: A twisted corner is in its own place, but with its colours turned round.
swapped, swap: Two pieces are swapped when each sits in the other's place.
knocked out, knock out, knock, knocked: An edge is knocked out when a turn moves it away from its home.
step aside, stepped aside, aside: An edge steps aside when it moves away for a moment and then comes back.
opposite: Opposite faces are on the far sides of the cube from each other, like top and bottom.
cross, white cross, plus:
  say: The white cross is the four white edges around the white centre, each with its other sticker matching the centre beside it.
  simply: It is a white plus sign. Its side colours match too.
daisy, flower:
  say: A daisy is the four white edges around the yellow centre, like petals on a flower.
  simply: A flower with a yellow middle and white around it.
petal:
  say: A petal is a white edge with its white sticker next to the yellow centre.
  simply: A white square next to the yellow middle.
side colour, side color, other sticker: An edge's side colour is its sticker that isn't white.
first layer, bottom layer: The first layer is the white face, with all its side colours matching their centres.
last layer, top layer: The last layer is the one opposite white, which stays on top and is solved last.
middle edge: A middle edge has no white or yellow, and belongs in the middle layer.
yellow cross, top cross: The yellow cross is four edges with yellow on top, around the yellow centre.
pair, headlight: A pair is two top corners that show one colour on the same side.
dot, l shape, line shape: On the last layer, a dot has no yellow edge on top, a line has two opposite ones, and an L has two neighbours.
fish: The fish is a yellow cross with just one corner yellow on top.
sune: Sune is the cubers' name for R U R' U R U2 R', which twists three top corners.
drop, corner drop, edge drop: A drop is an algorithm that takes a piece from the top down to its home.
above its home, above home: A corner is above its home when it is in the top layer, straight over the place where it belongs.
stage: A stage is one part of solving the cube, such as the white cross or the middle edges.
check: The check ends a lesson, and is a fresh cube that you do with no help.
set up: To set up is to turn the top and the whole cube until an algorithm will work.
chunk: A chunk is a few turns that you learn together.
direct, direct cross: The direct way takes each edge straight home, with no daisy first.
route, method: A method, or route, is a way of getting to the goal.
turn, move: A turn, or move, is twisting one face of the cube round.
quarter turn, quarter: A quarter turn twists a face just once, until the cube is square again.
half turn, half way round, double turn: A half turn is two quarter turns of the same face, in either direction.
clockwise, cw:
  say: Clockwise is the way the hands of a clock go, as you look straight at that face.
  simply: The way a clock's hands go.
anticlockwise, counterclockwise, anti clockwise, counter clockwise, ccw:
  say: Anticlockwise is the opposite way to the hands of a clock, as you look straight at that face.
  simply: The other way from a clock's hands.
direction: The direction is which way a face turns, clockwise or anticlockwise.
prime, apostrophe, inverse, dash, tick: The little mark in R', said "R prime", means turn that face anticlockwise.
notation: Notation is the short way to write turns, with a letter for each face, like R for right.
rotation, rotate: A rotation turns the whole cube in your hands, and is written x, y or z.
wide turn, wide move, rw, slice, slice move: A wide turn like Rw moves two layers, and a slice like M moves only the middle one.
grip, hold, facing you: "Your grip is how you hold the cube: which centre is on top, and which one faces you."
scramble, scrambled, mixed, mix: A scramble is a list of turns that mixes up a solved cube.
solved, solve, solution, solver: To solve is to get the pieces home, and a solution is the turns that do it.
unsolvable, impossible, parity: A cube is unsolvable when a piece was put in wrongly, so that no turns can finish it.
pattern, algorithm, alg, algo, macro: A pattern, or algorithm, is a short run of turns that you learn as one thing.
rule, precondition, condition: A rule says what the cube must look like for a pattern to be the right one.
case: A case is one way that an edge can sit, such as flipped or in the middle layer.
card, guide: A card shows one pattern, with pictures of when to use it, on the Guide page.
slide: Slide is my name for turning the yellow face to move an edge round.
wheel: Wheel is my name for turning the face of the edge's own colour.
unhook: Unhook is my name for taking an edge out of the wrong slot by the white centre.
spin: Spin is my name for turning the white face, when no edge is in place yet.
swing: Swing is my name for turning the white face, moving the edge, and turning the white face back.
drill: A drill is a practice cube that I pick to work on one skill.
plan, planning: To plan is to think of your turns before you make them.
hint, clue: A hint is a small clue, and each one tells you a little more.
undo, undone, take back: Undo takes back your last move.
redo: Redo makes a move again after you have undone it.
reset: Reset gives you a solved cube.
course, lesson: The course is 13 short lessons, from what an edge is to solving the whole cube.
goal: A goal is how you want the cube to look.
slip: A slip is a small mistake, which you can take back.
on track, track: On track means that your turns are leading the right way.
last good point, good point: The last good point is how the cube was before something went wrong.
mastered, mastery, master: You have mastered a pattern when you have used it on your own several times.
progress, summary: Your progress is a record of your games and the patterns that you know.
average: An average is the usual amount, found by sharing a total out evenly.
game: A game is one cube, from its scramble to its goal.
flat picture, net, unfolded: The flat picture is your cube opened out, so that you can see all six faces.
outline, lit up, highlight, lit: A piece is lit up when it has a pink line round it on screen.
arrow: The arrow on the cube shows which face to turn, and which way.
copy: A copy is a pretend cube where I try turns, so that yours stays as it is.
scan: To scan is to show your cube's six faces to the camera.
warning, strike: A warning is what I give for rude words, and too many go to a teacher.
helpline: A helpline is a phone or text service where a trained adult listens and helps.
private, privacy: Private means that other people can't see it.
server: A server is the computer at your school that I run on.
program, computer program: A program is a set of instructions that a computer follows.
optimal, shortest, shortest way: The shortest, or optimal, way is the one with the fewest turns.
qtm, quarter turn metric: QTM counts quarter turns, so a half turn counts as two.
htm, half turn metric: HTM counts a half turn as one move.
cuber, speedcuber, speedcubing, speed cube: A cuber solves cubes, and speedcubing is solving them as fast as you can.
lube, magnetic: Lube is a slippery liquid for cubes, and magnets help the layers click into line.
inspection: Inspection is the time that you take to look and plan before turning.
f2l, first two layers: F2L means the first two layers, which fast solvers do together and I teach one at a time.
cfop, oll, pll: CFOP is a fast method of four steps, the cross, F2L, OLL and PLL, and I teach an easier one.
x cross, xcross: An x-cross makes the cross and one corner with its edge together, which I don't teach.
colour neutral, color neutral: Colour neutral means being able to start with any colour.
quintillion: A quintillion is a 1 with 18 zeros after it.
architecture: Architecture is designing buildings.
claim: A claim is something that is said to be true, which I can try to check.
evidence, handbook: My handbook is a list of checked cube facts, and evidence is a fact that backs something up.
counterexample, example: A counterexample is one cube on which a rule fails.
template: A template is a ready-made sentence with gaps that I fill in from your cube.
data, training data: Data is the examples or facts that a computer works from.
model: A model is a part of a program that has learned from examples.
simulated, simulation: Simulated means acted out by a computer, not real.
dialect, slang: Slang and dialects are the ways that different groups of people talk.
random: Random means picked by chance.
estimate: An estimate is a careful guess.
search: A search tries many lists of turns until one works.
bar, chart: The bars show how much each thing counted in my answer.
network, neural network, neural net: A neural network is a computer program that learns from examples, and mine guesses how many turns are left.
heuristic: A heuristic is a quick guess that guides a search, and mine guesses how many turns are left.
machine learning, ml: Machine learning is getting a computer to improve at something from examples, instead of programming each step.
reinforcement learning, value iteration: Reinforcement learning is learning by trying things and seeing which ones lead to the goal.
shap, shapley value: SHAP shares out a result fairly between the things that caused it, by trying it with and without each one.
lime: LIME hides parts of the input at random and watches the answer change, to see which parts matter.
a star: A* is a way of searching that always tries the most promising path next.
ai, artificial intelligence: AI means computer programs that do things that seem to need thinking, like planning or reading.
logic learning, logic learner, logic, ilp, inductive logic programming: Logic learning finds a short rule that fits all the yes examples and none of the no examples.
precision: Precision is how often a rule is right, out of the cases that it fits.
coverage: Coverage is the share of all cases that a rule fits.
counterfactual: A counterfactual is a "what if" example, as close as possible to the real one, that gets a different answer.
anchor: An anchor is the few facts that fix an answer, whatever else changes.

# Ordinary words, for a child who is young or is learning English.
beside, next to: Beside means next to.
underneath, under, beneath: Underneath means on the bottom.
twice: Twice means two times.
not quite: Not quite means nearly, but not right yet.
tricky: Tricky means a bit hard.
fed up: Fed up means tired and cross.
messy, muddled, muddle: Messy, or muddled, means all mixed up.
challenge, puzzle: A challenge is something a bit hard, to try for fun.
drag: To drag, press on something and slide your finger or mouse along.
flick: A flick is a quick, light push with one finger.
wrist: Your wrist joins your hand to your arm.
ceiling: The ceiling is the top of a room, above your head.
frame, core: The frame, or core, is the part inside the cube that holds the centres.
relative, relative to: Relative to means compared with.
narrower: A narrower rule is one that covers fewer cases.
apply, applies, fit: A pattern applies, or fits, when it is the right one for the cube.
differ: To differ is to be different.
cancel out: Two turns cancel out when the second undoes the first.
drifted, drift: Two cubes have drifted apart when they no longer look the same.
refit: To refit a piece is to put it back in by hand.
ordinary: Ordinary means normal.
optional: Optional means that you can choose.
impressive: Impressive means very good.
courage: Courage is being brave.
beginner, intermediate, expert: A beginner is just starting, an intermediate knows some, and an expert knows a lot.
misjudge, misunderstand, misread: That means to get something wrong by mistake.
inappropriate: Inappropriate words are rude ones, which aren't right for school.
counsellor, counselor: A counsellor is an adult whose job is to listen and help with worries.
emergency: An emergency is when someone is in danger and needs help at once.
gender: Gender is whether someone is a girl, a boy or something else.
install, installed: To install a program is to put it on a computer.
