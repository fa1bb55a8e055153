"""Retrains the screen: `python -m safety.training --corpora FOLDER`."""
