"""What each family agreed to, and the deletion that follows from it."""
