"""A student's own algorithm for a stage after the cross. It is tried on every case, with every set-up."""

from dataclasses import replace
from itertools import takewhile

import numpy as np

from explainer.phrasebook import say
from solver.learning.states import last_cases
from solver.patterns.macro import Macro
from solver.puzzle.cube import Cube
from solver.puzzle.grip import face_names
from solver.puzzle.moves import Moves, merged, renamed, undone, without_rotations, written
from solver.stages.borrowed import forms_of, keeps_earlier_stages, set_ups_that_work
from solver.stages.plan import stage_at, yellow_up
from solver.stages.stage import STAGES, Stage
from tutor.coaching.games import choices
from tutor.ideas.verdict import MOST_MOVES, keep
from tutor.method.describing import about, what_is_lost
from tutor.method.practice import cube_for
from tutor.method.progress import ground
from tutor.state.lesson import Draft, Lesson, Playback, Reply

_AFTER_THE_CROSS = [stage for stage in STAGES if stage.keeps]


def judge(lesson: Lesson, moves: Moves, meant: Stage) -> Reply:
    """The moves are for yellow on top. They may serve another stage than the one that was meant."""
    lesson, moves = replace(lesson, draft=None, question=None), merged(without_rotations(moves))
    if len(moves) > MOST_MOVES:
        return Reply(lesson, say("algorithms.too_long", most=MOST_MOVES))
    for stage in sorted(_AFTER_THE_CROSS, key=lambda stage: stage is not meant):
        if keeps_earlier_stages(moves, stage) and (count := _cases_finished(moves, stage)):
            values = {"moves": written(moves), "count": count, "cases": len(last_cases(stage))}
            checked = say(
                f"algorithms.later.{stage.focus.name.lower()}", stage=about(lesson, stage, "name"), **values
            )
            return keep(lesson, Macro("", moves, (), stage.id), checked)
    if keeps_earlier_stages(moves, meant):
        return Reply(
            lesson, say("algorithms.later.useless", moves=written(moves), stage=about(lesson, meant, "name"))
        )
    cube = cube_for(meant, lesson.cube, lesson.dice())
    lost = what_is_lost(cube, cube.after(moves))
    return Reply(
        lesson,
        say("algorithms.later.breaks", moves=written(moves), lost=lost),
        playback=Playback(cube, moves),
    )


def is_shown(cube: Cube, draft: Draft) -> bool:
    return ground(cube) > ground(_start(cube, draft))


def judge_shown(lesson: Lesson, draft: Draft, meant: Stage) -> Reply:
    """Without its set-up, and named as it was held when the algorithm began."""
    start = _start(lesson.cube, draft)
    top = face_names(yellow_up(start), start)["U"]
    turns = without_rotations(draft.showing)
    set_up = len(list(takewhile(lambda turn: turn.letter == top, turns)))
    if set_up == len(turns):
        return Reply(
            replace(lesson, draft=Draft()), say("algorithms.later.show_me"), choices=choices("showing")
        )
    first = [at for at, move in enumerate(draft.showing) if not move.is_rotation][set_up]
    grip = yellow_up(start.after(draft.showing[:first]))
    moves = renamed(turns[set_up:], face_names(start, grip))
    stage = stage_at(start)
    return judge(lesson, moves, stage if stage in _AFTER_THE_CROSS else meant)


def _start(cube: Cube, draft: Draft) -> Cube:
    return cube.after(undone(draft.showing))


def _cases_finished(moves: Moves, stage: Stage) -> int:
    finished = [set_ups_that_work(last_cases(stage), stage, form).source for form in forms_of(moves, stage)]
    return len(np.unique(np.concatenate(finished)))
