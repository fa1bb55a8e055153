"""English for what the solver and the models decide."""
