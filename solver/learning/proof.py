"""Follows a stage's rules from every state, in every way that their wording allows."""

from solver.learning.cross.proof import Disproved
from solver.learning.states import every_state
from solver.puzzle.moves import Move
from solver.stages.rules import LearnedStage
from solver.stages.views import Views
from solver.stages.vocabulary import Part

MOST_STEPS = 12  # for one piece, or for one stage of the last layer


def prove(learned: LearnedStage) -> int:
    """The number of states from which the rules finish the piece in hand, or the layer, and do no harm.

    Each piece that is finished so adds one to those that are right, so the stage ends in any order of pieces.
    """
    stage = learned.stage
    views = states = every_state(stage)
    for _ in range(MOST_STEPS):
        if not len(views := views[~stage.focus_is_done(views)].distinct()):
            return len(states)
        results = []
        for rule, ready in learned.readings(views, every=True):
            after, times = rule.algorithm.done_to(ready, stage)
            if not times.all():
                raise Disproved(f"A rule for {stage.id} repeats its moves for ever.")
            if not stage.is_harmless(views[ready.source], after).all():
                raise Disproved(f"A rule for {stage.id} undoes what was done.")
            results.append(after)
        views = Views.joined(results)
    raise Disproved(f"The rules for {stage.id} go round in circles.")


def prove_hints(learned: LearnedStage) -> None:
    """Hints name one move at a time, and read the rules afresh after each move of a set-up. That ends too.

    An algorithm, once begun, is seen through. A cube that is found in the middle of one is some stage's
    starting state, since the first stage starts from any cube.
    """
    stage, views = learned.stage, every_state(learned.stage)
    for _ in range(MOST_STEPS * 4):
        if not len(views := views[~stage.focus_is_done(views)].distinct()):
            return
        results = []
        for rule, ready in learned.readings(views):
            for part in stage.set_ups:
                quarters = ready.grip if part is Part.HOLD else ready.top
                for move in part.set_ups:
                    waiting = views[ready.source[quarters == move.quarters]]
                    halves = [Move(move.letter, way) for way in (1, 3) if move.quarters == 2]
                    results += [waiting.after((made,)) for made in (move, *halves)]
                ready = ready[quarters == 0]
            results.append(rule.algorithm.done_to(ready, stage)[0])
        views = Views.joined(results)
    raise Disproved(f"The hints for {stage.id} go round in circles.")
