"""What only an admin does: settings, the mail server, the data policy and unanswered questions."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime

from sqlalchemy import func, select

from privacy.access import rules
from privacy.access.retriever import Purpose, Scoped
from privacy.access.viewer import Role
from privacy.clock import utc_now
from privacy.consent import _deletion
from privacy.consent.history import Published as Published
from privacy.consent.policy import DataKind, Policy, Terms
from privacy.errors import Conflict, Refused
from privacy.identity.names import tidy
from privacy.safeguarding import notices, routing
from privacy.settings import MailServer, Settings
from privacy.storage.schema import outbox, people, reports, unknown_questions

RECENT_QUESTIONS = 200


@dataclass(frozen=True)
class UnknownQuestion:
    """Shown without its student's name, which a reviewer does not need."""

    id: str
    text: str
    at: datetime


@dataclass(frozen=True)
class Readiness:
    """Whether a report would reach an adult."""

    has_contact: bool
    mail_server: MailServer | None
    unsent: int
    last_error: str | None
    unreachable: list[str] = field(default_factory=list)
    """The names of the contacts who have neither an e-mail address nor a webhook."""
    unassigned: int = 0
    """Open reports that no contact may read."""


class Administration(Scoped):
    def change_settings(self, **changes: object) -> None:
        self._retriever.require(Role.ADMIN)
        with self._transaction() as connection:
            self._store.configure(
                connection, Settings.checked(self._store.settings(connection).dict() | changes)
            )

    def set_mail_server(self, **fields: object) -> None:
        """An empty password or client secret keeps the stored one, only for the same server and log-in."""
        self._retriever.require(Role.ADMIN)
        server = MailServer.checked(fields)
        with self._transaction() as connection:
            server = _with_saved_secret(server, self._store.mail_server(connection))
            _check_log_in(server)
            self._store.configure(connection, server)
            notices.retry_now(connection, utc_now())

    def send_test_notice(self) -> None:
        self._retriever.require(Role.ADMIN)
        with self._store.database.reading() as connection:
            server, me = self._store.mail_server(connection), self._retriever.me(connection)
        notices.send(server, me.email, "test")

    def readiness(self) -> Readiness:
        self._retriever.require(Role.ADMIN)
        with self._store.database.reading() as connection:
            failing = select(func.count(), func.max(outbox.c.last_error)).where(
                outbox.c.last_error.is_not(None)
            )
            unsent, last_error = connection.execute(failing).one()
            contacts = self._retriever.adults(connection, people.c.safeguarding_rank.is_not(None))
            unassigned = select(func.count(reports.c.id)).filter_by(
                status="open", audience="safeguarding", told=routing.Told.NOBODY.value
            )
            return Readiness(
                bool(contacts),
                self._store.mail_server(connection),
                unsent,
                last_error,
                [contact.name for contact in contacts if not (contact.email or contact.webhook)],
                connection.scalar(unassigned.where(~rules.reports_closed_to(self._viewer))),
            )

    def policies(self) -> list[Published]:
        """Every version, newest first."""
        self._retriever.require(Role.ADMIN)
        with self._store.database.reading() as connection:
            return list(reversed(self._store.history(connection).versions))

    def notices_needed(self, changes: Mapping[DataKind, Terms]) -> dict[DataKind, datetime]:
        """The kinds for which publishing this would start a notice to families, and when it would end."""
        self._retriever.require(Role.ADMIN)
        with self._store.database.reading() as connection:
            history, now = self._store.history(connection), utc_now()
        revised, running = history.latest.revised(changes), history.under_notice(now)
        ends = {kind: history.notice_ends(kind, revised, now) for kind in DataKind}
        return {kind: at for kind, at in ends.items() if at and at != running.get(kind)}

    def publish_policy(
        self, changes: Mapping[DataKind, Terms], note: str, based_on: int | None = None
    ) -> Policy:
        self._retriever.require(Role.ADMIN)
        with self._store.database.lock("policy"), self._transaction() as connection:
            current = self._store.policy(connection)
            if based_on not in (None, current.version):
                raise Conflict(
                    f"Another admin has just published version {current.version}. Reload to see it."
                )
            revised = current.revised(changes)
            if revised.terms == current.terms:
                raise Refused("Nothing has changed, so there is no new version to publish.")
            self._store.publish(connection, revised, tidy(note))
            changed = [kind for kind in DataKind if revised.terms[kind] != current.terms[kind]]
            _deletion.enforce(self._store, connection, utc_now(), kinds=changed)
        self._store.database.scrub()
        return revised

    def questions(self) -> list[UnknownQuestion]:
        self._retriever.require(Role.ADMIN)
        with self._transaction() as connection:
            recent = select(unknown_questions).order_by(unknown_questions.c.at.desc()).limit(RECENT_QUESTIONS)
            rows = connection.execute(recent).all()
            askers = self._retriever.students(
                connection, Purpose.QUESTION, people.c.id.in_({row.student_id for row in rows})
            )
            keys = {each.id: each.key for each in askers}
            agreements = {each.id: self._retriever.agreement(connection, each) for each in askers}
            return [
                UnknownQuestion(row.id, keys[row.student_id].open("question", row.text), row.at)
                for row in rows
                if row.student_id in keys
                and DataKind.TEXT in agreements[row.student_id].shown(Role.ADMIN, row.at)
            ]

    def drop_question(self, question_id: str) -> None:
        self._retriever.require(Role.ADMIN)
        with self._transaction() as connection:
            connection.execute(unknown_questions.delete().filter_by(id=question_id))


def _with_saved_secret(server: MailServer, old: MailServer | None) -> MailServer:
    """Only the secret that is in use is stored."""
    used, unused = ("client_secret", "password") if server.tenant else ("password", "client_secret")
    log_in = {"host", "username", "tenant", "client_id"}
    saved = getattr(old, used) if old and old.dict(include=log_in) == server.dict(include=log_in) else ""
    return server.copy(update={used: getattr(server, used) or saved, unused: ""})


def _check_log_in(server: MailServer) -> None:
    if (server.tenant or server.client_id) and not (
        server.tenant and server.client_id and server.client_secret
    ):
        raise Refused(
            "For Microsoft 365, give all three: the tenant ID, the client ID and the client secret."
        )
    if (server.username or server.tenant) and server.security == "none":
        raise Refused("Security: choose STARTTLS or TLS, so that the password is not sent in the clear.")
