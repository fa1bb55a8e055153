"""Names as people type them."""

import re
import unicodedata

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
