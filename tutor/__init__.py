"""The lesson: its state, hints, mastery, and students' own goals and algorithms."""

import data._aliases  # noqa: F401
