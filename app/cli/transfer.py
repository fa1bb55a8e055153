"""`cubetutor transfer`: move a school from SQLite to PostgreSQL."""

import argparse

from app.cli.terminal import CommandFailed
from privacy.errors import Busy, Refused, StorageError
from privacy.storage.transfer import transfer


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "url", metavar="URL", help="an empty database, as postgresql://user@host/name; stop the server first"
    )


def run(arguments: argparse.Namespace) -> int:
    try:
        moved = transfer(arguments.url)
    except (Refused, Busy, StorageError) as error:
        raise CommandFailed(str(error)) from error
    except OSError as error:
        raise CommandFailed(f"Cannot write to the data folder: {error.strerror}.") from error
    print(f"Moved {moved.rows:,} rows. This data folder now uses PostgreSQL, and you can start the server.")
    print(f"The SQLite database is gone. A backup of it is in {moved.backup}.")
    return 0
