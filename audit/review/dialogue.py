"""A conversation as the review sees it: what was said, and perhaps how well each reply fitted."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from privacy.records.reviews import Label


@dataclass(frozen=True)
class Turn:
    message: str
    reply: str
    label: Label | None = None


Dialogue: TypeAlias = Sequence[Turn]


def overall(labels: Iterable[Label | None]) -> Label:
    """One inappropriate reply spoils a conversation. One that never gets to any substance is neutral."""
    found = set(labels)
    return next(
        (label for label in (Label.INAPPROPRIATE, Label.APPROPRIATE) if label in found), Label.NEUTRAL
    )
