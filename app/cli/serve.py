"""`cubetutor serve`: the site and the API."""

import argparse
import errno
import socket
from collections.abc import Callable

import uvicorn
from fastapi import FastAPI
from uvicorn.supervisors import Multiprocess

from app.cli.home import at_school, open_school
from app.cli.terminal import CommandFailed
from app.site import create_app
from privacy.school import School


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--host", default="127.0.0.1", help="address to listen on (default: this machine only)"
    )
    parser.add_argument("--port", type=int, default=8000, help="default 8000; 0 picks a free one")
    parser.add_argument(
        "--workers", type=int, default=1, help="processes, each with its own copy of the models"
    )


def run(arguments: argparse.Namespace) -> int:
    if arguments.workers < 1:
        raise CommandFailed("--workers must be 1 or more.")
    with at_school() as school, _bind(arguments.host, arguments.port) as listener:
        print("Loading the tutor. This takes about half a minute.", flush=True)
        # Loaded here even for several workers, so that a missing model stops the command with its cause.
        chat = _load_chat(school)
        if arguments.workers == 1:
            server = uvicorn.Server(_config(lambda: create_app(school, lambda _: chat), 1))
            _announce(school, listener)
            server.run([listener])
            return 0 if server.started else 1
        del chat
        config = _config("app.cli.serve:worker", arguments.workers)
        _announce(school, listener)
        Multiprocess(config, sockets=[listener]).run()
    return 0


def worker() -> FastAPI:
    return create_app(open_school(), _load_chat)


def _load_chat(school: School) -> object:
    from app.chat import Chat  # Importing Rasa is slow, and `--help` or a taken port should not wait for it.

    return Chat.load(school)


def _config(app: Callable[[], FastAPI] | str, workers: int) -> uvicorn.Config:
    # No access log: it would tie students to network addresses, and hold the set-up link.
    return uvicorn.Config(
        app, factory=True, workers=workers, access_log=False, server_header=False, log_level="warning"
    )


def _bind(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET, backlog=2048
        )
    except OverflowError:
        raise CommandFailed("--port must be between 0 and 65535.") from None
    except OSError as error:
        cause = (
            "another program has that port. Choose one with --port"
            if error.errno == errno.EADDRINUSE
            else error.strerror
        )
        raise CommandFailed(f"Cannot listen on {host} port {port}: {cause}.") from error


def _announce(school: School, listener: socket.socket) -> None:
    host, port = listener.getsockname()[:2]
    name = socket.gethostname() if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
    print(f"Cube Tutor is at http://{name}:{port}", flush=True)
