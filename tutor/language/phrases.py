"""Set phrases: buttons' labels, the commonest short requests, and the glossary's terms."""

import re
from functools import cache

from explainer.phrasebook import entry
from tutor.language.spelling import mended, nearest

_POLITE = re.compile(
    r"^(?:(?:ok|okay|so|um|oh|now|please|pls|plz|just|(?:can|could|will) (?:you|u)) )+"
    r"|(?: (?:please|pls|plz|now|then))+$"
)


def bare(text: str) -> str:
    """Only the words, mended."""
    return " ".join(re.findall(r"\w+", mended(text).replace("a*", "a star")))


def intent_of_phrase(text: str) -> str | None:
    words = bare(text)
    return _phrases().get(words) or _phrases().get(_POLITE.sub("", words))


def label(intent: str) -> str | None:
    """What the intent's button says, if it has one."""
    return next(iter(entry("requests").get(intent, ())), None)


def terms_in(text: str) -> list[str]:
    """The glossary entries that a text names, in order. "Half turn" is one term, not two."""
    words = [nearest(word, _term_words()) or word for word in bare(text).split()]
    return list(dict.fromkeys(_terms()[found] for found in _term_pattern().findall(" ".join(words))))


def is_term(text: str) -> bool:
    words = " ".join(nearest(word, _term_words()) or word for word in bare(text).split())
    return bool(_term_pattern().fullmatch(words))


@cache
def _phrases() -> dict[str, str]:
    return {bare(phrase): intent for intent, phrases in entry("requests").items() for phrase in phrases}


@cache
def _terms() -> dict[str, str]:
    return {form: key for key in entry("glossary") for form in key.split(", ")}


@cache
def _term_words() -> frozenset[str]:
    return frozenset(word for form in _terms() for word in form.split())


@cache
def _term_pattern() -> re.Pattern[str]:
    return re.compile(rf"\b({'|'.join(sorted(_terms(), key=len, reverse=True))})(?:s|es|ing)?\b")
