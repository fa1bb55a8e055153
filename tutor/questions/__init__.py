"""Answers to questions about the tutor's own decisions, filled with values computed on the spot."""
