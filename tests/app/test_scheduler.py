import asyncio
import threading

import pytest

from app.serving.limits import Limits
from app.serving.scheduler import Scheduler
from app.serving.shared_state import SharedState
from app.web.problems import Problem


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
        return self.scheduler.move(student, lambda: self.work(f"{student} moves"))

    def quick_move(self, student):
        return self.scheduler.move(student, lambda: self.done.append(f"{student} moves"))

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


def test_a_move_gives_way_to_a_message_unless_its_own_students_is_behind_it(monkeypatch):
    monkeypatch.setattr("app.serving.scheduler._GIVE_WAY", 30)
    room = Room()

    async def turns():
        talking = asyncio.ensure_future(room.say("first"))
        await asyncio.to_thread(room._began.wait)
        with room.scheduler._moves._choosing:  # so that the move starts only once the message is behind it
            hurried, behind = (
                asyncio.ensure_future(room.quick_move("ada")),
                asyncio.ensure_future(room.say("ada")),
            )
            await asyncio.sleep(0)
        await hurried
        other = asyncio.ensure_future(room.quick_move("ben"))
        await asyncio.wait([other], timeout=0.05)
        room._go.set()
        await asyncio.gather(talking, behind, other)

    asyncio.run(turns())
    assert room.done == ["ada moves", "first says", "ada says", "ben moves"]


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
