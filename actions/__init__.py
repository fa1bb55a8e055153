"""Rasa custom actions: each hands one intent to the tutor and returns its reply."""

import data._aliases  # noqa: F401
