# The cube handbook, model-written. It is all that the tutor may quote when it checks a claim.
# Each {gap} is filled by the solver, in explainer/evidence/handbook.py.
# `affirms` says a passage again in a student's words, and `denies` lists false beliefs that it rules out.
faces: {title: Faces, text: "The cube has {faces} faces and {colours} colours."}
stickers: {title: Stickers, text: "The cube has {stickers} stickers, with {face_stickers} on each face and {face_stickers} of each colour."}
pieces: {title: Pieces, text: "The cube has {pieces} pieces that you can see: {centres} centres, {edges} edges and {corners} corners."}
face_pieces: {title: Pieces of a face, text: "Each face has 1 centre, {face_edges} edges and {face_corners} corners. So {face_edges} edges and {face_corners} corners have each colour."}
piece_stickers: {title: Stickers of a piece, text: "A centre has 1 sticker, an edge has {edge_stickers} and a corner has {corner_stickers}, each of a different colour."}
opposites: {title: Opposite colours, text: "On a standard cube, {opposite_colours}. Colours that are not opposite are next to each other."}
positions: {title: Positions, text: "The cube has {positions:,} possible positions, which is about {quintillions} quintillion."}
crosses: {title: Positions of the cross, text: "The {face_edges} white edges can be arranged in {crosses:,} ways."}
cross_moves: {title: Longest cross in moves, text: "If a half turn counts as one move, the shortest white cross takes at most {most_moves} moves, and {mean_moves:.1f} on average."}
cross_quarters: {title: Longest cross in quarter turns, text: "Counted in quarter turns, the shortest white cross takes at most {most_quarters}, and {mean_quarters:.1f} on average."}
letters: {title: Letters, text: "The letters name the faces: U is up, D is down, L is left, R is right, F is front and B is back."}
marks: {title: Marks, text: "A letter alone is a quarter turn clockwise, as you look at that face. A ' after it means anticlockwise, and a 2 means a half turn."}
repeats: {title: Repeating moves, text: "Any sequence of moves brings the cube back to where it started if you repeat it enough times."}

centres_fixed:
  title: Centres stay put
  text: The centres never move. They always stay in the same place relative to each other.
  affirms: [The centres never move., The centres stay in the same place., The centres are fixed., The centres cannot swap places., The centre pieces do not move.]
  denies: [The centres move., The centres can swap places., The centres change position., You can move the centres.]
centres_spin:
  title: Centres spin
  text: A centre spins on the spot when you turn its face.
  affirms: [The centres can rotate., The centres can spin.]
centre_colour:
  title: Centres set the colour
  text: The centre of a face decides what colour that face will be when the cube is solved.
  affirms: [The centre decides the colour of a face., The centre tells you what colour a side is.]
  denies: [The centres do not matter., The corners decide the colour of a face., The edges decide the colour of a face.]
pieces_move:
  title: Edges and corners move
  text: Edges and corners move when you turn a face.
  affirms: [Edges can move., Corners can move.]
  denies: [Edges never move., Corners never move., The edges always stay in the same place., The corners always stay in the same place.]
edges_stay:
  title: Edges stay edges
  text: An edge piece always stays an edge. It can never become a corner or go in a corner's place.
  affirms: [An edge can never become a corner., An edge cannot go where a corner goes., Edges always stay edges.]
  denies: [An edge can become a corner., An edge can go where a corner goes.]
corners_stay:
  title: Corners stay corners
  text: A corner piece always stays a corner. It can never become an edge or go in an edge's place.
  affirms: [A corner can never become an edge., A corner cannot go where an edge goes., Corners always stay corners.]
  denies: [A corner can become an edge., A corner can go where an edge goes.]
no_opposite_piece:
  title: No piece has opposite colours
  text: No piece has two opposite colours, so there is no white and yellow edge.
  affirms: [There is no white and yellow edge., There is no white and yellow piece., No piece has opposite colours.]
  denies: [There is a white and yellow edge., There is a white and yellow piece., A piece can have opposite colours.]
one_flip:
  title: One flipped edge
  text: It is impossible to flip just one edge by turning the faces.
  affirms: [You cannot flip just one edge., You cannot flip a single edge on its own.]
  denies: [You can flip just one edge., You can flip a single edge on its own.]
flipped_unsolvable:
  title: An edge put in backwards
  text: A cube with only one flipped edge cannot be solved.
  affirms: [One flipped edge makes the cube unsolvable.]
  denies: [A cube with one flipped edge can be solved.]
one_twist:
  title: One twisted corner
  text: If you twist one corner by hand, the cube becomes impossible to solve.
  affirms: [A twisted corner makes the cube unsolvable., If you twist a corner the cube cannot be solved.]
  denies: [A cube with one twisted corner can be solved.]
one_swap:
  title: One swap
  text: It is impossible to swap just two pieces and leave all the others alone.
  affirms: [You cannot swap just two pieces., You cannot swap only two edges and nothing else.]
  denies: [You can swap just two pieces and nothing else., You can swap only two edges and nothing else., You can swap only two corners and nothing else.]
rebuilt:
  title: Taking it apart
  text: If you take the cube apart and put it back together at random, it is usually impossible to solve.
  affirms: [Taking the cube apart can make it unsolvable.]
  denies: [A cube that was taken apart can always be solved.]
solvable:
  title: Every scramble can be solved
  text: Every scramble can be solved. Turning the faces can never make the cube impossible to solve.
  affirms: [Every scramble can be solved., A scrambled cube can always be solved.]
  denies: [Some scrambles are impossible to solve., A scramble can be unsolvable.]
undo:
  title: Undoing moves
  text: You can always undo any move by turning the same face the opposite way.
  affirms: [Every move can be undone., You can always undo a move.]
  denies: [Some moves cannot be undone., You cannot undo a move.]
order:
  title: Order matters
  text: The order of the moves matters. The same moves in a different order usually give a different result.
  affirms: [The order of the moves matters., Order matters.]
  denies: [The order of the moves does not matter., Order does not matter.]
prime:
  title: Prime
  text: A prime move, written with an apostrophe, means that you turn the face anticlockwise.
  affirms: [Prime means anticlockwise., An apostrophe means anticlockwise.]
  denies: [Prime means clockwise., An apostrophe means clockwise., Prime means turn twice.]
half_turn:
  title: Half turns
  text: A half turn gives the same result in either direction, so its direction does not matter.
  affirms: [The direction of a half turn does not matter., A half turn can go either way.]
  denies: [The direction of a half turn matters.]
rotation:
  title: Turning the whole cube
  text: Rotating the whole cube in your hands does not scramble it. It only changes how you hold it.
  affirms: [Rotating the whole cube does not scramble it.]
  denies: [Rotating the whole cube scrambles it.]
algorithm: {title: Algorithms, text: An algorithm is a sequence of moves that does one job on the cube.}
cross_first:
  title: The cross comes first
  text: The white cross is the first step of solving the cube in the beginner's method.
  affirms: [The white cross is the first step., You solve the cross first., The white cross is not the last step.]
  denies: [The white cross is the last step., The white cross solves the whole cube.]
cross_edges:
  title: The cross is made of edges
  text: The white cross is made of the {face_edges} white edges around the white centre.
  affirms: [The white cross is made of edges., The cross uses the white edges.]
  denies: [The white cross is made of corners.]
cross_corners:
  title: Corners can wait
  text: The corners do not matter for the white cross. You do not need them, and can ignore them.
  affirms: [The corners do not matter for the cross., You do not need corners for the cross., The corners are not part of the cross.]
  denies: [You need the corners for the white cross., The corners matter for the cross., The corners are part of the cross.]
cross_sides:
  title: The sides must match
  text: In the white cross, the side colour of each edge must match the centre next to it.
  affirms: [The side colours have to match the centres., The edges of the cross must match the centres., The side colours of the cross matter.]
  denies: [The side colours of the cross do not matter., The edges do not have to match the centres.]
cross_always:
  title: There is always a cross
  text: The white cross can always be solved, from any scramble.
  affirms: [The cross can always be solved., The cross is always possible.]
  denies: [Sometimes the white cross is impossible.]
cross_ways:
  title: Many ways
  text: There is more than one way to solve the white cross. Many different solutions work.
  affirms: [There is more than one way to solve the cross., There are many ways to solve the cross.]
  denies: [There is only one way to solve the cross.]
any_colour:
  title: Any colour will do
  text: You can start with a cross of any colour. You do not have to start with white.
  affirms: [You can start with any colour., You do not have to start with white., You can make the cross in any colour.]
  denies: [You have to start with white., The cross must be white.]
daisy:
  title: The daisy
  text: The daisy is the {face_edges} white edges around the yellow centre.
  affirms: [The daisy has a yellow centre., The daisy has white edges.]
  denies: [The daisy has a white centre., The daisy is the same as the white cross.]
daisy_optional:
  title: The daisy is optional
  text: You do not need the daisy. You can solve the white cross without it.
  affirms: [You do not need the daisy., You can solve the cross without the daisy.]
  denies: [You have to make the daisy first., You need the daisy to solve the cross.]
layers:
  title: Layer by layer
  text: The beginner's method solves the cube layer by layer, not face by face.
  affirms: [You solve the cube layer by layer.]
  denies: [You solve the cube one face at a time.]
anyone:
  title: Anyone can learn
  text: Anyone can learn to solve the cube with practice. You do not need to be a genius or good at maths.
  affirms: [Anyone can learn to solve the cube., You do not have to be a genius to solve the cube., You do not need maths to solve the cube.]
  denies: [You have to be a genius to solve the cube., You need to be good at maths to solve the cube.]
inventor:
  title: The inventor
  text: The Rubik's cube was invented in Hungary in 1974 by Erno Rubik, a Hungarian teacher of architecture.
  affirms: [The cube was invented by a Hungarian., The cube was invented in Hungary., The cube was invented in 1974., Erno Rubik invented the cube.]
  denies: [The cube was invented in America., The cube was invented in Japan., The cube was invented in China., The cube was invented in Germany.]
first_name: {title: Its first name, text: The Rubik's cube was first called the Magic Cube.}
gods_number:
  title: God's number
  text: Every scramble of the whole cube can be solved in 20 moves or fewer, counting a half turn as one. God's number is 20, as was proved in 2010.
  affirms: [God's number is 20., Any cube can be solved in 20 moves or fewer., Every scramble can be solved in 20 moves.]
