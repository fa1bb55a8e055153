"""Which intents are talk about the cube, and in what words, as the dialogue's own examples show."""

import re
from collections.abc import Iterable
from functools import cache

from data import DATA, read_yaml
from safety.languages import is_rude_word
from safety.subjects import bare_words

_EXAMPLES = DATA.parent / "rasa_bot" / "data" / "nlu"
_ABOUT_THE_CUBE = (
    "beginners",
    "cube_questions",
    "follow_ups",
    "lesson",
    "orders",
    "stages",
)  # files of examples
_READ_BY_RULES = {
    *("make_moves", "set_cube", "set_grip", "tell_algorithm", "use_algorithm"),
    *("show_me", "next_lesson", "own_cube", "do_that", "learn_stage", "leave_check"),
    *("rename_algorithm", "delete_algorithm", "class_cube"),
}
# Said of anything, so they may as well be the rest of a disclosure.
_ABOUT_ANYTHING = {"affirm", "deny", "dont_know", "mistake", "dispute", "misheard", "correct", "cancel"}
_NOTATION = re.compile(r"\d*[udlrfbmesxyz]w?2?|\d+")


def is_cube_talk(intent: str) -> bool:
    return intent in _cube_intents()


def has_only_usual_words(text: str, intents: Iterable[str]) -> bool:
    """Whether every word is notation, or is used in the examples of these intents and is not rude."""
    usual = set().union(*(_vocabularies().get(intent, ()) for intent in intents))
    words = bare_words(text).split()
    has_symbols = re.search(r"[^\w\s'’.,!?()-]", text)
    return not has_symbols and all(word in usual or _NOTATION.fullmatch(word) for word in words)


@cache
def _cube_intents() -> frozenset[str]:
    learned = {intent for file in _ABOUT_THE_CUBE for intent, _ in _examples(file)}
    return frozenset(learned | _READ_BY_RULES) - _ABOUT_ANYTHING


@cache
def _vocabularies() -> dict[str, set[str]]:
    found: dict[str, set[str]] = {}
    for path in _EXAMPLES.glob("*.yml"):
        for intent, examples in _examples(path.stem):
            words = set(bare_words(examples).split())
            found.setdefault(intent, set()).update(word for word in words if not is_rude_word(word))
    return found


def _examples(file: str) -> list[tuple[str, str]]:
    blocks = read_yaml(_EXAMPLES / f"{file}.yml")["nlu"]
    return [(block["intent"], block["examples"]) for block in blocks]
