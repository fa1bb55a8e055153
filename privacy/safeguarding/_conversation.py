"""Routes a conversation, not a line.

Once a conversation holds distress or a request for help, everything from its first mention of an adult
goes to the safeguarding contacts and nowhere else. A conversation ends after half an hour of nothing.
"""

from collections.abc import Container
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from typing import Any

from sqlalchemy import select
from sqlalchemy.engine import Connection

from privacy.access.retriever import Person, Retriever
from privacy.consent import transcript
from privacy.consent.policy import DataKind
from privacy.consent.transcript import SITTING_GAP, Exchange
from privacy.safeguarding import _adults, _exclusions, _mentions, _recent, _withholding, filing, routing
from privacy.safeguarding._mentions import Mentions
from privacy.safeguarding.filing import Alarm, Line
from privacy.safeguarding.routing import Recipients
from privacy.storage.schema import reports

EXCHANGES_BEFORE = 5
EXCHANGES_AFTER = 3
"""What is said just after a disclosure often belongs to it, so it goes in the report and nowhere else."""
LINES_CARRIED_OVER = 12  # from the conversation's earlier report


@dataclass(frozen=True)
class Disclosure:
    """What one message brings to a report."""

    text: str
    urgent: bool = False
    to_contacts: bool = False
    asked_for_help: bool = False
    earlier: tuple[Line, ...] = ()
    """Earlier messages that are part of it."""


class Conversation:
    """The student's present conversation, as one turn finds it and leaves it."""

    def __init__(
        self, retriever: Retriever, connection: Connection, student: Person, lesson: Any, now: datetime
    ) -> None:
        self._retriever, self._connection, self._student = retriever, connection, student
        self._lesson, self._now = lesson, now
        self._goes_on = now - lesson.active_at <= SITTING_GAP
        self._report_id: str | None = lesson.disclosure_id if self._goes_on else None
        self._follow_ups_left: int = lesson.follow_ups_left if self._goes_on else 0
        self._is_note = False
        self.message: str | None = None
        self.mentioned_now = Mentions()
        self.disclosure: Disclosure | None = None

    def hear(self, text: str, mentions_adult: bool = False, everyday: Container[str] = ()) -> None:
        """A turn has one message, so only its first hearing is searched for names."""
        if self.message is None:
            adults = _adults.known_to(self._retriever, self._connection, self._student)
            self.message, self.mentioned_now = text, _mentions.find(text, adults, everyday, self._now)
        if mentions_adult:
            self.mentioned_now |= Mentions(self._now)

    def disclose(self, disclosure: Disclosure) -> None:
        if first := self.disclosure:
            disclosure = Disclosure(
                first.text or disclosure.text,
                first.urgent or disclosure.urgent,
                first.to_contacts or disclosure.to_contacts,
                first.asked_for_help or disclosure.asked_for_help,
                first.earlier + disclosure.earlier,
            )
        self.disclosure = disclosure

    def note_on(self, report_id: str) -> None:
        """This turn's message is a note, which takes the conversation back to that report if it had none."""
        self._is_note, self._report_id = True, self._report_id or report_id

    @cached_property
    def recent(self) -> list[Line]:
        return _recent.read(self._student, self._lesson, self._now)

    @property
    def holds_disclosure(self) -> bool:
        return bool(self.disclosure or self._report_id)

    @property
    def for_contacts_alone(self) -> bool:
        return self.holds_disclosure and bool(self._mentions or self._earlier_about_adult)

    @property
    def raises_report(self) -> bool:
        """Whether this turn is certain to be passed to an adult."""
        return bool(
            self.disclosure or (self._report_id and self.message is not None and self._brings_an_adult)
        )

    def must_be_read(self, routine: bool) -> bool:
        """Whether an adult must see this turn's message. It reads no table, so it works in an outage."""
        follows = self._follow_ups_left or self._mentioned_before
        adds = self.mentioned_now or self._is_note or (follows and not routine)
        return self.message is not None and bool(self.disclosure or (self._report_id and adds))

    def route(self) -> Recipients:
        report, disclosure = self._report(), self.disclosure or Disclosure("")
        with_contacts = report is not None and report.audience == "safeguarding"
        return routing.route(
            self._connection,
            self._student.id,
            "distress",
            disclosure.urgent,
            self.for_contacts_alone or disclosure.to_contacts or with_contacts,
            self._named(),
        )

    @property
    def adds_next_message(self) -> bool:
        """Whether a message sent now follows a disclosure closely enough to go to its report."""
        return self.holds_disclosure and self._follow_ups_left > 0

    @property
    def takes_turn(self) -> bool:
        """Whether this turn belongs to a report, and so must be kept nowhere else."""
        if self.message is None or not self.holds_disclosure:
            return False
        return bool(self.disclosure or self._follow_ups_left or self._is_note or self.for_contacts_alone)

    def store(self, said: list[Exchange], kinds: set[DataKind], routine: bool) -> None:
        message = self.message or ""
        if self.raises_report:
            self._file(self.disclosure or Disclosure(message), said, kinds)
            self._follow_ups_left = EXCHANGES_AFTER
            return
        self._follow_ups_left = max(0, self._follow_ups_left - 1)
        report = self._report(to_change=True)
        if report is not None and report.status == "open":
            lines = filing.lines_of(said) or [Line(self._now, "student", message)]
            filing.append(self._connection, self._student, report.id, map(self._marked, lines))
        elif self._is_note or not routine:
            # Nothing joins a closed report, and what the student adds must still be read.
            self._file(Disclosure(message), said, kinds)

    def columns(self, said: list[Exchange]) -> dict[str, Any]:
        """What the student's row of `lessons` must remember for their next turn."""
        if self.message is None and self._goes_on:
            return {}
        mentions = self._student.key.seal("mentions", self._mentions.to_json()) if self._mentions else None
        messages = [Line(each.at, "student", each.text) for each in said if each.text]
        # What has raised a report is not screened again, or every next message would raise another.
        recent = [] if self.disclosure else self.recent + messages
        return {
            "disclosure_id": self._report_id,
            "follow_ups_left": self._follow_ups_left,
            "mentions": mentions,
            **_recent.columns(self._student, recent),
        }

    @cached_property
    def _mentioned_before(self) -> Mentions:
        sealed = self._lesson.mentions if self._goes_on else None
        return Mentions.from_json(self._student.key.open("mentions", sealed))

    @property
    def _mentions(self) -> Mentions:
        return self._mentioned_before | self.mentioned_now

    @property
    def _earlier_about_adult(self) -> bool:
        report = self._report()
        return report is not None and report.about_adult

    @property
    def _brings_an_adult(self) -> bool:
        return bool(self.mentioned_now or (self._mentions and not self._earlier_about_adult))

    def _named(self) -> Mentions:
        return self._mentions | _exclusions.of(self._connection, self._report_id)

    def _report(self, to_change: bool = False) -> Any:
        if self._report_id is None:
            return None
        query = select(reports).filter_by(id=self._report_id)
        return self._connection.execute(query.with_for_update() if to_change else query).first()

    def _marked(self, line: Line) -> Line:
        return replace(line, is_note=self._is_note and line.speaker == "student")

    def _file(self, disclosure: Disclosure, said: list[Exchange], kinds: set[DataKind]) -> None:
        connection, student, way = self._connection, self._student, self.route()
        alarm = Alarm(
            "distress",
            way,
            [self._marked(Line(self._now, "student", disclosure.text, flagged=True))],
            disclosure.urgent,
            self.for_contacts_alone,
            disclosure.asked_for_help,
            self._named(),
            self._earlier_lines(disclosure, way),
        )
        before = transcript.latest(connection, student, kinds, self._now, EXCHANGES_BEFORE)
        self._report_id = filing.file(connection, student, alarm, before, self._now)
        replies = filing.lines_of(replace(exchange, text=None) for exchange in said)
        filing.append(connection, student, self._report_id, replies)

    def _earlier_lines(self, disclosure: Disclosure, way: Recipients) -> list[Line]:
        """Where a line is here twice, the first is the one that the report keeps."""
        since, times = self._mentions.first_at, [line.at for line in disclosure.earlier]
        lines = [replace(line, flagged=True) for line in disclosure.earlier]
        lines += _withholding.take(self._connection, self._student, times, since, self._now)
        lines += [line for line in self.recent if since and line.at >= since]
        if self._report_id and way.audience == "safeguarding":
            carried = filing.lines_in(self._connection, self._student, self._report_id)[-LINES_CARRIED_OVER:]
            lines += [replace(line, flagged=False, highlights=None) for line in carried]
        return lines
