"""The Rasa assistant: its domain, rules, training data and custom components."""

import os

from rasa_bot._unused import leave_out

# Set before Rasa is first imported, which reads them once. Nothing may leave the school's server.
os.environ["RASA_TELEMETRY_ENABLED"] = "false"
os.environ["RASA_MAX_CACHE_SIZE"] = "0"  # its training cache would litter the working directory
os.environ.setdefault("SQLALCHEMY_SILENCE_UBER_WARNING", "1")

leave_out()
