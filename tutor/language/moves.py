"""Moves and cubes inside a sentence: "I did R U'", "turn the top clockwise", "my scramble is ..."."""

import re
from itertools import takewhile

from solver.formats.notation import NotMoves, Reading, UnclearMoves, read_moves, tidied
from solver.puzzle.cube import Cube, CubeError
from solver.puzzle.moves import Move, Moves
from tutor.language.cubes import find_cube
from tutor.language.places import grip_said
from tutor.language.words import PLACE, face_called, is_question, plain

_FILLER = (
    r"(?:(?:ok|okay|so|and|then|now|next|please|pls|oops|alright|yes|"
    r"yeah|can you|could you|let's|lets)\b\W*)*"
)
_LEAD = re.compile(
    rf"\W*{_FILLER}(?:(?:i|we)(?:'ve|ve| have|'ll| will)? )?(?:(?:just|also|then|accidentally|already) )*"
    r"(?:did|done|do|made|make|turned|turn|moved|move|played|play|tried|try|apply|applied|went)\b"
    r"(?: (?:an?|the)\b)?(?: (?:moves?|turns?)\b)?:?\s*",
    re.IGNORECASE,
)
_SHORT_AND_LOUD = re.compile(r"[A-HJ-Z]['\d]*|[A-Z]+['\d]+")
_DIRECTION = (
    r"(?P<anti>(?:anti|counter)[ -]?clockwise|ccw)|(?P<with>clockwise|cw)|(?P<half>twice|two times|half|180)"
)
_TURN_IN_WORDS = re.compile(
    rf"\b(?P<face>{PLACE})(?: {PLACE})?(?: (?:face|layer|side|one|row))?(?: (?:once|"
    rf"a|by))* (?:{_DIRECTION})\b(?P<twice> twice)?"
)


def moves_said(text: str, cube: Cube) -> Reading | None:
    """The moves that a message makes, or None if it is not about making moves."""
    text = tidied(text).strip()
    if is_question(text):
        return None
    if lead := _LEAD.match(text):
        return turns_in_words(text[lead.end() :], cube) or leading_moves(text[lead.end() :])
    return turns_in_words(text, cube, whole=True) or _nothing_but_moves(text)


def without_grip(text: str) -> tuple[str, str]:
    """The moves and the grip in "yellow up and green front, I did R", in either order."""
    if found := re.search(
        r"(?<=\W)(?:i|i've|ive|i have) (?:just |then )?(?:did|turned|done|made)\b", text, re.IGNORECASE
    ):
        moves, grip = text[found.start() :].strip('"“” '), text[: found.start()]
    elif found := re.search(r"\b(?:with|while|holding|held)\b", text, re.IGNORECASE):
        moves, grip = text[: found.start()], f"holding {text[found.start() :]}"
    else:
        return text, ""
    return (moves, grip) if _LEAD.match(moves) and grip_said(grip) else (text, "")


def leading_moves(text: str) -> Reading | None:
    """The notation that a text starts with. Ordinary words may follow it."""
    words = re.sub(r"\b(?:and then|and|then|followed by)\b", " ", text).split()
    moves = list(takewhile(_is_notation, words))
    rest = words[len(moves) :]
    if not moves or (rest and moves == ["u"]):  # "did u see that"
        return None
    if rest and _SHORT_AND_LOUD.fullmatch(rest[0].rstrip(".,!")):
        moves.append(rest[0])  # meant as a move, so let the reader say what is wrong with it
    try:
        reading = read_moves(" ".join(moves).rstrip("!?"))
    except NotMoves as error:
        if not re.search(r"[A-Za-z]", moves[0]):
            return None
        raise UnclearMoves(str(error)) from error
    return reading if reading.moves else None


def notation_in(text: str) -> Moves:
    """The moves that a sentence mentions: capitals, or small letters with a mark or after "the"."""
    pattern = r"(?<![\w'])(?:[URFDLBxyz]['2]?|[urfdlb]['2]|(?<=the )[urfdlb]|[fdlb])(?: prime)?(?![\w'])"
    found = re.findall(pattern, tidied(text))
    try:
        return read_moves(" ".join(found)).moves
    except CubeError:
        return ()


def cube_said(text: str) -> str | None:
    """The stickers or the scramble, if the message gives a cube."""
    pasted = find_cube(text)
    return pasted.cube if pasted else None


def _nothing_but_moves(text: str) -> Reading | None:
    words = re.sub(rf" for (?:the )?(?:white.)?{PLACE}(?: one| edge)?\W*$", "", text).rstrip("!").split()
    if not words or text in ("y", "Y", "x", "X", "z") or not _is_notation(words[0]):
        return None
    if not all(
        _is_notation(word) or _SHORT_AND_LOUD.fullmatch(word) or word in ("and", "then") for word in words
    ):
        return None
    return leading_moves(" ".join(words))


def _is_notation(word: str) -> bool:
    """Whether a word is moves. "dull", "USE" and "xD" could be, but nobody means them so."""
    word = word.rstrip(".,;!?")
    if word.lower() in ("prime", "inverted", "inverse"):
        return True
    if not re.fullmatch(r"""[URFDLBurfdlbMESxyzXYZwi'\d()\[\]{}:,*×"“”-]+""", word) or word in ("i", "-"):
        return False
    letters = re.sub(r"[^A-Za-z]", "", word)
    if re.search(r"['\d(\[]", word):
        return not re.search(r"\bi|\bw|^[A-Za-z]{2,}'(?:d|ll)$", word)
    return bool(re.fullmatch(r"[URFDLBurfdlbMESxyz]|(?:[URFDLB]w?i?)+|", letters))


def turns_in_words(text: str, cube: Cube, whole: bool = False) -> Reading | None:
    """Turns such as "the top clockwise". With `whole`, only if the text says nothing else."""
    turns = list(_TURN_IN_WORDS.finditer(plain(text)))
    left_over = re.findall(r"[a-z]+", _TURN_IN_WORDS.sub("", plain(text)))
    if not turns or (
        whole and set(left_over) - {"the", "then", "and", "rotate", "rotated", "twist", "spin", "i", "please"}
    ):
        return None
    quarters = [2 if turn["half"] or turn["twice"] else 3 if turn["anti"] else 1 for turn in turns]
    return Reading(
        tuple(Move(face_called(t["face"], cube), q) for t, q in zip(turns, quarters, strict=True)), ()
    )
