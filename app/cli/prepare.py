"""`cubetutor prepare`: all the set-up that needs a network, done once."""

import argparse

from app.chat import load_assistant
from app.cli.terminal import CommandFailed
from explainer.embedding import embedder
from safety.screen import ScreenUnavailable


def configure(parser: argparse.ArgumentParser) -> None:
    """It takes no options."""


def run(arguments: argparse.Namespace) -> int:
    embedder()
    try:
        load_assistant()
    except ScreenUnavailable as error:
        raise CommandFailed(str(error)) from error
    print("The models are ready. Cube Tutor needs no network from now on.")
    return 0
