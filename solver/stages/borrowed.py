"""An algorithm from elsewhere, such as a student's own, tried on a stage with every set-up."""

from itertools import product

import numpy as np

from solver.puzzle.moves import Move, Moves
from solver.stages.rules import Algorithm
from solver.stages.stage import Focus, Stage
from solver.stages.views import Views

_SHORTEST_FIRST = (0, 1, 3, 2)


def forms_of(moves: Moves, stage: Stage) -> list[Algorithm]:
    """Done once or, for one piece at a time, again and again until the piece is right."""
    return [Algorithm(moves), Algorithm(moves, True)][: 2 if stage.focus is Focus.PIECE else 1]


def set_ups_that_work(views: Views, stage: Stage, algorithm: Algorithm) -> Views:
    """The cubes as set up for it to finish its piece or layer and do no harm, shortest set-up first."""
    ready = Views.joined([_set_up(views, top, grip) for top, grip in product(_SHORTEST_FIRST, repeat=2)])
    after, times = algorithm.done_to(ready, stage)
    return ready[(times > 0) & stage.focus_is_done(after) & stage.is_harmless(ready, after)]


def keeps_earlier_stages(moves: Moves, stage: Stage) -> bool:
    """If it does so on one cube, it does on all: moves carry stickers the same way whatever their colours."""
    after = Views.of(stage.kept_colours[None]).after(moves)
    return bool(np.array_equal(after.colours[0], stage.kept_colours))


def _set_up(views: Views, top: int, grip: int) -> Views:
    for letter, quarters in (("U", top), ("y", grip)):
        views = views.set_up(Move(letter, quarters)) if quarters else views
    return views
