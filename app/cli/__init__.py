"""The `cubetutor` command.

Each command is a module here with `configure(parser)` and `run(arguments) -> exit code`. Only the
chosen one is imported, since some take half a minute to load and `solve` must start at once.
"""

import argparse
import importlib
import io
import os
import sys
from collections.abc import Sequence

from app.cli.terminal import CommandFailed
from data.hub import ModelUnavailable

COMMANDS = {
    "serve": "run the site and the API",
    "chat": "talk to the tutor in the terminal",
    "solve": "explain the white cross of a cube, or the whole cube",
    "recipe": "print the rules of the whole cube",
    "screen": "screen each line of input for abuse and distress",
    "scan": "read a cube from six photos",
    "transcribe": "turn a recording into text",
    "learn": "retrain the heuristic and rediscover the macros",
    "prepare": "fetch the pretrained models and train the dialogue, so that no network is needed later",
    "demo": "make two sample classes",
    "roster": "import a class list",
    "audit": "test the tutor for bias, failed conversations and unfaithful explanations",
    "two-step": "list staff's two-step sign-in, or reset it for a lost phone",
    "keys": "rotate the master key",
    "backup": "copy the database while it is in use",
    "restore": "bring back a backup",
    "transfer": "move the school from SQLite to PostgreSQL",
    "purge": "delete what is past its retention period",
}


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name must not crash a terminal that cannot show it
    words = list(sys.argv[1:] if argv is None else argv)
    parser = argparse.ArgumentParser("cubetutor", description="Teaches the white cross of the Rubik's cube.")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, purpose in COMMANDS.items():
        command = commands.add_parser(name, help=purpose, description=f"{purpose[0].upper()}{purpose[1:]}.")
        if words[:1] == [name]:
            module = importlib.import_module(f"app.cli.{name.replace('-', '_')}")
            module.configure(command)
            command.set_defaults(run=module.run)
    arguments = parser.parse_args(words)
    try:
        return arguments.run(arguments)
    except (CommandFailed, ModelUnavailable) as error:
        print(f"cubetutor: {error}", file=sys.stderr)
        return 1
    except BrokenPipeError:
        # The reader, such as `head`, has all it wants. Python would complain again as it flushed.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return 130
