"""One student's turn as a unit of work: read as needed, buffer the writes, commit them together."""

import hashlib
from collections.abc import Collection, Container, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import asdict, replace
from datetime import datetime, timedelta
from functools import cached_property
from typing import Any, NamedTuple

from sqlalchemy import bindparam, func, select
from sqlalchemy.engine import Connection

from privacy.access.retriever import Retriever
from privacy.classroom.controls import ClassCube, Controls, controls_for
from privacy.clock import utc_now
from privacy.consent import _retries, transcript
from privacy.consent.policy import DataKind
from privacy.consent.transcript import SITTING_GAP, Exchange
from privacy.errors import Busy, KeptForLater, KeyReused, NotFound, StorageError
from privacy.progress import GameRecord, Progress, Summary, Totals, read_progress, read_totals, summarise
from privacy.safeguarding import _withholding, filing
from privacy.safeguarding._conversation import EXCHANGES_AFTER as EXCHANGES_AFTER
from privacy.safeguarding._conversation import EXCHANGES_BEFORE, Conversation, Disclosure
from privacy.safeguarding._mentions import Mentions
from privacy.safeguarding._unfiled import Unfiled
from privacy.safeguarding.filing import Alarm, Line
from privacy.safeguarding.routing import Told, responsible_for, route
from privacy.settings import Settings
from privacy.storage import statements
from privacy.storage.columns import new_id
from privacy.storage.database import as_storage_error, upsert
from privacy.storage.schema import (
    answers,
    games,
    lessons,
    report_messages,
    reports,
    strikes,
    unknown_questions,
)
from privacy.study import _standing

STRIKES_EXPLAINED = SITTING_GAP
"""How far back distress can explain a strike."""
KEY_REUSED = (
    "That Idempotency-Key was used for a different request, so this one was not read. Send it with a new key."
)
_KEY_SPENT = "A request with that Idempotency-Key was already carried out, and its reply is no longer kept."

# Building a statement costs several times what running it does, so those of every turn are built once.
_ME = bindparam("me")
_GAME = select(games).filter_by(student_id=_ME, id=bindparam("game_id"))
_SAVE_LESSON = lessons.update().filter_by(student_id=_ME)
_STRIKES = (
    select(strikes)
    .filter_by(student_id=_ME, taken_back=False)
    .where(strikes.c.at > bindparam("since"))
    .order_by(strikes.c.at, strikes.c.id)
)


class LatestReport(NamedTuple):
    """What a student may be told of their own report."""

    told: Told
    is_open: bool
    about_adult: bool
    """If so, it can never be shared with parents."""
    shared_with_parents: bool
    in_this_conversation: bool


@contextmanager
def open_transaction(
    retriever: Retriever, now: datetime | None, idempotency_key: str | None, request: str | None = None
) -> Iterator["StudentTransaction"]:
    _file_unfiled(retriever)  # first, since it decides who may read what is said next
    with retriever.store.database.lock(retriever.viewer.id) as connection:
        # The clock is read under the lock, so that the times of a student's turns follow their order.
        transaction = StudentTransaction(retriever, connection, now or utc_now(), idempotency_key, request)
        try:
            yield transaction
            if transaction.replay is None and not transaction._conversation.must_be_read(
                transaction._is_routine
            ):
                retriever.store.database.require_room()
            transaction._commit()
        except Exception as error:
            failure = error if isinstance(error, StorageError | Busy) else as_storage_error(error)
            if failure and transaction._keep_for_later():
                raise KeptForLater(str(failure)) from error
            raise


def _file_unfiled(retriever: Retriever) -> None:
    """Store, each as a turn of its own, the student's messages that were kept through an outage."""
    store = retriever.store
    for message in store.unfiled.of(retriever.viewer.id):
        # If there is no such student, a restore or an erasure has removed them, and no key to seal it with.
        with suppress(NotFound), store.database.lock(message.student_id) as connection:
            StudentTransaction(retriever, connection, message.at, None)._file(message)
        store.unfiled.discard(message)


def _hash_key(idempotency_key: str | None) -> str | None:
    return idempotency_key and hashlib.sha256(idempotency_key.encode(errors="replace")).hexdigest()


class StudentTransaction:
    def __init__(
        self,
        retriever: Retriever,
        connection: Connection,
        now: datetime,
        idempotency_key: str | None,
        request: str | None = None,
    ) -> None:
        self.now = now
        self._retriever = retriever
        self._connection = connection
        self._key_hash = _hash_key(idempotency_key)
        self._request = request
        self._student, self._stored = retriever.own_lesson(connection)
        self.nickname = self._student.name
        self.lesson: dict[str, Any] | None = self._student.key.open("lesson", self._stored.state)
        self._lesson_changes: dict[str, Any] = {}
        self._games: dict[str, GameRecord] = {}
        self._exchanges: list[Exchange] = []
        self._new_strikes: list[Line] = []
        self._alarms: list[Alarm] = []
        self._questions: list[str] = []
        self._answer: bytes | None = None
        self._conversation = Conversation(retriever, connection, self._student, self._stored, now)
        self._routine = False
        self._set_aside: list[Line] = []
        self._withheld: set[datetime] = set()

    @cached_property
    def settings(self) -> Settings:
        return self._retriever.store.settings(self._connection)

    def allows(self, kind: DataKind) -> bool:
        return DataKind(kind) in self._kinds

    @cached_property
    def replay(self) -> dict[str, Any] | None:
        """The answer already given under this idempotency key."""
        if (given := self._answer_under(self._key_hash)) is None:
            return None
        if given.result is None:
            raise KeyReused(_KEY_SPENT)
        if self._request_hash and given.request_hash not in (None, self._request_hash):
            raise KeyReused(KEY_REUSED)
        return self._student.key.open("answer", given.result)

    def answer(self, result: dict[str, Any]) -> None:
        if self._key_hash:
            self._answer = self._student.key.seal("answer", result)

    def save_lesson(self, state: dict[str, Any] | None, progress: Progress) -> None:
        self.lesson, self._progress = state, progress
        self._lesson_changes["state"] = self._student.key.seal("lesson", state)
        self._lesson_changes["progress"] = self._student.key.seal("progress", vars(progress))

    def record_game(
        self,
        game_id: str,
        started_at: datetime,
        finished_at: datetime | None = None,
        won: bool = False,
        turns: int = 0,
    ) -> None:
        self._games[game_id] = GameRecord(started_at, finished_at, won, turns)

    def summary(self) -> Summary:
        return summarise(self._student, self._totals(), self._progress)

    @cached_property
    def controls(self) -> Controls:
        return controls_for(self._connection, self._student.id, self.now)

    @property
    def class_cube(self) -> ClassCube | None:
        return self.controls.sent

    def raise_hand(self, is_up: bool = True) -> None:
        """For help with the cube. It is no report, and shows on the teacher's class screen alone."""
        self._lesson_changes["hand_raised_at"] = self.now if is_up else None

    @cached_property
    def closed_because(self) -> str | None:
        """Why the tutor does not teach this student just now. Their messages are screened all the same."""
        me, may_take_part = self._student.id, self.controls.has_a_study
        if may_take_part and (for_a_study := _standing.closure(self._connection, me, self.now)):
            return for_a_study
        return "class_paused" if self.controls.paused else None

    def hear(self, exact_text: str, mentions_adult: bool, everyday: Container[str] = ()) -> None:
        """Take in this turn's message, before anything is decided about it.

        It looks for the names of staff and parents itself. A name that is one of the `everyday` words
        needs a title or a capital to count for certain.
        """
        self._conversation.hear(exact_text, mentions_adult, everyday)

    @property
    def recent_messages(self) -> list[Line]:
        """The last few before this turn's, masked and oldest first, back to the last that raised a report."""
        return list(self._conversation.recent)

    def record_exchange(
        self, text: str, reply: str, intent: str | None, flag: str | None, routine: bool = False
    ) -> None:
        """`routine` is talk about the cube, for which no adult is called back to a closed report."""
        self._conversation.hear(text)
        self._routine = routine
        self._exchanges.append(Exchange(self.now, text, reply, intent, flag))

    def keep_unknown_question(self, text: str) -> None:
        self._questions.append(text)

    @property
    def strikes(self) -> int:
        return len(self._active_strikes)

    @property
    def last_strike_text(self) -> str | None:
        """None also if its words belong to a disclosure, since an adult at home may know the password."""
        last = self._active_strikes[-1] if self._active_strikes else None
        return last.text if last and last.at not in self._withheld else None

    @property
    def recent_strikes(self) -> list[Line]:
        """Those that distress in this turn could explain, oldest first."""
        return [
            each for each in self._active_strikes if timedelta() < self.now - each.at <= STRIKES_EXPLAINED
        ]

    def add_strike(self, text: str) -> int:
        self._conversation.hear(text)
        strike = Line(self.now, "student", text, flagged=True)
        self._active_strikes.append(strike)
        self._new_strikes.append(strike)
        return self.strikes

    def report_abuse(self) -> Told:
        if self._conversation.for_contacts_alone:
            return self._disclose(Disclosure(self._active_strikes[-1].text))
        latest = self._active_strikes[-self.settings.strike_limit :]
        way = route(self._connection, self._student.id, "abuse", urgent=False, about_adult=False)
        self._alarms.append(Alarm("abuse", way, [each for each in latest if each.at not in self._withheld]))
        return way.told

    def report_distress(
        self, exact_text: str, urgent: bool, about_adult: bool, together_with: Sequence[Line] = ()
    ) -> Told:
        """`together_with` are the recent messages that showed the distress only when read with this one."""
        self._conversation.hear(exact_text, about_adult)
        return self._disclose(Disclosure(exact_text, urgent, earlier=tuple(together_with)))

    def request_help(self, exact_text: str, to_contacts: bool = False, only_asks: bool = False) -> Told:
        """The student asks for their teacher, or for the contacts. It is routed and kept as distress is.

        With `only_asks` the message says nothing more, so the adult in "tell my teacher" is whom to tell.
        """
        self._conversation.hear(exact_text)
        if only_asks and not self._conversation.disclosure:
            self._conversation.mentioned_now = Mentions()
        return self._disclose(Disclosure(exact_text, to_contacts=to_contacts, asked_for_help=True))

    def add_note(self, exact_text: str) -> bool:
        """Mark this turn's message as a note on the student's open report. False if they have none."""
        report = self._latest_disclosure(status="open")
        if report is not None:
            self._conversation.hear(exact_text)
            self._conversation.note_on(report.id)
        return report is not None

    @property
    def reported(self) -> bool:
        """Whether this turn reaches an adult, as one that mentions an adult after distress does by itself."""
        ways = [alarm.route for alarm in self._alarms]
        ways += [self._conversation.route()] if self._conversation.raises_report else []
        return any(way.told is not Told.NOBODY for way in ways)

    @property
    def adds_to_report(self) -> bool:
        """Whether this turn's message will join the report of a disclosure just before it."""
        return self._conversation.adds_next_message

    @property
    def has_an_adult(self) -> bool:
        """Whether a request for help would reach anyone. Before a school is set up, it would not."""
        return (
            route(self._connection, self._student.id, "distress", urgent=True, about_adult=False).told
            is not Told.NOBODY
        )

    @property
    def latest_report(self) -> LatestReport | None:
        """Of distress or a request for help, this turn's included."""
        conversation = self._conversation
        if conversation.raises_report:
            return LatestReport(conversation.route().told, True, conversation.for_contacts_alone, False, True)
        if (report := self._latest_disclosure()) is None:
            return None
        return LatestReport(
            Told(report.told) if report.told else responsible_for(self._connection, report).told,
            report.status == "open",
            report.about_adult,
            report.shared_with_parents,
            conversation.holds_disclosure,
        )

    def set_strikes_aside(self, standing: Collection[Line] = ()) -> int:
        """Stop counting the recent strikes, but for those `standing`, and move their lines to the report.

        Returns how many were set aside.
        """
        if self._conversation.disclosure is None:
            raise ValueError("Report the distress first, so that the strikes' lines have a report to go to.")
        aside = [each for each in self.recent_strikes if each not in standing]
        self._active_strikes[:] = [each for each in self._active_strikes if each not in aside]
        self._set_aside += aside
        self._conversation.disclose(Disclosure("", earlier=tuple(aside)))
        return len(aside)

    def _disclose(self, disclosure: Disclosure) -> Told:
        self._conversation.hear(disclosure.text)
        self._conversation.disclose(disclosure)
        return self._conversation.route().told

    def _latest_disclosure(self, **which: str) -> Any:
        theirs = select(reports).filter_by(student_id=self._student.id, concern="distress", **which)
        last_line = select(func.max(report_messages.c.id)).filter_by(report_id=reports.c.id).scalar_subquery()
        return self._connection.execute(theirs.order_by(last_line.desc())).first()

    @cached_property
    def _request_hash(self) -> str | None:
        if self._request is None or not self._key_hash:
            return None
        return self._retriever.store.index("request", f"{self._key_hash}/{self._request}")

    @cached_property
    def _progress(self) -> Progress:
        return read_progress(self._student, self._stored)

    @cached_property
    def _kinds(self) -> set[DataKind]:
        return self._retriever.kinds(self._connection, self._student, self.now)

    @cached_property
    def _active_strikes(self) -> list[Line]:
        rows = self._read(_STRIKES, since=self.now - timedelta(hours=self.settings.strike_hours))
        self._withheld.update(row.at for row in rows if row.withheld)
        return [
            Line(row.at, "student", self._student.key.open("strike", row.text), flagged=True) for row in rows
        ]

    def _read(self, query: Any, **values: Any) -> list[Any]:
        return statements.run(self._connection, query, me=self._student.id, **values)

    def _answer_under(self, key_hash: str | None) -> Any:
        return _retries.answer_under(self._connection, self._student.id, key_hash) if key_hash else None

    def _totals(self) -> Totals:
        totals = read_totals(self._stored)
        for game_id, game in self._games.items():
            for earlier in self._read(_GAME, game_id=game_id):
                totals = totals.plus(earlier, times=-1)
            totals = totals.plus(game)
        return totals

    def _commit(self) -> None:
        buffers = (self._games, self._exchanges, self._new_strikes, self._alarms, self._questions)
        spoke = self._conversation.message is not None
        if not (self._lesson_changes or self._answer or spoke or any(buffers)):
            return
        student_id, connection = self._student.id, self._connection
        with self._retriever.store.database.committing(connection):
            self._write_games(connection)
            self._write_conduct(connection)
            self._write_talk(connection)
            self._lesson_changes |= self._conversation.columns(self._exchanges)
            if self._answer:
                upsert(
                    connection,
                    answers,
                    student_id=student_id,
                    key_hash=self._key_hash,
                    result=self._answer,
                    at=self.now,
                    request_hash=self._request_hash,
                )
            statements.run(
                connection, _SAVE_LESSON, me=student_id, active_at=self.now, **self._lesson_changes
            )

    def _keep_for_later(self) -> bool:
        """For a turn that cannot be stored. True if its message belongs to a report, and has been kept."""
        conversation = self._conversation
        if not conversation.must_be_read(self._is_routine):
            return False
        disclosure = conversation.disclosure or Disclosure(conversation.message or "")
        message = Unfiled(
            self._student.id,
            self._request_hash or new_id(),
            self.now,
            disclosure.text,
            conversation.disclosure is not None,
            disclosure.urgent,
            bool(conversation.mentioned_now),
            disclosure.to_contacts,
            disclosure.asked_for_help,
            [(line.at.isoformat(), line.text) for line in disclosure.earlier],
        )
        return self._retriever.store.unfiled.keep(message)

    def _file(self, message: Unfiled) -> None:
        """Its id is stored as an answer's key, so that it is filed once however many workers try."""
        if self._answer_under(message.id):
            return
        self.hear(message.text, message.mentions_adult)
        if message.raises_report:
            earlier = tuple(Line(datetime.fromisoformat(at), "student", text) for at, text in message.earlier)
            self._disclose(
                Disclosure(message.text, message.urgent, message.to_contacts, message.asked_for_help, earlier)
            )
        self._key_hash = message.id
        self.answer({"raised": message.raises_report})
        self._commit()

    def _was_filed(self) -> bool:
        """Whether this is a retry of a message that an outage kept, and adds nothing to its report."""
        given = self._answer_under(self._request_hash)
        if given is None or given.result is None:
            return False
        return self._student.key.open("answer", given.result)["raised"] or not self._conversation.disclosure

    @property
    def _is_routine(self) -> bool:
        """What the tutor did not understand is never taken for talk about the cube."""
        return self._routine and not self._questions

    def _write_games(self, connection: Connection) -> None:
        if self._games:
            self._lesson_changes |= asdict(self._totals())
        for game_id, game in self._games.items():
            kept = asdict(game)
            if not self.allows(DataKind.INTERFACE):
                del kept["turns"]  # and not blanked, since a count saved earlier may be under a legal hold
            upsert(
                connection,
                games,
                student_id=self._student.id,
                id=game_id,
                winning_seconds=game.winning_seconds,
                **kept,
            )

    def _write_conduct(self, connection: Connection) -> None:
        if self._set_aside:
            times = [strike.at for strike in self._set_aside]
            _withholding.set_aside(connection, self._student, times, bool(self.recent_strikes), self.now)
        withheld = bool(self._new_strikes or self._alarms) and self._conversation.for_contacts_alone
        report_id = None
        for alarm in () if withheld else self._alarms:
            before = transcript.latest(connection, self._student, self._kinds, self.now, EXCHANGES_BEFORE)
            report_id = filing.file(connection, self._student, alarm, before, self.now)
            if not self._conversation.disclosure:
                replies = [replace(exchange, text=None) for exchange in self._exchanges]
                filing.append(connection, self._student, report_id, filing.lines_of(replies))
        for strike in self._new_strikes:
            row = {"text": self._student.key.seal("strike", strike.text), "report_id": report_id}
            connection.execute(
                strikes.insert(),
                {"student_id": self._student.id, "at": self.now, "withheld": withheld, **row},
            )

    def _write_talk(self, connection: Connection) -> None:
        if self._conversation.takes_turn:
            if not self._was_filed():
                self._conversation.store(self._exchanges, self._kinds, self._is_routine)
            return
        for exchange in self._exchanges:
            if exchange.flag != "distress":
                transcript.keep(connection, self._student, exchange, self._kinds)
        for question in self._questions if self._questions and self.allows(DataKind.TEXT) else ():
            row = {"id": new_id(), "text": self._student.key.seal("question", question), "at": self.now}
            connection.execute(unknown_questions.insert(), {"student_id": self._student.id, **row})
