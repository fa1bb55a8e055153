"""The daisy route: gather the white edges round the opposite centre first, one petal at a time."""

from dataclasses import replace
from itertools import permutations

from explainer.phrasebook import say
from explainer.steps import whereabouts
from explainer.words import colour_name, edge_name, grip_name, turn_names
from solver.cross import Edge, has_cross, spot_of, white_edges
from solver.cube import WHITE, Colour, Cube
from solver.geometry import OPPOSITE
from solver.goal import Goal
from solver.moves import Moves, length
from solver.search import Effort, reach
from tutor.games import choices, helped, in_play, turned
from tutor.lesson import Attempt, Lesson, Reply
from tutor.review import won

_QUICK = Effort(batch=4)


def heart(cube: Cube) -> Colour:
    return cube.centre(OPPOSITE[cube.face_of(WHITE)])


def petals(cube: Cube) -> list[Edge]:
    return [edge for edge in white_edges(cube) if cube.centre(spot_of(cube, edge)[0]) == heart(cube)]


def begin(lesson: Lesson) -> Reply:
    if has_cross(lesson.cube):
        return Reply(lesson, say("teaching.already_done"), choices=choices("solved"))
    lesson = in_play(lesson)
    lesson = replace(lesson, game=replace(lesson.game, daisy_first=True))
    return _progress(lesson).after(say("course.daisy.idea", heart=colour_name(heart(lesson.cube))))


def describe(lesson: Lesson) -> Reply:
    edge, _ = _next_petal(lesson.cube)
    text = say("course.daisy.next", edge=edge_name(edge), where=whereabouts(lesson.cube, edge))
    return Reply(lesson, text, edge=WHITE + edge, choices=choices("working"))


def hint(lesson: Lesson) -> Reply:
    edge, moves = _next_petal(lesson.cube)
    text = say("course.daisy.hint", edge=edge_name(edge), turn=turn_names(lesson.cube, moves[:1]))
    return Reply(helped(lesson), text, edge=WHITE + edge, arrow=moves[0], choices=choices("working"))


def demonstrate(lesson: Lesson) -> Reply:
    cube = lesson.cube
    edge, moves = _next_petal(cube)
    text = say(
        "course.daisy.petal", edge=edge_name(edge), grip=grip_name(cube), turns=turn_names(cube, moves)
    )
    return replace(watch(helped(lesson), moves).after(text), edge=WHITE + edge)


def watch(lesson: Lesson, moves: Moves) -> Reply:
    result = turned(lesson, moves)
    if has_cross(result.cube):
        return won(result).after(say("coach.cross_made"), moves)
    change = len(petals(result.cube)) - len(petals(lesson.cube))
    if change == 0:
        return Reply(result, moves=moves)
    return _progress(result).after(say("course.daisy.petal_lost") if change < 0 else "", moves)


def _progress(lesson: Lesson) -> Reply:
    if (count := len(petals(lesson.cube))) < 4:
        return Reply(
            lesson, say("course.daisy.count", count=count), in_passing=True, choices=choices("working")
        )
    onward = replace(
        lesson, game=replace(lesson.game, daisy_first=False), attempt=Attempt(lesson.cube, lesson.cube)
    )
    return Reply(onward, say("course.daisy.complete"), choices=choices("working"))


def _next_petal(cube: Cube) -> tuple[Edge, Moves]:
    """The edge that joins the petals soonest without losing one, and how."""
    kept, sides = petals(cube), white_edges(cube)

    def with_petal(edge: Edge) -> Goal:
        edges = [WHITE + each for each in (*kept, edge)]
        orders = permutations([heart(cube) + side for side in sides], len(edges))
        return Goal([dict(zip(edges, order, strict=True)) for order in orders])

    ways = {edge: reach(cube, with_petal(edge), _QUICK) for edge in sides if edge not in kept}
    return min(ways.items(), key=lambda way: length(way[1]))
