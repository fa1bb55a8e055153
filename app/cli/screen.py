"""`cubetutor screen`: what the safety screen makes of each line of input."""

import argparse

from app.cli.terminal import CommandFailed, add_json_flag, input_lines, print_json
from safety.screen import Screen, ScreenUnavailable
from safety.screening import Screening


def configure(parser: argparse.ArgumentParser) -> None:
    add_json_flag(parser)


def run(arguments: argparse.Namespace) -> int:
    try:
        screen = Screen.load()
    except ScreenUnavailable as error:
        raise CommandFailed(str(error)) from error
    for line in input_lines():
        screening = screen.read(line)
        if arguments.json:
            print_json(_fields(screening))
        else:
            print(_summary(screening), flush=True)
    return 0


def _fields(screening: Screening) -> dict[str, object]:
    return {
        "flag": screening.flag.value if screening.flag else None,
        "sentiment": screening.sentiment,
        "score": screening.score,
        "kind": screening.kind.value,
        "urgent": screening.urgent,
        "about_adult": screening.about_adult,
        "details": screening.details,
    }


def _summary(screening: Screening) -> str:
    notes = [screening.kind.value.replace("_", " "), f"{screening.sentiment} sentiment"]
    notes += ["urgent"] * screening.urgent + ["about an adult"] * screening.about_adult
    notes += [f"{detail} given" for detail in screening.details]
    flag = screening.flag.value if screening.flag else "no flag"
    return f"{flag:<8}  {screening.score:.2f}  {', '.join(notes)}"
