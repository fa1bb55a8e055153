"""How a command opens the school."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from app.cli.terminal import CommandFailed
from privacy.errors import Busy, Refused, StorageError
from privacy.school import School


def open_school() -> School:
    try:
        return School.open()
    except StorageError as error:
        raise CommandFailed(str(error)) from error


@contextmanager
def at_school() -> Iterator[School]:
    """The school for the length of a command, whose refusals end it with their message."""
    try:
        with closing(open_school()) as school:
            yield school
    except (Refused, Busy, StorageError) as error:
        raise CommandFailed(str(error)) from error
