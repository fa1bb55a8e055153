"""The two stacks under test, each started as its own processes on loopback."""

import os
import re
import secrets
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import httpx
import psutil

from privacy.school import School

BIN = Path(sys.executable).parent
SECONDS_TO_START = 600


@dataclass
class Stack:
    url: str
    processes: list[psutil.Process]
    start_up: float
    school: School
    is_stock: bool

    def new_student(self) -> str:
        """What identifies a student in a request: a token for us, and a bare id for Rasa's REST channel."""
        guest = self.school.new_guest("Simulated")
        return guest.id if self.is_stock else self.school.sessions.start(guest)

    def message(self, student: str, text: str) -> dict[str, Any]:
        if self.is_stock:
            return {"url": f"{self.url}/webhooks/rest/webhook", "json": {"sender": student, "message": text}}
        return self.request(student, "chat", {"text": text})

    def request(self, student: str, path: str, body: dict[str, Any] | None) -> dict[str, Any]:
        return {
            "url": f"{self.url}/api/v1/{path}",
            "json": body,
            "headers": {"Authorization": f"Bearer {student}", "Idempotency-Key": secrets.token_hex(16)},
        }

    def intent_of(self, text: str) -> str:
        if self.is_stock:
            return httpx.post(f"{self.url}/model/parse", json={"text": text}, timeout=60).json()["intent"][
                "name"
            ]
        return httpx.post(**self.message(self.new_student(), text), timeout=60).json()["intent"]

    def megabytes(self) -> float:
        return sum(each.memory_info().rss for each in self._family()) / 1e6

    def peak_megabytes(self) -> float:
        """On Linux."""
        statuses = "".join(Path(f"/proc/{each.pid}/status").read_text() for each in self._family())
        return sum(map(int, re.findall(r"VmHWM:\s*(\d+)", statuses))) * 1024 / 1e6

    def cpu_seconds(self) -> float:
        return sum(sum(each.cpu_times()[:2]) for each in self._family())

    def _family(self) -> list[psutil.Process]:
        return [each for process in self.processes for each in (process, *process.children(recursive=True))]


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def ours(home: Path, workers: int, database_url: str | None = None, programs: Path = BIN) -> Iterator[Stack]:
    port = free_port()
    with _running(
        home,
        [[programs / "cubetutor", "serve", "--port", str(port), "--workers", str(workers)]],
        [f"http://127.0.0.1:{port}/healthz"],
        database_url,
    ) as started:
        yield Stack(f"http://127.0.0.1:{port}", *started, is_stock=False)


@contextmanager
def stock(home: Path, model: Path) -> Iterator[Stack]:
    """`rasa run` with the SQL tracker store, and our actions in `rasa run actions`' server."""
    port, action_port = free_port(), free_port()
    home.mkdir(exist_ok=True)
    (home / "endpoints.yml").write_text(
        f"action_endpoint: {{url: 'http://127.0.0.1:{action_port}/webhook'}}\n"
        "tracker_store: {type: SQL, dialect: sqlite, db: trackers.db}\n"
    )
    commands: list[list[str | Path]] = [
        [sys.executable, "-m", "rasa_sdk", "--actions", "actions", "--port", str(action_port)],
        [
            BIN / "rasa",
            "run",
            "--model",
            model,
            "--enable-api",
            "--interface",
            "127.0.0.1",
            "--port",
            str(port),
        ],
    ]
    with _running(
        home, commands, [f"http://127.0.0.1:{action_port}/health", f"http://127.0.0.1:{port}/status"]
    ) as started:
        yield Stack(f"http://127.0.0.1:{port}", *started, is_stock=True)


@contextmanager
def _running(
    home: Path,
    commands: Sequence[Sequence[str | Path]],
    ready: Sequence[str],
    database_url: str | None = None,
) -> Iterator[tuple[list[psutil.Process], float, School]]:
    settings = {"CUBETUTOR_HOME": str(home), "RASA_TELEMETRY_ENABLED": "false", "SANIC_HOST": "127.0.0.1"}
    settings["CUBETUTOR_TURNS_A_MINUTE"] = "100000"  # no student types as fast as a replay
    settings |= {"CUBETUTOR_DATABASE_URL": database_url} if database_url else {}
    environment = {
        name: value for name, value in os.environ.items() if not name.startswith("CUBETUTOR_DATABASE")
    }
    with ExitStack() as stopping:
        school = stopping.enter_context(closing(School.open(home, database_url)))
        log = stopping.enter_context((home / "server.log").open("w"))
        began, processes = time.monotonic(), []
        for command in commands:
            processes.append(
                psutil.Popen(
                    command, cwd=home, env=environment | settings, stdout=log, stderr=subprocess.STDOUT
                )
            )
            stopping.callback(processes[-1].wait)
            stopping.callback(processes[-1].kill)
        while not all(map(_answers, ready)):
            if time.monotonic() - began > SECONDS_TO_START or any(
                each.poll() is not None for each in processes
            ):
                raise SystemExit(f"A server did not start:\n{(home / 'server.log').read_text()[-2000:]}")
            time.sleep(0.2)
        yield processes, time.monotonic() - began, school


def _answers(url: str) -> bool:
    try:
        return httpx.get(url, timeout=2).is_success
    except httpx.TransportError:
        return False
