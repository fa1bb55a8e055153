"""Trains the heuristic, and discovers and proves the direct cross's macros."""
