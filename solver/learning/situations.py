"""A stage's states with all that does not matter left blank, which leaves a few hundred to learn from."""

from typing import NamedTuple

import numpy as np

from solver.learning.proof import MOST_STEPS
from solver.learning.states import every_state
from solver.puzzle.moves import Move
from solver.stages.rules import Algorithm, LearnedStage
from solver.stages.stage import Aim, Focus, Stage
from solver.stages.views import BLANK, PIECE_OF, YELLOW, Views
from solver.stages.vocabulary import Part

HARMED = -1


class Effect(NamedTuple):
    """What an algorithm does in each situation."""

    leads_to: np.ndarray  # a situation's number, or HARMED
    turns: np.ndarray


class Situations:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        seen = _blanked(stage, every_state(stage)).distinct()
        self.views = Views.joined([seen, *map(seen.set_up, Part.HOLD.set_ups)]).distinct()
        self.done = stage.focus_is_done(self.views)
        self._keys = self.views.keys()
        self.set_ups: dict[Move, np.ndarray] = {
            move: self._numbers(self.views.set_up(move))
            for part, _ in stage.vocabulary
            for move in part.set_ups
        }

    def effect(self, algorithm: Algorithm) -> Effect:
        after, times = algorithm.done_to(self.views, self.stage)
        is_safe = self.stage.is_harmless(self.views, after) & (times > 0)
        return Effect(np.where(is_safe, self._numbers(after), HARMED), algorithm.quarter_turns(times))

    def fewest_turns(self, effects: list[Effect]) -> float:
        """The mean for a student who always chose best among these algorithms. No rules can beat it."""
        to_go = np.where(self.done, 0, np.inf)
        for _ in range(MOST_STEPS):
            best = np.min([turns + np.append(to_go, np.inf)[leads_to] for leads_to, turns in effects], axis=0)
            for move, leads_to in self.set_ups.items():
                best = np.minimum(best, move.cost + best[leads_to])
            to_go = np.where(self.done, 0, best)
        return self._for_a_cube(to_go.sum())

    def mean_turns(self, learned: LearnedStage) -> float:
        views, total = self.views, 0
        while len(views := views[~self.stage.focus_is_done(views)]):
            results = []
            for rule, ready in learned.readings(Views.of(views.colours, views.focus)):
                after, times = rule.algorithm.done_to(ready, self.stage)
                total += np.sum(rule.algorithm.quarter_turns(times) + np.minimum(ready.top, 4 - ready.top))
                results.append(after)
            views = Views.joined(results)
        return self._for_a_cube(total)

    def _for_a_cube(self, total: float) -> float:
        return total / len(self.views) * (len(self.stage.pieces) if self.stage.focus is Focus.PIECE else 1)

    def _numbers(self, views: Views) -> np.ndarray:
        keys = views.keys()
        numbers = np.searchsorted(self._keys, keys) % len(self._keys)
        return np.where(self._keys[numbers] == keys, numbers, HARMED)


def _blanked(stage: Stage, states: Views) -> Views:
    shown = np.tile(stage.kept_colours != BLANK, (len(states), 1))
    if stage.focus is Focus.LAYER:
        own = PIECE_OF[stage.stickers].ravel()
        shown[:, own] |= (states.colours[:, own] == YELLOW) | (stage.aim is Aim.PLACE)
    else:
        for each in filter(None, (stage, stage.uses_up)):
            shown[:, each.stickers] |= each.done(states)[:, :, None]
        in_hand = PIECE_OF[states.focus] if stage.aim is Aim.PLACE else states.focus[:, None]
        np.put_along_axis(shown, in_hand, True, axis=1)
    return Views.of(np.where(shown, states.colours, BLANK), states.focus)
