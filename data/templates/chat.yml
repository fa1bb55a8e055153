# Replies that need no cube. Each key under small_talk is an intent.
welcome: Hi {name}! I'm Cube Tutor, a computer program. I can teach you the white cross on any cube, and then the rest.
welcome_back: Welcome back, {name}. Your cube is just as you left it.
invitation: Say "teach me", and we'll make the white cross together.
cube_changed: Your cube has changed since that turn, perhaps in another tab. Here it is as it is now.
no_moves: I didn't find any moves in that. Type them like R U R'.
pattern: "{name} is {moves}. Use it when {when}."
pattern_in_brief: "{name} ({moves})"
patterns: |-
  Hold {white} and the edge's own colour facing you.
  {patterns}
  The Guide page has them all with pictures.
summary: |-
  Here is your summary.
  Games played: {played}
  Average time for a game: {average}
  Games won: {won}
  Patterns mastered: {mastered} of {patterns}
no_time_yet: none finished yet
time:
  no_timer: The Timer page, in the menu, times a real cube. On screen I time every cube, so ask me "how long did I take?" at the end.
  so_far: This cross has taken you {time} so far, and {count} of 4 edges are in place. There is no rush.
  took: That cross took {turns}. Your average time is {average}.

small_talk:
  silence: I'm here. Type a question or some moves, or say "teach me".
  nlu_fallback: I'm not sure what you mean.
  greet:
    - Hello!
    - Hi there!
  goodbye:
    - Bye for now! Your cube will be here when you come back.
    - See you next time!
  thanks:
    - You're welcome!
    - Glad to help!
  apologise:
    - That's all right.
    - No problem at all.
  take_break:
    - No problem. Your cube will wait for you.
    - Take your time. Say "continue" when you're back.
  all_right:
    - Good to hear. Thanks for telling me.
    - OK, thanks for saying so.
  praise:
    - Thank you! You are the one doing the thinking.
    - That's kind of you!
  celebrate:
    - Well done! You earned that.
    - Nice work!
  laugh:
    - Ha!
    - Cubes can be fun!
  self_doubt:
    - Finding this tricky doesn't mean that you can't do it. Everyone gets stuck at first.
    - You can do this. It takes practice, not being clever.
  bored:
    - That's fair. You can take a break if you like.
    - I understand. Let's keep it short.
  nervous:
    - Mistakes are fine here. You can't break anything, and Undo takes any turn back.
    - It's OK to get it wrong. That is how everyone learns it.
  sad_news:
    - I'm sorry, that sounds hard. It's OK to feel sad, and talking to someone you trust can help. The cube can wait if you like.
    - I'm sorry to hear that. It can help to tell someone you trust. We can go on whenever you like.
  remark:
    - Fair enough!
    - I see what you mean.
  share:
    - Thanks for telling me!
    - Good to know!
  someone_faster:
    - That's impressive! They started just where you are, and got quick with practice.
    - Everyone fast started with the cross. Practice gets you there.
  how_are_you:
    - I'm a program, so I don't have feelings, but I'm ready to help. Thanks for asking!
    - All working, thanks for asking!
  identity:
    - I'm Cube Tutor, a computer program on your school's server. I'm not a person, and I don't have feelings.
    - I'm a program called Cube Tutor, not a person. Its makers built it to teach the cube.
  about_you:
    - I'm a computer program, so I have no age, friends or favourites. I do know the cube very well!
    - I'm only a program, so there isn't much to tell. Cubes are all that I know.
  joke:
    - Why did the cube go to school? It was all mixed up!
    - Why is a cube so fair? Every side gets a turn!
  graded: I don't give marks or prizes. Your teacher can see your progress, and can tell you whether it counts.
  english_learner: Hello! Lessons are only in English. I will use simple words. You can follow the arrow.
  off_topic:
    - I only know about the cube, so I can't help with that. Let's get back to it.
    - That isn't something I can help with. Let's get back to the cube.
  help:
    say: |-
      Say "teach me", "hint" or "show me", or ask what any word means.
      With a real cube, say "my cube looks different" or "one turn at a time".
      To go further, say "start the course", "drill" or "teach me the whole cube".
    simply: Press a button below, or type "teach me".
  ask_notation:
    say: >-
      U is up, D down, F front, B back, R right and L left. R is clockwise, R' is anticlockwise, and R2 is a half turn.
    simply: Each letter is a side. The little mark ' means go the other way.
  ask_pieces: A centre has one sticker, an edge has two and a corner has three. The cross needs only the four white edges.
  ask_cross:
    say: The white cross is the four white edges around the white centre, each with its other sticker matching the centre beside it.
    simply: It is a white plus sign. Its side colours match too.
  ask_privacy:
    say: >-
      Other students can't see anything about you. Your teacher can see your progress. If you get too many warnings,
      or may not be safe, I send those messages to an adult at school, where one is set up. The "My data" page shows what is kept.
    simply: Other children can't see this. An adult may, if you are rude or not safe.
