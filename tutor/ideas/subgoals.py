"""A goal of the student's own, painted or said: the learned heuristic and A* find the way for edges.

Corners, and goals that must keep later stages, get an exact search.
"""

from contextlib import suppress
from dataclasses import replace

from explainer.phrasebook import counted, say
from explainer.words import centre_name, colour_name, grip_name, piece_name, turn_names
from solver.puzzle.cross import placed_edges
from solver.puzzle.cube import WHITE, Cube, CubeError
from solver.puzzle.moves import Moves, length, written
from solver.puzzle.pieces import PIECE_STICKERS, spots_of
from solver.searching.goal import Goal
from solver.searching.meeting import shortest_way
from solver.searching.pattern import BeyondMe, ImpossiblePattern, pattern_goal
from solver.searching.search import Effort, GaveUp, reach
from tutor.coaching.games import choices, helped, in_play, turned
from tutor.coaching.lead import stage_in_hand
from tutor.coaching.mistakes import knocked_out
from tutor.coaching.review import won
from tutor.language.corner_goals import corner_goal, names_a_corner
from tutor.language.goals import spoken_goal
from tutor.method.describing import about, what_is_lost
from tutor.method.progress import finished_pieces
from tutor.state.lesson import Attempt, Lesson, Reply, paragraphs
from tutor.wording import tell

# Bounded, so that one student's pattern cannot hold up the class.
_PATIENCE = Effort(batch=8, weight=0.9, most_expansions=400)


def reach_painted(lesson: Lesson, pattern: str) -> Reply:
    try:
        return _reach(lesson, pattern_goal(pattern, lesson.cube))
    except ImpossiblePattern as error:
        raise CubeError(say("goals.impossible", why=error)) from error


def reach_spoken(lesson: Lesson, text: str) -> Reply:
    try:
        goal = corner_goal(text, lesson.cube) if names_a_corner(text) else spoken_goal(text, lesson.cube)
    except ImpossiblePattern as error:
        return Reply(lesson, say("goals.impossible", why=error))
    return _reach(lesson, goal) if goal else Reply(lesson, say("goals.how"))


def _reach(lesson: Lesson, goal: Goal) -> Reply:
    cube = lesson.cube
    if missing := [edge for edge in goal.edges if len(spots_of(cube, edge)) != 1]:
        raise CubeError(say("goals.piece_missing", piece=piece_name(missing[0])))
    if goal.reached(cube):
        return Reply(lesson, say("goals.already"), lit=_stickers(goal, cube), choices=choices("working"))
    try:
        moves = _way(lesson, goal)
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
        moves=written(moves) if lesson.is_past_the_cross else turn_names(cube, moves),
    )
    text = paragraphs(way, " ".join(_outcome(goal, after)), _harm(lesson, after))
    if result.at_goal and not result.game.over:
        text = paragraphs(text, about(result, stage_in_hand(result), "reached"))
        return replace(won(result), shown=True).after(text, moves)
    onward = tell(result, "goals.onward", count=len(placed_edges(after)))
    edge = next((edge for edge in _reached(goal, after) if WHITE in edge), "")
    return Reply(
        result,
        paragraphs(text, onward),
        moves,
        edge,
        _stickers(goal, after),
        choices=choices("shown"),
        shown=True,
    )


def _way(lesson: Lesson, goal: Goal) -> Moves:
    """It keeps what is finished if it can."""
    cube = lesson.cube
    if not lesson.is_past_the_cross and all(len(piece) == 2 for piece in goal.edges):
        return reach(cube, goal, _PATIENCE)
    with suppress(GaveUp):
        return shortest_way(cube, goal, finished_pieces(cube))
    return shortest_way(cube, goal)


def _harm(lesson: Lesson, after: Cube) -> str:
    if not lesson.is_past_the_cross:
        return knocked_out(lesson.cube, after)
    lost = what_is_lost(lesson.cube, after)
    return say("method.mistake.broke", lost=lost) if lost else ""


def _reached(goal: Goal, cube: Cube) -> list[str]:
    """The edges of the placement that the cube fits."""
    return list(next(placement for placement in goal.placements if Goal([placement]).reached(cube)))


def _stickers(goal: Goal, cube: Cube) -> tuple[int, ...]:
    return tuple(
        sticker for edge in _reached(goal, cube) for sticker in PIECE_STICKERS[spots_of(cube, edge)[0]]
    )


def _outcome(goal: Goal, cube: Cube) -> list[str]:
    sentences = []
    for edge in _reached(goal, cube):
        edge = "".join(sorted(edge, key=lambda colour: colour != WHITE))
        centres = [centre_name(cube, face) for face in spots_of(cube, edge)[0]]
        key = "goals.outcome" if len(edge) == 2 else "goals.corner_outcome"
        sentences.append(say(key, colours=list(map(colour_name, edge)), centres=centres))
    return sentences
