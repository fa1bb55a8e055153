"""Logs as one JSON object a line, with nothing that a person typed and nothing that says who they are."""

import json
import logging
import os
import traceback
from datetime import datetime, timezone

LEVELS = ("info", "warning", "error")
FIELDS = ("route", "status", "milliseconds")


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, timezone.utc).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "process": record.process,
            "message": record.getMessage(),
            **{name: vars(record)[name] for name in FIELDS if name in vars(record)},
        }
        if record.exc_info and record.exc_info[0]:
            # An exception's message may quote a student, so only its type and its frames are kept.
            line["error"] = record.exc_info[0].__name__
            line["frames"] = traceback.format_tb(record.exc_info[2])
        return json.dumps(line)


def chosen_level() -> str:
    level = os.environ.get("CUBETUTOR_LOG_LEVEL", "").lower() or "warning"
    if level not in LEVELS:
        raise ValueError(f"CUBETUTOR_LOG_LEVEL must be one of {', '.join(LEVELS)}.")
    return level.upper()


def start_logging() -> None:
    """To standard error. Other libraries stay at warnings, since some quote their input below that."""
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines())
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("cubetutor").setLevel(chosen_level())
