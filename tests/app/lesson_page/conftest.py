import pytest

from app.site import create_app
from tests.app.lesson_page.pupil import LAPTOP, Pupil


@pytest.fixture
def url(serve, school, chat):
    with serve(create_app(school, lambda _: chat, chores=False)) as url:
        yield url


@pytest.fixture
def visitor(page, url):
    """Not yet signed in. Motion is reduced, so that no test waits for a turn to end."""
    faults = []
    page.on("pageerror", lambda error: faults.append(error))
    page.emulate_media(reduced_motion="reduce")
    visitor = Pupil(page)
    visitor.resize(LAPTOP)
    yield visitor
    assert faults == []


@pytest.fixture
def pupil(visitor, url):
    visitor.arrive(url)
    return visitor
