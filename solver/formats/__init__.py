"""Moves and cubes as people write them."""
