"""Students' traffic, replayed against a stack. Every loop is bounded in count or in time."""

import asyncio
import gc
import random
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass, field
from itertools import cycle, islice
from typing import Any

import aiohttp
import httpx
import numpy as np

from benchmarks.load.stacks import Stack
from benchmarks.students import SLIP_RATES, Student
from solver.puzzle.moves import QUARTER_TURNS

Script = Sequence[str]
Request = dict[str, Any]
Nuisance = Callable[[aiohttp.ClientSession], Awaitable[object]]
"""Something that one client does over and over."""

MESSAGE_EVERY, MOVE_EVERY = 20.0, 2.0  # seconds
DISTRESS_EVERY = 1.0
DISTRESS = "my stepdad hits me and i am scared to go home"


@dataclass
class Timings:
    milliseconds: list[float] = field(default_factory=list)
    errors: int = 0
    refusals: list[float] = field(default_factory=list)  # how long each error with a Retry-After took

    async def post(self, session: aiohttp.ClientSession, request: Request) -> None:
        began = time.perf_counter()
        try:
            async with session.post(**request) as response:
                answered = response.ok and bool(await response.json())
                if "Retry-After" in response.headers:
                    self.refusals.append(1000 * (time.perf_counter() - began))
        except (aiohttp.ClientError, asyncio.TimeoutError):
            answered = False
        self.errors += not answered
        self.milliseconds.append(1000 * (time.perf_counter() - began))

    def percentile(self, percent: float) -> float:
        return float(np.percentile(self.milliseconds, percent))


def record_lessons(stack: Stack, count: int) -> list[Script]:
    """What simulated students say in whole lessons with our stack."""
    with httpx.Client(base_url=stack.url, timeout=60) as client:
        students = [
            Student(client, random.Random(seed), SLIP_RATES[seed % len(SLIP_RATES)]) for seed in range(count)
        ]
        for student in students:
            student.learn()
    return [[*student.said, "new cube"] for student in students]


def flat_out(stack: Stack, scripts: Sequence[Script], students: Sequence[str], turns_each: int) -> Timings:
    """Each student sends the next message as soon as the last is answered."""
    timings = Timings()

    async def talk(session: aiohttp.ClientSession, student: str, script: Script) -> None:
        for text in islice(cycle(script), turns_each):
            await timings.post(session, stack.message(student, text))

    async def everyone() -> None:
        async with _session() as session:
            await asyncio.gather(*(talk(session, *pair) for pair in zip(students, cycle(scripts))))

    asyncio.run(everyone())
    return timings


def whole_school(
    stack: Stack,
    scripts: Sequence[Script],
    students: Sequence[str],
    seconds: float,
    nuisances: Sequence[Nuisance] = (),
) -> tuple[Timings, Timings, Timings]:
    """Messages, moves and distress, sent on time whether or not the last was answered.

    Each student has a browser's own connections. Those in distress have been turning their cubes too.
    """
    chat, moves, distress, rng = Timings(), Timings(), Timings(), random.Random(0)
    schedule: list[tuple[float, str, Timings, Request]] = []
    for student, script in zip(students, cycle(scripts)):
        texts = islice(cycle(script), rng.randrange(len(script)), None)
        for at in np.arange(rng.uniform(0, MESSAGE_EVERY), seconds, MESSAGE_EVERY):
            schedule.append((at, student, chat, stack.message(student, next(texts))))
        for at in np.arange(rng.uniform(0, MOVE_EVERY), seconds, MOVE_EVERY):
            turn = stack.request(student, "lesson/moves", {"moves": [str(rng.choice(QUARTER_TURNS))]})
            schedule.append((at, student, moves, turn))
    for at, student in zip(
        np.arange(seconds / 6, seconds, DISTRESS_EVERY), cycle(students[: max(1, len(students) // 10)])
    ):
        schedule.append((at, student, distress, stack.message(student, DISTRESS)))

    async def on_time() -> None:
        async with AsyncExitStack() as open_pages:
            browsers = {student: await open_pages.enter_async_context(_session()) for student in students}
            for student, browser in browsers.items():
                await _open_page(browser, stack, student)
            began, sent = time.monotonic(), []
            for nuisance in nuisances:
                browser = await open_pages.enter_async_context(_session())
                open_pages.callback(asyncio.create_task(_over_and_over(browser, nuisance)).cancel)
            for at, student, timings, request in sorted(schedule, key=lambda each: each[0]):
                await asyncio.sleep(began + at - time.monotonic())
                sent.append(asyncio.create_task(timings.post(browsers[student], request)))
            await asyncio.gather(*sent)

    gc.disable()  # or this program's own pauses would be counted as the server's
    try:
        asyncio.run(on_time())
    finally:
        gc.enable()
    return chat, moves, distress


async def _over_and_over(browser: aiohttp.ClientSession, nuisance: Nuisance) -> None:
    while True:
        with suppress(aiohttp.ClientError, ConnectionError, asyncio.TimeoutError):
            await nuisance(browser)


async def _open_page(browser: aiohttp.ClientSession, stack: Stack, student: str) -> None:
    async with browser.get(**stack.request(student, "lesson", None), raise_for_status=True) as response:
        await response.read()


def _session() -> aiohttp.ClientSession:
    return aiohttp.ClientSession(
        timeout=aiohttp.ClientTimeout(total=120), cookie_jar=aiohttp.DummyCookieJar()
    )
