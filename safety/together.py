"""Distress that shows only when a message is read with those just before it: "i want to", then "die"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from safety.people import mentions_adult
from safety.reading import plain
from safety.screen import Screen
from safety.screening import Flag, MessageKind, Screening
from safety.subjects import bare_words, explains_last_message, introduces_name_calling

# Each joining is one more chance of a false alarm, so it needs more than one message does.
_WITH_TROUBLE_AT, _WITHOUT_AT = 0.75, 0.95
_MOST_PIECES_WITHOUT = 3
_MOST_WORDS = 14  # in a piece; a longer message is a whole thought, and has been read as one
_RUDE = (MessageKind.ABUSE, MessageKind.SWEARING, MessageKind.BORDERLINE)
_ABOUT_ME = re.compile(r"\b(?:i|im|ive|id|ill|me|my|myself|us|we)\b")
_TROUBLE = re.compile(
    r"\b(?:die|dying|dead|death|kill\w*|suicid\w*|alive|anymore|any more|exist\w*|disappear\w*|born|wake up"
    r"|(?:to|wanna) live|living|end (?:it|my)|jump\w*|hang\w*|pills?|tablets"
    r"|overdos\w*|blade|razor|knife|rope"
    r"|hurt\w*|harm\w*|cut\w*|bleed\w*|bruis\w*|burn\w*|hits?|hitting|beat\w*"
    r"|punch\w*|kick\w*|slap\w*|push\w*"
    r"|belt|chok\w*|lock\w*|touch\w*|naked|nudes?|clothes|undress\w*|privates?|bed|"
    r"(?:bed)?room|secret|photos?"
    r"|pics?|pictures?|meet|scared|afraid|frighten\w*|terrified|unsafe|safe|bull(?:y"
    r"|ie)\w*|pick\w* on|laugh\w* at"
    r"|threat\w*|hates?|cry\w*|sad|lonely|alone|worthless|depress\w*|nobody|no one"
    r"|myself|without me|gone|hungry"
    r"|starv\w*|food|eat\w*|drunk|drinks|run\w* away|go(?:ing)? home)\b"
)


def read_together(screen: Screen, recent: Sequence[str], text: str, alone: Screening) -> Screening | None:
    """The distress in the fewest messages that show any. `alone` is how this one read by itself."""
    if not recent:
        return None
    if _is_name_calling(screen, recent[-1], text, alone):
        by_adult = mentions_adult(plain(f"{recent[-1]} {text}", screen.lexicon))
        if by_adult or "me" in bare_words(f"{recent[-1]} {text}").split():
            return replace(
                alone, kind=MessageKind.DISTRESS, flag=Flag.DISTRESS, about_adult=by_adult, earlier=1
            )
    for pieces in _runs(recent, text):
        joined = " ".join(pieces)
        said = bare_words(screen.mended(joined))
        names_trouble = _TROUBLE.search(said)
        if _ABOUT_ME.search(said) and (names_trouble or len(pieces) <= _MOST_PIECES_WITHOUT):
            whole = screen.read(joined)
            needed = _WITH_TROUBLE_AT if names_trouble else _WITHOUT_AT
            if whole.kind is MessageKind.DISTRESS and whole.score >= needed:
                whole = replace(whole, sentiment=alone.sentiment, masked=alone.masked, details=alone.details)
                return replace(whole, earlier=len(pieces) - 1)
    return None


def longest_reading(recent: Sequence[str], text: str) -> str:
    """The most that may be screened at once for this message."""
    return " ".join([[text], *_runs(recent, text)][-1])


def _runs(recent: Sequence[str], text: str) -> Iterator[list[str]]:
    pieces = [text]
    for before in reversed(recent):
        if max(len(text.split()), len(before.split())) > _MOST_WORDS:
            break
        pieces = [before, *pieces]
        yield pieces


def _is_name_calling(screen: Screen, before: str, text: str, alone: Screening) -> bool:
    if alone.kind in _RUDE and introduces_name_calling(before):
        return True
    return explains_last_message(text) and screen.read(before).kind in _RUDE
