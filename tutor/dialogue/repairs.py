"""Acts that mend the conversation: saying it again, another way, or not at all, and owning up to doubt."""

import re
from dataclasses import replace

from explainer.phrasebook import entry, say
from explainer.words import direction_name, grip_name
from solver.moves import written
from tutor import hand, teaching
from tutor.asking import lead_on, offer, turn_words
from tutor.commands import Command
from tutor.dialogue.acts import ACTS, act
from tutor.dialogue.learning import STUDENTS_OWN
from tutor.dialogue.prompts import ask_again, moves_asked, reminded
from tutor.games import back_to_own_cube, in_play, recent_moves
from tutor.language.phrases import label
from tutor.language.spelling import mended
from tutor.lead import has_work, lead_of
from tutor.lesson import ABOUT_THE_NEXT_TURN, Asked, Lesson, Playback, Reply, Wording
from tutor.wording import sentences, tell, worded


def _last_explanation(lesson: Lesson) -> Reply | None:
    memory = lesson.memory
    return ACTS[memory.explained_by].respond(lesson, memory.request) if memory.request else None


def _in_simple_words(lesson: Lesson) -> Reply:
    """The last explanation more simply, if there is a simpler way, and otherwise the thing to do now."""
    simple = worded(lesson, Wording.SIMPLE)
    before, after = _last_explanation(lesson), _last_explanation(simple)
    if before and after and len(after.text) < len(before.text):
        return after
    if (moves := moves_asked(lesson)) and (
        lesson.style.wording is Wording.SIMPLE or lesson.memory.act == "explain_again"
    ):
        text = tell(
            lesson, "teaching.watch", **turn_words(lesson, moves[0]), direction=direction_name(moves[0])
        )
        return Reply(simple, text, playback=Playback(lesson.cube, moves[:1]))
    return ask_again(simple)


@act()
def repeat(lesson: Lesson, command: Command) -> Reply:
    return _last_explanation(lesson) or ask_again(lesson)


@act()
def explain_again(lesson: Lesson, command: Command) -> Reply:
    """For a student who did not follow. Their wording is as before afterwards."""
    if not lesson.memory.request and (not lesson.question or lesson.asked(Asked.PREDICTION, Asked.DIRECTION)):
        return teaching.explain_again(lesson)
    reply = _in_simple_words(lesson).after(
        tell(lesson, "teaching.take_back") if lesson.asked(Asked.TAKE_BACK) else ""
    )
    return replace(reply, lesson=replace(reply.lesson, style=lesson.style))


@act()
def simplify(lesson: Lesson, command: Command) -> Reply:
    reply = _in_simple_words(lesson)
    return (
        reply.after(say("chat.small_talk.english_learner")) if command.intent == "english_learner" else reply
    )


@act(ends_pause=True)
def change_pace(lesson: Lesson, command: Command) -> Reply:
    was = lesson.style.wording
    in_words = Wording.FULL if was is Wording.MOVES else was
    key, style = {
        "slower": ("one_turn", replace(lesson.style, one_turn=True, wording=in_words)),
        "clues_only": ("clues", replace(lesson.style, one_turn=False, wording=in_words)),
        "brief": ("moves", replace(lesson.style, wording=Wording.MOVES)),
        "normal_pace": (
            "normal",
            replace(lesson.style, wording=Wording.FULL, one_turn=lesson.style.one_turn and in_words != was),
        ),
    }[command.intent]
    lesson, agreed = replace(lesson, style=style), tell(lesson, f"repairs.style.{key}")
    missed_it = key == "one_turn" and re.search(r"again|fast|quick|were|didnt|those", mended(command.text))
    if missed_it and lesson.memory.changed_by == "demonstrate" and recent_moves(lesson):
        return offer(lesson, sentences(agreed, say("repairs.again_slowly")), Command("undo"))
    if (
        has_work(lesson)
        and not lesson.asked(Asked.TAKE_BACK)
        and (not lesson.question or lesson.asked(*ABOUT_THE_NEXT_TURN))
    ):
        return lead_on(
            lead_of(in_play(lesson)), new_edge=not lesson.question, told=key == "normal" and in_words != was
        ).after(agreed)
    return ask_again(lesson).after(agreed) if lesson.question else Reply(lesson, agreed)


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
    if lesson.memory.changed_by == "hear_location":
        return hand.reopen_resync(lesson, command.text)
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
