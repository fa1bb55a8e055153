"""`cubetutor serve` once it is busy enough for moves to have a process of their own."""

import signal
import sys
from contextlib import closing, contextmanager, suppress
from functools import partial

import psutil
import pytest

from privacy.access.viewer import OPERATOR, Role
from privacy.school import School
from privacy.settings import HELPLINE
from solver.puzzle.cube import SOLVED, Cube
from solver.puzzle.moves import moves_named
from tests.app.operations.shipped import DISTRESS, serving
from tests.servers import bearer, has_gone, wait_until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="counts a process's writes in /proc")


@contextmanager
def busy_at_once(home, url):
    settings = {"CUBETUTOR_BUSY_MOVES_A_SECOND": "1"} | ({"CUBETUTOR_DATABASE_URL": url} if url else {})
    with closing(School.open(home, url)) as school, serving(home, **settings) as server:
        staff, server.school = school.for_viewer(OPERATOR).people, school
        staff.name_contacts(staff.add_staff(Role.TEACHER, "Contact").id)
        yield server


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def server(request, tmp_path_factory):
    url = request.getfixturevalue("postgres").emptied() if request.param == "postgresql" else None
    with busy_at_once(tmp_path_factory.mktemp("school"), url) as server:
        yield server


class Pupil:
    def __init__(self, server):
        self._client, self.headers = server.client, bearer(server.school, server.school.new_guest("Zed"))

    def ask(self, method, path, key=None, **body):
        headers = self.headers | ({"Idempotency-Key": key} if key else {})
        return self._client.request(method, f"/api/v1/{path}", json=body, headers=headers)

    def turn(self, *moves, **more):
        return self.ask("POST", "lesson/moves", moves=moves, **more)

    def cube(self):
        return Cube(self.ask("GET", "lesson").json()["cube"])


def move_process(server):
    """Turns a cube until a child of the server is seen to answer each move."""
    pupil, found = Pupil(server), []

    def writes():
        with suppress(psutil.Error):
            return {
                each: each.io_counters().write_count for each in psutil.Process(server.process.pid).children()
            }
        return {}

    def is_answering():
        before = writes()
        for _ in range(3):
            pupil.turn("U").raise_for_status()
        written = [each for each, count in writes().items() if count >= before.get(each, count) + 3]
        found[:] = [each for each in written if each.nice() > psutil.Process().nice()]  # so it has loaded
        return found

    wait_until(is_answering, 120)
    return found[0]


def test_every_turn_with_no_words_is_answered_as_before(server):
    move_process(server)
    pupil, start = Pupil(server), SOLVED.after(moves_named("R U F"))
    assert pupil.ask("PUT", "lesson/cube", cube="R U F").json()["cube"] == start.stickers
    assert pupil.turn("D", key="once").json() == pupil.turn("D", key="once").json()
    assert pupil.cube() == start.after(moves_named("D"))
    assert pupil.ask("POST", "lesson/undo").json()["cube"] == start.stickers
    assert pupil.ask("POST", "lesson/piece", sticker=4).json()["text"]
    assert pupil.ask("POST", "chat", text="hint").json()["cube"] == start.stickers
    drawn = pupil.ask("POST", "lesson/scramble").json()
    assert pupil.ask("GET", "lesson/scramble").json()["cube"] == drawn["cube"] != start.stickers


def test_and_so_is_each_refusal(server):
    move_process(server)
    pupil = Pupil(server)
    cube, stale = pupil.cube(), pupil.turn("D", cube=SOLVED.stickers)
    assert (stale.status_code, stale.json()["lesson"]["cube"]) == (409, cube.stickers)
    impossible = pupil.ask("PUT", "lesson/cube", cube="W" * 54).json()
    assert impossible["status"] == 422 and impossible["detail"] == " ".join(impossible["reasons"])
    assert pupil.turn("Q").status_code == 422
    assert pupil.turn("D", key="once").is_success and "different request" in pupil.turn("U", key="once").text


def test_a_session_that_was_ended_elsewhere_makes_no_more_moves(server):
    move_process(server)
    student = server.school.new_guest("Zed")
    ended, other = bearer(server.school, student), bearer(server.school, student)
    turn = partial(server.client.post, "/api/v1/lesson/moves", json={"moves": ["R"]}, headers=ended)
    cube = turn().json()["cube"]
    server.school.sessions.end(ended["Authorization"].removeprefix("Bearer "))
    refused = turn()
    assert (refused.status_code, refused.headers["WWW-Authenticate"]) == (401, "Bearer")
    assert server.client.get("/api/v1/lesson", headers=other).json()["cube"] == cube


def test_if_it_freezes_a_move_gets_the_helpline_distress_is_reported_and_another_takes_over(
    server, meanwhile
):
    frozen, pupil = move_process(server), Pupil(server)
    before = pupil.cube()
    frozen.suspend()
    turning = meanwhile(pupil.turn, "R", key="once")
    assert Pupil(server).ask("POST", "chat", text=DISTRESS).json()["reported"]
    refusal = turning.result()
    assert (refusal.status_code, refusal.json()["helpline"]) == (503, HELPLINE)
    assert pupil.turn("R", key="once").json()["cube"] == before.after(moves_named("R")).stickers
    assert move_process(server) != frozen and has_gone(frozen)


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGKILL])
def test_it_goes_with_the_server(tmp_path, stop):
    with busy_at_once(tmp_path, None) as server:
        process = move_process(server)
        if stop == signal.SIGTERM:
            process.suspend()
        server.process.send_signal(stop)
        server.process.wait(60)
        wait_until(lambda: has_gone(process))
