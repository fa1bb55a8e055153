"""A worker process with the real routes, storage and care actions, and a stand-in for Rasa and the screen."""

import multiprocessing
import os
import resource
import signal
import socket
import sys
from types import SimpleNamespace

import httpx
import uvicorn

from actions.base import Heard
from actions.care import Care, Strike
from actions.open_lesson import sitting_of
from app.serving.logs import start_logging
from app.site import create_app
from app.turn.chat import Chat
from privacy.school import School
from tests.servers import wait_until

# Workers are forked from one process that has imported everything, so each starts in a moment.
PROCESSES = multiprocessing.get_context("forkserver")
PROCESSES.set_forkserver_preload([__name__])


class StandIn:
    """A message that starts with "rude" is abuse, and with "sad" distress.

    One with "claim" is slow work, and one with "hold" waits mid-turn.
    """

    def __init__(self, folder):
        self.holding, self.released = folder / "holding", folder / "released"

    def parse(self, said, setting):
        return SimpleNamespace(is_slow="claim" in said, is_distress=said.startswith("sad"))

    def handle(self, student_id, said, context, parsed):
        flag = {"rude": "abuse", "sad": "distress"}.get(said.partition(" ")[0])
        if flag:
            action = Strike() if flag == "abuse" else Care()
            message = {"text": said, "intent": {"name": flag, "confidence": 1}, "screening": {"kind": flag}}
            with sitting_of(student_id) as sitting:
                sitting.keep(action.reply(sitting, Heard.of(SimpleNamespace(latest_message=message))))
        if "hold" in said:
            self.holding.touch()
            wait_until(self.released.exists)
        return SimpleNamespace(intent=flag or "greet", sentiment="neutral", flag=flag, masked=said)


class Mortal(Chat):
    def say(self, viewer, text, *more):
        answer = super().say(viewer, text, *more)
        if "die" in text and "MORTAL" in os.environ:  # after the commit, before the student hears
            os.kill(os.getpid(), signal.SIGKILL)
        return answer


def _work(listener, home, environment, log):
    os.environ.clear()
    os.environ.update(environment)
    sys.stderr = log.open("a")
    start_logging()
    app = create_app(School.open(home), lambda school: Mortal(school, StandIn(home)))
    uvicorn.Server(uvicorn.Config(app, ws="none", log_config=None, access_log=False)).run([listener])


class Worker:
    def __init__(self, school, **environment):
        with socket.create_server(("127.0.0.1", 0)) as listener:
            port = listener.getsockname()[1]
            self.log = school.home / f"{port}.log"
            arguments = (listener, school.home, os.environ | environment, self.log)
            self._process = PROCESSES.Process(target=_work, args=arguments)
            self._process.start()
        self.client = httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=60, trust_env=False)
        self.client.get("/healthz").raise_for_status()

    def post(self, token, path, body, key=None):
        headers = {"Authorization": f"Bearer {token}"} | ({"Idempotency-Key": key} if key else {})
        return self.client.post(f"/api/v1/{path}", json=body, headers=headers)

    def say(self, token, text, key=None):
        return self.post(token, "chat", {"text": text}, key)

    def limit_files_to(self, size):
        """As a full disk does, for this worker alone."""
        resource.prlimit(self._process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    def kill(self):
        self._process.kill()
        self._process.join()
