"""A goal of the student's own, painted or said: the learned heuristic and A* find the way."""

from dataclasses import replace

from explainer.phrasebook import counted, say
from explainer.words import centre_name, colour_name, grip_name, turn_names
from solver.cross import has_cross, placed_edges
from solver.cube import WHITE, Cube, CubeError
from solver.geometry import SPOT_STICKERS
from solver.goal import Goal
from solver.legality import piece_name
from solver.moves import length
from solver.pattern import BeyondMe, ImpossiblePattern, pattern_goal
from solver.search import Effort, GaveUp, reach
from tutor.games import choices, helped, in_play, turned
from tutor.language.goals import spoken_goal
from tutor.lesson import Attempt, Lesson, Reply, paragraphs
from tutor.mistakes import knocked_out
from tutor.review import won

# Bounded, so that one student's pattern cannot hold up the class.
_PATIENCE = Effort(batch=8, weight=0.9, most_expansions=400)


def reach_painted(lesson: Lesson, pattern: str) -> Reply:
    try:
        return _reach(lesson, pattern_goal(pattern, lesson.cube))
    except ImpossiblePattern as error:
        raise CubeError(say("goals.impossible", why=error)) from error


def reach_spoken(lesson: Lesson, text: str) -> Reply:
    try:
        goal = spoken_goal(text, lesson.cube)
    except ImpossiblePattern as error:
        return Reply(lesson, say("goals.impossible", why=error))
    return _reach(lesson, goal) if goal else Reply(lesson, say("goals.how"))


def _reach(lesson: Lesson, goal: Goal) -> Reply:
    cube = lesson.cube
    if missing := [edge for edge in goal.edges if len(cube.spots_of(edge)) != 1]:
        raise CubeError(say("goals.edge_missing", edge=piece_name(missing[0])))
    if goal.reached(cube):
        return Reply(lesson, say("goals.already"), lit=_stickers(goal, cube), choices=choices("working"))
    try:
        moves = reach(cube, goal, _PATIENCE)
    except GaveUp as error:
        raise BeyondMe(say("goals.gave_up")) from error
    if lesson.put_aside:
        lesson = replace(
            lesson,
            attempt=Attempt(cube, cube),
            put_aside=None,
            game=replace(lesson.game, start=cube, moves=()),
        )
    result = turned(helped(in_play(lesson)), moves)
    after = result.cube
    result = replace(result, attempt=Attempt(after, after, aided=True))
    way = say(
        "goals.way",
        turns=counted(length(moves), "quarter"),
        grip=grip_name(cube),
        moves=turn_names(cube, moves),
    )
    text = paragraphs(way, " ".join(_outcome(goal, after)), knocked_out(cube, after))
    if has_cross(after) and not result.game.over:
        return won(result).after(paragraphs(text, say("steps.solved")), moves)
    onward = say("goals.onward", count=len(placed_edges(after)))
    edge = next((edge for edge in _reached(goal, after) if WHITE in edge), "")
    return Reply(
        result, paragraphs(text, onward), moves, edge, _stickers(goal, after), choices=choices("working")
    )


def _reached(goal: Goal, cube: Cube) -> list[str]:
    """The edges of the placement that the cube fits."""
    return list(next(placement for placement in goal.placements if Goal([placement]).reached(cube)))


def _stickers(goal: Goal, cube: Cube) -> tuple[int, ...]:
    return tuple(
        sticker for edge in _reached(goal, cube) for sticker in SPOT_STICKERS[cube.spots_of(edge)[0]]
    )


def _outcome(goal: Goal, cube: Cube) -> list[str]:
    sentences = []
    for edge in _reached(goal, cube):
        edge = edge[::-1] if edge[1] == WHITE else edge
        centres = [centre_name(cube, face) for face in cube.spots_of(edge)[0]]
        sentences.append(say("goals.outcome", colours=list(map(colour_name, edge)), centres=centres))
    return sentences
