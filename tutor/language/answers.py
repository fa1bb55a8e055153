"""Answers to the tutor's open question, and reports of the turn that it asked for."""

import re

from solver.puzzle.cube import Cube
from solver.puzzle.geometry import Face
from tutor.language.context import Context
from tutor.language.descriptions import are_all_home, corrects_earlier, only_edge, places_an_edge, says_where
from tutor.language.phrases import bare
from tutor.language.words import COLOUR, PLACE, POSITION, face_called, is_question, number_in
from tutor.state.commands import Command
from tutor.state.lesson import Asked

MATCHING_ACTS = ("hear_location", "correct_location", "reconsider")  # each can end the match with a real cube
_DIRECTIONS = {
    3: r"anticlock\w*|counterclockwise|ccw|acw|anti|counter|prime|backwards"
    r"|(?:the )?(?:other|opposite|different|reverse) (?:way|direction)"
    r"|(?:against|opposite(?: of| to)?|not like|not) (?:a |the )?clock",
    2: r"twice|x ?2|2 ?x|(?:two|2) times|half(?: way)?(?: round| a turn| turn)?|180",
    1: r"clockwise|cw|(?:like |with )?(?:a |the )?clock(?: way| goes| hands)?",
}
# Which way the part of each face that the student can see goes, clockwise and then anticlockwise.
_FEELS = {
    "U": ("left", "right"), "D": ("right", "left"), "F": ("right", "left"), "B": ("left", "right"),
    "R": ("up|upwards?|away(?: from me)?", "down|downwards?|towards? me"),
    "L": ("down|downwards?|towards? me", "up|upwards?|away(?: from me)?"),
}  # fmt: skip
_SIDEWAYS = r"left|right|up|upwards?|down|downwards?|away(?: from me)?|towards? me"
_BEFORE_SIDEWAYS = (
    rf"\b(?:turn\w*|mov\w+|go|goes|went|push\w*|pull\w*|spin|twist|it|to|the|side|face|row|column|think|maybe|"
    rf"um+|ok|no|{PLACE})"
)
_NOT_AS_TOLD = re.compile(r"\b(?:the )?(?:other|opposite) (?:way|direction)\b")
_PADDING = re.compile(
    r"\b(?:i|id|ill|ive|we|you|u|would|will|should|could|think|guess|reckon|maybe|probably|perhaps|the|a|an|turn|"
    r"turned|turns|move|moved|go|goes|went|spin|twist|rotate|push|pushed|do|did|face|one|won|side|layer|row|first|"
    r"is|it|its|um+|uh+|er+m?|hm+|with|centre|center|to|on|at|no|ok|okay|oh|so|then|wait|actually|mean|meant|be|"
    r"must|has|have|need|needs|gotta|way|once|lol|idk|but|yes|yeah|pls|please|sorry|just|that|say|like|said|"
    r"next|now|time|bro|obviously|direction|of|my|column)\b"
)
_NO_FACE = re.compile(
    rf"\bwhite (?:and )?{COLOUR}\b(?! (?:face|side))|\b{COLOUR} (?:edge|sticker|piece)\b|(?<!facing )\bme\b"
    rf"|\b{COLOUR} and white\b|\bfor (?:the )?{COLOUR}\b|\b(?:it|that|turn|turned) back\b"
    r"|(?<=top )back\b|(?<=bottom )back\b"
)
_REPORTS = re.compile(
    r"\b(?:i turn|already turn|turned|moved|did|done|went|pushed|pressed|spun|twisted|rotated|finished)\b"
)
_DOUBT = re.compile(r"\b(?:think|guess|maybe|probably|perhaps|would|id|is it|should|do i|idk)\b")
_TAG_QUESTION = re.compile(r"^(?:[^.,!?]|,(?= \w+\W*$))*\?\W*$")  # one clause, as in "so I turn red, yeah?"
_RIGHT_AS_CORRECT = re.compile(
    r"\b(?:(?:is|was) (?:that|this|it)|(?:did|do|done) (?:it|that)|am i|thats) right\b"
)
_NOT_AN_ANSWER = re.compile(r"\b(?:why|what|whats|where|wheres|how|which|who|or|not|dont|cant|didnt|if)\b")


def read_answer(text: str, context: Context) -> Command | None:
    """The answer, if that is all that the message is."""
    said, asked = bare(text), context.asked
    if asked is Asked.WHERE_EDGE:
        is_answer = (says_where(text) or are_all_home(text)) and not only_edge(text)
        return Command("answer", True, text=text) if is_answer else _correction(text)
    just_matched = context.changed_by in MATCHING_ACTS
    if just_matched and (corrects_earlier(text) or places_an_edge(text, context.cube)):
        return Command("correct", True, text=text)
    if _NOT_AN_ANSWER.search(re.sub(_DIRECTIONS[3], "", said)):
        return None
    if asked is Asked.QUIZ:
        said = {"too": "two", "to": "two", "tow": "two", "tree": "three", "won": "one"}.get(said, said)
        rest = re.sub(rf"\b(?:{COLOUR}|\d+|one|two|three|four|six|stickers?|and|has|there|are)\b", "", said)
        names_one = names_a_choice(said)
        return Command("answer", True, text=said) if names_one and not _words_left(rest) else None
    if asked not in (
        Asked.PREDICTION,
        Asked.DIRECTION,
        Asked.WHICH_WAY,
        Asked.STEP,
        Asked.TAKE_BACK,
        Asked.TURN,
    ):
        return None
    face, quarters, rest = _turn_in(said, context)
    if _RIGHT_AS_CORRECT.search(said) or (said in ("right", "ok right") and context.moves):
        return None
    if _words_left(rest) or (face is None and quarters is None):
        return None
    return turn_answer(text, context)


def reports_a_turn(text: str) -> bool:
    return bool(_REPORTS.search(bare(text)))


def tells_of_a_slip(text: str) -> bool:
    return bool(
        re.search(
            r"\b(?:(?:3|three) (?:times|altogether|in all)|too (?:many|far|much)|by accident)\b", bare(text)
        )
    )


def tells_of_the_wrong_way(text: str) -> bool:
    ways = r"(?:wrong|other|opposite) (?:way|direction)|backwards|instead|by mistake"
    return bool(re.search(rf"\b(?:{ways})\b", bare(text)))


def names_a_choice(text: str) -> bool:
    """Whether it holds a colour or a number, as any answer to the quiz must."""
    return bool(re.search(COLOUR, bare(text))) or number_in(bare(text)) is not None


def _correction(text: str) -> Command | None:
    return Command("correct", True, text=text) if corrects_earlier(text) or only_edge(text) else None


def turn_answer(text: str, context: Context) -> Command:
    """The face and direction in an answer, however wordy. With both, and no doubt, it is a move."""
    said = bare(text)
    # The answer comes before its reason, and after a "so" or a second thought.
    gist = re.split(r"\b(?:because|cause|cuz|coz|bc|since|to (?:put|bring|get))\b", said)[0]
    gist = re.split(r"\b(?:so|no wait|actually|i mean)\b(?=.*\w)", gist)[-1]
    readings = (
        _turn_in(words, context)[:2] for words in (gist, said, *map(bare, reversed(re.split("[.,!?]", text))))
    )
    found = [each for each in readings if any(each)]
    if context.asked in (Asked.DIRECTION, Asked.WHICH_WAY):
        found.sort(key=lambda each: each[1] is None)
    face, quarters = found[0] if found else (None, None)
    if context.asked is Asked.DIRECTION and quarters and len(said.split()) > 4:
        face = None  # any face in a longer answer is part of the reasoning
    doubts = bool(_DOUBT.search(said) or _TAG_QUESTION.search(text.lower())) or is_question(text)
    word = (
        "made"
        if _REPORTS.search(said if context.moves else said.replace("i turn ", "")) and not doubts
        else "guess"
        if doubts or "?" in text
        else ""
    )
    return Command(
        "answer", not _NOT_AN_ANSWER.search(gist), face=face, quarters=quarters, word=word, text=text
    )


def face_in(said: str, cube: Cube) -> Face | None:
    """The one face that some words name. A colour is surer than a position such as "right"."""
    said = _NO_FACE.sub("", said)
    if turned := re.search(rf"\b(?:turn|spin|twist|rotate|said) the ({PLACE})\b", said):
        return face_called(turned[1], cube)
    for kind in (COLOUR, POSITION):
        if faces := {face_called(word, cube) for word in re.findall(rf"\b{kind}\b", said)}:
            return faces.pop() if len(faces) == 1 else None
    return None


def _turn_in(said: str, context: Context) -> tuple[Face | None, int | None, str]:
    """A face, a direction, and the words that are neither."""
    said, quarters = _RIGHT_AS_CORRECT.sub("", said), None
    if context.face:  # in "its top row goes left", said of the front or the back, "top" is no face
        part = "top" if context.face in "FB" else "front"
        said = re.sub(rf"\b{part} (?:row|column|bit|part|line)\b", "it", said)
    if context.asked is Asked.STEP and context.moves and (other := _NOT_AS_TOLD.search(said)):
        said, quarters = said.replace(other[0], " "), context.moves[0].inverse.quarters
    for count, words in _DIRECTIONS.items():
        if found := re.search(rf"\b(?:{words})\b", said):
            quarters = quarters if count == 1 and quarters else count
            said = said.replace(found[0], " ")
    # "Right" and "up" are directions only on their own, after a face, or after a word for turning.
    sideways = re.search(
        rf"(?:^|{_BEFORE_SIDEWAYS} )(?P<way>{_SIDEWAYS})\b(?! (?:face|side|one|layer|now))(?!.*\b{PLACE}\b)",
        said,
    )
    face = face_in(said[: sideways.start("way")], context.cube) if sideways else None
    if quarters is None and sideways and (turning := face or context.face):
        ways = zip((1, 3), _FEELS[turning], strict=True)
        quarters = next((count for count, words in ways if re.fullmatch(words, sideways["way"])), None)
        face = face or (None if quarters else turning)
    else:
        face = face_in(said, context.cube)
    return face, quarters, re.sub(rf"\b(?:{_SIDEWAYS}|{PLACE}|facing)\b", " ", said)


def _words_left(rest: str) -> bool:
    return bool(_PADDING.sub("", rest).strip())
