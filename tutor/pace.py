"""Work that takes a while says so first, so that a server can put the turn where it holds nobody up.

A turn changes nothing until it ends, so one that is stopped this way can simply be taken again.
"""

from collections.abc import Callable
from contextvars import ContextVar
from enum import Enum
from typing import Any, TypeVar

Result = TypeVar("Result")

_hurrying = ContextVar("hurrying", default=False)


class Slow(Enum):
    REASONING = "learning a student's rule, or finding the words behind a warning"
    CLAIM = "checking a claim with the entailment model"
    LONG_MESSAGE = "screening a few paragraphs"
    PAGES = "screening pages of text, which a child's few paragraphs must not wait for"


class NeedsTime(Exception):
    """Its one argument is the kind of slow work that the turn came to."""


def in_a_hurry(turn: Callable[..., Result], *arguments: Any) -> Result:
    """Take a turn, unless it comes to slow work."""
    token = _hurrying.set(True)
    try:
        return turn(*arguments)
    finally:
        _hurrying.reset(token)


def takes_time(work: Slow) -> None:
    if _hurrying.get():
        raise NeedsTime(work)
