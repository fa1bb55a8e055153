"""Everything the tutor says comes from data/templates, where a teacher can read it."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from data import DATA, read_yaml


@cache
def _page(name: str) -> dict[str, Any]:
    return read_yaml(DATA / "templates" / f"{name}.yml")


@cache
def entry(key: str) -> Any:
    """What is written under a key: "steps.hold" is `hold` in steps.yml, and "steps" is all of it."""
    page, *path = key.split(".")
    found = _page(page)
    for part in path:
        found = found[part]
    return found


def say(key: str, /, **values: object) -> str:
    """The template under a key, with its {gaps} filled."""
    return wordings(key)[0].format(**values)


def wordings(key: str, manner: str = "say") -> list[str]:
    """The ways to say one thing.

    An entry is a template, or a list of them to take in turn, or a mapping that has one of those under
    `say`, and perhaps others for a student who wants things said `simply` or `briefly`.
    """
    found = entry(key)
    if isinstance(found, dict):
        found = found.get(manner) or found["say"]
    return found if isinstance(found, list) else [found]


def listed(items: Sequence[str], joint: str = "and") -> str:
    """Items as a sentence lists them: "red, green and blue"."""
    if len(items) < 2:
        return "".join(items)
    return say(f"words.{joint}", first=", ".join(items[:-1]), last=items[-1])


def counted(number: int, noun: str) -> str:
    """A number with its noun: "1 turn", "3 turns"."""
    singular, plural = entry(f"words.nouns.{noun}")
    return f"{number} {singular if number == 1 else plural}"
