# What a turn does for the edge in hand. Each follows "it" or "the next turn".
moves: takes the {edge} to the {slot}, one step along its way
hands_on: takes the {edge} to the {slot}, where the {face} can move it on
direct:
  arrives: takes the {edge} home, between the white and {colour} centres
  lines_up: lines the {edge} up with the {colour} centre, ready to go home
  matches: brings the edge's {colour} sticker round to the {colour} face
  lifts: slots the {edge} in beside the white centre
  takes_out: gets the {edge} out of the wrong slot
  unflips: takes the {edge} out, since it is in its slot the wrong way round
  makes_room: moves the edge's home round to meet it, so that no finished edge is lost
  restores: brings back the finished edges that stepped aside
# What another turn would do. Each follows "that would".
instead:
  stays: take its home the wrong way
  moves: take the {kind} to the {slot}
  off_the_rule: not be the turn that the rule needs

because:
  say:
    - We turn the {face} because that {purpose}.
    - The {face} turns because that {purpose}.
  simply: It {purpose}.
last:
  mine: We turned {moves} because that {purpose}.
  not_mine: "{moves} was not what the rule asks for there. The rule's move {purpose}."
  mixed: "{moves} only mixed a cube whose cross was made."
  placed: It worked because {moves} carried the {edges} round to the matching centres.
  moved: "{moves} took the {edge} from the {was} to the {now}."
  other: "{moves} left the {edge} where it was, and turned the pieces around it."
choosing:
  general: Find the edge and its home. Only the two faces that it sits on can move it, so picture where each would take it.
  face: Only the two faces that the {edge} sits on can move it. Picture each. Here you want the one that {purpose}.
  room: First check what is in the way. Here you want the turn that {purpose}.
  way: Put a finger on the piece and picture both ways. You want the one that {purpose}.
not_yours:
  works: Nothing is wrong with the {face}. It can work too, but my pattern starts with another face.
  elsewhere: The {face} would take the {edge} to the {first} or the {second}. My turn {purpose}.
  misses: The {edge} isn't on the {face}, so turning that leaves it where it is.
  way: The other way would {instead}. This way {purpose}.
  as_good: Yours can lead to a cross that is just as short. Mine is the start of a pattern that I teach, and it {purpose}.
  slip: It didn't bring the edge nearer home.
  quiz: It isn't what the cube shows, so have another look at it.
  turn: Any turn is allowed, but here we practise making exactly the one that I name.
  nothing: Nothing is wrong with it. Any way that gets the edges home counts.
many:
  rules: Finished pieces must step aside and come back, which takes turns. My rules are made to be easy to remember, not to be short.
  keeping: Finished edges must step aside and come back, which takes extra turns. My patterns are easy to learn, but not always shortest.
  patterns: My patterns do one edge at a time, so they are easy to learn but longer. The shortest cross from here takes {best}.
  done: One edge at a time is easy to follow, but takes more turns. The shortest way moves several edges at once.
solution:
  idea: The early turns line the edges up.
  arrives: Turn {number} ({move}) brings the {edges} home.
  watch: Press Play to follow them.
pattern:
  named: For the {edge}, my way uses {names}. The Guide page has pictures.
  none: There is no single pattern for that. The Guide page shows all of mine.
which_way: Which way should it go?
take_back:
  - Because your last turn led the edge away from its way home. Taking it back puts you on track again.
  - That turn didn't help this edge, so we undo it first.
shown:
  say: "Because the {edge} was at the {slot}. Those turns took it home and kept your finished edges."
  simply: Those turns took the {edge} home.
course: This lesson is only practice, so that you can follow my turns later.
quiz: The centres tell you where every edge belongs, so they are worth knowing first.
where: Once I know where your four white edges are, my turns will work on your real cube.
easiest: "The {edge} is the easiest now: it needs only {turns} with my patterns."
in_hand: We are on the {edge}, which needs {turns} more. Any order works.
