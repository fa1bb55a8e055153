"""The end of a game: how it compares with the shortest way, and where it first got longer."""

from dataclasses import replace

from explainer.phrasebook import counted, say
from explainer.words import colour_name, direction_name, grip_name
from solver.puzzle.cross import has_cross
from solver.puzzle.cube import Cube
from solver.puzzle.moves import Move, Moves, in_quarters, length, merged, without_rotations, written
from solver.searching.exact import distance, shortest
from solver.stages.stage import CROSS
from tutor.coaching.games import choices, choices_at_goal, in_game, is_in_doubt, told_the_way
from tutor.curriculum.lessons import CourseLesson, game_won, has_next_stage, is_check_due
from tutor.method.true_cube import explain_doubt
from tutor.state.lesson import Attempt, Game, Lesson, Playback, Reply, Subject, paragraphs


def won(lesson: Lesson) -> Reply:
    """Close the game whose goal has just been reached."""
    game = replace(lesson.game, won=True, begun=True)
    lesson = replace(lesson, game=game, attempt=Attempt(lesson.cube, lesson.cube), question=None)
    in_brief = (game.helped or game.daisy_first) and lesson.stage != CourseLesson.SHORTER
    reviewed = Reply(lesson) if game.daisy_first and lesson.stage is not None else review(lesson, in_brief)
    is_shortest = game.goal == CROSS.id and length(_turns(game)) == distance(game.start)
    lesson, onward = game_won(reviewed.lesson, is_shortest)
    if has_next_stage(lesson) or is_check_due(lesson):
        next_things = choices("check_due" if is_check_due(lesson) else "stage_done")
    else:
        next_things = choices_at_goal(lesson, "won" if game.goal == CROSS.id else "solved")
    if lesson.stage is None and lesson.style.goal != game.goal == CROSS.id and is_in_doubt(lesson):
        return explain_doubt(lesson).after(reviewed.text)
    return replace(reviewed, lesson=lesson, text=paragraphs(reviewed.text, onward), choices=next_things)


def review(lesson: Lesson, in_brief: bool = False) -> Reply:
    """Compare a finished game with the shortest one, or say how short an unfinished one can be."""
    game = lesson.game
    if game.goal != CROSS.id and (game.won or lesson.is_past_the_cross):  # only the cross has an exact table
        key = "took" if game.won and lesson.at_goal else "unknown"
        return Reply(lesson, say(f"coach.review.{key}", took=counted(length(_turns(game)), "quarter")))
    if not game.won or not has_cross(lesson.cube):
        return _shortest_from_here(lesson)
    turns, best = _turns(game), shortest(game.start)
    took = counted(length(turns), "quarter")
    if length(turns) < length(game.moves):
        took = say("coach.review.without_cancelled", took=took)
    if length(turns) == length(best):
        return Reply(lesson, say("coach.review.shortest", took=took))
    if in_brief:
        return Reply(lesson, say("coach.review.in_brief", took=took, best=length(best)))
    text = say(
        "coach.review.longer", took=took, best=length(best), moves=written(best), grip=grip_name(game.start)
    )
    detour = _first_detour(game.start, turns) if length(turns) == length(game.moves) else ""
    return Reply(
        in_game(lesson, told=CROSS.id), f"{text} {detour}".strip(), playback=Playback(game.start, best)
    )


def _shortest_from_here(lesson: Lesson) -> Reply:
    if not (best := shortest(lesson.cube)):
        return Reply(lesson, say("steps.nothing_to_do"), choices=choices("solved"))
    text = say(
        "coach.review.from_here",
        best=counted(length(best), "quarter"),
        moves=written(best),
        grip=grip_name(lesson.cube),
    )
    shown = replace(told_the_way(lesson), subject=Subject(best))
    return Reply(shown, text, playback=Playback(lesson.cube, best))


def _turns(game: Game) -> Moves:
    """The game's turns in its first grip. A turn that was undone at once is forgiven."""
    return merged(without_rotations(game.moves))


def _first_detour(cube: Cube, turns: Moves) -> str:
    for number, turn in enumerate(in_quarters(turns), 1):
        if 0 < distance(cube) <= distance(cube.after([turn])):
            better = in_quarters(shortest(cube))[0]
            return say(
                "coach.review.detour",
                number=number,
                made=_by_colour(cube, turn),
                better=_by_colour(cube, better),
            )
        cube = cube.after([turn])
    return ""


def _by_colour(cube: Cube, turn: Move) -> str:
    return say(
        "coach.review.turn", colour=colour_name(cube.centre(turn.letter)), direction=direction_name(turn)
    )
