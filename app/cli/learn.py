"""`cubetutor learn`: the heuristic, the macro library and the stages' rules, from nothing but a seed."""

import argparse
import importlib.util
import tempfile
from pathlib import Path

from app.cli.terminal import CommandFailed
from explainer.recipe import recipe
from solver.learning.cross.discovery import MOST_MACROS, discover
from solver.learning.cross.proof import Disproved, library_lengths
from solver.learning.cross.testers import PrologMissing, covered_by_prolog, prolog
from solver.learning.discovery import learn_method
from solver.learning.proof import prove, prove_hints
from solver.patterns import macro
from solver.puzzle.moves import written
from solver.searching import heuristic
from solver.searching.exact import every_cross
from solver.searching.search import Estimate
from solver.stages import method


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, default=0, help="0, the default, gives the shipped library")
    parser.add_argument("--rounds", type=int, default=400, help="rounds of value iteration (default: 400)")
    parser.add_argument(
        "--macros", type=int, default=MOST_MACROS, help=f"the most to keep (default: {MOST_MACROS})"
    )
    parser.add_argument(
        "--output",
        type=Path,
        default=macro.SHIPPED.parent,
        help="where to write (default: over the shipped files)",
    )


def run(arguments: argparse.Namespace) -> int:
    if importlib.util.find_spec("torch") is None:
        raise CommandFailed(
            "Learning needs torch. Run `make learn` in a checkout, or install the train extra."
        )
    if arguments.rounds < 1 or arguments.seed < 0:
        raise CommandFailed("--rounds must be 1 or more, and --seed 0 or more.")
    try:
        prolog()  # find out now, not after the training
        arguments.output.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=arguments.output) as scratch:
            _learn(arguments, Path(scratch))
            for learned in Path(scratch).iterdir():
                learned.replace(arguments.output / learned.name)
    except (PrologMissing, Disproved, OSError) as error:
        raise CommandFailed(f"{error} Nothing was changed.") from error
    print(f"Wrote the heuristic, the macros and the rules to {arguments.output}")
    return 0


def _learn(arguments: argparse.Namespace, folder: Path) -> None:
    from solver.learning.cross.training import Schedule, train

    weights = folder / heuristic.SHIPPED.name
    train(arguments.seed, Schedule(rounds=arguments.rounds)).save(weights)
    library = discover(heuristic.Heuristic.load(weights), covered_by_prolog, arguments.seed, arguments.macros)
    lengths = library_lengths(library, every_cross())
    library.save(folder / macro.SHIPPED.name)
    for each in library.macros:
        rules = " or ".join(", ".join(map(str, rule)) for rule in each.precondition)
        print(f"{each.name:9} {written(each.moves):9} if {rules}")
    mean, worst = lengths.mean(), lengths.max()
    print(f"Solves all {len(lengths):,} crosses: mean {mean:.2f} quarter turns, worst {worst}.")
    _learn_stages(heuristic.Heuristic.load(weights), folder)


def _learn_stages(estimate: Estimate, folder: Path) -> None:
    learned = learn_method(estimate)
    for stage in learned:
        states = prove(stage)
        prove_hints(stage)
        print(*(line.text for line in recipe((stage,))), f"Finishes all {states:,} states.", sep="\n")
    method.save(learned, folder / method.SHIPPED.name)
