"""`cubetutor restore`: bring back a backup."""

import argparse
import sys
from pathlib import Path

from app.cli.home import at_school
from app.cli.terminal import CommandFailed
from privacy.school import School
from privacy.storage.backup import rehearse, restore


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a backup; stop the server first")
    parser.add_argument(
        "--dry-run",
        action="store_true",
        help="check it and list the reports it would lose; safe while serving",
    )


def run(arguments: argparse.Namespace) -> int:
    with at_school() as school:
        try:
            (_rehearse if arguments.dry_run else _restore)(school, arguments.file)
        except OSError as error:
            raise CommandFailed(f"Cannot restore {arguments.file}: {error.strerror}.") from error
    return 0


def _rehearse(school: School, file: Path) -> None:
    lost = rehearse(school.store, file)
    print(f"{file} can be restored. Nothing was changed.")
    print(_listed(lost) if lost else "It holds every open report.")


def _restore(school: School, file: Path) -> None:
    has_ledger, lost = school.store.ledger.path.exists(), False

    def warn(reports: list[str]) -> None:
        nonlocal lost
        lost = True
        print(_listed(reports))
        if sys.stdin.isatty() and not _says_yes("Restore it all the same? [y/N] "):
            raise CommandFailed(
                "Nothing was changed. Start the server, and have staff deal with those first."
            )

    restored = restore(school.store, file, warn)
    print(f"Restored {file}, and signed everyone out. What it replaced is in {restored.replaced}.")
    if lost:
        print("Tell the safeguarding contact. To read those reports again, restore that second file.")
    if has_ledger:
        print(f"Accounts erased since that backup, and now erased again: {restored.erased_again}.")
    else:
        print(
            f"There was no {school.store.ledger.path}, so later erasures were NOT repeated. "
            "Copy it here and restore again."
        )


def _listed(reports: list[str]) -> str:
    return "\n  ".join(["The backup is too old to hold these:", *reports])


def _says_yes(question: str) -> bool:
    print(question, end="", flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")
