import asyncio
import threading

import pytest

from app.serving._work_queue import WorkQueue
from app.serving.limits import Limits
from app.serving.scheduler import Scheduler
from app.serving.shared_state import SharedState
from app.web.problems import Problem


@pytest.fixture(autouse=True)
def one_move_at_a_time(monkeypatch):
    monkeypatch.setattr("app.serving.scheduler._MOVES_IN_HAND", 1)


class Room:
    """One thread for each queue, which the first turn keeps until all the others are waiting."""

    def __init__(self, **limits):
        self.scheduler = Scheduler(Limits(message_threads=1, move_threads=1, **limits), SharedState(None))
        self.done, self._began, self._go = [], threading.Event(), threading.Event()

    def work(self, name):
        self._began.set()
        assert self._go.wait(30)
        self.done.append(name)

    def move(self, student):
        return self.scheduler.move(student, lambda: asyncio.to_thread(self.work, f"{student} moves"))

    def quick_move(self, student):
        return self.scheduler.move(student, lambda: asyncio.to_thread(self.done.append, f"{student} moves"))

    def say(self, student, cost=0):
        def steps():
            yield cost
            self.work(f"{student} says")

        return self.scheduler.message(student, steps())

    def run(self, first, *others):
        async def all_turns():
            turns = [asyncio.ensure_future(first)]
            await asyncio.to_thread(self._began.wait)
            turns += map(asyncio.ensure_future, others)
            await asyncio.sleep(0)
            await self.scheduler.message("last", iter(()))  # by when the others have each been queued
            await asyncio.sleep(0)
            self._go.set()
            return await asyncio.gather(*turns, return_exceptions=True)

        return asyncio.run(all_turns())


def test_a_students_moves_pass_the_crowds_when_their_message_waits_behind_them():
    room = Room()
    room.run(room.move("first"), room.move("ben"), room.move("cal"), room.move("ada"), room.say("ada"))
    moves = [each for each in room.done if each.endswith("moves")]
    assert moves == ["first moves", "ada moves", "ben moves", "cal moves"]
    assert room.done.index("ada moves") < room.done.index("ada says")


def test_of_long_messages_the_shortest_is_read_first():
    room = Room()
    room.run(room.say("first", 30), room.say("ben", 30), room.say("ada", 2), room.say("cal", 10))
    assert room.done == ["first says", "ada says", "cal says", "ben says"]


@pytest.mark.parametrize(
    ("second", "limit", "status"), [("ben", "waiting_moves", 503), ("first", "waiting_for_one_student", 429)]
)
def test_a_move_past_a_limit_is_refused_and_a_message_is_not(second, limit, status):
    room = Room(**{limit: 1})
    _, _, refused, said = room.run(
        room.move("first"), room.move(second), room.move(second.replace("ben", "cal")), room.say("first")
    )
    assert isinstance(refused, Problem) and (refused.status, said) == (status, None)


def test_a_message_that_never_ends_does_not_stop_the_moves():
    room = Room()

    async def turns():
        talking = asyncio.ensure_future(room.say("first"))
        await asyncio.to_thread(room._began.wait)
        await room.quick_move("ben")
        room._go.set()
        await talking

    asyncio.run(turns())
    assert room.done == ["ben moves", "first says"]


@pytest.mark.parametrize("had_been_given_the_place", [False, True])
def test_a_job_that_is_given_up_while_it_waits_is_never_started_and_keeps_no_place(had_been_given_the_place):
    async def jobs():
        queue, go, done = WorkQueue(1, 5), asyncio.Event(), []

        async def first():
            await queue.admit(go.wait, float)
            if had_been_given_the_place:
                given_up.cancel()

        holding = asyncio.ensure_future(first())
        given_up = asyncio.ensure_future(queue.run(lambda: done.append("given up"), float))
        await asyncio.sleep(0)
        if not had_been_given_the_place:
            given_up.cancel()
            await asyncio.wait([given_up])
        go.set()
        await holding
        await asyncio.wait_for(queue.run(lambda: done.append("next"), float), 30)
        return done

    assert asyncio.run(jobs()) == ["next"]
