"""Moves made in the second process behave as any other turn does, and its death loses nothing."""

import psutil
import pytest

from app import chat
from solver.cube import SOLVED
from solver.moves import moves_named
from tests.servers import wait_until
from tutor.algorithms import shown

pytestmark = pytest.mark.parametrize("home", ["sqlite"], indirect=True)


@pytest.fixture
def worker(start, ada):
    worker = start()
    worker.client.put(
        "/api/v1/lesson/cube", json={"cube": "F"}, headers={"Authorization": f"Bearer {ada.token}"}
    )
    return worker


def turn(worker, token, move, key=None, **more):
    return worker.post(token, "lesson/moves", {"moves": [move], **more}, key)


def after(moves):
    return SOLVED.after(moves_named(moves)).stickers


def test_refusals_come_back_whole(worker, ada):
    stale = turn(worker, ada.token, "R", cube=SOLVED.stickers)
    assert (stale.status_code, stale.json()["lesson"]["cube"]) == (409, after("F"))
    assert stale.json()["detail"] == str(chat.CubeChanged({}))
    unclear = turn(worker, ada.token, "(R")
    assert unclear.status_code == 422 and "never closed" in unclear.json()["detail"]


def test_a_move_is_made_once_though_the_process_dies_holding_it(worker, ada, meanwhile):
    turn(worker, ada.token, "R", key="first")
    (mover,) = worker.movers()
    mover.suspend()
    lost = meanwhile(turn, worker, ada.token, "U", key="second")
    assert worker.client.get("/").status_code == 200
    mover.kill()
    assert lost.result().status_code == 200 or "Retry-After" in lost.result().headers
    assert turn(worker, ada.token, "R", key="first").json()["cube"] == after("F R")
    assert turn(worker, ada.token, "U", key="second").json()["cube"] == after("F R U")


def test_it_does_not_outlive_a_worker_that_is_killed(worker, ada):
    turn(worker, ada.token, "R")
    (mover,) = worker.movers()
    worker.kill()

    def gone():
        try:
            return mover.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    wait_until(gone)


def test_a_full_disk_refuses_a_move_and_the_retry_makes_it(worker, ada):
    turn(worker, ada.token, "R")
    worker.limit_files_to(1)
    refused = turn(worker, ada.token, "U", key="second")
    assert refused.status_code == 503 and "not saved" in refused.json()["detail"]
    worker.limit_files_to(-1)
    assert turn(worker, ada.token, "U", key="second").json()["cube"] == after("F R U")


def test_a_move_that_ends_a_demonstration_is_learned_from_elsewhere(school, cast, worker, ada):
    chat.act(school, cast.ada, shown.begin)
    answer = turn(worker, ada.token, "F'").json()
    assert answer["moves"] == ["F'"] and "white-green edge" in answer["text"]
