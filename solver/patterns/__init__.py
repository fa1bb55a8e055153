"""The direct cross: macros, when each applies, and their use on a real cube."""
