"""A lesson under way: what the teacher sees and sets, and the work that is due."""
