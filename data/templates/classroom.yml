# What a teacher has sent or set, and a raised hand.
cube: Your teacher has set a cube for the class. It is on the screen now.
lesson: Your teacher has started a lesson for the class.
way_back: Press Class cube when you want your teacher's cube back.
again: Here is the class cube, from its start.
nothing_sent: Your teacher has not set a cube for the class.
no_solutions: Your teacher has turned whole solutions off. I can give you a hint, or show you one piece.
without_solutions: [Hint, Show me]
set_work: "Your teacher has set lesson {number}, {title}, for {date}."
open_lesson: Lesson {number}
hand:
  up: Your hand is up on your teacher's class screen. If they aren't looking, put your real hand up too.
  down: Your hand is down.
  no_class: You are not in a class here, so I have no teacher to ask. I can give you a hint.
