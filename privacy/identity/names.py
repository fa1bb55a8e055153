"""Names as people type them."""

import re
import unicodedata

from anyascii import anyascii

from privacy.errors import Refused
from privacy.settings import EMAIL

LONGEST_NAME = 100
LONGEST_CLASS_NAME = 60
LONGEST_NICKNAME = 40
_JOINERS = "\u200c\u200d"  # invisible, but Persian, Indic scripts and emoji are spelled with them


def tidy(text: str) -> str:
    """One line with single spaces and no control characters."""
    line = " ".join(unicodedata.normalize("NFC", text).split())
    if line.isprintable():
        return line
    return " ".join("".join(filter(_is_visible, line)).split())


def _is_visible(character: str) -> bool:
    return character in _JOINERS or unicodedata.category(character) not in ("Cc", "Cf", "Cs")


def fold(text: str) -> str:
    """The form in which two spellings of a name are compared."""
    return unicodedata.normalize("NFKC", tidy(text)).casefold().replace("’", "'")


def is_spelling_of(name: str, other: str) -> bool:
    """Whether one has all the words of the other, accents aside, as Zoe Hart-Jones has of Zoë Hart."""
    shorter, longer = sorted((_words(name), _words(other)), key=len)
    return fold(name) == fold(other) or (len(shorter) > 1 and shorter <= longer)


def could_be_one_person(name: str, other: str) -> bool:
    """For two names with one school number: whether they share a word. A person has to judge."""
    return fold(name) == fold(other) or not _words(name).isdisjoint(_words(other))


def _words(name: str) -> set[str]:
    return set(re.findall("[a-z']{2,}", anyascii(name).lower()))


def checked_name(text: str, what: str = "name", longest: int = LONGEST_NAME) -> str:
    name = tidy(text)
    if not name.strip(_JOINERS):
        raise Refused(f"Please type a {what}.")
    if len(name) > longest:
        raise Refused(f"That {what} has {len(name)} characters. Please keep it to {longest}.")
    return name


def checked_email(text: str) -> str:
    """An e-mail address, or nothing."""
    address = tidy(text)
    if address and not (re.fullmatch(EMAIL, address) and len(address) < 255):
        raise Refused(f"“{address[:80]}” does not look like an e-mail address.")
    return address
