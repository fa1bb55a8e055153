"""A student's turns as the chat takes them, and everything that an adult can read of them."""

from contextlib import contextmanager, suppress
from datetime import timedelta

from sqlalchemy import select

from app.turn import safeguarding
from privacy.clock import utc_now
from privacy.errors import NotFound
from privacy.storage.schema import outbox


class Talk:
    def __init__(self, school, student):
        self._school, self._student, self.now = school, student, utc_now()

    def wait(self, minutes):
        self.now += timedelta(minutes=minutes)

    @contextmanager
    def turn(self, text, routine=False):
        self.now += timedelta(seconds=5)
        with self._school.transaction(self._student, self.now) as transaction:
            safeguarding.hear(transaction, text)
            yield transaction
            transaction.record_exchange(text, f"Reply to {text}", "any", None, routine)

    def say(self, text, routine=False):
        with self.turn(text, routine) as transaction:
            if not routine:
                transaction.keep_unknown_question(text)
            return transaction.reported

    def distress(self, text, urgent=False):
        with self.turn(text) as transaction:
            return transaction.report_distress(text, urgent, about_adult=False)

    def strike(self, text):
        with self.turn(text) as transaction:
            return (
                transaction.report_abuse()
                if transaction.add_strike(text) >= transaction.settings.strike_limit
                else None
            )


def readable(school, viewer, student):
    """Reports, transcripts, the review queue, the export and unanswered questions, as one text."""
    records, found = school.for_viewer(viewer), []
    for read in (
        records.reports.open,
        records.reports.closed,
        records.reviews.recent,
        records.administration.questions,
        lambda: records.students.conversations(student.id)[1],
        lambda: records.rights.export(student.id),
    ):
        with suppress(NotFound):
            found.append(read())
    return repr(found)


def said_in(report):
    return [line.text for line in report.messages if line.speaker == "student"]


def queued(school):
    with school.store.database.reading() as connection:
        return connection.execute(select(outbox)).all()
