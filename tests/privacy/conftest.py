"""Each test of a school runs on SQLite, and again on a real PostgreSQL server where one is installed."""

from contextlib import closing

import pytest

from privacy.policy import Kind
from privacy.school import School


@pytest.fixture
def school(home):
    with closing(School.open(home)) as school:
        yield school


@pytest.fixture
def consenting(school, cast):
    for kind in (Kind.TEXT, Kind.COMMUNICATION, Kind.INTERFACE):
        school.for_viewer(cast.parent).consents.answer(cast.ada.id, kind, True)


@pytest.fixture
def turn(school):
    """One chat turn, as the chat would store it. Returns who was told, if anyone."""

    def take(student, text, strike=False, distress=None, now=None):
        told = None
        with school.desk(student, now) as desk:
            if strike and desk.add_strike(text) >= desk.settings.strike_limit:
                told = desk.report_abuse()
            if distress is not None:
                told = desk.report_distress(text, "urgent" in distress, "adult" in distress)
            flag = "abuse" if strike else None if distress is None else "distress"
            desk.record_exchange(text, f"Reply to {text}", "teach", flag)
        return told

    return take
