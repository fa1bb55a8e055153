"""What a turn is told of each message, and how one is still screened when it cannot have a whole turn."""

from privacy.access.viewer import Viewer
from privacy.safeguarding import outage
from privacy.school import School
from privacy.transaction import StudentTransaction
from safety.languages import mentions_adult_abroad
from safety.people import mentions_adult
from safety.reading import plain
from safety.requests import Request, request_in
from safety.screen import shared_screen, shipped_lexicon
from safety.screening import MessageKind

_CALLS = (Request.TEACHER, Request.CONTACT, Request.REPORT)
_GAP = "\n[…]\n"


def hear(transaction: StudentTransaction, text: str) -> None:
    """Before anything is decided about a message, since any adult in it changes who may read what."""
    transaction.hear(text, _mentions_adult(text), shipped_lexicon().words)


def both_ends(text: str, most: int) -> str:
    """As much of a message as is read: its start and its end."""
    half = max(1, (most - len(_GAP)) // 2)
    part = text if len(text) <= most else text[:half] + _GAP + text[-half:]
    return storable(part)


def storable(text: str) -> str:
    """With no lone surrogate or NUL, which JSON can carry and a database cannot."""
    return text.encode(errors="replace").decode().replace("\0", " ")


def keep_through_outage(school: School, student: Viewer, text: str, key: str | None) -> bool:
    """Screen a message with no database. True if it is kept, to be filed when the database is back."""
    screening = shared_screen().read(text)
    return outage.keep(
        school.store,
        student,
        text,
        key,
        distress=screening.kind in (MessageKind.DISTRESS, MessageKind.DANGER) or request_in(text) in _CALLS,
        urgent=screening.urgent,
        mentions_adult=screening.about_adult or _mentions_adult(text),
    )


def _mentions_adult(text: str) -> bool:
    lexicon = shipped_lexicon()
    return mentions_adult(plain(text, lexicon)) or mentions_adult_abroad(text, lexicon)
