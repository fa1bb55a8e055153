import pytest

from privacy.roster.entries import read_roster


@pytest.fixture
def enrol(school, cast):
    def rows(*lines, by=cast.admin):
        return school.for_viewer(by).rosters.enrol(
            read_roster("\n".join(["UPN,Name,Class", *lines]).encode())
        )

    return rows


@pytest.fixture
def seats(school, cast):
    """The ids of the students in each class that has any."""

    def now():
        classes = school.for_viewer(cast.admin).classes
        found = {each.name: classes.register(each.id).standings for each in classes.all()}
        return {
            name: {each.student.id for each in standings} for name, standings in found.items() if standings
        }

    return now
