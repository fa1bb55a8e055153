"""The names that a student gives their algorithms, and requests to change or delete one."""

import re

from solver.puzzle.cube import SOLVED, CubeError
from tutor.language.context import Context
from tutor.language.cubes import find_cube
from tutor.language.moves import moves_said
from tutor.language.phrases import bare
from tutor.language.places import grip_said
from tutor.language.words import plain
from tutor.state.commands import Command
from tutor.state.lesson import Asked

_NAMING = re.compile(
    r"\W*(?:(?:ok|please|let's|lets|i|i'll|i will|we|just|"
    r"you can)\W+)*(?:call|name) (?:it|this|that|them)\s+",
    re.IGNORECASE,
)
_REQUEST = re.compile(
    r"\b(?:next|hint|teach|help|show|scramble|drill|lesson|undo|lost|no|yes|ok|okay|thanks|thank|bye|why|"
    r"what|how|continue|go (?:on|back|to)|done|finished|skip|stop|practi[sc]e|progress|summary|algorithms|"
    r"solve|reset)\b"
)
_ASKING = r"(?:(?:ok|no|actually|please|just|can|could|how|do|you|u|i|we|id|like|want|wanna|to|lets) )*"
_RENAME = re.compile(
    rf"{_ASKING}(?:rename|re name|(?:change|edit|fix|give)\b.*\bname|call\b.*\b(?:instead|something else))\b"
)
_DELETE = re.compile(rf"(?!i forget){_ASKING}(?:delete|remove|forget|erase|get rid of|bin)\b")
_AN_ALGORITHM = re.compile(r"\b(?:algorithms?|algs?|algos?|my (?:pattern|trick|rule))\b")
_ABOUT_ONE = ("name_algorithm", "rename_algorithm", "list_algorithms", "hear_rule", "keep_narrower")
_QUOTES = "\"'“”.!? "
_LONGEST_BARE_NAME = 4  # words


def name_said(text: str) -> str | None:
    """The name in "call it the elevator", or a few words that are no request, as a title never is."""
    if naming := _NAMING.match(text):
        return _tidied(text[naming.end() :]) or None
    words = (name := _tidied(text)).split()
    if not 0 < len(words) <= _LONGEST_BARE_NAME or "?" in text or not re.search(r"[^\W_]{2}", name):
        return None
    if text.strip()[0] in _QUOTES or (len(words) == 1 and re.fullmatch(r"(?:[^\W\d]\d){2}", name)):
        return name
    is_a_title = len(words) > 1 and name.istitle()
    return None if _is_about_the_cube(text) or (_REQUEST.search(plain(text)) and not is_a_title) else name


def new_name_said(text: str, old_name: str) -> str | None:
    """What follows the old name, in "rename Lift to Drop" or "call it Drop instead"."""
    rest = re.split(rf"(?i)(?<!\w){re.escape(old_name)}(?!\w)", text, maxsplit=1)[-1]
    rest = re.split(r"(?i)\b(?:rename|change|call)\b", rest, maxsplit=1)[-1]
    given = re.search(r"(?i)\b(?:to|as) (.+?)(?: please| pls)?$", rest) or re.match(
        r"(?i)\W*(?:it )?(.+) instead", rest
    )
    return _tidied(given[1]) or None if given else None


def read_about_own(text: str, context: Context) -> Command | None:
    """A request to rename, delete or use one of the student's algorithms."""
    said, own = bare(text), context.algorithms
    found = {name: at for name in own if (at := f" {said} ".find(f" {bare(name)} ")) >= 0}
    named = min(found, key=lambda name: (found[name], -len(name)), default="")
    if named and re.fullmatch(rf"{_ASKING}use {re.escape(bare(named))}", said):
        return Command("use_algorithm", word=named)
    intent = "rename_algorithm" if _RENAME.match(said) else "delete_algorithm" if _DELETE.match(said) else ""
    is_in_hand = bool(own) and (context.asked is Asked.NAME or context.last_act in _ABOUT_ONE)
    means_it = is_in_hand and re.search(r"\b(?:it|its|that|this|the name)\b", said) and "forget" not in said
    if not intent or not (named or means_it or _AN_ALGORITHM.search(said) or (own and "rename" in said)):
        return None
    is_the_newest = len(own) == 1 or (
        means_it and context.last_act not in ("list_algorithms", "rename_algorithm")
    )
    return Command(intent, word=named or (own[-1] if is_the_newest else ""), text=text)


def _tidied(name: str) -> str:
    return " ".join(name.split()).strip(_QUOTES)


def _is_about_the_cube(text: str) -> bool:
    try:
        return bool(moves_said(text, SOLVED) or grip_said(text) or find_cube(text))
    except CubeError:
        return True
