"""Each test of a school runs on SQLite, and again on a real PostgreSQL server where one is installed."""

from contextlib import closing

import pytest

from privacy.consent.policy import DataKind
from privacy.school import School


@pytest.fixture
def school(home):
    with closing(School.open(home)) as school:
        yield school


@pytest.fixture
def consenting(school, cast):
    for kind in (DataKind.TEXT, DataKind.COMMUNICATION, DataKind.INTERFACE):
        school.for_viewer(cast.parent).consents.answer(cast.ada.id, kind, True)


@pytest.fixture
def turn(school):
    """One chat turn, as the chat would store it. Returns who was told, if anyone."""

    def take(student, text, strike=False, distress=None, now=None):
        told = None
        with school.transaction(student, now) as transaction:
            if strike and transaction.add_strike(text) >= transaction.settings.strike_limit:
                told = transaction.report_abuse()
            if distress is not None:
                told = transaction.report_distress(text, "urgent" in distress, "adult" in distress)
            flag = "abuse" if strike else None if distress is None else "distress"
            transaction.record_exchange(text, f"Reply to {text}", "teach", flag)
        return told

    return take
