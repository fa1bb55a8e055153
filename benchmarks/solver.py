"""The learned solver beside blind search and the exact optimum, and the macro library on every cross."""

import argparse
import random
import time
from collections.abc import Callable, Sequence

import numpy as np
from tqdm import tqdm

from solver.learning.cross.proof import library_lengths
from solver.patterns.macro import shipped_library
from solver.puzzle.cross import SOLVED_CROSS, Cross, numbered, random_cross
from solver.searching.exact import cross_distance, every_cross
from solver.searching.heuristic import on_target, shipped_heuristic
from solver.searching.search import CAREFUL, Effort, search


def blind(states: np.ndarray, targets: np.ndarray) -> np.ndarray:
    return np.where(on_target(states, targets[0]), 0.0, 1.0)


def measure(name: str, estimate: Callable[..., np.ndarray], effort: Effort, crosses: Sequence[Cross]) -> None:
    goal, began = numbered(SOLVED_CROSS)[None], time.process_time()
    routes = [search(numbered(cross), goal, estimate, effort) for cross in tqdm(crosses, name, leave=False)]
    milliseconds = 1000 * (time.process_time() - began) / len(crosses)
    lengths = np.array([len(route.moves) for route in routes])
    optimal = np.mean(lengths == list(map(cross_distance, crosses)))
    expansions = np.mean([route.expansions for route in routes])
    print(
        f"{name:22}{len(crosses):9,}{lengths.mean():8.3f}{lengths.max():7}"
        f"{optimal:10.2%}{milliseconds:9.1f}{expansions:12,.0f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cubes", type=int, default=5000)
    parser.add_argument("--blind", type=int, default=30, help="blind search is slow, so it gets fewer cubes")
    arguments = parser.parse_args()
    rng = random.Random(2024)
    crosses = [random_cross(rng) for _ in range(arguments.cubes)]

    print("Quarter turns             cubes    mean  worst   optimal   CPU ms  expansions")
    optimum = np.array(list(map(cross_distance, crosses)))
    print(f"{'Exact optimum':22}{len(crosses):9,}{optimum.mean():8.3f}{optimum.max():7}")
    measure("Learned heuristic, A*", shipped_heuristic(), CAREFUL, crosses)
    measure("Blind search", blind, Effort(batch=200), crosses[: arguments.blind])
    library = shipped_library()
    lengths = library_lengths(library, every_cross())
    print(f"{f'{len(library.macros)} macros':22}{len(lengths):9,}{lengths.mean():8.3f}{lengths.max():7}")


if __name__ == "__main__":
    main()
