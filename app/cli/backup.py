"""`cubetutor backup`: copy the database while it is in use."""

import argparse
import sys
from pathlib import Path

from app.cli.home import at_school
from app.cli.terminal import CommandFailed
from privacy.storage.backup import back_up


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "path",
        nargs="?",
        type=Path,
        metavar="PATH",
        help="a new file, or a folder (default: backups/ in the data folder)",
    )


def run(arguments: argparse.Namespace) -> int:
    with at_school() as school:
        try:
            print(back_up(school.store, arguments.path))
        except OSError as error:
            raise CommandFailed(
                f"Cannot write the backup to {arguments.path or school.home}: {error.strerror}."
            ) from error
        print(
            f"It cannot be read without {school.store.keyring.path}. Keep a copy of that somewhere else.",
            file=sys.stderr,
        )
    return 0
