# What the progress pages say of a student.
stage: "Lesson {number}: {title}"
practising: Practising
not_started: Not started
skill: {beginner: beginner, intermediate: intermediate, expert: expert}
