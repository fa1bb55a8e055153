from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from types import SimpleNamespace

import pytest

from privacy.consent.policy import DataKind
from privacy.school import School
from tests.app.operations.worker import StandIn, Worker
from tests.servers import Redis, wait_until


@pytest.fixture
def school(home):
    with closing(School.open(home)) as school:
        yield school


@pytest.fixture
def redis(monkeypatch, tmp_path):
    with Redis.running() as server:
        (tmp_path / "redis-password").write_text(f"{server.PASSWORD}\n")
        monkeypatch.setenv("CUBETUTOR_REDIS_URL", server.url)
        monkeypatch.setenv("CUBETUTOR_REDIS_PASSWORD_FILE", str(tmp_path / "redis-password"))
        yield server


@pytest.fixture
def start(school):
    """Starts a worker, with any further environment variables."""
    with ExitStack() as workers:

        def start_worker(**environment):
            worker = Worker(school, **environment)
            workers.callback(worker.client.close)
            workers.callback(worker.kill)
            return worker

        yield start_worker


@pytest.fixture
def ada(school, cast):
    """A signed-in student whose messages are kept, and what her teacher sees of them."""
    school.for_viewer(cast.parent).consents.answer(cast.ada.id, DataKind.TEXT, True)

    def said():
        sittings = school.for_viewer(cast.ada).rights.export(cast.ada.id)["conversations"]
        return [exchange["text"] for sitting in sittings for exchange in sitting["exchanges"]]

    def reported():
        reports = school.for_viewer(cast.teacher).reports.open()
        return [[line.text for line in report.messages if line.flagged] for report in reports]

    return SimpleNamespace(token=school.sessions.start(cast.ada), said=said, reported=reported)


@pytest.fixture
def meanwhile():
    with ThreadPoolExecutor(24) as threads:
        yield threads.submit


@pytest.fixture
def hold(school, meanwhile):
    """`hold.turn(...)` sends a message and returns once it is half done. It goes on at `hold.release()`."""
    stand_in = StandIn(school.home)

    def turn(worker, token, text, key=None):
        answer = meanwhile(worker.say, token, text, key)
        wait_until(stand_in.holding.exists)
        return answer

    yield SimpleNamespace(turn=turn, release=stand_in.released.touch)
    stand_in.released.touch()
