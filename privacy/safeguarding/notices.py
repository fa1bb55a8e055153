"""Notices to staff by e-mail and webhook, from a durable outbox. Each says only that a report is waiting."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta
from email.message import EmailMessage
from email.utils import formatdate
from functools import partial
from typing import Any

from sqlalchemy import select
from sqlalchemy.engine import Connection

from privacy.access.retriever import Person, Retriever
from privacy.access.viewer import OPERATOR
from privacy.errors import Undelivered as Undelivered
from privacy.safeguarding import _smtp, _webhooks
from privacy.safeguarding._smtp import TIMEOUT_SECONDS as TIMEOUT_SECONDS
from privacy.settings import MailServer
from privacy.storage.columns import new_id
from privacy.storage.schema import outbox
from privacy.storage.store import Store

_AT_ONCE = 3  # connections, the most that Microsoft 365 allows one mailbox
_LEASE = timedelta(seconds=_smtp.SECONDS_TO_ACKNOWLEDGE + 60)
"""How long other workers leave a notice to the one that is sending it."""
FIRST_RETRY = timedelta(minutes=1)
LONGEST_RETRY = timedelta(minutes=10)
WORDING = {
    "new": ("A Cube Tutor report is waiting for you", "A report about a student is waiting for you."),
    "urgent": (
        "Urgent: a Cube Tutor safeguarding report",
        "A student may need help now. Please read the report at once.",
    ),
    "escalated": (
        "Urgent: nobody has acknowledged a Cube Tutor safeguarding report",
        "The first safeguarding contact has not acknowledged a report. Please read it at once.",
    ),
    "unassigned": (
        "Urgent: a Cube Tutor safeguarding report has nobody to read it",
        "No safeguarding contact can read a report that is waiting. Please name another contact at once.",
    ),
    "unfiled": (
        "Urgent: Cube Tutor cannot store a safeguarding report",
        "A student may need help now, and Cube Tutor cannot write to its database. Their message is kept, "
        "and its report will appear once the database works. Please tell whoever runs the server at once, "
        "and ask teachers to check on students who are using Cube Tutor.",
    ),
    "test": (
        "Cube Tutor can send e-mail",
        "This is the test that you asked for. Notices of reports will come this way.",
    ),
}


def deliver(store: Store, now: datetime) -> int:
    """Send the notices that are due and count them. The rest are retried until their report is closed."""
    with store.database.reading() as connection:
        due = select(outbox).where(outbox.c.due_at <= now).order_by(outbox.c.reason == "new", outbox.c.due_at)
        waiting, server = connection.execute(due).all(), store.mail_server(connection)
    began = time.monotonic()

    def clock() -> datetime:
        return now + timedelta(seconds=time.monotonic() - began)

    with ThreadPoolExecutor(_AT_ONCE) as senders:
        return sum(senders.map(partial(_deliver_one, store, server, clock), waiting))


def tell(server: MailServer | None, person: Person, reason: str, notice_id: str) -> None:
    """Without the outbox, for when there is no database. Either channel is enough."""
    channels = _channels(server, person, reason, "/reports", notice_id)
    if len(failures := _try_each(channels)) == len(channels):
        raise Undelivered(" ".join(failures.values()))


def _deliver_one(store: Store, server: MailServer | None, clock: Callable[[], datetime], notice: Any) -> bool:
    if (person := _claim(store, notice, clock())) is None:
        return False
    path = "/admin/people" if notice.reason == "unassigned" else f"/reports/{notice.report_id}"
    channels = _channels(server, person, notice.reason, path, notice.id)
    # A channel that has had the notice is not sent it again while the other is retried.
    failures = _try_each({name: each for name, each in channels.items() if not getattr(notice, name)})
    outcome = outbox.delete()
    if failures:
        retry_at = clock() + min(LONGEST_RETRY, FIRST_RETRY * 2 ** min(notice.attempts, 10))
        done = dict.fromkeys(channels.keys() - failures.keys(), True)
        outcome = outbox.update().values(last_error=" ".join(failures.values()), due_at=retry_at, **done)
    with store.database.writing() as connection:
        connection.execute(outcome.where(outbox.c.id == notice.id))
    return not failures


def _claim(store: Store, notice: Any, now: datetime) -> Person | None:
    """Book a retry before trying, so that a crash loses nothing. None if another worker was first."""
    unclaimed = outbox.update().filter_by(id=notice.id, attempts=notice.attempts)
    with store.database.writing() as connection:
        if not connection.execute(
            unclaimed.values(attempts=notice.attempts + 1, due_at=now + _LEASE)
        ).rowcount:
            return None
        return Retriever(store, OPERATOR).adult(connection, notice.recipient_id)


def _channels(
    server: MailServer | None, person: Person, reason: str, path: str, notice_id: str
) -> dict[str, Callable[[], None]]:
    """By the column of the outbox that records each. Someone with neither gets mail's reason for failing."""
    channels: dict[str, Callable[[], None]] = {}
    if person.webhook:
        channels["posted"] = partial(_webhooks.post, person.webhook)
    if (server and person.email) or not channels:
        channels["mailed"] = partial(send, server, person.email, reason, path, notice_id)
    return channels


def _try_each(channels: dict[str, Callable[[], None]]) -> dict[str, str]:
    failures = {}
    for name, attempt in channels.items():
        try:
            attempt()
        except Undelivered as failure:
            failures[name] = str(failure)
    return failures


def retry_now(connection: Connection, now: datetime) -> None:
    """After a change to how someone is reached, what has failed need not wait for its next try."""
    connection.execute(outbox.update().where(outbox.c.last_error.is_not(None)).values(due_at=now, attempts=0))


def send(server: MailServer | None, address: str, reason: str, path: str = "/", notice_id: str = "") -> None:
    if server is None:
        raise Undelivered("No mail server has been set.")
    if not address:
        raise Undelivered("The person to be told has no e-mail address.")
    subject, body = WORDING[reason]
    message = EmailMessage()
    message["From"], message["To"], message["Subject"] = server.sender, address, subject
    # A retry has the same id, so a mailbox that gets both shows one.
    message["Date"], message["Message-ID"] = (
        formatdate(),
        f"<{notice_id or new_id()}@{server.sender.split('@')[1]}>",
    )
    message.set_content(f"{body}\n\n{server.site_url.rstrip('/')}{path}\n")
    _smtp.send(server, message)
