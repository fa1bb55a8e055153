# What the progress pages say of a student.
stage: "Lesson {number}: {title}"
own_algorithm: an algorithm of their own
practising: Practising
not_started: Not started
skill: {beginner: beginner, intermediate: intermediate, expert: expert}

# The commonest mistake in a class, and what a teacher might say about it.
mistakes:
  wrong_direction: {name: "The right face, turned the wrong way", advice: "Look straight at the face before you turn it, and picture a clock on it."}
  wrong_face: {name: Turning the wrong face, advice: "Find the lit piece first, and then the face that the arrow is on."}
  too_far: {name: Turning too far, advice: A letter on its own is one quarter turn. Only a 2 means twice.}
  knocked_out: {name: Moving an edge that was already home, advice: "Before you turn a face, look for finished edges on it."}
  not_set_up: {name: Starting before the top is lined up, advice: "Turn the top first, and only then start the moves."}
  wrong_grip: {name: Starting with the cube held the wrong way, advice: Turn the whole cube until it looks like the picture in the guide.}
  in_algorithm: {name: A slip in the middle of an algorithm, advice: "Say each move aloud, and keep the same face towards you until the end."}
