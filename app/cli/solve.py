"""`cubetutor solve`: the way to the white cross, with its explanation."""

import argparse
import sys
from typing import Any

from app.cli.terminal import add_json_flag, input_lines, print_error, print_json
from explainer.phrasebook import counted, say
from explainer.steps import explain_step
from solver.cube import CubeError
from solver.entry import read_cube
from solver.macro import shipped_library
from solver.moves import length, moves_named
from solver.plan import plan
from solver.search import solve_cross


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "cube",
        nargs="*",
        metavar="CUBE",
        help="a scramble, done with white up and green front, or 54 sticker letters in URFDLB face order; "
        "with - or nothing, one cube on each line of input",
    )
    parser.add_argument("--optimal", action="store_true", help="search for the fewest quarter turns instead")
    add_json_flag(parser)


def run(arguments: argparse.Namespace) -> int:
    from_input = arguments.cube in ([], ["-"])
    if not arguments.cube and sys.stdin.isatty():
        print("Type a scramble or 54 stickers on each line. Ctrl-D ends.", file=sys.stderr)
    failed = False
    for text in filter(str.strip, input_lines()) if from_input else [" ".join(arguments.cube)]:
        try:
            (print_json if arguments.json else _print_plainly)(solution(text, arguments.optimal))
        except CubeError as error:
            print_error(str(error), arguments.json)
            failed = True
    return int(failed)


def solution(text: str, optimal: bool) -> dict[str, Any]:
    entry = read_cube(text)
    steps = [] if optimal else plan(entry.cube, shipped_library())
    moves = solve_cross(entry.cube) if optimal else [move for step in steps for move in step.moves]
    return {
        "cube": entry.cube.stickers,
        "moves": list(map(str, moves)),
        "steps": [
            {
                "macro": step.macro.name,
                "moves": list(map(str, step.moves)),
                "text": explain_step(step, previous),
            }
            for previous, step in zip([None, *steps], steps, strict=False)
        ],
        "warnings": list(entry.warnings),
    }


def _print_plainly(solved: dict[str, Any]) -> None:
    for warning in solved["warnings"]:
        print(f"Note: {warning}")
    for number, step in enumerate(solved["steps"], 1):
        print(f"{number}. {step['text']}")
    moves = " ".join(solved["moves"])
    print(
        f"{moves}  ({counted(length(moves_named(moves)), 'quarter')})"
        if moves
        else say("steps.nothing_to_do")
    )
