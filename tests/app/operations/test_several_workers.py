"""Two workers on one database, as a district runs them."""

import asyncio
from contextlib import closing

import pytest
from redis import Redis

from app.serving import shared_state
from solver.puzzle.cube import Cube
from solver.puzzle.moves import moves_named
from tests.servers import wait_until

on_postgres = pytest.mark.parametrize("home", ["postgresql"], indirect=True)


@on_postgres
def test_messages_are_answered_in_the_order_they_came(redis, start, cast, ada, hold, meanwhile):
    first, second = start(), start()
    answers, texts = [hold.turn(first, ada.token, "hold on")], ["hold on"]
    with closing(Redis.from_url(redis.url, password=redis.PASSWORD)) as lines:
        line = f"cubetutor:line:{cast.ada.id}"
        for worker in (first, first, second, first, second, second, first):
            texts.append(f"message {len(texts)}")
            answers.append(meanwhile(worker.say, ada.token, texts[-1]))
            wait_until(lambda: len(lines.lrange(line, 0, -1)) == len(texts), seconds=4)
    hold.release()
    assert [answer.result().status_code for answer in answers] == [200] * 8
    assert ada.said() == texts


def test_each_strike_counts_once_though_both_workers_get_every_message(redis, start, ada, meanwhile):
    workers = start(), start()
    pairs = [
        [meanwhile(worker.say, ada.token, f"rude {number}", f"key {number}") for worker in workers]
        for number in range(8)
    ]
    assert all(one.result().json() == other.result().json() for one, other in pairs)
    in_order = sorted(range(8), key=lambda number: pairs[number][0].result().json()["strikes"])
    assert [pairs[number][0].result().json()["strikes"] for number in in_order] == [1, 2, 3, 4, 5, 6, 7, 8]
    assert ada.reported() == [ada.said()] == [[f"rude {number}" for number in in_order]]


def test_no_move_is_lost_between_workers_without_redis(start, ada, meanwhile):
    workers = start(), start()
    before = Cube(workers[0].post(ada.token, "lesson/scramble", None).json()["cube"])
    turns = [
        meanwhile(workers[each % 2].post, ada.token, "lesson/moves", {"moves": ["R", "U"]})
        for each in range(20)
    ]
    assert {turn.result().json()["cube"] for turn in turns} == {
        before.after(moves_named("R U " * times)).stickers for times in range(1, 21)
    }


@on_postgres
def test_a_rate_limit_is_shared_and_redis_learns_no_address(redis, start):
    workers = [start(CUBETUTOR_SIGN_UPS_A_MINUTE="4") for _ in range(2)]
    with closing(Redis.from_url(redis.url, password=redis.PASSWORD)) as counts:
        statuses = [
            worker.client.post("/api/v1/guests", json={"nickname": "Zed"}).status_code
            for worker in workers * 4
        ]
        minutes = counts.keys("cubetutor:count:*")
        assert statuses.count(201) == sum(min(4, int(counts.get(minute))) for minute in minutes)
        assert sum(int(counts.get(minute)) for minute in minutes) == 8
    assert b"127.0.0.1" not in b"".join(minutes)


def test_a_slow_turn_keeps_its_place_in_line(redis, monkeypatch):
    monkeypatch.setattr(shared_state, "TICKET_SECONDS", 1)
    done = []

    async def turn(name, seconds):
        async with shared_state.SharedState.from_environment().in_line("ada"):
            second = name == "slow" and asyncio.create_task(turn("quick", 0))
            await asyncio.sleep(seconds)
            done.append(name)
        return second and await second

    asyncio.run(turn("slow", 2))
    assert done == ["slow", "quick"]
