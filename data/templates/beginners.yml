# The fixed answer to each beginners' question (`say`), and the same point in easier words (`simply`).
planning:
  say: Find all four white edges before you turn. Plan one in your head, then two. Lesson 6 helps you practise this.
  simply: Look first. Think about one piece, then move it.
speed:
  say: Fewer turns and fewer pauses beat fast fingers. Look for the next edge while you turn. Lesson 6 teaches shorter crosses.
  simply: Go slow and do not stop. Use fewer moves.
good_time:
  say: For a beginner, a cross in under a minute is good. Experts take about two seconds. Here we count turns, with no timer on screen.
  simply: One minute is great. There is no rush.
cross_on_bottom:
  say: Either works. White on top is easier to see. Fast solvers keep the cross underneath, so they can spot the next pieces.
  simply: Top or bottom, both are fine.
other_colours:
  say: Any colour works in the same way, and practising each one makes you colour neutral. Most guides start with white, so I teach that.
  simply: All colours are fine. Here we use white.
half_turns:
  say: I count quarter turns (QTM), so a half turn like R2 counts as two. Many cubers count it as one (HTM).
  simply: Turn a side twice, and I count two.
unsolvable:
  say: The cross can always be made, but turning cannot fix just two swapped pieces, one flipped edge or one twisted corner. Press "Scan my cube" or "Enter my cube", and I will check.
  simply: A piece may be in wrong. Press Enter my cube to check.
whole_cube:
  say: After the white cross come the white corners, the middle edges and the last layer, and I can teach them all.
  simply: White corners come next.
advanced:
  say: I teach a beginner's method for the whole cube, but not fast ones like F2L, full OLL or x-crosses. A short cross helps with those, so try lesson 6.
  simply: That is a fast method. I teach the easy one.
learn_more:
  say: Print the Guide page to practise away from the screen. For faster methods, ask a teacher or parent to help you find a video, a book or a cube club.
  simply: Ask a grown-up to find a cube video with you.
why_learn:
  say: You practise planning ahead, picturing shapes and breaking a big problem into small steps. And solving it feels great!
  simply: It is good thinking practice, and it is fun.
why_cross:
  say: The cross lines up four edges with their centres, giving you a base to build on. A white face with muddled sides would need doing again.
  simply: The cross comes first because the rest fits round it.
method_steps:
  say: "1. Find a white edge. 2. Bring it to the yellow face, with white beside the yellow centre. 3. Turn that face until the edge's other colour matches its centre. 4. Turn that side twice. Repeat, putting back any edge you knock out."
  simply: Put white by yellow. Match the side colour. Turn that side two times.
memorise:
  say: There is little to learn by heart. Watch where each edge goes, and practise for five minutes a day. Say "drill" to try one.
  simply: It is fine to forget. Do a bit each day.
daisy_or_direct:
  say: The daisy is easier to learn, but usually takes more turns. Either is fine, so say "teach me the daisy" or "no daisy" at any time.
  simply: The daisy is easy. The other way is quicker.
daisy_sides:
  say: Yellow is opposite white, so each petal waits a half turn from the white face. Side colours can wait, as you match them one by one afterwards.
  simply: Just get white next to yellow. Fix the sides later.
after_daisy:
  say: Turn the yellow face until one petal's side colour matches the centre beside it. Turn that side twice. Do this for all four petals.
  simply: Line up a petal with its colour. Turn that side two times.
sides_mismatch:
  say: Each edge's side colour must match its centre, or the cube cannot be finished. Turn a wrong edge's side twice, match it using the yellow face, then bring it back.
  simply: A white plus is not enough. The side colours must fit too.
flipped_edge:
  say: Every turn carries an edge out of its slot, so it can't flip on the spot. If one is flipped in its own slot, hold it at the top-front and do F U' R U.
  simply: Move the piece out. Then put it back in the other way round.
keep_placed:
  say: Turn the white face to move finished edges out of the way. Bring the new edge in, then turn the white face back.
  simply: Move good pieces away first. Put them back after.
other_pieces:
  say: Only the four white edges and the centres matter for the cross. The corners and everything else can stay muddled for now.
  simply: Just watch the white edges. The rest can be messy.
edge_order:
  say: Any order works. Some orders take fewer turns, so it often helps to start with the edge that is nearest its home.
  simply: Pick any one first. An easy one is good.
how_many_crosses:
  say: The four white edges can sit in 190,080 different ways. The whole cube has about 43 quintillion positions!
  simply: Lots! There are 190,080 ways just for the cross.
most_moves:
  say: Any cross takes at most 9 quarter turns, and 6.6 on average. Counting half turns as one, it is at most 8, or 20 for the whole cube.
  simply: Nine small turns can always make the cross.
cube_history:
  say: Ernő Rubik, a Hungarian teacher of architecture, invented it in 1974. It was first called the Magic Cube.
  simply: A teacher called Rubik made it in 1974.
world_record:
  say: The fastest people have solved the whole cube in about three seconds. The record keeps changing, and it takes years of practice.
  simply: About three seconds for all six sides!
hardware:
  say: A cheap magnetic speed cube is plenty. Line up the layers before turning, use only cube lube, and ask an adult to help with loose pieces.
  simply: Turn gently. If it sticks or breaks, ask a grown-up.
peel_stickers:
  say: Peeling spoils the stickers, and moving stickers or pieces can make a cube impossible to solve. Turning works on every scramble, and feels better!
  simply: Leave the stickers on. We can do it with turns.
other_puzzles:
  say: I only teach the ordinary 3 by 3 cube. What you learn here helps with many other puzzles too.
  simply: I just know the normal cube, with nine squares a side.
colour_scheme:
  say: Most cubes have yellow opposite white, but some makers differ. Any six colours work, because the centres show where pieces belong. If you have no white, pick one colour to be white, or use the cube on screen.
  simply: That is fine. Go by the middle square of each side.
no_real_cube:
  say: You do not need a real cube. The one on screen turns just like one, and works for every lesson.
  simply: No problem. Use the cube on this page.
controls:
  say: Drag a row of the cube, press the letter buttons, or type a move like R. Keys U, D, L, R, F and B work too. Undo takes a move back.
  simply: Drag a row to turn it. Undo goes back.
see_hidden:
  say: Drag beside the cube to look around it, or press Look. The Flat picture, under Tools, shows all six faces.
  simply: Press Look to see the other sides.
screen_marks:
  say: The pink outline marks the edge we are working on. The arrow shows the next turn. Dark pieces don't matter yet.
  simply: Pink shows the piece. The arrow shows the way to turn.
photo:
  say: Press Scan my cube to show me its six faces, if your school allows photos. Or press Enter my cube and paint the colours in.
  simply: Press Enter my cube, then colour it in like yours.
colour_blind:
  say: Press Tools, beside the cube. You can put letters on the stickers, or pick colours that are easier to tell apart.
  simply: Tools, beside the cube, can put a letter on each square.
voice:
  say: If your school has voice on, press the microphone to talk, check the words, then send them. Choose Read replies aloud, under Tools, to hear me.
  simply: Try Speak to talk. Try Read replies aloud to listen.
how_hard:
  say: Anyone can learn it, and you need no maths. It feels tricky at first, but many people get the cross in a lesson or two.
  simply: You can do it. It just takes a few goes.
saving:
  say: Your progress is saved as you go, so sign in the same way to carry on. Ask your teacher whether this site works from home.
  simply: I keep your place. Your teacher knows if it works at home.
course_outline:
  say: 'There are 13 lessons: six on the white cross, one for each later stage, and one for the whole cube. Say "start the course" to begin.'
  simply: 13 lessons, easy ones first. Type "lesson 1".
why_centres:
  say: The six centres are fixed to a frame inside the cube, so they only spin on the spot. The other pieces hook behind them. Yellow is usually opposite white.
  simply: The middles are joined inside, so they stay put.
three_turns:
  say: Four quarter turns bring a face back to the start. So three clockwise equal one anticlockwise, and a half turn works either way.
  simply: Three turns one way is the same as one the other way.
two_at_once:
  say: Yes, one turn can help two edges at once. That is the secret of short crosses, and lesson 6 practises it.
  simply: Yes! One turn can help two pieces.
own_scramble:
  say: Yes. Type it like "my scramble is R U F2", done from a solved cube with white on top and green facing you.
  simply: Type "my scramble is" and then the turns.
finger_tricks:
  say: Flick the top with your first fingers, and the bottom with your ring fingers. Use your wrists for right and left. Smooth beats fast.
  simply: Push with one finger. Keep it slow and smooth.
other_ways:
  say: There are many ways, and yours is fine if the edges get home. Mine is made to be easy to follow, so it isn't always the shortest.
  simply: Lots of ways work. You can use yours.
may_i_leave:
  say: That is up to your teacher, so ask them. Your cube will wait here for you.
  simply: Ask your teacher. I keep your place.
why_guess:
  say: Guessing first helps you remember, and a wrong guess costs nothing. Say "one turn at a time" if you would like to be told.
  simply: It helps you learn. Press "Tell me the turn" to skip it.
letters_or_colours:
  say: "The letters are places, not colours: R is right, L left, U up, D down, F front and B back."
  simply: R is right, not red. B is back, not blue.
from_behind:
  say: Always picture the clock on the face that you turn. Seen from the opposite side, the same turn looks the other way round.
  simply: Pretend that you look straight at that side.
keep_holding:
  say: Turn just the one face, and keep the rest still. You can look around the cube, but then hold it the same way again.
  simply: Move one side only. Keep the same colour on top.
why_named:
  say: "Cube words say what you see: an edge lies along an edge between two corners, and a daisy looks like the flower. Prime comes from maths."
  simply: Most names just say what it looks like.
inspection:
  say: In a competition you get 15 seconds to look before the timer starts, and fast solvers plan the cross then. Here you can look for as long as you like.
  simply: In a race you may look for 15 seconds first.
blind_cross:
  say: Plan one edge, shut your eyes, make the turns and check. Then try two edges. Ask for a "3 move drill" to start small.
  simply: Plan one piece. Shut your eyes. Try it.
other_grip_same:
  say: The idea is the same, but the letters change with the grip. Say "white down" or "white up", and I will give the turns for that grip.
  simply: Same idea, other letters. Tell me the colour on top.
why_hardest:
  say: The last piece is often hardest, because the finished ones must step aside for it. A flipped edge is hard too, since it must come out again.
  simply: The last one is hard. The others must move for it.
doing_my_own:
  say: Good idea! If you want help with it, say "my cube looks different" and I will copy it.
  simply: Good! Ask if you want help.
change_display:
  say: 'Press Tools for the dark theme, other colours or letters, or to stop pieces going dark. Use your browser to zoom. The arrow and the turning speed are fixed.'
  simply: Press Tools to change the colours. The rest stays.
mistakes_count:
  say: Every turn on the cube is counted, but I leave out any that you take straight back. Guesses and questions cost nothing.
  simply: A turn that you take back does not count.
how_to_mix:
  say: About 20 random turns mix a cube well, using all six faces. A few turns are enough to practise the cross. On screen, press Scramble, under Tools.
  simply: Turn lots of sides, about 20 times.
count_pieces:
  say: A cube has 6 centres, 12 edges and 8 corners. Only 4 edges have white on them, and those make the cross.
  simply: 6 centres, 12 edges, 8 corners. We need 4 edges.
help_is_free:
  say: Guess, undo and ask for hints as often as you like. You can also change how I teach at any time, just by asking.
  simply: You can always ask for help, or try again.
lose_progress:
  say: A new grip or pace loses nothing. A new cube or lesson replaces this cube, but Undo brings it back, and finished lessons stay finished.
  simply: Undo brings this cube back. Finished lessons stay.
which_lesson:
  say: Take them in any order. Start at lesson 1 if cubes are new to you, lesson 3 if you know the turns, or lesson 7 if you can make the cross.
  simply: New to cubes? Type "lesson 1". You can pick any.
how_to_paint:
  say: Press Enter my cube, pick a colour, and tap the squares that have it. Tap again to change one. I check it before we start.
  simply: Pick a colour. Tap the squares.
find_cards:
  say: Press Guide in the menu at the top of the page. It has every rule with a picture, and a button to print them.
  simply: Press Guide in the menu.
