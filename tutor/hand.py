"""Keeping the cube on screen in step with a real one in the student's hands."""

from dataclasses import replace

from explainer.phrasebook import say
from explainer.words import colour_name, edge_name, grip_name
from solver.cross import has_cross, home_of, placed_edges, white_edges, with_edges_at
from solver.cube import WHITE, Colour, Cube, CubeError
from solver.geometry import OPPOSITE, SPOTS
from solver.grip import Grip, regrip
from tutor.games import choices, new_game, turned
from tutor.language.places import edge_location, says_in_place
from tutor.lesson import Asked, Lesson, Question, Reply


def declare_grip(lesson: Lesson, seen: dict[str, Colour]) -> Reply:
    """Turn the cube on screen to match the centres that the student says they see."""
    moves = regrip(lesson.cube, _grip_showing(lesson.cube, seen))
    result = replace(lesson, cube=lesson.cube.after(moves)) if lesson.put_aside else turned(lesson, moves)
    white = result.cube.face_of(WHITE)
    result = replace(result, white_down=white == "D" if white in "UD" else lesson.white_down)
    return Reply(result, say("hand.matched", reminder=_reminder(result.cube)), moves)


def remind_grip(lesson: Lesson) -> Reply:
    return Reply(lesson, say("hand.hold", reminder=_reminder(lesson.cube)))


def _reminder(cube: Cube) -> str:
    return say("hand.reminder", grip=grip_name(cube), right=colour_name(cube.centre("R")))


def _grip_showing(cube: Cube, seen: dict[str, Colour]) -> Grip:
    """Of the grips that fit what was said, the one nearest to the present grip."""
    grips = [Grip(cube.centre(up), cube.centre(front)) for up, front in SPOTS]
    fitting = [
        grip for grip in grips if all(cube.after(regrip(cube, grip)).centre(f) == c for f, c in seen.items())
    ]
    if not fitting and {"U", "F"} <= seen.keys():
        regrip(cube, Grip(seen["U"], seen["F"]))  # raises, with the reason, if these two clash
    if not fitting:
        raise CubeError(say("hand.no_such_grip"))
    return min(
        fitting,
        key=lambda grip: (
            grip.front != cube.centre("F"),
            grip.up != cube.centre("U"),
            len(regrip(cube, grip)),
        ),
    )


def begin_resync(lesson: Lesson) -> Reply:
    lesson = replace(lesson, cube=lesson.put_aside or lesson.cube, put_aside=None, draft=None)
    return _ask_where(lesson, ()).after(say("hand.resync"))


def hear_location(lesson: Lesson, question: Question, text: str) -> Reply:
    """One of the four answers. They are kept as centre colours, which a change of grip leaves true."""
    cube, edges = lesson.cube, white_edges(lesson.cube)
    edge = edges[len(question.answers)]
    spot = home_of(cube, edge) if says_in_place(text) else edge_location(text, cube, edge)
    if spot is None or spot[1] in (spot[0], OPPOSITE[spot[0]]):
        return _ask_where(lesson, question.answers).after(
            say("hand.unclear" if spot is None else "hand.no_such_slot")
        )
    centres = "".join(map(cube.centre, spot))
    if taken := [
        other for other, there in zip(edges, question.answers, strict=False) if set(there) == set(centres)
    ]:
        return _ask_where(lesson, question.answers).after(say("hand.slot_taken", edge=edge_name(taken[0])))
    answers = (*question.answers, centres)
    if len(answers) < 4:
        return _ask_where(lesson, answers)
    spots = {each: "".join(map(cube.face_of, there)) for each, there in zip(edges, answers, strict=True)}
    matched = with_edges_at(cube, spots)
    text = say("hand.resynced", count=len(placed_edges(matched)), reminder=_reminder(matched))
    return Reply(
        new_game(lesson, matched, lesson.stage),
        text,
        choices=choices("solved" if has_cross(matched) else "start"),
    )


def _ask_where(lesson: Lesson, answers: tuple[str, ...]) -> Reply:
    edge = white_edges(lesson.cube)[len(answers)]
    text = say("hand.where", number=len(answers) + 1, edge=edge_name(edge), colour=colour_name(edge))
    return Reply(
        replace(lesson, question=Question(Asked.WHERE_EDGE, answers)), text, choices=choices("where")
    )
