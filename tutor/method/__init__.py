"""Teaching by a stage's learned rules: the beginner's cross, and every stage after either cross."""
