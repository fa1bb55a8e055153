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
        help="a new file, or a folder, which is made if it ends in / (default: backups/ in the data folder)",
    )
    parser.add_argument("--strict", action="store_true", help="fail if the school has no accounts")


def run(arguments: argparse.Namespace) -> int:
    with at_school() as school:
        note = f"It cannot be read without {school.store.keyring.path}. Keep a copy of that somewhere else."
        with school.store.database.reading() as connection:
            is_empty = not holds_anyone(connection)
        if is_empty:
            doubt = f"{school.home} has no accounts. Is CUBETUTOR_HOME right?"
            if arguments.strict:  # Not always, since a script may back up before a school's first start.
                raise CommandFailed(f"Nothing was backed up. {doubt}")
            note = f"WARNING: this backup holds nobody. {doubt}"
        path = Path(arguments.path) if arguments.path else None
        try:
            if path and arguments.path.endswith("/"):
                path.mkdir(exist_ok=True)
            print(back_up(school.store, path))
        except OSError as error:
            raise CommandFailed(
                f"Cannot write the backup to {path or school.home}: {error.strerror}."
            ) from error
        print(note, file=sys.stderr)
    return 0
