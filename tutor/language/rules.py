"""Algorithms in words: "when white faces me on the bottom I do F' U' R U"."""

import re
from dataclasses import dataclass

from solver.formats.notation import tidied
from solver.patterns.precondition import Literal, Rule
from solver.puzzle.cube import Cube
from solver.puzzle.geometry import SIDES, Face
from solver.puzzle.moves import Moves
from tutor.language.moves import leading_moves, moves_said
from tutor.language.words import CENTRE, POSITION, POSITIONS, is_question, plain

_DO = (
    r"(?:(?:then )?(?:i|you|we)(?: \w+ly| always| just| can| would|"
    r" will)* |then |just )(?:do|use|turn|play|go)\b"
)
_WHEN = r"\b(?:when|whenever|if|any ?time|every time)\b"
_WHEN_FIRST = re.compile(rf"{_WHEN}(?P<when>.+?)(?:{_DO}|,? do\b|[:→]|->)(?P<moves>.*)", re.IGNORECASE)
_MINE_IS = r"\b(?:alg\w*|trick|rule|pattern)(?: is\b|:)(?= [udlrfb]['2]? )"
_MOVES_FIRST = re.compile(rf"(?:{_DO}|^do\b|{_MINE_IS})(?P<moves>.+?){_WHEN}(?P<when>.+)", re.IGNORECASE)

_PART = r"(?: (?:sticker|side|part|bit|colou?r|one))"
_FACING = (
    r"(?: is|'s)? (?:faces|facing|points|pointing|looks|looking)(?: (?:to|towards?|"
    rf"at|the))* (?P<face>{POSITION})\b(?: from me)?"
)
_LYING = rf"(?: is|'s)? (?:(?:on|at|in)(?: the| my)? )?(?P<face>{POSITION})\b(?: of me)?"
_OTHER = r"\b(?:other|colou?r(?:ed)?|green|red|blue|orange)"
_HOME_AT = re.compile(
    rf"\b(?:its|it's|the)(?: own| matching)? (?:{CENTRE}|home)(?:{_FACING.replace('face>', 'a>')}|"
    rf"{_LYING.replace('face>', 'b>')})"
)
_BY_HOME = re.compile(
    r"\b(?:under(?:neath)?|below|beneath|above|over|by|next to|beside|"
    r"match(?:es|ing)?|lined up with|lines up with) "
    rf"(?:its|it's|the)(?: own| matching| right| correct| same colou?r)* (?:{CENTRE}|"
    r"home|spot|slot|place|colou?r)\b"
)


@dataclass(frozen=True)
class SpokenRule:
    """A rule in the student's own grip, and what their words leave open."""

    rule: Rule
    moves: Moves
    white_somewhere_on: Face = ""  # "white is on the bottom": the sticker, or just the piece?
    home: Face = ""  # where the edge's own centre is, if they said


def says_rule(text: str) -> bool:
    found = _split(text)
    sentence = next((each for each in re.split(r"[.!?] ", text) if _split(each)), text)
    if not found or is_question(sentence) or re.search(r"\b(?:wh?at|whats|why|how|which)\b", plain(sentence)):
        return False
    when = plain(found["when"])
    return bool(
        re.search(r"\b(?:white|edge|corner|piece|sticker)\b", when)
        and re.search(rf"\b(?:{POSITION}|middle|flipped)\b", when)
    )


def spoken_rule(text: str, cube: Cube, white_down: bool) -> SpokenRule:
    if not (found := _split(text)):
        return SpokenRule((), ())
    notation = found["moves"].strip(" .…:")
    reading = leading_moves(notation) or moves_said(f"do {notation}", cube)
    when, home = _home(plain(found["when"]))
    when, literals, somewhere = _stickers(when)
    white_face = "D" if white_down else "U"
    if re.search(r"\bflipped|wrong way\b", when) and not re.search(rf"\b(?:{POSITION}|middle)\b", when):
        literals += [Literal("white_on", "F"), Literal("other_on", white_face)]  # in its own slot
    if re.search(r"\bnothing|\bno (?:other )?(?:white )?edges?|first edge", when):
        literals.append(Literal("nothing_placed"))
    if re.search(r"\bmiddle\b", when):
        literals.append(Literal("middle_layer"))
    if re.search(r"\b(?:sideways|outwards?|the side)\b", when):
        literals.append(Literal("white_sideways"))
    known = {literal.face for literal in literals} | {somewhere}
    touched = dict.fromkeys(POSITIONS[word] for word in re.findall(rf"\b{POSITION}\b", when))
    literals += [Literal("touches", face) for face in touched if face not in known]
    return SpokenRule(tuple(literals), reading.moves if reading else (), somewhere, home)


def case_said(text: str) -> Rule:
    """The kind of edge that a student wants to practise, with white up."""
    said = plain(text)
    if re.search(r"\bflip|wrong way\b", said):
        return Literal("white_on", "F"), Literal("other_on", "U")
    if "middle" in said:
        return (Literal("middle_layer"),)
    faces = [POSITIONS[word] for word in re.findall(r"\b(?:top|bottom|back|front|left|right)\b", said)]
    return tuple(Literal("touches", face) for face in dict.fromkeys(faces))


def _split(text: str) -> re.Match[str] | None:
    text = " ".join(tidied(text).split())
    return _MOVES_FIRST.search(text) or _WHEN_FIRST.search(text)


def _home(when: str) -> tuple[str, Face]:
    if (found := _HOME_AT.search(when)) and (face := POSITIONS[found["a"] or found["b"]]) in SIDES:
        return when.replace(found[0], " "), face
    if found := _BY_HOME.search(when):
        rest = when.replace(found[0], " ")
        sides = [POSITIONS[word] for word in re.findall(rf"\b{POSITION}\b", rest) if POSITIONS[word] in SIDES]
        return rest, sides[0] if len(set(sides)) == 1 else "F"
    return when, ""


def _stickers(when: str) -> tuple[str, list[Literal], Face]:
    """Take out what is said of each sticker, and leave the words about the piece as a whole."""
    literals: list[Literal] = []
    somewhere = ""
    for predicate, pattern in (
        ("other_on", rf"{_OTHER}{_PART}*{_FACING}"),
        ("other_on", rf"{_OTHER}{_PART}*{_LYING}(?! (?:layer|row))"),
        ("white_on", rf"\bwhite{_PART}?{_FACING}"),
        ("white_on", rf"(?<=white\b).*?{_FACING}"),
        ("white_on", rf"\bwhite{_PART}{_LYING}(?! (?:layer|row))"),
        ("white_on", rf"\bwhite{_LYING} (?:face|side)\b"),
    ):
        if all(each.predicate != predicate for each in literals) and (found := re.search(pattern, when)):
            literals.append(Literal(predicate, POSITIONS[found["face"]]))
            when = when[: found.start("face")] + when[found.end() :]
    if (
        not literals
        and "sideways" not in when
        and (found := re.search(rf"\bwhite{_LYING}(?! (?:layer|row))", when))
    ):
        somewhere = POSITIONS[found["face"]]
    return when, literals, somewhere
