"""What the page and the API are given: the tutor's values, as JSON."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from explainer.phrasebook import entry, listed, say
from explainer.words import colour_name, direction_name, position_name
from solver.puzzle.cross import placed_edges
from solver.puzzle.cube import Cube
from solver.puzzle.geometry import STICKERS
from solver.puzzle.legality import problems, white_edges_make_sense
from solver.puzzle.moves import Move
from solver.puzzle.suspects import Mend, mends, suspects
from solver.searching.two_phase import scramble_for
from tutor.coaching.lead import stage_in_hand
from tutor.display.course_map import is_milestone, place_on_course, steps_done
from tutor.display.pictures import goal_in_hand, pieces_that_matter
from tutor.display.prompt import prompt_for
from tutor.method.overview import badge, in_words
from tutor.state.lesson import Lesson, Reply

_MOST_MENDS = 3


def view_of(reply: Reply, before: Lesson | None = None, is_entered: bool = False) -> dict[str, Any]:
    """A cube that the moves do not lead to was drawn by the tutor, unless the student entered it."""
    lesson, playback, prompt = reply.lesson, reply.playback, prompt_for(reply)
    is_drawn = before and not is_entered and before.cube.after(reply.moves) != lesson.cube
    return {
        "text": reply.text,
        "moves": _names(reply.moves),
        "shown": reply.shown,
        "cube": lesson.cube.stickers,
        "scramble": scramble_of(lesson.cube) if is_drawn else None,
        "placed": len(placed_edges(lesson.cube)),
        "stage": stage_in_hand(lesson).id,
        "progress": badge(lesson),
        "steps": steps_done(lesson),
        "at_goal": lesson.at_goal,
        "milestone": before is not None and is_milestone(before, reply),
        "course": asdict(place_on_course(lesson)),
        "prompt": {**vars(prompt), "mode": prompt.mode.value, "moves": _names(prompt.moves)},
        "description": in_words(lesson),
        "goal": goal_in_hand(lesson),
        "matters": pieces_that_matter(lesson),
        "edge": reply.edge or None,
        "lit": list(reply.lit),
        "arrow": reply.arrow and str(reply.arrow),
        "playback": playback and {"cube": playback.cube.stickers, "moves": _names(playback.moves)},
        "bars": [asdict(bar) for bar in reply.bars],
        "in_passing": reply.in_passing,
        "choices": list(reply.choices),
        "paused": lesson.paused,
        "closed": None,
    }


def closure_of(reason: str | None) -> dict[str, str] | None:
    """What the page shows in place of the lesson, while the tutor is closed."""
    if reason is None:
        return None
    return {"reason": reason, "label": say(f"closed.{reason}.label"), "text": say(f"closed.{reason}.text")}


def scramble_of(cube: Cube) -> list[str] | None:
    moves = scramble_for(cube)
    return None if moves is None else _names(moves)


def findings_for(cube: Cube) -> dict[str, Any]:
    """Of a painted cube. `usable` is whether its cross can be taught as it is."""
    return {
        "reasons": problems(cube),
        "usable": white_edges_make_sense(cube),
        "suspects": suspects(cube),
        "mends": [
            {"cube": mend.cube.stickers, "text": _in_words(mend)} for mend in mends(cube)[:_MOST_MENDS]
        ],
    }


def _in_words(mend: Mend) -> str:
    if turn := mend.face_turn:
        return say("prompts.mends.turn", face=position_name(turn.letter), direction=direction_name(turn))
    squares = [
        say(
            "prompts.mends.square",
            place=entry("prompts.mends.places")[sticker % 9],
            face=position_name(STICKERS[sticker][0]),
            colour=colour_name(mend.cube.stickers[sticker]),
        )
        for sticker in mend.stickers
    ]
    return say("prompts.mends.repaint", squares=listed(squares))


def _names(moves: Iterable[Move]) -> list[str]:
    return list(map(str, moves))
