# What the progress pages say of a student.
stage: "Lesson {number}: {title}"
own_algorithm: an algorithm of their own
practising: Practising
not_started: Not started
skill: {beginner: beginner, intermediate: intermediate, expert: expert}
