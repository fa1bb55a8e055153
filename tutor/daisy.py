"""The daisy route: gather the white edges round the opposite centre first, one petal at a time."""

from dataclasses import replace
from functools import lru_cache
from importlib import import_module
from itertools import permutations

from explainer.phrasebook import say
from explainer.words import colour_name
from solver.cross import Edge, has_cross, spot_of, white_edges
from solver.cube import WHITE, Colour, Cube
from solver.geometry import OPPOSITE
from solver.goal import Goal
from solver.grip import face_names
from solver.moves import Moves, in_quarters, length, renamed
from solver.search import Effort, reach
from tutor.games import choices, in_play, turned
from tutor.lesson import Attempt, Lesson, Reply
from tutor.review import won
from tutor.route import arrangement

_QUICK = Effort(batch=4)


def heart(cube: Cube) -> Colour:
    return cube.centre(OPPOSITE[cube.face_of(WHITE)])


def petals(cube: Cube) -> list[Edge]:
    return [edge for edge in white_edges(cube) if cube.centre(spot_of(cube, edge)[0]) == heart(cube)]


def is_under_way(lesson: Lesson) -> bool:
    return lesson.game.daisy_first and len(petals(lesson.cube)) < 4


def begin(lesson: Lesson) -> Reply:
    if has_cross(lesson.cube):
        return Reply(lesson, say("teaching.already_done"), choices=choices("solved"))
    lesson = in_play(lesson)
    lesson = replace(
        lesson, game=replace(lesson.game, daisy_first=True), attempt=Attempt(lesson.cube, lesson.cube)
    )
    idea = say("course.daisy.idea", heart=colour_name(heart(lesson.cube)))
    return (Reply(lesson) if is_under_way(lesson) else _progress(lesson)).after(idea)


def next_petal(lesson: Lesson) -> tuple[Lesson, Edge, Moves]:
    """The edge in hand and the quarter turns that make it a petal, planned anew only if the plan was left.

    A way may move a petal aside and back. Planning afresh half way would undo that turn, for ever.
    """
    attempt = lesson.attempt
    if not (left := _left_of_plan(lesson, lesson.cube)):
        edge = None if attempt.edge in petals(lesson.cube) else attempt.edge
        lesson = replace(lesson, attempt=replace(attempt, anchor=lesson.cube, edge=edge))
        left = _left_of_plan(lesson, lesson.cube)
    edge = _plan(lesson.attempt.anchor, lesson.attempt.edge)[0]
    return replace(lesson, attempt=replace(lesson.attempt, edge=edge)), edge, left


def watch(lesson: Lesson, moves: Moves) -> Reply:
    result = turned(lesson, moves)
    if has_cross(result.cube):
        return won(result).after(say("coach.cross_made"), moves)
    on_the_way = bool(_left_of_plan(lesson, result.cube))
    if on_the_way or not length(moves):
        return Reply(replace(result, attempt=replace(result.attempt, astray=False)), moves=moves)
    # Half way through a plan, a petal may have stepped aside.
    before = lesson.attempt.anchor if _left_of_plan(lesson, lesson.cube) else lesson.cube
    had, has = set(petals(before)), set(petals(result.cube))
    edge = lesson.attempt.edge if had == has else None
    result = replace(result, attempt=Attempt(result.cube, result.cube, edge, astray=len(has) <= len(had)))
    if had == has:
        return Reply(result, moves=moves)
    return _progress(result).after(say("course.daisy.petal_lost") if had - has else "", moves)


def _progress(lesson: Lesson) -> Reply:
    if (count := len(petals(lesson.cube))) < 4:
        return Reply(
            lesson, say("course.daisy.count", count=count), in_passing=True, choices=choices("working")
        )
    onward = replace(
        lesson, game=replace(lesson.game, daisy_first=False), attempt=Attempt(lesson.cube, lesson.cube)
    )
    return Reply(onward, say("course.daisy.complete"), choices=choices("working"))


def _left_of_plan(lesson: Lesson, cube: Cube) -> Moves:
    """The turns still to make if this cube lies on the attempt's plan, named in its grip."""
    anchor, edge = lesson.attempt.anchor, lesson.attempt.edge
    if len(petals(anchor)) == 4 or edge in petals(anchor):
        return ()
    turns = _plan(anchor, edge)[1]
    for done in range(len(turns)):
        if arrangement(anchor.after(turns[:done])) == arrangement(cube):
            return renamed(turns[done:], face_names(anchor, cube))
    return ()


@lru_cache(maxsize=1024)
def _plan(cube: Cube, edge: Edge | None) -> tuple[Edge, Moves]:
    """How to add this edge, or else the easiest, to the petals without losing one."""
    kept, sides = petals(cube), white_edges(cube)
    if edge is None:
        return min((_plan(cube, each) for each in sides if each not in kept), key=lambda way: len(way[1]))
    edges = [WHITE + each for each in (*kept, edge)]
    orders = permutations([heart(cube) + side for side in sides], len(edges))
    goal = Goal([dict(zip(edges, order, strict=True)) for order in orders])
    return edge, in_quarters(reach(cube, goal, _QUICK))


def __getattr__(name: str) -> object:
    """Released names. One tutor now teaches both routes, and it imports this module."""
    if name not in ("describe", "hint", "demonstrate"):
        raise AttributeError(name)
    return getattr(import_module("tutor.teaching"), "teach" if name == "describe" else name)
