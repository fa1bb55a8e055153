"""Leading a student through a game: describe an edge, check a guess, hint, demonstrate, go back."""

from collections.abc import Callable
from dataclasses import replace
from typing import Concatenate, ParamSpec

from explainer.phrasebook import counted, listed, say
from explainer.rules import describe_rule_on
from explainer.steps import whereabouts
from explainer.words import (
    centre_name,
    colour_name,
    edge_name,
    face_name,
    grip_name,
    slot_name,
    turn_names,
)
from solver.cross import Edge, has_cross, home_of, placed_edges, spot_of, white_edges
from solver.cube import WHITE, Cube
from solver.exact import distance
from solver.geometry import CENTRE, OPPOSITE, SPOT_STICKERS, Face
from solver.goal import Goal
from solver.moves import Move, Moves, length, merged, undone, without_rotations, written
from solver.search import reach
from tutor import daisy
from tutor.asking import ask_face, ask_turn, is_told_turns, lead_on, offer
from tutor.coach import ONE_MOVE_RUNG
from tutor.commands import Command
from tutor.games import back_to_own_cube, choices, helped, in_play, recent_moves, turned
from tutor.lead import Lead, has_work, lead_of
from tutor.lesson import Asked, Attempt, Lesson, Question, Reply, Subject, Wording
from tutor.mastery import observed
from tutor.reasons import purpose
from tutor.review import won
from tutor.route import Place, arrangement
from tutor.wording import sentences, tell

MOST_TURNS_SPELLED_OUT = 2
MOST_GUESSES = 2

_Rest = ParamSpec("_Rest")


def from_the_lead(
    teach: Callable[Concatenate[Lead, _Rest], Reply],
) -> Callable[Concatenate[Lesson, _Rest], Reply]:
    """Run a piece of teaching from wherever the student has got to, if there is anything left to teach."""

    def from_there(lesson: Lesson, *arguments: _Rest.args, **options: _Rest.kwargs) -> Reply:
        if not has_work(lesson):
            return nothing_to_teach(lesson)
        lead = lead_of(replace(in_play(lesson), question=lesson.asked(Asked.PREDICTION)))
        reply = teach(lead, *arguments, **options)
        return replace(reply, edge=reply.edge or WHITE + lead.edge)

    from_there.__doc__ = teach.__doc__
    return from_there


def nothing_to_teach(lesson: Lesson) -> Reply:
    if lesson.put_aside:
        return offer(lesson, say("offers.own_cube"), Command("own_cube"))
    return offer(lesson, tell(lesson, "teaching.already_done"), Command("scramble"))


@from_the_lead
def teach(lead: Lead) -> Reply:
    """Describe the next edge, and ask for a prediction before anything turns."""
    lesson = lead.lesson
    if is_told_turns(lesson):
        return lead_on(lead, new_edge=True)
    key = "teaching.edge" if lead.place else "course.daisy.next"
    text = tell(lesson, key, edge=edge_name(lead.edge), where=whereabouts(lesson.cube, lead.edge))
    found = replace(lesson, attempt=replace(lesson.attempt, rung=max(lesson.attempt.rung, 1)))
    return ask_face(replace(lead, lesson=found)).after(text)


@from_the_lead
def _check_prediction(lead: Lead, face: Face) -> Reply:
    lesson, cube = lead.lesson, lead.lesson.cube
    guesses = (*(lesson.question.answers if lesson.question else ()), face)
    if face == lead.turn.letter:
        key = "right"
    elif len(guesses) >= MOST_GUESSES:
        lesson, key = helped(lesson), "given"
    else:
        works = any(distance(cube.after([Move(face, way)])) < distance(cube) for way in (1, 3))
        key = (
            "also_works"
            if works and lead.place
            else "moves_it"
            if face in spot_of(cube, lead.edge)
            else "misses_it"
        )
        text = tell(
            lesson, f"teaching.prediction.{key}", face=face_name(cube, face), edge=edge_name(lead.edge)
        )
        return Reply(replace(helped(lesson), question=Question(Asked.PREDICTION, guesses)), text)
    face = lead.turn.letter
    text = tell(lesson, f"teaching.prediction.{key}", face=face_name(cube, face))
    return Reply(replace(lesson, question=Question(Asked.DIRECTION, (face, *guesses))), text)


def check_prediction(lesson: Lesson, face: Face) -> Reply:
    """A right face leads to the question of which way. So does a second wrong one, which is corrected."""
    return _check_prediction(lesson, face)


@from_the_lead
def demonstrate(lead: Lead, in_brief: bool = False) -> Reply:
    """Bring the next edge home, or make it a petal, and say which turns did it."""
    lesson, cube, name = lead.lesson, lead.lesson.cube, edge_name(lead.edge)
    if not lead.place:
        text = _turns_made(lesson, cube, lead.turns, in_brief)
        return daisy.watch(helped(lesson), merged(lead.turns)).after(
            f"{text} {say('course.daisy.petal', edge=name)}"
        )
    steps = lead.place.steps_from(cube)
    own = [step.macro.name for step in steps if step.macro in lesson.algorithms]
    # The grip stays as the student has it, except that their own algorithm is shown as they know it.
    regrip = steps[0].regrip if own else ()
    moves = tuple(move for step in steps for move in step.moves) if own else merged(lead.turns)
    shown = turned(helped(lesson), moves)
    shown = replace(
        shown,
        attempt=Attempt(shown.cube, shown.cube),
        mastery=observed(lesson.mastery, {step.macro for step in steps}, unaided=False),
        subject=Subject(moves, lead.edge),
    )
    text = sentences(
        say("teaching.shown.own", names=listed(own)) if own else "",
        _turns_made(lesson, cube.after(regrip), moves[len(regrip) :], in_brief),
        tell(lesson, "teaching.shown.placed", edge=name, count=len(placed_edges(shown.cube))),
        say("steps.solved") if has_cross(shown.cube) else "",
    )
    return (won(shown) if has_cross(shown.cube) else Reply(shown)).after(text, moves)


def _turns_made(lesson: Lesson, ready: Cube, turns: Moves, in_brief: bool) -> str:
    turns = merged(turns)
    spelled_out = len(turns) <= MOST_TURNS_SPELLED_OUT and lesson.style.wording is Wording.FULL
    names = turn_names(ready, turns) if spelled_out and not in_brief else written(turns)
    same_grip = in_brief and ready == lesson.cube and lesson.subject
    return say(f"teaching.shown.{'turns' if same_grip else 'in_grip'}", grip=grip_name(ready), turns=names)


def demonstrate_all(lesson: Lesson) -> Reply:
    if not has_work(lesson):
        return demonstrate(lesson)
    reply = Reply(replace(lesson, subject=None))
    while not has_cross(reply.lesson.cube):
        reply = demonstrate(reply.lesson, in_brief=True).after(reply.text, reply.moves)
    return replace(reply, edge="", in_passing=False)


@from_the_lead
def hint(lead: Lead) -> Reply:
    """One rung further up the ladder: the piece, its home, what the turn must do, and the turn itself."""
    attempt = lead.lesson.attempt
    rung = min(attempt.rung + 1, ONE_MOVE_RUNG)
    lead = replace(lead, lesson=helped(replace(lead.lesson, attempt=replace(attempt, rung=rung))))
    if rung == ONE_MOVE_RUNG:
        return ask_turn(lead)
    clue = (locate, show_home, _name_the_aim)[rung - 1](lead.lesson, lead.edge)
    return clue.then(ask_face(lead, "guess"))


def locate(lesson: Lesson, edge: Edge) -> Reply:
    cube = lesson.cube
    spot = spot_of(cube, edge)
    text = tell(
        lesson,
        "teaching.hint.piece",
        edge=edge_name(edge),
        colour=colour_name(edge),
        slot=slot_name(spot),
        white=face_name(cube, spot[0]),
        other=face_name(cube, spot[1]),
    )
    return Reply(lesson, text, edge=WHITE + edge, lit=SPOT_STICKERS[spot])


def show_home(lesson: Lesson, edge: Edge) -> Reply:
    cube, home = lesson.cube, home_of(lesson.cube, edge)
    if daisy.is_under_way(lesson):
        heart = OPPOSITE[home[0]]
        text = say("course.daisy.home", edge=edge_name(edge), heart=centre_name(cube, heart))
        return Reply(lesson, text, edge=WHITE + edge, lit=(CENTRE[heart],))
    text = tell(
        lesson, "teaching.hint.home", edge=edge_name(edge), slot=slot_name(home), colour=colour_name(edge)
    )
    return Reply(
        lesson, text, edge=WHITE + edge, lit=(*SPOT_STICKERS[home], *(CENTRE[face] for face in home))
    )


def _name_the_aim(lesson: Lesson, edge: Edge) -> Reply:
    return Reply(lesson, say("teaching.hint.aim", purpose=purpose(lead_of(lesson))))


def reason(lesson: Lesson, place: Place) -> str:
    """The pattern in hand by name, and the rule that chose it."""
    step = place.steps[0]
    values = {"macro": step.macro.name, "edge": edge_name(step.edge)}
    if place.done:
        left = counted(length(step.turns) - place.done, "quarter")
        return say("teaching.reason.midway", left=left, **values)
    return say("teaching.reason.fits", rule=describe_rule_on(lesson.cube, step.edge, step.rule), **values)


@from_the_lead
def explain_again(lead: Lead) -> Reply:
    """For a student who did not follow: only the next turn."""
    told = replace(lead.lesson, attempt=replace(lead.lesson.attempt, rung=ONE_MOVE_RUNG))
    return ask_turn(replace(lead, lesson=told)).after(
        tell(told, "teaching.slowly", edge=edge_name(lead.edge))
    )


def go_back(lesson: Lesson) -> Reply:
    """Return to the last point at which nothing had gone wrong."""
    good, cube = lesson.attempt.good, lesson.cube
    if lesson.put_aside:
        return back_to_own_cube(lesson)
    if lesson.game.daisy_first or has_cross(cube) or arrangement(good) == arrangement(cube):
        return explain_again(lesson).after(say("teaching.not_lost"))
    moves = _way_back(lesson)
    back = turned(helped(lesson), moves)
    attempt = replace(back.attempt, anchor=back.cube, good=back.cube, astray=False)
    back = replace(back, attempt=attempt, question=None, draft=None)
    values = {
        "grip": grip_name(cube),
        "turns": turn_names(cube, moves) if len(moves) <= MOST_TURNS_SPELLED_OUT else written(moves),
        "count": len(placed_edges(back.cube)),
    }
    return Reply(back, say("teaching.went_back", **values), moves, choices=choices("working"))


def _way_back(lesson: Lesson) -> Moves:
    """The last few turns undone, or a short way to the same white edges if they were many."""
    wanted, cube, made = arrangement(lesson.attempt.good), lesson.cube, recent_moves(lesson)
    for count in range(1, min(len(made), 8) + 1):
        moves = merged(without_rotations(undone(made[-count:])))
        if arrangement(cube.after(moves)) == wanted:
            return moves
    edges = [WHITE + edge for edge in white_edges(cube)]
    return reach(cube, Goal([dict(zip(edges, wanted, strict=True))]))


def recap(lesson: Lesson) -> Reply:
    """Where a returning student had got to. It changes nothing."""
    mid_game = lesson.game.begun and not lesson.game.over and has_work(lesson)
    if not mid_game or lesson.paused:
        return Reply(lesson, choices=choices("solved" if has_cross(lesson.cube) else "start"))
    edge = lead_of(lesson).edge
    text = tell(lesson, "teaching.recap", edge=edge_name(edge))
    return Reply(lesson, text, edge=WHITE + edge, choices=choices("working"))
