"""A claim about the cube on screen, read only if every word of it is understood."""

import re
from dataclasses import dataclass

from solver.formats.notation import read_moves, tidied
from solver.puzzle.cube import Cube, CubeError
from solver.puzzle.moves import Moves
from tutor.language.claim_grammar import ClaimGrammar
from tutor.language.move_runs import move_runs, notation_of
from tutor.language.moves import turns_in_words
from tutor.language.statements import Not, Scene, Statement
from tutor.language.words import COLOUR, PLACE

_MOST_CHARACTERS = 300
_MOST_JOINTS = 8
_MOST_SEQUENCES = 4

_TOPIC = re.compile(
    rf"\b(?:{COLOUR}|cross|edges?|pieces?|moves?|turns?|solves?|finish(?:es)?|completes?|fix(?:es)?"
    r"|them|four|4)\b",
    re.IGNORECASE,
)
_TURN_IN_WORDS = re.compile(
    rf"\bthe {PLACE}(?: face| side| layer)? (?:(?:anti|counter)[ -]?clockwise|clockwise|twice)\b(?! twice)"
)
_SPELLINGS = [
    (re.compile(pattern), ours)
    for pattern, ours in {
        r" ?/ ?|(?<=[a-z]) ?[-–] ?(?=white|yellow|red|orange|green|blue)": "-",
        r"&": " and ",
        r"[.;:!?,…]+| [-–—] |[()]": " , ",
        r"[\"“”]": " ",
        r"\bcan(?:'?t|not)\b": "can not",
        r"\bwon'?t\b": "will not",
        r"\b(is|are|do|does|did|would|could|has|have)n'?t\b": r"\1 not",
        r"\bi'?m\b": "i is",
        r"\b(i|we)'?ve\b": r"\1 have",
        r"'ll\b|'d\b": " will",
        r"\b(it|that|there|cross|edge|one|cube)'s\b|\b(that|there)s\b": r"\1\2 is",
        r"\bits(?= (?:true|false|not))": "it is",
        r"\b(?:are|am|be)\b": "is",
        r"\b(?:will|would|does|is going to|is gonna)\b": "do",
        r"\bcould\b": "can",
        r"\bhas\b": "have",
        r"\bno longer\b": "not",
        r"\bfrom here\b|\bon (?:the )?screen\b|\bon (?:my|this) cube\b": "here",
        r"\b(?:right now|now|already|yet|still|really|actually|definitely|currently|also)\b": "",
        r"\b(?:maybe|probably)\b": "",
        r"\s+": " ",
        r"\bdo (not )?is\b": r"is \1",
        r"(?:, ?)+": ", ",
    }.items()
]
_ASKING = (
    r"is (?:not )?(?:it|this|that) (?:true|right|correct|the case)(?: that)?"
    r"|true or false|is i right(?: that)?"
    r"|(?:(?:can|do) (?:you|u) )?(?:please )?(?:check|tell me|confirm)(?: if| whether| that)?"
    r"|(?:i (?:is )?)?(?:not sure|do not know|dunno|wonder|idk)(?: if| whether)"
    r"|do (?:you|u) think(?: that)?"
)
_DOUBT = (
    r"(?:i (?:is )?)?(?:not (?:too |so |totally )?(?:sure|certain)|do not know|can not tell|dunno|idk|unsure)"
    r"(?: though| tho)?|i (?:might|may|can) is wrong"
)
_OPINION = (
    r"i (?:think|guess|believe|reckon|bet|suppose)(?: that| so)?|(?:i is )?(?:pretty |quite )?sure(?: that)?"
    r"|(?:my )?(?:friend|teacher|mum|mom|dad|brother|sister) (?:says|said|thinks)(?: that)?|perhaps"
)
_CHATTER = r"ok|okay|so|um+|hmm+|hey|hi|wait|well|but|and|please|pls|thanks|then"
_TAG = (
    r", (?:right|correct|true|yes|no|yeah|innit|(?:is|do|can) (?:not )?(?:it|they|i)(?: not)?)"
    r"|or not|yes or no"
    r"|true or false|is (?:that|this|it|i) (?:true|right|correct)|(?:can you )?check(?: it| that)?"
)
_OPENING = re.compile(rf"(?:(?P<asks>{_ASKING})|{_DOUBT}|{_OPINION}|{_CHATTER}|it is true that|,) ")
_CLOSING = re.compile(rf" (?:(?P<asks>{_TAG})|{_DOUBT}|{_OPINION}|but|please|pls|thanks|then|,)$")
_DENIAL = re.compile(r"(?:(?P<asks>is it)|it is) (?:false|wrong|untrue|(?<!is it )not true) that ")
_QUESTION = re.compile(r"(?:(?:after|if|once|when) [^#]*#\d (?:, )?)?(?:is|do|did|can|have) ")
# "Will it be done" is "is it done", once "will" is "do" and "be" is "is".
_FUTURE_QUESTION = re.compile(r"(^|, |#\d )do (?!you |u |not |#|doing |turning )((?:(?!\bis\b)[^,])+) is ")


@dataclass(frozen=True)
class Claim:
    statement: Statement
    asked: bool  # as a question or with "is it true". A bare statement may describe a real cube.

    def holds(self, cube: Cube) -> bool:
        return self.statement.truths(Scene(cube)) == {True}


def read_claim(text: str, cube: Cube) -> Claim | None:
    """The claim, if all of it is understood and its truth does not hang on how it is read."""
    if len(text) > _MOST_CHARACTERS or not _TOPIC.search(text):
        return None
    try:
        said, moves = _with_moves_numbered(tidied(text), cube)
    except CubeError:
        return None
    said, asked = _without_hedges(_in_plain_form(said))
    if len(moves) > _MOST_SEQUENCES or len(re.findall(r",|\b(?:and|but|or)\b", said)) > _MOST_JOINTS:
        return None
    denial = _DENIAL.match(said)
    said = said[denial.end() :] if denial else said
    grammar = ClaimGrammar(cube, moves)
    statement = grammar.sentence(said)
    if not statement and said.endswith(" right"):  # a tag without its comma
        statement, asked = grammar.sentence(said.removesuffix(" right")), True
    if not statement or len(statement.truths(Scene(cube))) > 1:
        return None
    asked = asked or "?" in text or bool(_QUESTION.match(said)) or bool(denial and denial["asks"])
    return Claim(Not(statement) if denial else statement, asked)


def _with_moves_numbered(text: str, cube: Cube) -> tuple[str, list[Moves]]:
    """The text in lower case, with "#0", "#1" and so on for its sequences of moves."""
    moves: list[Moves] = []

    def numbered(sequence: Moves) -> str:
        moves.append(sequence)
        return f"#{len(moves) - 1}"

    def spelled_out(turn: re.Match[str]) -> str:
        reading = turns_in_words(turn[0], cube)
        return numbered(reading.moves) if reading else turn[0]

    text = re.sub(
        r"\b((?i:can|do|could|thank)) u (?=check|tell|think|confirm)", r"\1 you ", text.replace("#", "?")
    )
    for run in reversed(move_runs(text)):
        text = text[: run.start()] + numbered(read_moves(notation_of(run[0])).moves) + text[run.end() :]
    return _TURN_IN_WORDS.sub(spelled_out, text.lower()), moves


def _in_plain_form(said: str) -> str:
    for spelling, ours in _SPELLINGS:
        said = spelling.sub(ours, said)
    return _FUTURE_QUESTION.sub(r"\1is \2 ", " ".join(said.split()))


def _without_hedges(said: str) -> tuple[str, bool]:
    """The words between any hedges, and whether one of those made a question of them."""
    asked = False
    while hedge := _OPENING.match(said) or _CLOSING.search(said):
        asked = asked or bool(hedge["asks"])
        said = said[: hedge.start()] + said[hedge.end() :]
    return said, asked
