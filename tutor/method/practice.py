"""Cubes on which a stage is next."""

import random
from collections.abc import Iterator
from itertools import islice

from solver.puzzle.cube import Cube, scramble
from solver.puzzle.moves import Move, merged
from solver.stages.plan import StageStep, stage_at, yellow_up
from solver.stages.rules import Algorithm, StageRule
from solver.stages.stage import CORNERS, CROSS, DAISY, STAGES, Focus, Stage
from tutor.method.progress import done, left, rules_for
from tutor.method.tasks import steps_left
from tutor.state.commands import Piece

_MIXES = 12
_TRIES = 60


def cube_for(stage: Stage, like: Cube, rng: random.Random) -> Cube:
    """Yellow up, with the earlier stages done and at most one piece of this one."""
    while True:
        cube = _mixed(stage, yellow_up(like).solved(), rng)
        if stage_at(cube) is stage and len(done(cube, stage)) <= 1 and _has_a_step(cube, stage):
            return cube


def cube_needing(algorithm: Algorithm, stage: Stage, like: Cube, rng: random.Random) -> tuple[Cube, Piece]:
    """With a piece for which this algorithm comes first."""
    cases = _cases(stage, like, rng)
    fitting = (case for case in islice(cases, _TRIES) if case[1].rule.algorithm == algorithm)
    piece, step = next(fitting, None) or next(cases)
    return step.before, piece


def example_of(rule: StageRule, stage: Stage, like: Cube) -> StageStep:
    """Always the same one."""
    steps = (
        step
        for piece, first in _cases(stage, like, random.Random(0))
        for step in steps_left(first.before, stage, piece, ())
    )
    return next(step for step in steps if step.rule is rule)


def _cases(stage: Stage, like: Cube, rng: random.Random) -> Iterator[tuple[Piece, StageStep]]:
    while True:
        cube = cube_for(stage, like, rng)
        for piece in left(cube, stage):
            yield piece, steps_left(cube, stage, piece, ())[0]


def _has_a_step(cube: Cube, stage: Stage) -> bool:
    """A top that only needs lining up is no practice."""
    return stage.focus is Focus.PIECE or any(step.turns for step in steps_left(cube, stage, stage.id, ()))


def _mixed(stage: Stage, solved: Cube, rng: random.Random) -> Cube:
    """A stage's algorithms and those after it keep all that comes before, so they can do the mixing."""
    if stage is DAISY:
        return solved.after(scramble(rng))
    if stage is CROSS:
        lifts = [move for side in "FRBL" for move in (Move(side, 2), Move("U", rng.randrange(4)))]
        return _mixed(CORNERS, solved, rng).after(merged(lifts))
    algorithms = [
        rule.algorithm.moves for each in STAGES[STAGES.index(stage) :] for rule in rules_for(each).rules
    ]
    cube = solved
    for _ in range(_MIXES):
        top = Move("U", rng.randrange(4) if stage is not STAGES[-1] else 0)
        cube = cube.after(merged([top, Move("y", rng.randrange(4))]) + rng.choice(algorithms))
    return cube
