"""Retrains the screen: `python -m safety.training --convabuse FOLDER --davidson FOLDER --dbdc3 FOLDER`."""
