"""A stage's rules, and what it means to follow them to the letter.

A student goes down the list. A test that fails sends them to the next rule, with the cube as it now is.
A set-up leaves the cube alone if its literals hold already. After a macro, they start from the first rule.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from solver.learning.cross.proof import Disproved
from solver.puzzle.moves import Moves, length, merged
from solver.stages.stage import Stage
from solver.stages.views import Views
from solver.stages.vocabulary import Literal, Part

MOST_REPEATS = 5


class Algorithm(NamedTuple):
    moves: Moves
    repeated: bool = False  # until the piece in hand is right

    def done_to(self, views: Views, stage: Stage) -> tuple[Views, np.ndarray]:
        """The cubes afterwards, and how many times over each needed it: 0 where repeating never ends."""
        if not self.repeated:
            return views.after(self.moves), np.ones(len(views), int)
        results = [views.after(self.moves * times) for times in range(MOST_REPEATS + 1)]
        times = np.argmax([stage.focus_is_done(each) for each in results], axis=0)
        return Views.joined(results)[times * len(views) + np.arange(len(views))], times

    def times_over(self, times: int) -> Moves:
        return merged(self.moves * times)

    def quarter_turns(self, times: np.ndarray) -> np.ndarray:
        return np.array([length(self.times_over(each)) for each in range(MOST_REPEATS + 1)])[times]


@dataclass(frozen=True)
class StageRule:
    parts: tuple[tuple[Part, tuple[Literal, ...]], ...]  # those that have literals, in the order of reading
    algorithm: Algorithm

    @property
    def literals(self) -> list[Literal]:
        return [literal for _, literals in self.parts for literal in literals]


@dataclass(frozen=True)
class LearnedStage:
    stage: Stage
    rules: tuple[StageRule, ...]

    def readings(self, views: Views, every: bool = False) -> Iterator[tuple[StageRule, Views]]:
        """Each rule, with the cubes that it has set up for its algorithm.

        Where several set-ups would do, this takes the shortest, or else `every` one.
        """
        for rule in self.rules:
            passed_on = [views[np.arange(0)]]
            for part, literals in rule.parts:
                fits = _all_hold(literals, views)
                if part.set_ups:
                    views = Views.joined([views[fits], *_set_up(part, literals, views[~fits], every)])
                else:
                    passed_on.append(views[~fits])
                    views = views[fits]
            if len(views):
                yield rule, views
            if not len(views := Views.joined(passed_on)):
                return
        raise Disproved(f"No rule for {self.stage.id} fits {len(views)} cubes.")


def _all_hold(literals: tuple[Literal, ...], views: Views) -> np.ndarray:
    return np.all([literal.holds(views) for literal in literals], axis=0)


def _set_up(part: Part, literals: tuple[Literal, ...], views: Views, every: bool) -> Iterator[Views]:
    waiting = np.ones(len(views), bool)
    for move in part.set_ups:
        turned = views.set_up(move)
        fits = _all_hold(literals, turned)
        yield turned[fits if every else fits & waiting]
        waiting &= ~fits
    if waiting.any():
        raise Disproved(f"On {waiting.sum()} cubes, nothing makes {' and '.join(map(str, literals))} hold.")
