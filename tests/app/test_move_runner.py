import asyncio
import multiprocessing
import os
import pickle
import signal
from contextlib import closing
from types import SimpleNamespace

import pytest

from app.serving import _move_runner
from app.serving._move_runner import MoveRunner
from app.serving.limits import Limits
from app.turn.cube import CubeChanged
from app.web.problems import Problem
from privacy.errors import NotFound
from solver.puzzle.legality import ImpossibleCube
from tests.servers import wait_until


def where(school):
    return os.getpid()


def freeze_while_writing(school):
    with school.store.database.lock("ada"), school.store.database.writing():
        (school.home / "frozen").touch()
        os.kill(os.getpid(), signal.SIGSTOP)


def go_wrong(school):
    raise ValueError("a secret".upper())


@pytest.fixture
def runner(school):
    with closing(MoveRunner(school, Limits(busy_moves_a_second=1), may_use_process=True)) as runner:
        yield runner


def take(runner, turn):
    return asyncio.run(runner.run(turn))


def in_a_process(runner):
    wait_until(lambda: take(runner, where) != os.getpid(), 120)
    return take(runner, where)


@pytest.mark.parametrize(("seconds_apart", "processes"), [(2, 0), (1, 1)])
def test_only_a_busy_school_starts_a_process(runner, monkeypatch, seconds_apart, processes):
    clock, before = iter(range(0, 100, seconds_apart)), set(multiprocessing.active_children())
    monkeypatch.setattr(_move_runner, "time", SimpleNamespace(monotonic=lambda: next(clock)))
    for _ in range(10):
        take(runner, where)
    assert len(set(multiprocessing.active_children()) - before) == processes


def test_a_process_that_freezes_while_it_writes_gives_up_its_locks(school, runner, monkeypatch):
    in_a_process(runner)
    monkeypatch.setattr(_move_runner, "DEADLINE_SECONDS", 2)
    with pytest.raises(Problem) as refusal:
        take(runner, freeze_while_writing)
    assert refusal.value.status == 503 and (school.home / "frozen").exists()
    with school.store.database.lock("ada"), school.store.database.writing():
        assert take(runner, where) == os.getpid()


def test_a_process_that_dies_between_moves_costs_nobody_one(runner, caplog):
    os.kill(first := in_a_process(runner), signal.SIGKILL)
    wait_until(lambda: runner._process.has_ended)
    assert in_a_process(runner) != first and f"{first} has ended" in caplog.text
    assert f"with id {first}." in caplog.text


def test_moves_go_on_if_no_process_can_be_started(runner, monkeypatch, caplog):
    def refuse(*_):
        raise OSError(12, "Cannot allocate memory")

    monkeypatch.setattr(_move_runner, "ProcessPoolExecutor", refuse)
    assert {take(runner, where) for _ in range(10)} == {os.getpid()}
    assert "Cannot allocate memory" in caplog.text


def test_a_fault_in_the_process_is_logged_with_its_frames_and_not_its_words(capfd, runner):
    process = in_a_process(runner)
    with pytest.raises(RuntimeError) as fault:
        take(runner, go_wrong)
    logged = capfd.readouterr().err
    assert "go_wrong" in logged and "A SECRET" not in f"{logged}{fault.value.__cause__}"
    assert take(runner, where) == process


@pytest.mark.parametrize(
    "refusal",
    [
        CubeChanged({"cube": "W"}),
        ImpossibleCube(["One.", "Two."]),
        NotFound(),
        Problem(503, "Wait.", 2, kept=True),
    ],
)
def test_a_refusal_passes_whole_between_processes(refusal):
    copy = pickle.loads(pickle.dumps(refusal))
    assert (type(copy), str(copy), vars(copy)) == (type(refusal), str(refusal), vars(refusal))
