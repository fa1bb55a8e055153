# What a turn does for the edge in hand. Each follows "it" or "the next turn".
moves: takes the {edge} to the {slot}, one step along its way
hands_on: takes the {edge} to the {slot}, where the {face} can move it on
direct:
  arrives: takes the {edge} home, between the white and {colour} centres
  lines_up: lines the {edge} up with the {colour} centre, ready to go home
  matches: brings the edge's {colour} sticker round to the {colour} face
  lifts: slots the {edge} in beside the white centre
  takes_out: gets the {edge} out of the wrong slot
  makes_room: moves the edge's home round to meet it, so that no finished edge is lost
  restores: brings back the finished edges that stepped aside
daisy:
  arrives: puts the white sticker beside the {centre}, which makes a petal
  makes_room: makes room for the {edge}, so that no petal is lost
  restores: brings back the petal that stepped aside
# What another turn would do. Each follows "that would".
instead:
  stays: take its home the wrong way
  moves: take the edge to the {slot}

because:
  say:
    - We turn the {face} because that {purpose}.
    - The {face} turns because that {purpose}.
  simply: It {purpose}.
last:
  placed: It worked because {moves} carried the {edges} round to the matching centres.
  moved: "{moves} took the {edge} from the {was} to the {now}."
  other: "{moves} left the {edge} where it was, and turned the pieces around it."
which_way: Which way should it go?
take_back:
  - Because your last turn led the edge away from its way home. Taking it back puts you on track again.
  - That turn didn't help this edge, so we undo it first.
shown:
  say: "Because the {edge} was at the {slot}. Those turns took it home and kept your finished edges. I used {names}."
  simply: Those turns took the {edge} home.
course: This lesson is only practice, so that you can follow my turns later.
quiz: The centres tell you where every edge belongs, so they are worth knowing first.
where: Once I know where your four white edges are, my turns will work on your real cube.
easiest: "The {edge} is the easiest now: it needs only {turns} with my patterns."
in_hand: We are on the {edge}, which needs {turns} more. Any order works.
petal: The {edge} is the next petal. It needs only {turns}.
