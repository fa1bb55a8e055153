"""The Rasa assistant: its domain, rules, training data and custom components."""

import importlib
import os
import sys

# Set before Rasa is first imported, which reads them once. Nothing may leave the school's server.
os.environ["RASA_TELEMETRY_ENABLED"] = "false"
os.environ["RASA_MAX_CACHE_SIZE"] = "0"  # its training cache would litter the working directory
os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")
os.environ.setdefault("SQLALCHEMY_SILENCE_UBER_WARNING", "1")


def _import_spacy_without_torch() -> None:
    """spaCy loads torch if an extra has installed it, which costs seconds and 300 MB for nothing."""
    if "torch" not in sys.modules:
        sys.modules["torch"] = None  # type: ignore[assignment]
        try:
            importlib.import_module("thinc.compat")
        finally:
            del sys.modules["torch"]


_import_spacy_without_torch()
