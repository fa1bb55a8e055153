"""What other clients may be doing while a class works."""

import asyncio
import io
import random
from collections.abc import Callable
from functools import partial
from typing import Any

import aiohttp
import numpy as np
from PIL import Image

from benchmarks.load.stacks import Stack
from benchmarks.load.traffic import Nuisance
from privacy.access.viewer import OPERATOR, Role, Viewer
from privacy.consent.policy import DataKind

POLL_EVERY, CLASS_SIZE = 3.0, 30
_FORM = {"Content-Type": "application/x-www-form-urlencoded"}
_ESSAY = " ".join(f"On day {day} I practised the white cross." for day in range(200))
_EMOJI = "".join(chr(0x1F400 + random.Random(number).randrange(500)) for number in range(1000))


def _asking(
    stack: Stack, path: str, token: str = "", pause: float = 0.1, spread: float = 0.2, **options: Any
) -> Nuisance:
    headers = options.pop("headers", {}) | ({"Authorization": f"Bearer {token}"} if token else {})

    async def ask(browser: aiohttp.ClientSession) -> None:
        await asyncio.sleep(pause * random.uniform(1 - spread, 1 + spread))
        async with browser.request(
            "POST" if options else "GET", stack.url + path, headers=headers, **options
        ) as answer:
            await answer.read()

    return ask


def _saying(stack: Stack, *texts: str) -> list[Nuisance]:
    return [_asking(stack, "/api/v1/chat", stack.new_student(), json={"text": text}) for text in texts]


def _half_sent(stack: Stack) -> list[Nuisance]:
    async def hang(_: aiohttp.ClientSession) -> None:
        reader, writer = await asyncio.open_connection("127.0.0.1", int(stack.url.rpartition(":")[2]))
        writer.write(b"POST /api/v1/session HTTP/1.1\r\nHost: school\r\nContent-Length: 99\r\n\r\n{")
        await reader.read()
        writer.close()

    return [hang] * 400


def _photos(stack: Stack) -> list[Nuisance]:
    photo, student = io.BytesIO(), stack.school.new_guest("Simulated")
    Image.fromarray(np.random.default_rng(0).integers(0, 256, (2400, 2400, 3), np.uint8)).save(photo, "PNG")
    stack.school.for_viewer(student).consents.answer(student.id, DataKind.IMAGES, True)
    token = stack.school.sessions.start(student)
    return [_asking(stack, "/api/v1/scan/face", token, POLL_EVERY, data=photo.getvalue())] * 40


def _class(stack: Stack, size: int, screens: int) -> tuple[list[str], list[Nuisance]]:
    """Its students' tokens, and the requests for news of their pages and of their teacher's screens."""
    school, people = stack.school, stack.school.for_viewer(OPERATOR).people
    teacher = Viewer(people.add_staff(Role.TEACHER, "Teacher").id, Role.TEACHER)
    class_id = school.for_viewer(teacher).classes.create(f"Class {teacher.id[:6]}")
    students = [
        Viewer(people.add_student(class_id, f"Student {each}").id, Role.STUDENT) for each in range(size)
    ]
    tokens = [school.sessions.start(each) for each in students]
    polling = partial(_asking, stack, pause=POLL_EVERY, spread=1)
    return tokens, [
        *[polling(f"/classes/{class_id}/live", school.sessions.start(teacher))] * screens,
        *(polling("/api/v1/classroom", token) for token in tokens),
    ]


def in_classes(stack: Stack, count: int) -> tuple[list[str], list[Nuisance]]:
    tokens, polls = [], []
    for left in range(count, 0, -CLASS_SIZE):
        its_tokens, its_polls = _class(stack, min(CLASS_SIZE, left), screens=1)
        tokens += its_tokens
        polls += its_polls
    return tokens, polls


NUISANCES: dict[str, Callable[[Stack], list[Nuisance]]] = {
    "nothing": lambda stack: [],
    "screens": lambda stack: _class(stack, CLASS_SIZE, screens=30)[1],
    "emoji": lambda stack: _saying(stack, *[_EMOJI] * 10),
    "range": lambda stack: [_asking(stack, "/static/site.css", headers={"Range": f"bytes={'0' * 20_000}a-"})],
    "forms": lambda stack: [
        _asking(stack, "/roster", stack.new_student(), headers=_FORM, data=b"a=1&" * 125_000),
        _asking(stack, "/sign-in", headers=_FORM, data=b"a=1&" * 60_000),
    ],
    "half-sent": _half_sent,
    "photos": _photos,
    "claims": lambda stack: _saying(stack, *["is it true that the centres never move?", _ESSAY] * 4),
}
