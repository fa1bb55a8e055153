"""`cubetutor recipe`: the rules of the whole cube, as a student reads them."""

import argparse
from itertools import groupby

from app.cli.terminal import add_json_flag, print_json
from explainer.phrasebook import say
from explainer.recipe import direct_recipe, recipe
from solver.patterns.macro import shipped_library
from solver.stages.method import CROSS_METHODS, after_the_cross, beginners_method


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--method",
        choices=CROSS_METHODS,
        default="beginner",
        help="how the cross is made (default: beginner)",
    )
    add_json_flag(parser)


def run(arguments: argparse.Namespace) -> int:
    if arguments.method == "direct":
        lines = [*direct_recipe(shipped_library()), *recipe(after_the_cross(beginners_method()))]
    else:
        lines = list(recipe(beginners_method()))
    if arguments.json:
        for line in lines:
            print_json(line._asdict() | {"moves": list(map(str, line.moves))})
        return 0
    for stage, rules in groupby(lines, lambda line: line.stage):
        print(
            say(f"recipe.stages.{stage}.title"),
            *(f"  {rule.text} [{rule.macro}]" for rule in rules),
            sep="\n",
        )
    return 0
