"""While the database cannot be written: keep each disclosure, tell an adult, and file it on recovery."""

import logging
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from weakref import WeakKeyDictionary

from privacy.access.retriever import Person, Retriever
from privacy.access.viewer import OPERATOR, Role, Viewer
from privacy.clock import utc_now
from privacy.errors import Busy, StorageError, Undelivered
from privacy.safeguarding import _mentions, notices
from privacy.safeguarding._mentions import KnownAdult
from privacy.safeguarding._unfiled import Unfiled
from privacy.settings import MailServer
from privacy.storage.columns import new_id
from privacy.storage.schema import people
from privacy.storage.store import Store
from privacy.transaction import _file_unfiled, _hash_key

RETRY = timedelta(seconds=30)

log = logging.getLogger("cubetutor")


@dataclass
class _Notifier:
    """What this process last knew of how to reach an adult, and whom it has reached in this outage."""

    server: MailServer | None = None
    staff: list[Person] = field(default_factory=list)
    told: set[tuple[str, str]] = field(default_factory=set)
    retry_at: datetime | None = None


_NOTIFIERS: WeakKeyDictionary[Store, _Notifier] = WeakKeyDictionary()


def keep(
    store: Store,
    student: Viewer,
    text: str,
    key: str | None,
    *,
    distress: bool,
    urgent: bool,
    mentions_adult: bool,
) -> bool:
    """Keep a message that no turn could read, if it is distress or follows some. True if it was kept."""
    if not (distress or store.unfiled.of(student.id)):
        return False
    message_id = store.index("request", f"{_hash_key(key)}/{text}") if key else new_id()
    return store.unfiled.keep(
        Unfiled(student.id, message_id, utc_now(), text, distress, urgent, mentions_adult)
    )


def recover(store: Store, now: datetime) -> None:
    """File whatever waits. It has a thread of its own, since a locked database makes it wait."""
    for student_id in store.unfiled.students():
        with suppress(StorageError, Busy):
            _file_unfiled(Retriever(store, Viewer(student_id, Role.STUDENT)))


def warn(store: Store, now: datetime) -> int:
    """Tell an adult, once for each student, of what still waits. Returns how many were told."""
    notifier = _NOTIFIERS.setdefault(store, _Notifier())
    with suppress(StorageError), store.database.reading() as connection:
        wanted = people.c.safeguarding_rank.is_not(None) | (people.c.role == Role.ADMIN)
        notifier.staff = Retriever(store, OPERATOR).adults(connection, wanted)
        notifier.server = store.mail_server(connection)
    waiting = store.unfiled.students()
    notifier.told = {each for each in notifier.told if each[0] in waiting}
    if notifier.retry_at and now < notifier.retry_at:
        return 0
    return sum(_warn_about(notifier, store.unfiled.of(student_id), now) for student_id in waiting)


def _warn_about(notifier: _Notifier, messages: list[Unfiled], now: datetime) -> bool:
    for person in _recipients(notifier.staff, messages, now):
        pair = messages[0].student_id, person.id
        if pair in notifier.told:
            return False
        try:
            notices.tell(notifier.server, person, "unfiled", f"{messages[0].id[:20]}.{person.id}")
        except Undelivered as failure:
            log.error("An adult could not be told of a disclosure that waits for the database. %s", failure)
        else:
            notifier.told.add(pair)
            return True
    notifier.retry_at = now + RETRY
    return False


def _recipients(staff: list[Person], messages: list[Unfiled], now: datetime) -> list[Person]:
    """Whom to try, in order: the contacts who are not named, then the admins, who can mend the server."""
    if not messages:
        return []
    adults = [KnownAdult(person.id, person.name, is_close=True) for person in staff]
    named = _mentions.find(". ".join(each.text for each in messages), adults, (), now)
    in_order = {each.id: each for each in sorted(staff, key=lambda person: person.safeguarding_rank or 3)}
    return [in_order[person_id] for person_id in named.unnamed(list(in_order))]
