"""Released names for reading a message with no cube. `tutor.language.reading` does the work."""

from tutor.language.context import Context
from tutor.language.names import name_said
from tutor.language.orders import says_go_on
from tutor.language.reading import LONGEST_SENTENCE, read_by_rule
from tutor.state.commands import Command
from tutor.state.lesson import Asked

__all__ = ["LONGEST_SENTENCE", "name_said", "recognise", "says_go_on"]

_RELEASED = {"silence", "nlu_fallback", "answer", "tell_algorithm", "check_claim", "set_cube", "make_moves"}
_RELEASED |= {"subgoal", "set_grip"}


def recognise(text: str, asked: Asked | None) -> str | None:
    """The intent of a message that is notation, a cube, a grip, a goal, a rule or an awaited answer."""
    first, *others = read_by_rule(text, Context(asked=asked))
    intent = first.intent if isinstance(first, Command) and not others else None
    if intent == "silence" and text.strip():
        return None
    return intent if intent in _RELEASED else "ask_why" if intent == "what_if" else None
