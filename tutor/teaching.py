"""Leading a student through a game: describe an edge, hint, demonstrate, go back."""

from collections.abc import Callable
from dataclasses import replace
from functools import wraps

from explainer.phrasebook import counted, say
from explainer.rules import describe_rule_on
from explainer.steps import explain_edge, introduce, whereabouts
from explainer.words import (
    centre_name,
    colour_name,
    edge_name,
    face_name,
    feel_of,
    grip_name,
    slot_name,
    turn_name,
    turn_names,
)
from solver.cross import has_cross, home_of, placed_edges, spot_of, white_edges
from solver.cube import WHITE
from solver.geometry import CENTRE, SPOT_STICKERS, Face
from solver.goal import Goal
from solver.moves import Moves, length, merged, undone, without_rotations
from solver.search import reach
from tutor import daisy
from tutor.coach import ONE_MOVE_RUNG
from tutor.games import back_to_own_cube, choices, helped, in_play, turned
from tutor.lesson import Asked, Attempt, Lesson, Question, Reply, Subject, paragraphs
from tutor.mastery import observed
from tutor.review import won
from tutor.route import Place, arrangement, located


def _at_the_students_place(
    on_the_daisy: Callable[[Lesson], Reply],
) -> Callable[[Callable[[Lesson, Place], Reply]], Callable[[Lesson], Reply]]:
    """Run a piece of teaching from wherever the student has got to, if there is anything left to teach."""

    def decorate(teach: Callable[[Lesson, Place], Reply]) -> Callable[[Lesson], Reply]:
        @wraps(teach)
        def from_there(lesson: Lesson) -> Reply:
            if lesson.put_aside:
                return back_to_own_cube(lesson)
            if has_cross(lesson.cube):
                return Reply(lesson, say("teaching.already_done"), choices=choices("solved"))
            lesson = in_play(lesson)
            if lesson.game.daisy_first and len(daisy.petals(lesson.cube)) < 4:
                return on_the_daisy(lesson)
            lesson, place = located(replace(lesson, game=replace(lesson.game, daisy_first=False)))
            reply = teach(lesson, place)
            return replace(reply, edge=WHITE + place.edge, choices=reply.choices or choices("working"))

        return from_there

    return decorate


@_at_the_students_place(daisy.describe)
def teach(lesson: Lesson, place: Place) -> Reply:
    """Describe the next edge, and ask for a prediction before anything turns."""
    opening = say("teaching.opening") if not lesson.game.moves else ""
    text = paragraphs(opening, introduce(lesson.cube, place.edge), say("teaching.predict"))
    return Reply(replace(lesson, question=Question(Asked.PREDICTION), subject=None), text)


def check_prediction(lesson: Lesson, face: Face) -> Reply:
    @_at_the_students_place(daisy.describe)
    def check(lesson: Lesson, place: Place) -> Reply:
        name = face_name(lesson.cube, face)
        if face == place.next_turn(lesson.cube).letter:
            return Reply(lesson, say("teaching.prediction.right", face=name))
        moves_it = face in spot_of(lesson.cube, place.edge)
        text = say(
            f"teaching.prediction.{'moves_it' if moves_it else 'misses_it'}",
            face=name,
            edge=edge_name(place.edge),
        )
        return Reply(replace(helped(lesson), question=Question(Asked.PREDICTION)), text)

    return check(lesson)


@_at_the_students_place(daisy.demonstrate)
def demonstrate(lesson: Lesson, place: Place) -> Reply:
    """Bring the next edge home, saying every turn."""
    steps = place.steps_from(lesson.cube)
    moves = tuple(move for step in steps for move in step.moves)
    text = paragraphs(
        explain_edge(steps), "" if lesson.game.number or lesson.game.moves else say("steps.clockwise")
    )
    mastery = observed(lesson.mastery, {step.macro for step in steps}, unaided=False)
    shown = turned(helped(lesson), moves)
    shown = replace(
        shown, attempt=Attempt(shown.cube, shown.cube), mastery=mastery, subject=Subject(moves, place.edge)
    )
    return (won(shown) if has_cross(shown.cube) else Reply(shown)).after(text, moves)


def demonstrate_all(lesson: Lesson) -> Reply:
    reply = demonstrate(lesson)
    while reply.moves and not has_cross(reply.lesson.cube):
        reply = demonstrate(reply.lesson).after(reply.text, reply.moves)
    return replace(reply, edge="")


@_at_the_students_place(daisy.hint)
def hint(lesson: Lesson, place: Place) -> Reply:
    """One rung further up the ladder: the piece, its home, the pattern, one move, the demonstration."""
    rung = lesson.attempt.rung + 1
    if rung > ONE_MOVE_RUNG:
        return demonstrate(lesson)
    lesson = helped(replace(lesson, attempt=replace(lesson.attempt, rung=rung), subject=None))
    return (_find_the_piece, _find_its_home, _why_this_pattern, _one_move)[rung - 1](lesson, place)


def _find_the_piece(lesson: Lesson, place: Place) -> Reply:
    values = {"edge": edge_name(place.edge), "colour": colour_name(place.edge)}
    return Reply(lesson, say("teaching.hint.piece", **values, where=whereabouts(lesson.cube, place.edge)))


def _find_its_home(lesson: Lesson, place: Place) -> Reply:
    cube, home = lesson.cube, home_of(lesson.cube, place.edge)
    centres = {"white": centre_name(cube, home[0]), "other": centre_name(cube, home[1])}
    text = say("teaching.hint.home", edge=edge_name(place.edge), slot=slot_name(home), **centres)
    return Reply(lesson, text, lit=(*SPOT_STICKERS[home], *(CENTRE[face] for face in home)))


def _why_this_pattern(lesson: Lesson, place: Place) -> Reply:
    text = f"{reason(lesson, place)} {say('teaching.hint.predict')}"
    return Reply(replace(lesson, question=Question(Asked.PREDICTION)), text)


def _one_move(lesson: Lesson, place: Place) -> Reply:
    cube, turn = lesson.cube, place.next_turn(lesson.cube)
    text = say("teaching.hint.move", grip=grip_name(cube), turn=turn_name(cube, turn), feel=feel_of(turn))
    return Reply(lesson, text, arrow=turn)


def reason(lesson: Lesson, place: Place) -> str:
    """Why the pattern in hand is the one for this cube."""
    step = place.steps[0]
    values = {"macro": step.macro.name, "edge": edge_name(step.edge)}
    if place.done:
        left = counted(length(step.turns) - place.done, "quarter")
        return say("teaching.reason.midway", left=left, **values)
    effect = "places" if len(place.steps) == 1 else "prepares"
    if len(place.steps) == 2 and place.steps[1].macro == step.macro:
        effect = "twice"
    rule = describe_rule_on(lesson.cube, step.edge, step.rule)
    return say(f"teaching.reason.{effect}", rule=rule, then=place.steps[-1].macro.name, **values)


@_at_the_students_place(daisy.hint)
def explain_again(lesson: Lesson, place: Place) -> Reply:
    """For a student who did not follow: the same thing in smaller pieces, with no jargon."""
    cube, turn = lesson.cube, place.next_turn(lesson.cube)
    text = say(
        "teaching.simpler",
        edge=edge_name(place.edge),
        colour=colour_name(place.edge),
        grip=grip_name(cube),
        turn=turn_name(cube, turn),
        feel=feel_of(turn),
    )
    told = replace(lesson, attempt=replace(lesson.attempt, rung=ONE_MOVE_RUNG))
    return Reply(helped(told), text, lit=SPOT_STICKERS[home_of(cube, place.edge)], arrow=turn)


def go_back(lesson: Lesson) -> Reply:
    """Return to the last point at which nothing had gone wrong."""
    good, cube = lesson.attempt.good, lesson.cube
    if lesson.put_aside or lesson.game.daisy_first or arrangement(good) == arrangement(cube):
        return teach(lesson).after("" if lesson.put_aside else say("teaching.not_lost"))
    moves = _way_back(lesson)
    back = turned(helped(lesson), moves)
    back = replace(
        back, attempt=replace(back.attempt, anchor=back.cube, good=back.cube), question=None, draft=None
    )
    values = {
        "grip": grip_name(cube),
        "turns": turn_names(cube, moves),
        "count": len(placed_edges(back.cube)),
    }
    return Reply(back, say("teaching.went_back", **values), moves, choices=choices("working"))


def _way_back(lesson: Lesson) -> Moves:
    """The last few turns undone, or a short way to the same white edges if they were many."""
    wanted, cube = arrangement(lesson.attempt.good), lesson.cube
    made = tuple(move for snapshot in lesson.history for move in snapshot.moves)
    for count in range(1, min(len(made), 8) + 1):
        moves = merged(without_rotations(undone(made[-count:])))
        if arrangement(cube.after(moves)) == wanted:
            return moves
    edges = [WHITE + edge for edge in white_edges(cube)]
    return reach(cube, Goal([dict(zip(edges, wanted, strict=True))]))


def recap(lesson: Lesson) -> Reply:
    """Where a returning student had got to. It changes nothing."""
    mid_game = lesson.game.begun and not lesson.game.over and not has_cross(lesson.cube)
    if not mid_game or lesson.paused or lesson.put_aside or lesson.game.daisy_first:
        return Reply(lesson, choices=choices("solved" if has_cross(lesson.cube) else "start"))
    edge = located(lesson)[1].edge
    return Reply(lesson, introduce(lesson.cube, edge), edge=WHITE + edge, choices=choices("working"))
