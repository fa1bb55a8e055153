"""`cubetutor restore`: bring back a backup."""

import argparse
from pathlib import Path

from app.cli.home import at_school
from app.cli.terminal import CommandFailed
from privacy.storage.backup import restore


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a backup; stop the server first")


def run(arguments: argparse.Namespace) -> int:
    with at_school() as school:
        has_ledger = school.store.ledger.path.exists()
        lost: list[str] = []
        try:
            restored = restore(school.store, arguments.file, lost.extend)
        except OSError as error:
            raise CommandFailed(f"Cannot restore {arguments.file}: {error.strerror}.") from error
        print(f"Restored {arguments.file}. What it replaced is in {restored.replaced}.")
        if lost:
            print("Tell the safeguarding contact that these are now in that file alone:", *lost, sep="\n  ")
        if has_ledger:
            print(f"Accounts erased since that backup, and now erased again: {restored.erased_again}.")
        else:
            print(
                f"There was no {school.store.ledger.path}, so later erasures were NOT repeated. "
                "Copy it here and restore again."
            )
    return 0
