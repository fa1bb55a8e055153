"""`cubetutor prepare`: all the set-up that needs a network, done once."""

import argparse
import sys

from app.cli.terminal import CommandFailed
from app.turn.chat import load_assistant
from data.hub import ModelUnavailable
from explainer import evidence
from explainer.embedding import embedder
from perception import voice
from safety.screen import ScreenUnavailable


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--strict", action="store_true", help="fail if any model is missing, even one that lessons do without"
    )


def run(arguments: argparse.Namespace) -> int:
    embedder()
    for feature, fetch in (("Checking claims", evidence.fetch_model), ("Voice", voice.fetch_models)):
        try:
            fetch()
        except ModelUnavailable as error:  # lessons work without these
            if arguments.strict:
                raise
            print(f"{feature} will not work yet. {error}", file=sys.stderr)
    try:
        load_assistant()
    except ScreenUnavailable as error:
        raise CommandFailed(str(error)) from error
    print("Cube Tutor is ready, and lessons need no network from now on.")
    return 0
