"""Custom components of the Rasa pipeline, one to a file."""
