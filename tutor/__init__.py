"""The lesson: its state, hints, mastery, and students' own goals and algorithms."""
