"""Experiments that a school can run on the tutor, and their reports."""
