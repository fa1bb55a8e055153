"""`cubetutor backup`: copy the database while it is in use."""

import argparse
import sys
from pathlib import Path

from app.cli.home import at_school
from app.cli.terminal import CommandFailed
from privacy.storage.backup import back_up, holds_anyone


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "path",
        nargs="?",
        metavar="PATH",
        help="a new file, or a folder (default: backups/ in the data folder)",
    )


def run(arguments: argparse.Namespace) -> int:
    with at_school() as school:
        path = Path(arguments.path) if arguments.path else None
        try:
            if path and arguments.path.endswith("/"):
                path.mkdir(exist_ok=True)
            print(back_up(school.store, path))
        except OSError as error:
            raise CommandFailed(
                f"Cannot write the backup to {arguments.path or school.home}: {error.strerror}."
            ) from error
        if holds_anyone(school.store):
            note = (
                f"It cannot be read without {school.store.keyring.path}. Keep a copy of that somewhere else."
            )
        else:  # No failure, since a script may back up before a school's first start.
            note = (
                f"WARNING: this backup holds nobody. {school.home} has no accounts. Is CUBETUTOR_HOME right?"
            )
        print(note, file=sys.stderr)
    return 0
