"""Every act is performed here, so that a misread message can do no harm."""

from dataclasses import replace
from zlib import crc32

from explainer.phrasebook import entry, say
from solver.puzzle.cube import CubeError
from tutor.coaching.asking import offer, without_offer
from tutor.coaching.games import in_game
from tutor.dialogue.acts import Act
from tutor.dialogue.prompts import pointed, reminded
from tutor.method.progress import piece_with
from tutor.state.commands import Command
from tutor.state.lesson import ABOUT_THE_NEXT_TURN, Asked, Lesson, Question, Reply

_REWORDS = (
    "repeat",
    "simplify",
    "explain_again",
    "sum_up",
)  # after these, "again" still means what came before


class UndeclaredChange(RuntimeError):
    """An act changed the cube and does not declare that it may."""


def perform(act: Act, lesson: Lesson, command: Command) -> Reply:
    """The act's reply. If that would change the cube without a clear order, it is offered instead."""
    offered, lesson = lesson.asked(Asked.OFFER), without_offer(lesson)
    try:
        reply = act.respond(lesson, command)
    except CubeError as error:
        reply = Reply(lesson, str(error))
    if _spoils_the_check(lesson, reply.lesson):
        reply = _keep_quiet(act, lesson, command, offered)
    changed = reply.lesson.cube != lesson.cube or bool(reply.moves)
    if changed and not act.changes_cube:
        raise UndeclaredChange(act.name)
    starts_again = (
        act.name in ("start_lesson", "next_lesson", "start_check") and reply.lesson.game != lesson.game
    )
    if (changed or starts_again) and not command.ordered:
        again = offered and command.without_words() in offered.offers
        key = "again" if again else act.name if act.name in entry("offers") else "other"
        reply, changed = offer(lesson, say(f"offers.{key}"), command), False
    elif act.aside:
        reply = reminded(reply)
    is_help = act.helps and not lesson.game.won and (changed or not reply.lesson.asked(Asked.OFFER))
    reply = pointed(replace(reply, shown=act.shows and bool(reply.moves), is_help=is_help))
    memory = reply.lesson.memory
    if act.name not in _REWORDS:
        request = command.without_words() if act.explains else None
        memory = replace(memory, explained_by=act.name if request else "", request=request)
    memory = replace(
        memory,
        act=act.name,
        edge=piece_with(reply.edge) or memory.edge,
        changed_by=act.name if changed else memory.changed_by,
    )
    return replace(reply, lesson=replace(reply.lesson, memory=memory))


def _spoils_the_check(before: Lesson, after: Lesson) -> bool:
    is_same_check = before.game.in_check and after.game.check and after.game.number == before.game.number
    return is_same_check and bool(after.game.helped or after.asked(*ABOUT_THE_NEXT_TURN))


def _keep_quiet(act: Act, lesson: Lesson, command: Command, offered: Question | None) -> Reply:
    """Help is given once the student knows that it ends the check, and still asks."""
    if offered and Command("leave_check") in offered.offers:
        return act.respond(in_game(lesson, check=False), command).after(say("course.check.left"))
    return offer(lesson, say("offers.leave_check"), Command("leave_check"))


def remembered(reply: Reply) -> Reply:
    """The whole reply of a turn, which is never word for word the last one."""
    if not reply.text:
        return reply
    memory = reply.lesson.memory
    if _checksum(reply.text) == memory.checksum:
        reply = replace(reply, text=f"{say('repairs.once_more')} {reply.text}")
    memory = replace(memory, replies=memory.replies + 1, checksum=_checksum(reply.text))
    return replace(reply, lesson=replace(reply.lesson, memory=memory))


def _checksum(text: str) -> int:
    return crc32(text.encode(errors="replace")) & 0xFFFF  # too short to tell what was said
