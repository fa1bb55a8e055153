"""The stages' rules, applied to a real cube in a real grip."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from solver.puzzle.cross import has_cross, white_edges
from solver.puzzle.cube import Cube, CubeError
from solver.puzzle.geometry import EDGE_SLOTS, stickers_of
from solver.puzzle.grip import grip_of, held, regrip, white_up, working_grip
from solver.puzzle.legality import problems, why_no_such_piece
from solver.puzzle.moves import Move, Moves, length, merged
from solver.stages.borrowed import set_ups_that_work
from solver.stages.method import Method
from solver.stages.rules import Algorithm, LearnedStage, StageRule
from solver.stages.stage import CROSS, STAGE_CALLED, STAGES, Focus, Stage
from solver.stages.views import BLANK, NO_FOCUS, SPOT_OF, Views
from solver.stages.vocabulary import Literal, Part


class UnsolvableCube(CubeError):
    """Its cross can be made, but the stages after that need a cube that turning could have reached."""


@dataclass(frozen=True, slots=True)
class StageStep:
    """One use of a rule: change grip and turn the top if need be, then do its algorithm."""

    stage: Stage
    rule: StageRule
    before: Cube
    piece: str  # its colours, or nothing where the stage does a whole layer
    regrip: Moves
    top: Moves
    turns: Moves
    reasons: tuple[Literal, ...]  # what the student has set up or seen, and is true as the algorithm starts

    @property
    def moves(self) -> Moves:
        return self.regrip + self.top + self.turns

    @property
    def ready(self) -> Cube:
        """The cube as the algorithm finds it."""
        return self.before.after(self.regrip + self.top)

    @property
    def after(self) -> Cube:
        return self.before.after(self.moves)


def plan_stages(cube: Cube, method: Method) -> list[StageStep]:
    """Every step to the end of the method, from the furthest stage that the cube is ready for."""
    if method[-1].stage.keeps and (reasons := problems(cube)):
        raise UnsolvableCube(" ".join(reasons))
    seen = view_of(cube)
    furthest = max(number for number, each in enumerate(method) if each.stage.can_start(seen)[0])
    steps: list[StageStep] = []
    for learned in method[furthest:]:
        while ways := [
            way for piece in pieces_of(cube, learned.stage) if (way := steps_for(cube, learned, piece))
        ]:
            steps += min(ways, key=lambda way: sum(length(step.moves) for step in way))
            cube = steps[-1].after
    return steps


@lru_cache(maxsize=4096)
def stage_at(cube: Cube) -> Stage | None:
    """The furthest stage that the cube is ready for. None if it is solved."""
    seen = view_of(cube)
    furthest = next(stage for stage in reversed(STAGES) if stage.can_start(seen)[0])
    return None if furthest.is_reached(seen)[0] else furthest


@lru_cache(maxsize=4096)
def has_reached(cube: Cube, stage_id: str) -> bool:
    """Whether a stage is done, with all that it keeps."""
    if stage_id == CROSS.id:
        return has_cross(cube)
    stage, seen = STAGE_CALLED[stage_id], view_of(cube)
    return bool(stage.can_start(seen)[0] and stage.is_reached(seen)[0])


def steps_for(
    cube: Cube, learned: LearnedStage, piece: str = "", preferred: Sequence[Algorithm] = ()
) -> list[StageStep]:
    """The steps that finish one piece, or the layer. A preferred algorithm is used wherever it does so."""
    steps: list[StageStep] = []
    while not learned.stage.focus_is_done(seen := view_of(cube, piece))[0]:
        rule, ready = next(_readings(learned, seen, preferred))
        steps.append(_step(cube, learned, piece, rule, ready))
        cube = steps[-1].after
    return steps


def steps_begun_on(
    cube: Cube, learned: LearnedStage, piece: str = "", preferred: Sequence[Algorithm] = ()
) -> Iterator[StageStep]:
    """Every step that the rules allow with the top as it is, however the cube is held."""
    seen = view_of(cube, piece)
    in_any_grip = Views.joined([seen, *map(seen.set_up, Part.HOLD.set_ups)])
    for rule, ready in _readings(learned, in_any_grip, preferred, every=True):
        untouched = ready[ready.top == 0]
        for row in np.unique(untouched.grip, return_index=True)[1]:
            yield _step(cube, learned, piece, rule, untouched[np.array([row])])


def _readings(
    learned: LearnedStage, seen: Views, preferred: Sequence[Algorithm], every: bool = False
) -> Iterator[tuple[StageRule, Views]]:
    for algorithm in preferred:
        if len(ready := set_ups_that_work(seen, learned.stage, algorithm)):
            yield StageRule((), algorithm), ready
    yield from learned.readings(seen, every)


def _step(cube: Cube, learned: LearnedStage, piece: str, rule: StageRule, ready: Views) -> StageStep:
    grip = grip_of(yellow_up(cube).after(merged([Move("y", int(ready.grip[0]))])))
    top = merged([Move("U", int(ready.top[0]))])
    turns = rule.algorithm.times_over(rule.algorithm.done_to(ready, learned.stage)[1][0])
    reasons = _reasons(learned, rule, ready) if rule in learned.rules else ()
    return StageStep(learned.stage, rule, cube, piece, regrip(cube, grip), top, turns, reasons)


def _reasons(learned: LearnedStage, rule: StageRule, ready: Views) -> tuple[Literal, ...]:
    """A rule that was passed over may have set the cube up for this one."""
    read = learned.rules[: learned.rules.index(rule) + 1]
    set_up = [
        literal
        for each in read
        for part, literals in each.parts
        if part is not Part.IF
        for literal in literals
    ]
    return tuple(literal for literal in dict.fromkeys(set_up) if literal.holds(ready)[0]) or tuple(
        rule.literals
    )


@lru_cache(maxsize=2048)
def view_of(cube: Cube, piece: str = "") -> Views:
    """The cube with yellow up. A wrongly painted edge is left blank, or it might pass for a petal."""
    cube = yellow_up(cube)
    places = (
        sticker for sticker, spot in SPOT_OF.items() if len(spot) == len(piece) and cube.piece(spot) == piece
    )
    seen = Views.of_cube(cube, next(places, NO_FOCUS))
    for slot in EDGE_SLOTS:
        if why_no_such_piece(cube, cube.piece(slot)):
            seen.colours[0, list(stickers_of(slot))] = BLANK
    return seen


def yellow_up(cube: Cube) -> Cube:
    return held(cube, working_grip(cube, white_up(cube).centre("F"), white_down=True))


def pieces_of(cube: Cube, stage: Stage) -> list[str]:
    """By their colours, the same in any grip. A stage that does a whole layer has one, with no colours."""
    solved = held(cube, working_grip(cube, white_edges(cube)[0], white_down=True)).solved()
    return [solved.piece(home) for home in stage.pieces] if stage.focus is Focus.PIECE else [""]
