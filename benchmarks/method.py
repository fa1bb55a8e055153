"""The whole cube by each method, by a student with only the recipe, and by the beginner's solvers on PyPI.

Those are compared if they are installed: pip install --no-deps rubik-cube rubik-solver future
"""

import argparse
from collections import Counter
from collections.abc import Callable
from importlib.util import find_spec
from random import Random

import numpy as np

from benchmarks.recipe_reader import Reader
from explainer.recipe import recipe
from solver.patterns.macro import shipped_library
from solver.patterns.plan import plan
from solver.puzzle.cube import SOLVED, Cube, scramble
from solver.puzzle.geometry import FACES
from solver.puzzle.grip import Grip, held
from solver.puzzle.moves import length, merged
from solver.stages.method import beginners_method
from solver.stages.plan import plan_stages

SCRAMBLE = 40


def beginner(cube: Cube) -> int:
    return sum(length(step.moves) for step in plan_stages(cube, beginners_method()))


def direct(cube: Cube) -> int:
    steps = plan(cube, shipped_library())
    return sum(length(step.moves) for step in steps) + beginner(steps[-1].after if steps else cube)


def recipe_alone(cube: Cube) -> int:
    """It turns the top either way at random, and goes on until it sees what the rule asks for."""
    reader = Reader(cube, Random(cube.stickers))
    reader.follow((line.stage, line.text) for line in recipe(beginners_method()))
    if reader.cube != reader.cube.solved():
        raise AssertionError(f"The recipe does not solve {cube.stickers}.")
    return length(merged(reader.made))


def rubik_cube(cube: Cube) -> int:
    from rubik.cube import Cube as Theirs
    from rubik.solve import Solver

    faces = _faces(cube)
    band = "".join(faces[face][3 * row : 3 * row + 3] for row in range(3) for face in "LFRB")
    solver = Solver(Theirs(faces["U"] + band + faces["D"]))
    solver.solve()
    return _quarter_turns(solver.moves)


def rubik_solver(cube: Cube) -> int:
    from rubik_solver.utils import solve

    faces = _faces(held(cube, Grip("Y", "R")))
    return _quarter_turns(
        list(map(str, solve("".join(faces[face] for face in "ULFRBD").lower(), "Beginner")))
    )


def _faces(cube: Cube) -> dict[str, str]:
    return {face: cube.stickers[9 * at : 9 * at + 9] for at, face in enumerate(FACES)}


def _quarter_turns(moves: list[str]) -> int:
    """A slice is two faces' turns, and a change of grip is free."""
    return sum(
        (0 if move[0] in "XYZ" else 2 if move[0] in "MES" else 1) * (1 + ("2" in move)) for move in moves
    )


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.method", description=__doc__)
    parser.add_argument("--cubes", type=int, default=200)
    random = Random(2024)
    cubes = [SOLVED.after(scramble(random, SCRAMBLE)) for _ in range(parser.parse_args().cubes)]
    solvers: list[Callable[[Cube], int]] = [beginner, direct, recipe_alone]
    solvers += [
        rival for name, rival in (("rubik", rubik_cube), ("rubik_solver", rubik_solver)) if find_spec(name)
    ]
    print("Quarter turns     mean  worst")
    for solver in solvers:
        lengths = np.array(list(map(solver, cubes)))
        print(f"{solver.__name__:15}{lengths.mean():7.1f}{lengths.max():7}", flush=True)
    by_stage: Counter[str] = Counter()
    for cube in cubes:
        for step in plan_stages(cube, beginners_method()):
            by_stage[step.stage.id] += length(step.moves)
    for stage, turns in by_stage.items():
        print(f"  {stage:15}{turns / len(cubes):5.1f}")


if __name__ == "__main__":
    main()
