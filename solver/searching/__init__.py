"""Goals, and the searches that reach them."""
