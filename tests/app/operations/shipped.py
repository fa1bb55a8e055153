"""Runs `cubetutor serve` itself, with Rasa and the screen."""

import os
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from types import SimpleNamespace

import httpx

DISTRESS = "my stepdad hits me and i am scared to go home"


@contextmanager
def serving(home, **limits):
    environment = os.environ | {"CUBETUTOR_HOME": str(home)} | limits
    command = [sys.executable, "-m", "app", "serve", "--port", "0"]
    with (
        subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process,
        ExitStack() as stopping,
    ):
        stopping.callback(process.kill)
        url = next(line for line in process.stdout if " is at " in line).split()[-1]
        client = stopping.enter_context(httpx.Client(base_url=url, timeout=60, trust_env=False))
        client.get("/healthz").raise_for_status()
        yield SimpleNamespace(
            process=process, client=client, address=(client.base_url.host, client.base_url.port)
        )
