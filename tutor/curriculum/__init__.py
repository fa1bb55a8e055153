"""The course and its practice, and how far a student has got."""
