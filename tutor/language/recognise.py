"""Messages whose meaning is exact, and so must not be left to a classifier."""

import re

from solver.cube import SOLVED, CubeError
from tutor.language.goals import says_goal
from tutor.language.moves import cube_said, moves_said, without_grip
from tutor.language.places import face_guessed, grip_said, places_in, says_in_place
from tutor.language.questions import supposes_moves
from tutor.language.rules import says_rule
from tutor.language.words import colours_in, is_question, number_in, plain
from tutor.lesson import Asked

LONGEST_SENTENCE = 400  # characters; longer messages can be moves or a cube, but no rule, goal or grip

_NAMING = re.compile(
    r"\W*(?:(?:ok|please|let's|lets|i|i'll|i will|we|just|"
    r"you can)\W+)*(?:call|name) (?:it|this|that|them)\s+",
    re.IGNORECASE,
)
_CLAIMING = re.compile(r"\bis it (?:really |actually )?true\b|\btrue or false\b|\bfact.?check\b")
_COMMANDS = re.compile(
    r"\b(?:next|hint|teach|help|show|scramble|drill|lesson|undo|lost|no|"
    r"yes|ok|okay|thanks|thank|bye|why|what|how|"
    r"continue|go|done|finished|skip|stop|practi[sc]e|progress|summary|algorithms?|solve|reset)\b"
)


def recognise(text: str, asked: Asked | None) -> str | None:
    """The intent of a message that is notation, a cube, a grip, a goal, a rule or an awaited answer."""
    if not text.strip():
        return "silence"
    if re.fullmatch(r"\s*/[\w@.]*\s*(?:\{.*)?", text):  # one of Rasa's commands, which students do not have
        return "nlu_fallback"
    if len(text) <= LONGEST_SENTENCE:
        if asked and _answers(text, asked):
            return "answer"
        if says_rule(text):
            return "tell_algorithm"
        if supposes_moves(text, SOLVED):
            return "ask_why"
        if _CLAIMING.search(plain(text)):
            return "check_claim"
    if cube_said(text):
        return "set_cube"
    try:
        if moves_said(without_grip(text)[0], SOLVED):
            return "make_moves"
    except CubeError:
        return "make_moves"  # the action says what is unclear
    if len(text) > LONGEST_SENTENCE:
        return None
    return "subgoal" if says_goal(text) else "set_grip" if grip_said(text) else None


def says_go_on(text: str) -> bool:
    said = plain(text)
    asks = re.search(
        r"\b(?:continue|resume|(?:go|carry|move) on|keep going|next|teach|"
        r"hint|ready|cube|cross|lesson|drill|scramble)",
        said,
    )
    return bool(asks) and not re.search(r"\b(?:not|can'?t|cannot|don'?t|won'?t|never)\b", said)


def name_said(text: str) -> str | None:
    """The name in "call it the elevator", or a few words that are no request."""
    if naming := _NAMING.match(text):
        return " ".join(text[naming.end() :].split()).strip("\"'“”.! ") or None
    said = plain(text)
    if len(said.split()) > 3 or _COMMANDS.search(said) or not re.search(r"[^\W\d]{3}", said):
        return None
    return None if _is_about_the_cube(text) else " ".join(text.split()).strip("\"'“”.! ")


def _is_about_the_cube(text: str) -> bool:
    try:
        return bool(moves_said(text, SOLVED) or grip_said(text) or cube_said(text))
    except CubeError:
        return True


def _answers(text: str, asked: Asked) -> bool:
    if asked is Asked.PREDICTION:
        return face_guessed(text, SOLVED) is not None
    if asked is Asked.QUIZ:
        short = len(text.split()) <= 8 and not _COMMANDS.search(plain(text))
        return short and (number_in(text) is not None or bool(colours_in(text)))
    if asked is Asked.WHERE_EDGE:
        return (
            not is_question(text)
            and "hold" not in plain(text)
            and (says_in_place(text) or bool(set(places_in(text)) - {"me"}))
        )
    return asked is Asked.NAME and name_said(text) is not None
