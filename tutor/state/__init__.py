"""All that the tutor remembers of a student, and how it is stored."""
