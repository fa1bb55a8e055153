"""Moves as people type them: curly primes, missing spaces, brackets, repeats and lower case."""

import re
import unicodedata
from dataclasses import dataclass, field

from solver.puzzle.cube import CubeError
from solver.puzzle.geometry import FACES
from solver.puzzle.moves import ROTATION_FOLLOWS, Move, Moves, moves_named, undone, written

MOST_CHARACTERS = 5000
MOST_MOVES = 1000
DEEPEST_BRACKETS = 8

# A middle layer or a wide turn is face turns and a new grip, so that the centres stay the reference.
_TWO_LAYERS = {
    "M": "R L' x'", "E": "U D' y'", "S": "F' B z",
    "Rw": "L x", "Lw": "R x'", "Uw": "D y", "Dw": "U y'", "Fw": "B z", "Bw": "F z'",
}  # fmt: skip
_PRIMES = str.maketrans(dict.fromkeys("’‘′`´ʼʹ‵‛ˈ＇", "'"))
_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_AMOUNT = r"(?:[ -]?(?i:prime|inverted|inverse)\b|'|i\b|i(?=[A-Z])|[0-9])*"
_TOKEN = re.compile(
    rf"""(?P<letter>[URFDLBurfdlb]w|[URFDLBurfdlbMESxyzXYZ])(?P<amount>{_AMOUNT})
       | (?P<open>[(\[{{])
       | (?P<close>[)\]}}])(?:\s*[*×]\s*|x(?=[3-9]))?(?P<repeats>{_AMOUNT})
       | (?P<joint>[,:])
       | (?P<gap>[\s;.]+|-(?=[\sA-Z>])>?|→)""",
    re.VERBOSE,
)


class NotMoves(CubeError):
    """The text holds something that is no move."""


class UnclearMoves(CubeError):
    """The text is moves, but they can be read in more than one way, or not to the end."""


@dataclass(frozen=True)
class Reading:
    """The moves, and anything that the reader had to assume."""

    moves: Moves
    notes: tuple[str, ...]


@dataclass
class _Group:
    opener: str = ""
    moves: list[Move] = field(default_factory=list)
    joint: tuple[str, int] | None = None  # the comma or colon of [A, B] or [A: B], and where it stands

    def closed(self) -> Moves:
        if self.joint is None:
            return tuple(self.moves)
        mark, at = self.joint
        first, second = tuple(self.moves[:at]), tuple(self.moves[at:])
        return first + second + undone(first) + (undone(second) if mark == "," else ())


def tidied(text: str) -> str:
    """The text with look-alike primes, letters and digits made plain, and invisible marks dropped."""
    plain = unicodedata.normalize("NFKC", text.translate(_PRIMES))
    if plain.isascii():
        return plain
    return "".join(character for character in plain if unicodedata.category(character) != "Cf")


def read_moves(text: str) -> Reading:
    """Read all of the text as moves, or say what stands in the way."""
    if len(text) > MOST_CHARACTERS:
        raise UnclearMoves(f"That is too long for me. I can read {MOST_CHARACTERS} characters of moves.")
    text = re.sub(r"//.*", "", tidied(text)).strip().strip('"“”')
    groups = [_Group()]
    notes: list[str] = []
    for token in _tokens(text):
        if token["letter"]:
            groups[-1].moves += _turns(token, notes)
        elif token["open"]:
            groups.append(_Group(token["open"]))
        elif token["close"]:
            _close(groups, token)
        elif token["joint"] and groups[-1].opener == "[":
            _join(groups[-1], token["joint"])
        if len(groups) > DEEPEST_BRACKETS + 1:
            raise UnclearMoves(f"I can follow brackets inside brackets only {DEEPEST_BRACKETS} deep.")
        _refuse_past_limit(len(groups[-1].moves))
    if len(groups) > 1:
        raise UnclearMoves(f"A bracket {groups[-1].opener} is opened and never closed. Where should it end?")
    return Reading(tuple(groups[0].moves), tuple(dict.fromkeys(notes)))


def _tokens(text: str) -> list[re.Match[str]]:
    tokens: list[re.Match[str]] = []
    at = 0
    while at < len(text):
        if not (token := _TOKEN.match(text, at)):
            raise _complaint(text, at, tokens)
        tokens.append(token)
        at = token.end()
    return tokens


def _complaint(text: str, at: int, before: list[re.Match[str]]) -> CubeError:
    start = re.search(r"\S*$", text[:at])
    word = text[start.start() if start else at :].split()[0][:20]
    if not re.fullmatch(r"['\d]+", word):
        return NotMoves(f'"{word}" is not a move. Moves are U, D, R, L, F and B, with \' or 2 after them.')
    letters = [token["letter"] for token in before if token["letter"]]
    if not letters:
        return NotMoves(f'"{word}" needs a face letter in front of it, as in R2 or R\'.')
    return UnclearMoves(
        f'I can\'t tell what "{word}" on its own means. '
        f"Did you mean {letters[-1].upper()}{word}, or is a face letter missing?"
    )


def _times(token: re.Match[str], amount: str) -> int:
    """How often to do something, negative for backwards: 2' and '2 are both -2."""
    marks = re.sub(r"(?i)[ -]?(prime|inver\w+)|i", "'", amount)
    if not re.fullmatch(r"'?([1-9]\d{0,3})?|[1-9]\d{0,3}'", marks):
        raise UnclearMoves(f"I can't tell what \"{token[0][:20]}\" means. Write R, R' or R2, for example.")
    return int(marks.strip("'") or 1) * (-1 if "'" in marks else 1)


def _turns(token: re.Match[str], notes: list[str]) -> Moves:
    letter, times = token["letter"], _times(token, token["amount"])
    if abs(times) > 3:
        raise UnclearMoves(
            f'"{token[0]}" is a full circle or more. Did you mean {letter}, {letter}\' or {letter}2?'
        )
    if letter.lower() in ROTATION_FOLLOWS:
        return (Move(letter.lower(), times % 4),)
    if letter.upper() in FACES:
        if letter.islower():
            notes.append("I read lower-case letters as single faces. For two layers at once, write Rw.")
        return (Move(letter.upper(), times % 4),)
    parts = moves_named(_TWO_LAYERS[letter.capitalize()])
    moves = tuple(Move(part.letter, part.quarters * times % 4) for part in parts)
    notes.append(f"{token[0]} moves the centres, so I did it as {written(moves)}.")
    return moves


def _close(groups: list[_Group], token: re.Match[str]) -> None:
    if _CLOSERS.get(groups[-1].opener) != token["close"]:
        raise UnclearMoves(f"A bracket {token['close']} is closed but never opened. Where should it start?")
    moves, times = groups.pop().closed(), _times(token, token["repeats"])
    _refuse_past_limit(len(moves) * abs(times))
    groups[-1].moves += (moves if times > 0 else undone(moves)) * abs(times)


def _join(group: _Group, mark: str) -> None:
    if group.joint:
        raise UnclearMoves(
            "Square brackets take one comma or colon, as in [R, U]. Is this just a list of moves?"
        )
    group.joint = (mark, len(group.moves))


def _refuse_past_limit(count: int) -> None:
    if count > MOST_MOVES:
        raise UnclearMoves(f"That is more than {MOST_MOVES} moves. Try a shorter sequence.")
