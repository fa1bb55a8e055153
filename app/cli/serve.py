"""`cubetutor serve`: the site and the API."""

import argparse
import errno
import multiprocessing
import socket
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from ipaddress import ip_address
from typing import TYPE_CHECKING

import uvicorn
from fastapi import FastAPI
from uvicorn.supervisors import Multiprocess

from app.cli.home import at_school, open_school
from app.cli.terminal import CommandFailed
from app.serving import logs, metrics
from app.serving._processes import end_with_parent, isolate_children, release_freed_memory
from app.serving.connections import Connection
from app.serving.limits import Limits
from app.serving.shared_state import SharedState
from privacy.school import School

if TYPE_CHECKING:
    from app.turn.chat import Chat

SECONDS_TO_START, SECONDS_TO_STOP = 300, 5
SECONDS_KEPT_ALIVE = 130  # Longer than browsers and proxies wait, so that it is they who hang up.


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--host", default="127.0.0.1", help="address to listen on (default: this machine only)"
    )
    parser.add_argument("--port", type=int, default=8000, help="default 8000; 0 picks a free one")
    parser.add_argument(
        "--workers", type=int, default=1, help="processes, each with its own copy of the models"
    )
    parser.add_argument("--metrics-port", type=int, help="serve Prometheus metrics on this port as well")
    parser.add_argument(
        "--new-admin", action="store_true", help="print a set-up link even if there is an admin"
    )


def run(arguments: argparse.Namespace) -> int:
    if arguments.workers < 1:
        raise CommandFailed("--workers must be 1 or more.")
    isolate_children()
    with (
        at_school() as school,
        _bind(arguments.host, arguments.port) as listener,
        _metrics(school, arguments),
    ):
        _check_environment()
        print("Loading the tutor. This takes up to half a minute.", flush=True)
        # The models load before anything is served, so that a missing one ends the command with its cause.
        serve = _one_worker(school) if arguments.workers == 1 else _several_workers(arguments.workers)
        _announce(school, listener, arguments.new_admin)
        logs.start_logging()
        serve(listener)
    return 0


def worker() -> FastAPI:
    end_with_parent()
    logs.start_logging()
    return _site(open_school(), _load)


def _site(school: School, load: Callable[[School], "Chat"]) -> FastAPI:
    from app.site import create_app  # here and below, so that the supervisor of several workers stays small

    return create_app(school, load, second_core=True)


def _load(school: School) -> "Chat":
    from app.turn.chat import Chat
    from safety.screen import ScreenUnavailable

    try:
        chat = Chat.load(school)
    except ScreenUnavailable as error:
        raise CommandFailed(str(error)) from error
    release_freed_memory()
    return chat


def _check_environment() -> None:
    try:
        Limits.from_environment()
        SharedState.from_environment()
        logs.chosen_level()
    except ValueError as error:
        raise CommandFailed(str(error)) from error


@contextmanager
def _metrics(school: School, arguments: argparse.Namespace) -> Iterator[None]:
    with ExitStack() as running:
        if (port := arguments.metrics_port) is not None:
            try:
                port = running.enter_context(
                    metrics.exposed(school, arguments.host, port, arguments.workers > 1)
                )
            except (OSError, OverflowError) as error:
                raise CommandFailed(f"Cannot serve metrics on port {port}: {error}.") from error
            print(f"Metrics are at /metrics on port {port}.", flush=True)
        yield


def _one_worker(school: School) -> Callable[[socket.socket], None]:
    chat = _load(school)
    server = uvicorn.Server(_config(lambda: _site(school, lambda _: chat), workers=1))
    return lambda listener: server.run([listener])


def _try_loading() -> None:
    with closing(open_school()) as school:
        _load(school)


def _several_workers(workers: int) -> Callable[[socket.socket], None]:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), end_with_parent) as trial:
        trial.submit(_try_loading).result()
    return lambda listener: Multiprocess(_config(f"{__name__}:worker", workers), sockets=[listener]).run()


def _config(app: Callable[[], FastAPI] | str, workers: int) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        factory=True,
        workers=workers,
        timeout_worker_healthcheck=SECONDS_TO_START,
        http=Connection,
        timeout_graceful_shutdown=SECONDS_TO_STOP,
        timeout_keep_alive=SECONDS_KEPT_ALIVE,
        access_log=False,  # It would tie students to network addresses, and hold the set-up link.
        ws="none",  # Rasa pins a release of websockets that uvicorn cannot import.
        server_header=False,
        log_config=None,
        log_level="warning",
    )


def _bind(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OverflowError:
        raise CommandFailed("--port must be between 0 and 65535.") from None
    except OSError as error:
        taken = error.errno == errno.EADDRINUSE
        cause = (
            "another program has that port. Choose one with --port, or `make run PORT=8001`"
            if taken
            else error.strerror
        )
        raise CommandFailed(f"Cannot listen on {host} port {port}: {cause}.") from error


def _announce(school: School, listener: socket.socket, new_admin: bool) -> None:
    host, port = listener.getsockname()[:2]
    name = socket.gethostname() if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
    address = f"http://{name}:{port}"
    print(f"Cube Tutor is at {address}", flush=True)
    if new_admin or not school.admission.has_admin():
        token = school.admission.new_setup_token()
        print(f"To set it up for a school, open this one-time link: {address}/setup/{token}", flush=True)
    if ip_address(host).is_loopback:
        print(
            "Only this machine can reach it. For others, use --host 0.0.0.0, or `make run HOST=0.0.0.0`.",
            flush=True,
        )
