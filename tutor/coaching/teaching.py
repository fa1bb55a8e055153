"""Leading a student through a game: describe a piece, check a guess, hint, demonstrate, go back."""

from collections.abc import Callable
from dataclasses import replace
from itertools import takewhile
from typing import Concatenate, ParamSpec

from explainer.phrasebook import counted, listed, say
from explainer.rules import describe_rule_on
from explainer.steps import whereabouts
from explainer.words import (
    colour_name,
    direction_name,
    edge_name,
    face_name,
    grip_name,
    slot_name,
    turn_names,
)
from solver.puzzle.cross import has_cross, home_of, placed_edges, spot_of, white_edges
from solver.puzzle.cube import WHITE, Cube
from solver.puzzle.geometry import CENTRE, SPOT_STICKERS, Face
from solver.puzzle.moves import Move, Moves, length, merged, undone, without_rotations, written
from solver.searching.exact import distance
from solver.searching.goal import Goal
from solver.searching.search import reach
from solver.stages.plan import stage_at
from solver.stages.stage import DAISY, STAGE_CALLED
from tutor.coaching.asking import ask_face, ask_turn, is_told_turns, lead_on, offer
from tutor.coaching.games import (
    back_to_own_cube,
    choices,
    choices_at_goal,
    helped,
    in_play,
    recent_moves,
    turned,
)
from tutor.coaching.lead import Lead, has_work, lead_of, stage_in_hand
from tutor.coaching.reasons import purpose
from tutor.coaching.review import won
from tutor.coaching.route import Place, arrangement
from tutor.curriculum.mastery import observed
from tutor.method import describing, showing
from tutor.method.progress import colours_of
from tutor.method.tasks import Job
from tutor.state.commands import Command, Piece
from tutor.state.lesson import ONE_MOVE_RUNG, Asked, Attempt, Lesson, Question, Reply, Subject, Wording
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
        return replace(reply, edge=reply.edge or lead.colours)

    from_there.__doc__ = teach.__doc__
    return from_there


def nothing_to_teach(lesson: Lesson) -> Reply:
    if lesson.put_aside:
        return offer(lesson, say("offers.own_cube"), Command("own_cube"))
    if not (following := stage_at(lesson.cube)):
        return offer(lesson, tell(lesson, "teaching.all_done"), Command("scramble"))
    text = tell(lesson, "teaching.stage_done", stage=describing.about(lesson, following, "name"))
    return replace(offer(lesson, text, Command("learn_stage")), choices=choices_at_goal(lesson))


@from_the_lead
def teach(lead: Lead) -> Reply:
    """Describe the next edge, and ask for a prediction before anything turns."""
    lesson = lead.lesson
    if is_told_turns(lesson) or not lead.place:
        return lead_on(lead, new_edge=True)
    text = tell(lesson, "teaching.edge", edge=lead.name, where=whereabouts(lesson.cube, lead.edge))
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
        if not lead.place:
            return ask_turn(lead).after(tell(lesson, "repairs.check.differs"))
        works = [turn for way in (1, 3) if distance(cube.after([turn := Move(face, way)])) < distance(cube)]
        direction = listed([direction_name(turn) for turn in works], "or")
        key = "also_works" if works else "moves_it" if face in spot_of(cube, lead.edge) else "misses_it"
        text = tell(
            lesson,
            f"teaching.prediction.{key}",
            face=face_name(cube, face),
            edge=lead.name,
            direction=direction,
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
    """Bring the next piece home, and say which turns did it."""
    lesson, cube, name = lead.lesson, lead.lesson.cube, lead.name
    if not lead.place:
        return showing.demonstrate(lead, in_brief)
    steps = lead.place.steps_from(cube)
    own = [step.macro.name for step in steps if step.macro in lesson.algorithms]
    if own:
        moves = tuple(move for step in steps for move in step.moves)
    else:
        moves = (lead if in_brief else lead.as_on_the_cards()).moves
    regrip = tuple(takewhile(lambda move: move.is_rotation, moves))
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
    return (won(shown) if shown.at_goal else Reply(shown)).after(text, moves)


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
    while not reply.lesson.at_goal:
        reply = demonstrate(reply.lesson, in_brief=True).after(reply.text, reply.moves)
    return replace(reply, edge="", in_passing=False)


@from_the_lead
def hint(lead: Lead) -> Reply:
    """One rung further up the ladder: the piece, its home, what the turn must do, and the turn itself."""
    attempt = lead.lesson.attempt
    is_under_way = lead.tasks[0].job is Job.BACK or any(task.job is Job.REST for task in lead.tasks)
    rung = ONE_MOVE_RUNG if is_under_way else min(attempt.rung + 1, ONE_MOVE_RUNG)
    lead = replace(lead, lesson=helped(replace(lead.lesson, attempt=replace(attempt, rung=rung))))
    if rung == ONE_MOVE_RUNG:
        way_back = tell(lead.lesson, "method.way_back") if lead.tasks[0].job is Job.BACK else ""
        return ask_turn(lead.as_on_the_cards()).after(way_back)
    clue = (locate, show_home, _name_the_aim)[rung - 1](lead.lesson, lead.edge)
    return clue.then(ask_face(lead, "guess")) if lead.place else replace(clue, choices=choices("trying"))


def locate(lesson: Lesson, edge: Piece) -> Reply:
    if len(edge) > 1:
        return (
            describing.locate(lesson, edge)
            if colours_of(edge)
            else describing.look_at_the_top(lead_of(lesson))
        )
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


def show_home(lesson: Lesson, edge: Piece) -> Reply:
    if not colours_of(edge):
        return Reply(lesson, describing.about(lesson, STAGE_CALLED[edge], "idea"))
    if len(edge) > 1:
        return describing.show_home(lesson, edge)
    if stage_in_hand(lesson) is DAISY:
        return describing.show_daisy(lesson, edge)
    home = home_of(lesson.cube, edge)
    text = tell(
        lesson, "teaching.hint.home", edge=edge_name(edge), slot=slot_name(home), colour=colour_name(edge)
    )
    return Reply(
        lesson, text, edge=WHITE + edge, lit=(*SPOT_STICKERS[home], *(CENTRE[face] for face in home))
    )


def _name_the_aim(lesson: Lesson, edge: Piece) -> Reply:
    lead = lead_of(lesson)
    return Reply(
        lesson,
        say("teaching.hint.aim", purpose=purpose(lead)) if lead.place else describing.rule_in_hand(lead),
    )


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
    return ask_turn(replace(lead, lesson=told)).after(tell(told, "teaching.slowly", edge=lead.name))


def go_back(lesson: Lesson) -> Reply:
    """Return to the last point at which nothing had gone wrong."""
    good, cube = lesson.attempt.good, lesson.cube
    if lesson.put_aside:
        return back_to_own_cube(lesson)
    if lesson.follows_rules and has_work(lesson):
        return showing.go_back(lead_of(lesson)) or explain_again(lesson).after(say("teaching.not_lost"))
    if has_cross(cube) or arrangement(good) == arrangement(cube):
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
        return Reply(lesson, choices=choices_at_goal(lesson) if lesson.at_goal else choices("start"))
    if lesson.game.check:
        return Reply(
            lesson,
            tell(
                lesson,
                "course.check.waiting",
                aim=describing.aim_of(lesson),
            ),
        )
    lead = lead_of(lesson)
    return Reply(
        lesson, tell(lesson, "teaching.recap", edge=lead.name), edge=lead.colours, choices=choices("working")
    )
