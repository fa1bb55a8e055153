"""Acts that teach: the next piece, hints, and the student's choice of piece."""

import re
from dataclasses import replace

from explainer.phrasebook import say
from explainer.words import colour_name, piece_name, turn_names
from solver.puzzle.cross import Edge, placed_edges, white_edges
from solver.puzzle.moves import written
from solver.puzzle.pieces import is_home
from solver.stages.stage import CROSS, STAGE_CALLED
from tutor.coaching import mistakes, teaching
from tutor.coaching.asking import ask_turn, is_told_turns, lead_on, offer
from tutor.coaching.games import (
    aiming_for,
    back_to_own_cube,
    in_play,
    is_in_doubt,
    recent_moves,
    same_game_again,
)
from tutor.coaching.lead import Lead, done_edges, edges_left, has_work, lead_of, piece_meant, working_on
from tutor.coaching.matching import declare_grip
from tutor.coaching.moving import carry_on
from tutor.dialogue.acts import act
from tutor.dialogue.checking import check_finished
from tutor.dialogue.prompts import ask_again, moves_asked
from tutor.language.spelling import mended
from tutor.method.progress import colours_of, ground
from tutor.method.true_cube import explain_doubt
from tutor.state.commands import Command
from tutor.state.lesson import Asked, Lesson, Reply, Wording
from tutor.wording import sentences, tell


def _at_edge(lesson: Lesson, edge: Edge | None) -> Lesson:
    """The lesson with the edge that the student named in hand, if that is still to do."""
    edge = piece_meant(lesson, edge)
    wanted = edge and has_work(lesson) and edge in edges_left(lesson)
    return working_on(in_play(lesson), edge) if edge and wanted else lesson


@act(ends_pause=True)
def teach(lesson: Lesson, command: Command) -> Reply:
    if command.edge in done_edges(lesson) and has_work(lesson):
        return choose_edge(lesson, command)
    return teaching.teach(_at_edge(lesson, command.edge))


@act(ends_pause=True, helps=True)
def tell_turn(lesson: Lesson, command: Command) -> Reply:
    if not has_work(lesson):
        return teaching.nothing_to_teach(lesson)
    lead = lead_of(in_play(_at_edge(lesson, command.edge)))
    if lead.edge != lesson.attempt.edge:
        return lead_on(lead, new_edge=True, told=True)
    if not lead.place:
        return lead_on(lead, new_edge=False)
    return ask_turn(lead).after(say("teaching.for_edge", edge=lead.name))


@act(ends_pause=True, helps=True)
def hint(lesson: Lesson, command: Command) -> Reply:
    return teaching.hint(_at_edge(lesson, command.edge))


@act(ends_pause=True)
def question_again(lesson: Lesson, command: Command) -> Reply:
    if command.edge and command.edge != lesson.attempt.edge and lesson.asked(Asked.STEP):
        return tell_turn(lesson, command)
    opening = tell(lesson, "teaching.take_back") if lesson.asked(Asked.TAKE_BACK) else ""
    return ask_again(lesson).after(opening)


@act(ends_pause=True)
def where_we_were(lesson: Lesson, command: Command) -> Reply:
    if lesson.question or not has_work(lesson):
        return ask_again(lesson).after(tell(lesson, "repairs.welcome_back"))
    return move_on(lesson, command).after(tell(lesson, "repairs.welcome_back"))


@act(ends_pause=True)
def move_on(lesson: Lesson, command: Command) -> Reply:
    """The student has caught up, or is ready, and no question is open."""
    if not has_work(lesson):
        return (
            check_finished(lesson, command) if command.intent == "done" else teaching.nothing_to_teach(lesson)
        )
    is_mistaken = not lesson.follows_rules and mistakes.sides_do_not_match(lesson.cube)
    if command.intent == "done" and (is_mistaken or not lesson.game.begun):
        return check_finished(lesson, command)
    count = len(placed_edges(lesson.cube))
    so_far = say("repairs.progress", count=count) if count and not lesson.follows_rules else ""
    return lead_on(lead_of(in_play(lesson)), new_edge=True).after(so_far)


@act(changes_cube=True, ends_pause=True, shows=True, helps=True)
def demonstrate(lesson: Lesson, command: Command) -> Reply:
    if command.edge in done_edges(lesson) and has_work(lesson):
        return choose_edge(lesson, command)
    if lesson.put_aside:
        return back_to_own_cube(lesson)
    shown = replace(teaching.demonstrate(_at_edge(lesson, command.edge)), in_passing=False)
    return carry_on(replace(lesson, question=None), shown) if lesson.style.one_turn else shown


@act(changes_cube=True, ends_pause=True, shows=True, helps=True, solves=True)
def solve_all(lesson: Lesson, command: Command) -> Reply:
    held = declare_grip(lesson, command.grip) if command.grip else Reply(lesson)
    if command.word in STAGE_CALLED and command.word != lesson.game.goal and not lesson.put_aside:
        if command.word != CROSS.id and is_in_doubt(lesson):
            return explain_doubt(lesson)
        held = replace(held, lesson=aiming_for(same_game_again(held.lesson, held.lesson.cube), command.word))
    return held.then(teaching.demonstrate_all(held.lesson))


@act()
def wait(lesson: Lesson, command: Command) -> Reply:
    """An "ok" or a "hang on" gives the student time, and nothing else."""
    if command.intent == "not_done" and lesson.memory.act == "demonstrate" and recent_moves(lesson):
        slower = replace(lesson, style=replace(lesson.style, one_turn=True))
        return offer(
            slower, say("repairs.copy_them", moves=written(lesson.history[-1].moves)), Command("undo")
        )
    too_soon = lesson.memory.act in ("take_turn", "make_moves") and re.search(
        r"havent|didnt|\bnot\b", mended(command.text)
    )
    if command.intent == "not_done" and too_soon and len(command.text.split()) > 5 and recent_moves(lesson):
        return offer(
            lesson, say("repairs.too_soon", moves=written(lesson.history[-1].moves)), Command("undo")
        )
    if command.intent == "let_me_try" and not has_work(lesson) and not lesson.question:
        alone = replace(lesson, style=replace(lesson.style, one_turn=False))
        return (
            teaching.nothing_to_teach(alone)
            if alone.put_aside
            else offer(alone, say("offers.alone"), Command("scramble"))
        )
    if (
        command.intent == "let_me_try"
        and not lesson.asked(Asked.TURN, Asked.TAKE_BACK)
        and _wants_no_help(command)
    ):
        free = replace(
            lesson,
            style=replace(
                lesson.style,
                one_turn=False,
                wording=Wording.FULL if is_told_turns(lesson) else lesson.style.wording,
            ),
            question=None,
        )
        return Reply(free, tell(lesson, "repairs.wait.own_way"))
    if moves := moves_asked(lesson):
        turns = turn_names(lesson.cube, moves) if len(moves) == 1 else written(moves)
        return Reply(lesson, tell(lesson, "repairs.wait.step", turns=turns))
    if question := lesson.asked(Asked.PREDICTION, Asked.DIRECTION):
        return Reply(lesson, tell(lesson, f"repairs.wait.{question.about.value}"))
    if lesson.question:
        return ask_again(lesson)
    return Reply(lesson, tell(lesson, f"repairs.wait.{'own_way' if has_work(lesson) else 'solved'}"))


def _wants_no_help(command: Command) -> bool:
    return any(
        word in command.text.lower()
        for word in ("self", "own", "alone", "tell", "help", "try", "quiz", "solve", "ask")
    )


@act()
def found_it(lesson: Lesson, command: Command) -> Reply:
    onward = (
        ask_again(lesson, in_brief=not lesson.asked(Asked.PREDICTION))
        if lesson.question
        else move_on(lesson, command)
    )
    if lesson.asked(Asked.PREDICTION):
        onward = Reply(lesson, tell(lesson, "teaching.which_face.guess"))
    return onward.after(tell(lesson, "repairs.found"))


@act(ends_pause=True)
def choose_edge(lesson: Lesson, command: Command) -> Reply:
    """The edge that the student names or, if they only want a different one, the next."""
    if not has_work(lesson):
        return teaching.nothing_to_teach(lesson)
    lesson = in_play(lesson)
    lead, left = lead_of(lesson), edges_left(lesson)
    edge, in_hand = piece_meant(lesson, command.edge), lead.edge
    edge = None if command.intent == "skip" and edge == in_hand else edge
    if edge != in_hand and _must_finish(lead):
        return ask_turn(lead).after(say("repairs.edge.finish_first", edge=lead.name))
    if edge and len(edge) == 1 and edge not in white_edges(lesson.cube):
        return teaching.teach(lesson).after(say("repairs.edge.not_white", colour=colour_name(edge)))
    if edge and edge not in left:
        key = "already" if edge in done_edges(lesson) or is_home(lesson.cube, colours_of(edge)) else "not_now"
        return lead_on(lead, new_edge=True).after(say(f"repairs.edge.{key}", edge=piece_name(edge)))
    if edge is None and len(left) < 2:
        key = "repairs.last_edge" if command.intent == "skip" else "repairs.edge.only"
        return ask_turn(lead).after(say(key if lead.colours else "repairs.edge.layer", edge=lead.name))
    edge = edge or left[(left.index(in_hand) + 1 if in_hand in left else 0) % len(left)]
    onward = lead_on(lead_of(working_on(lesson, edge)), new_edge=False)
    return replace(onward, text=sentences(say("repairs.edge.chosen", edge=piece_name(edge)), onward.text))


def _must_finish(lead: Lead) -> bool:
    """Whether finished pieces have stepped aside, and would not come back if the student left off now."""
    lesson = lead.lesson
    if not lead.place:
        return ground(lesson.cube) < ground(lesson.attempt.anchor)
    some_aside = len(done_edges(lesson)) < len(done_edges(lesson, lesson.attempt.good))
    return some_aside and lesson.attempt.anchor != lesson.cube
