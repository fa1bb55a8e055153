# Replies that need no cube. Each key under small_talk is an intent.
welcome: Hi {name}! I'm Cube Tutor, a computer program. I can teach you the white cross on any cube.
welcome_back: Welcome back, {name}. Your cube is just as you left it.
class_cube: Your teacher has set a cube for the class. It is on the screen now.
cube_changed: Your cube has changed since that turn, perhaps in another tab. Here it is as it is now.
no_moves: I didn't find any moves in that. Type them like R U R'.
deny: OK. Ask me anything about the cube, or try a turn yourself.
pattern: "{name} is {moves}. Use it when {when}."
pattern_in_brief: "{name} ({moves})"
patterns: |-
  Hold {white} and the edge's own colour facing you.
  {patterns}
  The Cards page has them all with pictures.
summary: |-
  Here is your summary.
  Games played: {played}
  Average time for a game: {average}
  Games won: {won}
  Patterns mastered: {mastered} of {patterns}
no_time_yet: none finished yet

did_you_mean: I'm not sure what you mean, so I've left your cube alone. Did you mean "{request}"?
# The intents that end the game in hand, and a sure way to ask for each.
drastic: {scramble: New cube, reset: Reset the cube, drill: Give me a drill, course: Start the course, solve_all: Solve it}

small_talk:
  silence: I'm here. Type a question or some moves, or say "teach me".
  nlu_fallback: I'm not sure what you mean. You can say "teach me", "hint" or "next", or ask about the cube.
  greet: Hello! Say "teach me" and we'll make the white cross together.
  goodbye: Bye for now! Your cube will be here when you come back.
  thanks: You're welcome!
  apologise: That's all right. Let's carry on when you are ready.
  take_break: Good idea. Stretch, look out of a window, and say "continue" when you're back. Your cube will wait.
  off_topic: I only know about the cube, so I can't help with that. Shall we get back to the white cross?
  help: |-
    Here is what you can say.
    "Teach me", "hint", "next" or "I'm lost", for this cube.
    "I did R U'", "I'm holding yellow up and green front" or "my cube looks different", for a real cube.
    "Start the course" or "give me a drill", to practise.
    "Get white and green next to the yellow centre" or "let me show you my algorithm", for your own ideas.
  ask_notation: >-
    U is the up face, D down, F front, B back, R right and L left. A letter alone is a quarter turn clockwise, as if
    you were looking straight at that face. R' (say "R prime") is anticlockwise, and R2 is a half turn. x, y and z
    turn the whole cube, the same way as R, U and F.
  ask_pieces: >-
    A centre has one sticker and never changes place, so it tells you the colour of its face. An edge has two
    stickers and sits between two centres. A corner has three. The cross needs only the four white edges.
  ask_cross: >-
    The white cross is the four white edges around the white centre, with each edge's other sticker matching the
    centre beside it. It is the first step of solving the whole cube, and the only one that I teach: I can't help with the corners or the later layers.
  ask_privacy: >-
    Other students can't see anything about you. Your teacher can see your progress. If you get too many warnings,
    or if I'm worried that you aren't safe, I send those messages to an adult at school, where one has been set up.
    The "My data" page shows exactly what is kept and who can see it.
