"""Acts that say it again, more simply or at another pace."""

import re
from dataclasses import replace

from explainer.phrasebook import say
from explainer.words import direction_name
from tutor.coaching import teaching
from tutor.coaching.asking import ask_turn, lead_on, offer, turn_words
from tutor.coaching.games import in_play, recent_moves
from tutor.coaching.lead import has_work, lead_of
from tutor.dialogue.acts import ACTS, act
from tutor.dialogue.prompts import ask_again, turns_asked
from tutor.dialogue.questions import replay
from tutor.language.spelling import mended
from tutor.state.commands import Command
from tutor.state.lesson import Asked, Lesson, Playback, Reply, Wording
from tutor.wording import sentences, tell, worded


def _last_explanation(lesson: Lesson) -> Reply | None:
    memory = lesson.memory
    return ACTS[memory.explained_by].respond(lesson, memory.request) if memory.request else None


def in_short(lesson: Lesson) -> Reply | None:
    """The last explanation in its simple wording, which the student has not asked to keep."""
    reply = _last_explanation(worded(lesson, Wording.SIMPLE))
    return reply and replace(reply, lesson=replace(reply.lesson, style=lesson.style))


def _in_simple_words(lesson: Lesson) -> Reply:
    """The last explanation more simply, if there is a simpler way, and otherwise the thing to do now."""
    simple = worded(lesson, Wording.SIMPLE)
    before, after = _last_explanation(lesson), _last_explanation(simple)
    if before and after and len(after.text) < len(before.text):
        return after
    if lesson.follows_rules and lesson.asked(Asked.STEP) and len(turns_asked(lesson)) > 1:
        return ask_turn(lead_of(simple))  # the first turn of an algorithm, by itself
    if (moves := turns_asked(lesson)) and (
        lesson.style.wording is Wording.SIMPLE or lesson.memory.act == "explain_again"
    ):
        text = tell(
            lesson, "teaching.watch", **turn_words(lesson, moves[0]), direction=direction_name(moves[0])
        )
        return Reply(simple, text, playback=Playback(lesson.cube, moves[:1]))
    if lesson.memory.act == "demonstrate" and not lesson.question:
        return replay(simple, Command("replay"))
    return ask_again(simple)


@act()
def repeat(lesson: Lesson, command: Command) -> Reply:
    return _last_explanation(lesson) or ask_again(lesson)


@act(helps=True)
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
    faster = _wants_it_faster(lesson, command)
    key, style = {
        "slower": ("one_turn", replace(lesson.style, one_turn=True, wording=in_words)),
        "clues_only": ("clues", replace(lesson.style, one_turn=False, wording=in_words)),
        "brief": (
            "moves",
            replace(lesson.style, wording=Wording.MOVES, one_turn=lesson.style.one_turn and not faster),
        ),
        "normal_pace": (
            "normal",
            replace(lesson.style, wording=Wording.FULL, one_turn=lesson.style.one_turn and in_words != was),
        ),
    }["brief" if faster else command.intent]
    lesson, agreed = replace(lesson, style=style), tell(lesson, f"repairs.style.{key}")
    missed_it = key == "one_turn" and re.search(r"again|fast|quick|were|didnt|those", mended(command.text))
    if missed_it and lesson.memory.changed_by == "demonstrate" and recent_moves(lesson):
        return offer(lesson, sentences(agreed, say("repairs.again_slowly")), Command("undo"))
    being_led = not lesson.question or lesson.asked(Asked.PREDICTION, Asked.DIRECTION, Asked.STEP)
    if has_work(lesson) and being_led and key == "clues" and lesson.follows_rules:
        return teaching.hint(replace(lesson, attempt=replace(lesson.attempt, rung=0))).after(agreed)
    if has_work(lesson) and being_led:
        back_to_words = key == "normal" and in_words != was
        return lead_on(lead_of(in_play(lesson)), not lesson.question, told=back_to_words).after(agreed)
    return ask_again(lesson).after(agreed) if lesson.question else Reply(lesson, agreed)


def _wants_it_faster(lesson: Lesson, command: Command) -> bool:
    """For one who is told each turn, the usual guessing would be slower still."""
    return lesson.style.one_turn and command.intent == "normal_pace" and "fast" in command.text.lower()
