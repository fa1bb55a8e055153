"""Leading a student through one cube, and watching their own turns."""
