"""What a whole message asks for, given what each of its sentences does. A request outweighs a remark."""

from collections.abc import Sequence
from dataclasses import replace

from tutor.language.answers import names_a_choice, reports_a_turn
from tutor.language.context import Context
from tutor.state.commands import Command
from tutor.state.lesson import ABOUT_THE_NEXT_TURN, YES_OR_NO, Asked

_REMARKS = {
    *("okay", "affirm", "deny", "decline", "thanks", "greet", "apologise", "laugh", "praise", "celebrate"),
    *("remark", "share", "found_it", "doubt", "frustrated", "bored", "too_easy", "misheard", "dispute"),
    *("all_right", "mistake", "confused", "repeat", "cancel", "off_topic", "other_language", "nlu_fallback"),
}
# These come first, and whatever else is asked is answered about the cube after them.
_DEEDS = {
    "done",
    "answer",
    "make_moves",
    "undo",
    "set_grip",
    "course",
    "slower",
    "brief",
    "define",
}
_LEADS_ON = {"done", "answer", "make_moves", "course", "slower", "brief"}  # each ends with what to do next
_FOLLOW_UPS = {"what_next", "ask_why", "hint", "check_move"}
_WHAT_NEXT = {"next_step", "what_next", "resume", "check_move", "done", "answer", "teach", "do_that"}


def combined(parts: Sequence[Command], whole: Command | None, context: Context) -> list[Command]:
    """One command, or two. `whole` is the encoder's reading of all the words at once, if it is confident."""
    answers_it = context.asked in YES_OR_NO
    if context.asked in ABOUT_THE_NEXT_TURN:  # an answer that names nothing was a remark
        parts = [part for part in parts if part.intent != "answer" or part.face or part.quarters] or parts
    if context.asked is Asked.QUIZ:
        parts = [part for part in parts if part.intent != "answer" or names_a_choice(part.text)] or parts
    requests = [
        part
        for part in parts
        if part.intent not in _REMARKS or (answers_it and part.intent in ("affirm", "deny"))
    ]
    if not requests:
        return [whole or next((part for part in reversed(parts) if part.intent != "nlu_fallback"), parts[-1])]
    if reports := [part for part in requests if part.intent == "done" and part.ordered]:
        if any(part.intent == "not_done" for part in requests):  # "done. oh wait, not yet"
            return [Command("not_done")]
        told = [part for part in requests if part.intent == "answer" and _tells_of_a_turn(part)]
        named = [replace(part, word="made") for part in told]
        others = [part for part in requests if part.intent not in ("done", "answer")]
        requests = others if others and others[0].intent == "make_moves" else [(named or reports)[0], *others]
    if any((part.intent, part.word) == ("answer", "made") for part in requests):  # "fixed it. turned the top"
        requests = [part for part in requests if part.intent != "back_in_step"]
    first, last = requests[0], requests[-1]
    if first.intent == last.intent == "course":
        return [last]
    if first.intent in _DEEDS and first is not last:
        if first.intent in _LEADS_ON and last.intent in _WHAT_NEXT:  # "done, next" is one turn and not two
            return [first]
        return [first, last]
    if last.intent in _FOLLOW_UPS and first.intent not in _FOLLOW_UPS:  # "... How do I fix it?"
        return [first]
    agreed = [part for part in requests if whole and part.intent == whole.intent]
    if agreed:
        return [agreed[-1]]
    exact = last.intent in ("make_moves", "undo", "course")
    return [whole if whole and whole.intent not in _REMARKS and not exact else last]


def _tells_of_a_turn(part: Command) -> bool:
    """Not where a piece is now, as in "done. the white one is on top"."""
    return bool(part.quarters or reports_a_turn(part.text) or len(part.text.split()) <= 3)
