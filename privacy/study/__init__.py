"""A class's study of whether the tutor teaches: who takes part, what is stored, and what may be told."""
