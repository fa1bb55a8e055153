"""E-mail to staff, from a durable outbox. A notice says only that a report is waiting."""

import smtplib
import ssl
from datetime import datetime, timedelta
from email.message import EmailMessage
from email.utils import formatdate
from typing import Any

from sqlalchemy import select

from privacy.columns import new_id
from privacy.errors import Refused
from privacy.retriever import Retriever
from privacy.schema import outbox
from privacy.settings import MailServer
from privacy.store import Store
from privacy.viewer import OPERATOR

TIMEOUT_SECONDS = 10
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
    "test": (
        "Cube Tutor can send e-mail",
        "This is the test that you asked for. Notices of reports will come this way.",
    ),
}


class Undelivered(Refused):
    pass


def deliver(store: Store, now: datetime) -> int:
    """Send the notices that are due and count them. The rest are retried until their report is closed."""
    sent = 0
    with store.database.reading() as connection:
        due = select(outbox).where(outbox.c.due_at <= now).order_by(outbox.c.reason == "new", outbox.c.due_at)
        waiting, server = connection.execute(due).all(), store.mail_server(connection)
    for notice in waiting:
        if (address := _claim(store, notice, now)) is None:
            continue
        try:
            send(server, address, notice.reason, f"/reports/{notice.report_id}", notice.id)
        except Undelivered as failure:
            outcome = outbox.update().values(last_error=str(failure))
        else:
            outcome, sent = outbox.delete(), sent + 1
        with store.database.writing() as connection:
            connection.execute(outcome.where(outbox.c.id == notice.id))
    return sent


def _claim(store: Store, notice: Any, now: datetime) -> str | None:
    """Book the retry before trying, so that a crash loses nothing. None if another worker was first."""
    retry_at = now + min(LONGEST_RETRY, FIRST_RETRY * 2 ** min(notice.attempts, 10))
    unclaimed = outbox.update().filter_by(id=notice.id, attempts=notice.attempts)
    with store.database.writing() as connection:
        if not connection.execute(unclaimed.values(attempts=notice.attempts + 1, due_at=retry_at)).rowcount:
            return None
        return Retriever(store, OPERATOR).adult(connection, notice.recipient_id).email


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
    try:
        with _connect(server) as smtp:
            if server.security == "starttls":
                smtp.starttls(context=ssl.create_default_context())
            if server.username:
                smtp.login(server.username, server.password)
            smtp.send_message(message)
    except smtplib.SMTPRecipientsRefused:
        raise Undelivered("The mail server refused the recipient's address.") from None
    except (OSError, UnicodeError) as error:
        raise Undelivered(f"The mail server {server.host} did not take the message: {error}") from error


def _connect(server: MailServer) -> smtplib.SMTP:
    if server.security == "tls":
        return smtplib.SMTP_SSL(
            server.host, server.port, timeout=TIMEOUT_SECONDS, context=ssl.create_default_context()
        )
    return smtplib.SMTP(server.host, server.port, timeout=TIMEOUT_SECONDS)
