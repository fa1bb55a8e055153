"""Runs an audit in a folder that holds its report, its journal and its lock."""

import argparse
import importlib
from pathlib import Path

from filelock import FileLock, Timeout

from audit import CannotAudit
from audit.journal import Journal
from audit.report import AuditReport
from safety.screen import SHIPPED, WEIGHTS

NOT_SETTINGS = ("run", "out", "fresh", "json")


def run_audit(arguments: argparse.Namespace) -> tuple[AuditReport, Path]:
    name, folder = arguments.audit, arguments.out
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / f".{name}.lock").acquire(timeout=0):
            journal = Journal(folder, name, _settings(arguments))
            if arguments.fresh:
                journal.discard()
            report = importlib.import_module(f"audit.{name}").run(arguments, journal)
            page = report.write(folder, name)
            journal.discard()
    except Timeout as error:
        raise CannotAudit(f"The {name} audit is already running in {folder}.") from error
    except OSError as error:
        raise CannotAudit(f"Cannot use {error.filename or folder}: {error.strerror or error}.") from error
    return report, page


def _settings(arguments: argparse.Namespace) -> object:
    """The options, and when each file that they name was changed: a new model must not reuse old results."""
    options = {name: value for name, value in sorted(vars(arguments).items()) if name not in NOT_SETTINGS}
    values = [each for value in options.values() for each in (value if isinstance(value, list) else [value])]
    files = [SHIPPED / WEIGHTS, *(Path(str(value).rpartition(":")[0] or str(value)) for value in values)]
    return options, [file.stat().st_mtime_ns for file in files if file.is_file()]
