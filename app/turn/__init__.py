"""A student's turn, from their message or their moves to what they are shown."""
