"""Which adults a student's words speak of."""

import difflib
import re
from collections.abc import Container, Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

from anyascii import anyascii

TITLE = re.compile(r"mr|mrs|ms|mx|miss|mister|missus|dr|doctor|sir|madam|coach|prof|professor")
_CUBE_WORDS = "white yellow red orange green blue cross daisy turn edge corner right left front back side"
_SMALL_WORDS = "will may can do an so to he she me the and of de la le el al van von der bin"
NEVER_ALONE = frozenset(f"{_CUBE_WORDS} {_SMALL_WORDS}".split())
"""Names that are also the words of every lesson. They count only after a title or in a full name."""
OWN_TEACHER = re.compile(r"\b(?:my|our|the) (?:\w+ )?teachers?\b")
LIKENESS = 0.8  # of a misspelt name after a title


class KnownAdult(NamedTuple):
    id: str
    name: str
    is_close: bool
    """The student's teacher or parent, or a safeguarding contact, for whom even a doubtful match counts."""
    teaches: bool = False


@dataclass(frozen=True)
class Mentions:
    first_at: datetime | None = None
    """When an adult was first spoken of, by name or not."""
    certain: frozenset[str] = frozenset()
    doubtful: frozenset[str] = frozenset()
    """Such as a first name, which a classmate may share."""

    def __bool__(self) -> bool:
        return self.first_at is not None

    def __or__(self, other: "Mentions") -> "Mentions":
        first_at = min(filter(None, (self.first_at, other.first_at)), default=None)
        certain = self.certain | other.certain
        return Mentions(first_at, certain, (self.doubtful | other.doubtful) - certain)

    def unnamed(self, ids: list[str]) -> list[str]:
        """Those who are not named. A doubtful match never rules out the last of them."""
        left = [each for each in ids if each not in self.certain]
        return [each for each in left if each not in self.doubtful] or left

    def to_json(self) -> list[Any]:
        return [self.first_at and self.first_at.isoformat(), sorted(self.certain), sorted(self.doubtful)]

    @classmethod
    def from_json(cls, stored: list[Any] | None) -> "Mentions":
        first_at, certain, doubtful = stored or (None, (), ())
        return cls(
            datetime.fromisoformat(first_at) if first_at else None, frozenset(certain), frozenset(doubtful)
        )


def find(text: str, adults: Iterable[KnownAdult], everyday: Container[str], at: datetime) -> Mentions:
    """The adults whom a message names. A name among the `everyday` words needs more than itself."""
    message = _Message(text)
    says_teacher = OWN_TEACHER.search(message.line)
    certain, doubtful = set(), set()
    for adult in adults:
        if not (name := _name_parts(adult.name)):
            continue
        if message.surely_names(name, everyday):
            certain.add(adult.id)
        elif (adult.teaches and says_teacher) or (adult.is_close and message.may_name(name, everyday)):
            doubtful.add(adult.id)
    return Mentions(at if certain or doubtful else None, frozenset(certain), frozenset(doubtful))


class _Message:
    def __init__(self, text: str) -> None:
        plain = _plain(text)
        words = re.findall("[a-z]+", plain.lower())
        self.line = f" {' '.join(words)} "
        self._words = _with_stems(words) - NEVER_ALONE
        self._capitalised = _with_stems(
            word.lower() for word in re.findall(r"(?<=[a-z,] )[A-Z][a-z]+", plain)
        )
        self._titled = _with_stems(
            [word for title, word in pairwise(words) if TITLE.fullmatch(title)]
            + re.findall(r"\b(?=mrs?([a-z]{3,}))", self.line)
        )

    def surely_names(self, name: tuple[str, ...], everyday: Container[str]) -> bool:
        surname = name[-1]
        if surname in self._titled or self._titled.intersection(name) - NEVER_ALONE:
            return True
        if len(name) > 1 and re.search(f" {name[0]} {surname}s? ", self.line):
            return True
        return surname in self._words and (surname not in everyday or surname in self._capitalised)

    def may_name(self, name: tuple[str, ...], everyday: Container[str]) -> bool:
        surname = name[-1]
        if surname in self._words or surname[0] in self._titled:
            return True
        if any(part in self._words and (part not in everyday or part in self._capitalised) for part in name):
            return True
        unusual = [word for word in self._words if word[0] == surname[0] and word not in everyday]
        return bool(difflib.get_close_matches(surname, [*self._titled, *unusual], 1, LIKENESS))


def _plain(text: str) -> str:
    """Without accents or apostrophes, which children leave out."""
    return anyascii(text).replace("'", "")


def _with_stems(words: Iterable[str]) -> set[str]:
    return {form for word in words for form in (word, word.removesuffix("s")) if form}


@lru_cache(maxsize=4096)
def _name_parts(name: str) -> tuple[str, ...]:
    return tuple(word for word in re.findall("[a-z]{2,}", _plain(name).lower()) if not TITLE.fullmatch(word))
