"""What is left of the released `tutor.pace`. An act declares that it is slow, so no turn is stopped."""

from collections.abc import Callable
from enum import Enum
from typing import Any

Slow = Enum("Slow", "REASONING CLAIM LONG_MESSAGE PAGES")


class NeedsTime(Exception):
    """Never raised."""


def in_a_hurry(turn: Callable[..., Any], *arguments: Any) -> Any:
    return turn(*arguments)


def takes_time(work: Slow) -> None:
    """Does nothing."""
