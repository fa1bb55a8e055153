# A teacher's plan for each lesson of the course. The times are guesses, and no class has tried them.
pieces:
  minutes: 15
  start: Hold up a cube and turn a few faces. Ask which squares never change places, and what that tells us.
  on_screen: A newcomer first tries the controls, and then answers three questions about the lit pieces.
  watch_for: Talk of moving one sticker. An edge is one piece, and its two stickers go everywhere together.
  ask: Could there be a white and yellow edge?
  answer: No. Those centres are opposite, and an edge sits between two that are side by side
  early: Count the centres, edges and corners. There are 6, 12 and 8.
turns:
  minutes: 15
  start: Write U, D, L, R, F and B on the board, for up, down, left, right, front and back. Draw a clock, and ask how its hands would seem to go from behind.
  on_screen: Students make five turns, each with an arrow.
  watch_for: D, L and B going the wrong way. Clockwise is always as you look straight at that face.
  ask: How do you undo R and then U?
  answer: U' and then R'. The last turn is undone first
  early: In pairs, one calls three turns, and the other makes them and then undoes them.
one_edge:
  minutes: 15
  start: Show a white cross underneath, and point out that each edge's side colour matches the centre beside it.
  on_screen: One white edge waits on top. Students line it up with its centre and turn it down, and then do another alone.
  watch_for: Turning the edge down before its side colour matches.
  ask: Why does turning the top not spoil the three edges underneath?
  answer: They are in the bottom layer, which a turn of the top does not move
  early: Take the check again, and say each turn before making it.
daisy:
  minutes: 40
  start: Draw a daisy, with four white petals round a yellow centre. Only the white edges matter today.
  on_screen: Students bring each white edge up as a petal, and then turn each petal down as in lesson 3.
  watch_for: A new petal pushing an old one out. Turn the top first, to make room.
  ask: Why make a daisy first?
  answer: Petals can be in any order, so there is less to think about at once
  early: Make the cross on a real cube, and use the Timer.
direct:
  minutes: 40
  start: This lesson is an extra. Ask how many turns the daisy took, and where turns might be saved.
  on_screen: Students take each edge straight home, and guess each turn before they make it. Hints go one step at a time.
  watch_for: An edge in the right place but flipped, and turns that knock out a finished edge.
  ask: How can you move a finished edge and not lose it?
  answer: Turn it out of the way, make the turn that you need, and turn it back
  early: Say "give me a drill", to practise the weakest pattern.
shorter:
  minutes: 25
  start: This lesson is an extra. Tell them that every cross can be made in nine quarter turns or fewer.
  on_screen: Students get a cube with a short cross, plan it, and try to match the shortest way with no help.
  watch_for: Turning before planning. Ask them to find all four white edges first.
  ask: How can one turn help two edges?
  answer: A face has four edges, and a turn moves them all
  early: Set one cube for the whole class, and compare the ways that were found.
corners:
  minutes: 40
  start: Practise R U R' together, saying it aloud. A corner's home is between the centres of its three colours.
  on_screen: Students bring each white corner above its home, hold it at the front right, and drop it in.
  watch_for: White underneath, but side colours that do not match. That corner is in the wrong home.
  ask: Why does the cross come back after R U R'?
  answer: R lifts one white edge, U does not touch it, and R' puts it back
  early: Time the first layer on a real cube.
middle:
  minutes: 40
  start: Find the edges with no white or yellow. Chant U R U' R', and then U' F' U F.
  on_screen: Students match an edge on top with the centre below it, and send it into the middle layer.
  watch_for: Stopping half way because the first layer looks broken. It comes back with the last turn.
  ask: What can you do with an edge that is in the middle layer, but wrong?
  answer: Do the same moves there, which sends it to the top
  early: Ask the tutor "how do I remember that?", and teach the chunks to a partner.
yellow_cross:
  minutes: 25
  start: Draw what the yellow edges can make on top, which is a dot, an L, a line or a cross. Ignore the corners.
  on_screen: Students repeat F U R U' R' F', holding an L at the back and the left.
  watch_for: Turning the whole cube in the middle of the moves.
  ask: Has anyone seen just one edge, or three, with yellow on top?
  answer: It cannot happen, because edges flip in pairs
  early: Predict the next shape before doing the moves.
yellow_face:
  minutes: 30
  start: Chant R U R' U R U2 R', which cubers call Sune. Count the corners that show yellow on top.
  on_screen: Students look at the top front left corner to choose how to hold the cube, and repeat Sune.
  watch_for: U2 made as one quarter turn, and starting again without checking how to hold the cube.
  ask: Can just one corner be left to twist?
  answer: Not by turning. If it happens on a real cube, a corner has been twisted by hand
  early: Do Sune on a solved cube until it is solved again. It takes six goes.
yellow_corners:
  minutes: 30
  start: Show two top corners with the same colour on one side. That is a pair.
  on_screen: Students hold a pair at the left and do the corner swap, and then turn the top to match the centres.
  watch_for: Losing the place in twelve moves. The guide has a picture of each.
  ask: What do you do if no side has a pair?
  answer: Do the swap anyway, and look again
  early: Cover the screen's moves, and do them from memory.
yellow_edges:
  minutes: 30
  start: Only the top edges are left. Look for a side that is all one colour.
  on_screen: Students hold the finished side at the left, and do the edge swap until the cube is solved.
  watch_for: A slip near the end. Undo and "I'm lost" both lead back.
  ask: Which moves from an earlier lesson does the edge swap start with?
  answer: F U R U' R' F', from the yellow cross
  early: Use "My real cube" to copy the screen, and finish it by hand.
whole_cube:
  minutes: 50
  start: Ask the class to put the stages in order, from the daisy to the last edges. Hand out the guide.
  on_screen: Students solve a mixed cube with help, and then one alone. Their place is kept if time runs out.
  watch_for: Forgetting which stage comes next. Ask what is finished so far.
  ask: What does every stage have in common?
  answer: It puts a few more pieces right, and ends with the earlier ones as they were
  early: Solve a real cube with only the guide, and use the Timer.
