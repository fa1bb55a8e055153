"""Acts that mend a misunderstanding: asking what was meant, dropping a question and owning up."""

import re
from dataclasses import replace

from explainer.phrasebook import entry, say
from explainer.words import grip_name
from solver.puzzle.moves import written
from tutor.coaching import matching
from tutor.coaching.asking import offer
from tutor.coaching.games import back_to_own_cube, recent_moves
from tutor.coaching.lead import has_work
from tutor.dialogue.acts import act
from tutor.dialogue.checking import STUDENTS_OWN
from tutor.dialogue.prompts import ask_again, moves_asked, reminded
from tutor.language.answers import MATCHING_ACTS
from tutor.language.phrases import label
from tutor.questions import steps
from tutor.state.commands import Command
from tutor.state.lesson import Asked, Lesson, Reply
from tutor.wording import sentences, tell


@act()
def clarify(lesson: Lesson, command: Command) -> Reply:
    """Say that the message was not understood, and offer what it may have meant or what fits now."""
    labels = [each for each in map(label, command.candidates) if each]
    if len(labels) > 1:
        asking = offer(
            lesson,
            tell(lesson, "repairs.unclear.options"),
            *(Command(each, edge=command.edge) for each in command.candidates),
        )
        return replace(asking, choices=tuple(labels))
    unsure = tell(lesson, "repairs.unclear.nothing")
    if labels:
        return offer(
            lesson,
            sentences(unsure, say("repairs.unclear.one", request=labels[0].rstrip("?"))),
            Command(command.candidates[0], edge=command.edge),
        )
    if lesson.question:
        return ask_again(lesson, in_brief=True).after(unsure)
    return Reply(
        lesson, sentences(unsure, say(f"repairs.unclear.{'start' if has_work(lesson) else 'solved'}"))
    )


@act(aside=True)
def decline(lesson: Lesson, command: Command) -> Reply:
    return Reply(
        lesson, tell(lesson, "repairs.declined_choice" if (command.number or 0) > 1 else "repairs.declined")
    )


@act(changes_cube=True)
def cancel(lesson: Lesson, command: Command) -> Reply:
    """Drop the open question, and go back to the one that it interrupted."""
    if lesson.put_aside:
        return back_to_own_cube(lesson)
    if not (question := lesson.question):
        return Reply(lesson, say("repairs.nothing_to_cancel"))
    left = Reply(replace(lesson, question=question.beneath, draft=None), say("repairs.cancelled"))
    return left.then(ask_again(left.lesson, in_brief=True)) if question.beneath else left


@act()
def own_up(lesson: Lesson, command: Command) -> Reply:
    """The student thinks that they turned wrongly."""
    if lesson.asked(Asked.TURN):
        return ask_again(lesson).after(tell(lesson, "repairs.declined"))
    last = lesson.history[-1].moves if recent_moves(lesson) else ()
    if lesson.attempt.astray and last:
        return offer(lesson, say("repairs.mistake.on_screen", moves=written(last)), Command("undo"))
    if last and lesson.memory.act in ("make_moves", "turn_on_screen"):
        return offer(lesson, say("repairs.mistake.was_fine", moves=written(last)), Command("undo"))
    if last and lesson.memory.act == "take_turn" and re.search(r"twice|didn|not|yet|sent", command.text):
        return offer(lesson, say("repairs.mistake.on_screen", moves=written(last)), Command("undo"))
    return offer(lesson, say("repairs.mistake.none_seen"), Command("resync"))


@act(changes_cube=True)
def reconsider(lesson: Lesson, command: Command) -> Reply:
    """The student wants to change an answer, and none is being collected."""
    if lesson.memory.changed_by in MATCHING_ACTS:
        return matching.reopen_resync(lesson, command.text)
    return own_up(lesson, command) if lesson.memory.act in STUDENTS_OWN else misheard(lesson, command)


@act()
def dispute(lesson: Lesson, command: Command) -> Reply:
    if lesson.memory.act == lesson.memory.changed_by and lesson.memory.act in (
        "demonstrate",
        "undo",
        "do_that",
    ):
        return account_for_change(lesson, command)
    if lesson.style.real_cube and moves_asked(lesson):
        return offer(lesson, say("repairs.dispute", grip=grip_name(lesson.cube)), Command("resync"))
    if lesson.asked(Asked.PREDICTION, Asked.DIRECTION, Asked.STEP) and has_work(lesson):
        return steps.why_step(lesson, "").after(say("repairs.muddled_here"))
    return reminded(Reply(lesson, tell(lesson, "repairs.muddled")))


@act()
def misheard(lesson: Lesson, command: Command) -> Reply:
    if lesson.memory.act == lesson.memory.changed_by and lesson.memory.act not in ("", *STUDENTS_OWN):
        return account_for_change(lesson, command)
    return Reply(lesson, tell(lesson, "repairs.misheard"))


@act()
def account_for_change(lesson: Lesson, command: Command) -> Reply:
    by, last = lesson.memory.changed_by, lesson.history[-1] if lesson.history else None
    if by == "undo" and lesson.memory.undone:
        return offer(
            lesson, say("repairs.changed.undone", moves=written(lesson.memory.undone)), Command("redo")
        )
    if not by or last is None:
        return Reply(lesson, say("repairs.changed.unchanged"))
    if not last.moves:
        return offer(lesson, say("repairs.changed.swapped"), Command("previous_cube"))
    if by in ("make_moves", "turn_on_screen"):
        return offer(lesson, say("repairs.changed.yours", moves=written(last.moves)), Command("undo"))
    asked = entry("repairs.changed.what")
    return offer(lesson, say("repairs.changed.asked", what=asked.get(by, asked["other"])), Command("undo"))


@act(aside=True)
def confirm(lesson: Lesson, command: Command) -> Reply:
    """The student doubts what was just said."""
    about_a_turn = moves_asked(lesson) and not lesson.memory.request
    return Reply(lesson, tell(lesson, f"repairs.sure.{'turn' if about_a_turn else 'fact'}"))
