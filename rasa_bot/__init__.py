"""The Rasa assistant: its domain, rules, training data and custom components."""

import os

# Set before Rasa is first imported, which reads them once. Nothing may leave the school's server.
os.environ["RASA_TELEMETRY_ENABLED"] = "false"
os.environ["RASA_MAX_CACHE_SIZE"] = "0"  # its training cache would litter the working directory
os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")
os.environ.setdefault("SQLALCHEMY_SILENCE_UBER_WARNING", "1")
