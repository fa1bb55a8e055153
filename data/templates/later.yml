# What is said after the cross, in place of a template that speaks only of it. "a/b" stands in for `b` in a.yml.
coach/cross_made: "{done} Well done!"
coach/cross_made_alone: "{done} You did it on your own. Well done!"
coach/cross_is_back: "{done}"
teaching/aside: Finished pieces move, but come back.
teaching/stage_done: That stage is done. Shall we go on to the {stage}?
teaching/cube_is_done: I have your cube, and it has nothing left to do for this stage.
questions/no_step: That stage is done, so there is no step to explain.
goals/onward: We can go on from here.
pointing/grip_why/daisy: White stays underneath, so that you can see the pieces that are still to do.
chat/time/so_far: This cube has taken you {time} so far. There is no rush.
chat/time/took: That took {turns}. Your average time for a game is {average}.
follow_ups/task/cross: We want to {aim}. Press "Teach me", and we'll do it together.
follow_ups/task/done: Nothing is left to do in this stage. Press a button below to go on.
follow_ups/unbroken/fine:
  say: Nothing is broken. An algorithm makes the cube look messy on the way, and puts your finished pieces back at the end.
  simply: It is not broken. It comes back at the end.
follow_ups/left/turns: My way needs {turns} more from here, and then you are done.
follow_ups/left/nothing: This one is done.
beginners/other_pieces:
  say: Only your finished pieces and the ones for this stage matter. The rest can stay muddled for now.
  simply: The other pieces can be messy.
beginners/keep_placed:
  say: Each algorithm puts your finished pieces back by its last turn, so never stop half way. Between algorithms, turn only the top.
  simply: Do all of the turns. Then they come back.
beginners/flipped_edge:
  say: A piece can't turn round on the spot. The rules take it out to the top, and put it back the right way round.
  simply: Take it out. Put it back in.
beginners/sides_mismatch:
  say: A piece is in place only when each of its stickers matches the centre beside it. On the top layer, we match the sides last.
  simply: Each colour must match its centre in the end.
beginners/edge_order:
  say: The stages go in order, but within one you can take the pieces in any order.
  simply: Pick any piece of this stage.
beginners/memorise:
  say: Learn one algorithm at a time, in chunks of three or four turns, saying them aloud. Say "drill" to practise, and print the Guide page.
  simply: Learn a few turns at a time. Use the guide.
beginners/planning:
  say: Find the piece and its home before you turn, and say the algorithm in your head first.
  simply: Look first. Then turn.
beginners/speed:
  say: Practise each algorithm until your hands know it, and look for the next piece while you turn.
  simply: Go slow and do not stop.
beginners/good_time:
  say: Five minutes for a whole cube is good at first, and most people get under two with practice.
  simply: Five minutes is great. There is no rush.
beginners/cross_on_bottom:
  say: From here on, white stays underneath, so that you can see the pieces that are still to do.
  simply: Keep white on the bottom now.
beginners/method_steps:
  say: The stages are the white cross, the white corners, the middle edges, the top cross, the top face, the last corners and the last edges.
  simply: Bottom layer, then middle, then top.
beginners/keep_holding:
  say: Keep the same grip all through an algorithm. Between algorithms you can look around, with white still underneath.
  simply: Keep the same grip until the turns end.
beginners/other_ways:
  say: There are many ways, and yours is fine if it keeps your finished pieces. Say "watch me" to teach me one.
  simply: Lots of ways work. You can use yours.
beginners/how_hard:
  say: Anyone can learn it, one stage at a time. The long algorithms feel hard at first, and then your hands learn them.
  simply: You can do it. It just takes a few goes.
beginners/screen_marks:
  say: The pink outline marks the piece we are working on. The arrow shows the next turn, or which way to turn the whole cube.
  simply: Pink shows the piece. The arrow shows the way to turn.
beginners/unsolvable:
  say: The cube on screen can be solved, and no piece needs taking out by hand. One often has to come up to the top before it goes in. If your real cube differs, enter it and I will check.
  simply: This cube is fine. Keep going.
beginners/why_named:
  say: Most of my names say what an algorithm does. Sune is what cubers have called that one for many years.
  simply: Most names say what it does.
beginners/why_centres:
  say: Each turn moves whole pieces round fixed centres. An algorithm moves finished pieces away and back by another way, so only a few top pieces end up changed.
  simply: The turns take pieces away, and bring most of them back.
