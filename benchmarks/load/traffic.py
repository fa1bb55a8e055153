"""Students' traffic, replayed against a stack. Every loop is bounded in count or in time."""

import asyncio
import random
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import cycle, islice
from typing import Any

import aiohttp
import httpx
import numpy as np

from benchmarks.load.stacks import Stack
from benchmarks.students import SLIP_RATES, Student
from solver.moves import QUARTER_TURNS

Script = Sequence[str]

MESSAGE_EVERY, MOVE_EVERY = 20.0, 2.0  # seconds


@dataclass
class Timings:
    milliseconds: list[float] = field(default_factory=list)
    errors: int = 0

    async def post(self, session: aiohttp.ClientSession, request: dict[str, Any]) -> None:
        began = time.perf_counter()
        try:
            async with session.post(**request) as response:
                answered = response.ok and bool(await response.json())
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
    stack: Stack, scripts: Sequence[Script], count: int, seconds: float
) -> tuple[Timings, Timings]:
    """Messages and moves at a student's pace, sent on time whether or not the last was answered."""
    chat, moves, rng = Timings(), Timings(), random.Random(0)
    schedule: list[tuple[float, Timings, dict[str, Any]]] = []
    for script in islice(cycle(scripts), count):
        student = stack.new_student()
        texts = islice(cycle(script), rng.randrange(len(script)), None)
        for at in np.arange(rng.uniform(0, MESSAGE_EVERY), seconds, MESSAGE_EVERY):
            schedule.append((at, chat, stack.message(student, next(texts))))
        for at in np.arange(rng.uniform(0, MOVE_EVERY), seconds, MOVE_EVERY):
            schedule.append(
                (
                    at,
                    moves,
                    stack.request(student, "lesson/moves", {"moves": [str(rng.choice(QUARTER_TURNS))]}),
                )
            )

    async def on_time() -> None:
        async with _session() as session:
            began, sent = time.monotonic(), []
            for at, timings, request in sorted(schedule, key=lambda each: each[0]):
                await asyncio.sleep(began + at - time.monotonic())
                sent.append(asyncio.create_task(timings.post(session, request)))
            await asyncio.gather(*sent)

    asyncio.run(on_time())
    return chat, moves


def _session() -> aiohttp.ClientSession:
    return aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=600), timeout=aiohttp.ClientTimeout(total=120)
    )
