"""`cubetutor solve`: the way to the white cross or the solved cube, with its explanation."""

import argparse
import sys
from collections.abc import Iterator
from typing import Any

from app.cli.terminal import CommandFailed, add_json_flag, input_lines, print_error, print_json
from explainer.phrasebook import counted, say
from explainer.recipe import algorithm_name, explain_stage_step
from explainer.steps import explain_step
from solver.formats.entry import read_cube
from solver.patterns.macro import shipped_library
from solver.patterns.plan import plan
from solver.puzzle.cube import Cube, CubeError
from solver.puzzle.moves import Moves, length, moves_named
from solver.searching.search import solve_cross
from solver.stages.method import CROSS_METHODS, beginners_method, up_to_the_cross
from solver.stages.plan import plan_stages
from solver.stages.stage import CROSS


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "cube",
        nargs="*",
        metavar="CUBE",
        help="a scramble, done with white up and green front, or 54 sticker letters in URFDLB face order; "
        "with - or nothing, one cube on each line of input",
    )
    parser.add_argument("--goal", choices=("cross", "cube"), default="cross", help="default: cross")
    parser.add_argument(
        "--method", choices=CROSS_METHODS, default="direct", help="how the cross is made (default: direct)"
    )
    parser.add_argument("--optimal", action="store_true", help="search for the cross's fewest quarter turns")
    add_json_flag(parser)


def run(arguments: argparse.Namespace) -> int:
    if arguments.optimal and (arguments.goal, arguments.method) != ("cross", "direct"):
        raise CommandFailed(
            "--optimal finds only the shortest cross, so it takes no other --goal or --method."
        )
    from_input = arguments.cube in ([], ["-"])
    if not arguments.cube and sys.stdin.isatty():
        print("Type a scramble or 54 stickers on each line. Ctrl-D ends.", file=sys.stderr)
    failed = False
    for text in filter(str.strip, input_lines()) if from_input else [" ".join(arguments.cube)]:
        try:
            solved = solution(text, arguments.optimal, arguments.goal, arguments.method)
            print_json(solved) if arguments.json else _print_plainly(solved, arguments.goal)
        except CubeError as error:
            print_error(str(error), arguments.json)
            failed = True
    return int(failed)


def solution(text: str, optimal: bool, goal: str = "cross", method: str = "direct") -> dict[str, Any]:
    entry = read_cube(text)
    steps = [] if optimal else list(_steps(entry.cube, goal, method))
    moves = (
        map(str, solve_cross(entry.cube)) if optimal else [move for step in steps for move in step["moves"]]
    )
    return {
        "cube": entry.cube.stickers,
        "moves": list(moves),
        "steps": steps,
        "warnings": list(entry.warnings),
    }


def _steps(cube: Cube, goal: str, method: str) -> Iterator[dict[str, Any]]:
    stages = beginners_method() if goal == "cube" else up_to_the_cross(beginners_method())
    direct = plan(cube, shipped_library()) if method == "direct" else []
    for previous, step in zip([None, *direct], direct, strict=False):
        yield _step(CROSS.id, step.macro.name, step.moves, explain_step(step, previous))
    staged = plan_stages(direct[-1].after if direct else cube, stages)
    for last, each in zip([None, *staged], staged, strict=False):
        name = algorithm_name(each.stage, each.rule.algorithm)
        yield _step(each.stage.id, name, each.moves, explain_stage_step(each, last))


def _step(stage: str, macro: str, moves: Moves, text: str) -> dict[str, Any]:
    return {"stage": stage, "macro": macro, "moves": list(map(str, moves)), "text": text}


def _print_plainly(solved: dict[str, Any], goal: str) -> None:
    for warning in solved["warnings"]:
        print(f"Note: {warning}")
    for number, step in enumerate(solved["steps"], 1):
        print(f"{number}. {step['text']}")
    moves = " ".join(solved["moves"])
    print(
        f"{moves}  ({counted(length(moves_named(moves)), 'quarter')})"
        if moves
        else say("steps.nothing_to_do" if goal == "cross" else "recipe.step.already_solved")
    )
