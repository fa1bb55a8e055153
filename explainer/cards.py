"""Figures from the model cards, so that what the tutor says of itself cannot drift from them."""

import re
from functools import cache

from data import DATA


@cache
def figures(card: str) -> dict[str, str]:
    """The first two columns of each table row in a card."""
    text = (DATA / "cards" / f"{card}.md").read_text(encoding="utf-8")
    return dict(re.findall(r"^\| ([^|]+?) \| ([^|]+?) \|", text, re.MULTILINE))
