"""From an intent to a command: the edge, face, moves, word or number that the message gives it."""

import re
from collections.abc import Callable
from dataclasses import replace

from solver.formats.notation import read_moves
from solver.patterns.macro import shipped_library
from solver.puzzle.moves import Move
from solver.stages.stage import CROSS
from tutor.curriculum.lessons import CourseLesson
from tutor.curriculum.mastery import algorithm_levels
from tutor.language.answers import face_in, turn_answer
from tutor.language.context import Context
from tutor.language.foreign import language_of
from tutor.language.moves import notation_in
from tutor.language.neighbours import EASY, NEIGHBOURS
from tutor.language.orders import is_order
from tutor.language.phrases import bare, terms_in
from tutor.language.questions import edge_named, moves_asked_about
from tutor.language.spelling import mended
from tutor.language.stages import WHOLE_CUBE, first_stage_named, piece_named, stage_named
from tutor.language.words import COLOUR, COLOURS, number_in
from tutor.state.commands import Command

HARD = 7  # quarter turns in a drill

_LESSON_WORDS = (
    "centres and edges|pieces",
    r"\bturns\b|turning",
    "one edge",
    "dais|flower",
    "direct",
    "short",
)
_ABOUT_AN_EDGE = {
    *("teach", "next_step", "what_next", "hint", "locate", "ask_home", "choose_edge", "why_edge", "what_if"),
    *("shortest", "how_many_moves", "skip", "flipped_edge", "edges_moved", "describe_edge"),
}
_ASKS_ABOUT_A_WORD = re.compile(
    r"\b(?:what(?:s| is| are| does| do)?(?: (?:you|u) mean(?: by)?)?"
    r"|meaning of|define|explain|word|between)\b"
)


def command_for(intent: str, text: str, context: Context, sure: bool = True) -> Command:
    """Even if the intent is `sure`, the words must be an order before they may change the cube."""
    command = Command(intent, sure and is_order(intent, text), text=text)
    if intent in _ABOUT_AN_EDGE:
        command = replace(
            command, edge=_edge(text, context, loosely=intent in ("locate", "choose_edge", "ask_home"))
        )
    return _READERS[intent](command, context) if intent in _READERS else command


def _edge(text: str, context: Context, loosely: bool) -> str | None:
    said = mended(text)
    if (context.is_past_the_cross or "corner" in said) and (piece := piece_named(said, context.cube)):
        return piece
    wanted = re.sub(
        rf"\b(?:not|instead of|done|finished|did) (?:the )?(?:white[ -](?:and )?)?{COLOUR}\b", "", said
    )
    if edge := edge_named(wanted, context.cube):
        return edge
    colours = {COLOURS[name] for name in re.findall(rf"\b({COLOUR})\b(?! (?:face|side|cent))", wanted)} - {
        "W"
    }
    if loosely and len(colours) == 1:
        return colours.pop()
    return (
        context.edge
        if re.search(r"\b(?:that|this) (?:one|edge|corner|piece)\b", said) and not loosely
        else None
    )


def _in_course(command: Command, context: Context) -> Command:
    """A request to skip to lesson 3, or go on with lesson 2, is a request for that lesson."""
    named = re.search(r"\b(?:to|with|continue|do) lesson (\w+)", bare(command.text))
    return replace(command_for("course", named[0], context), ordered=True) if named else command


def _choose_edge(command: Command, context: Context) -> Command:
    if command.edge is None and re.search(r"\blast\b", bare(command.text)):
        return replace(command, intent="status")
    if command.edge is None and re.search(r"\b(?:that|this) (?:one|edge|corner|piece)\b", bare(command.text)):
        refuses = re.search(r"\b(?:not|dont|skip|other|another|different|hate|hard)\b", bare(command.text))
        return command if refuses else replace(command, edge=context.edge)
    return command


def _course(command: Command, context: Context) -> Command:
    said = bare(command.text)
    if re.search(r"\bnext\b", said):
        return replace(command, intent="next_lesson")
    if re.search(r"\b(?:never|beginn\w*|basics|scratch|new to|first time)\b", said):
        return replace(command, number=1)
    named = [number for number, words in enumerate(_LESSON_WORDS, 1) if re.search(words, said)]
    if (stage := stage_named(said)) not in ("", CROSS.id):
        is_whole = stage == WHOLE_CUBE and "edges" not in said
        named = [(CourseLesson.WHOLE_CUBE if is_whole else CourseLesson[stage.upper()]) + 1]
    numbered = number_in(found[1]) if (found := re.search(r"\blesson (\w+)", said)) else None
    last = len(CourseLesson) if re.search(r"\b(?:last|final) lesson", said) else None
    return replace(command, number=numbered or (named[0] if named else last or number_in(said)))


def pattern_named(text: str, context: Context) -> str:
    """One of the student's own, one of the tutor's, or a family such as "Swing"."""
    ours = [macro.name for macro in shipped_library().macros]
    of_stages = sorted(algorithm_levels({}), key=len, reverse=True)
    said, names = bare(text), [*context.algorithms, *ours, *of_stages, *(name.split()[0] for name in ours)]
    return next(
        (name for name in names if re.search(rf"\b{re.escape(bare(name).removeprefix('the '))}s?\b", said)),
        "",
    )


def _ask_patterns(command: Command, context: Context) -> Command:
    word = pattern_named(command.text, context) or stage_named(command.text)
    return replace(command, word=word, number=first_stage_named(command.text))


def _check(command: Command, context: Context) -> Command:
    names_a_lesson = "lesson" in bare(command.text) or stage_named(command.text)
    return replace(command, number=_course(command, context).number) if names_a_lesson else command


def _drill(command: Command, context: Context) -> Command:
    said = bare(command.text)
    if name := pattern_named(said, context):
        return replace(command, word=name)
    stage = "daisy" if re.search(r"\b(?:dais|flower|petal)", said) else stage_named(said)
    is_a_cross_case = "middle layer" in said and not context.is_past_the_cross  # an edge that starts there
    if stage not in ("", CROSS.id) and not is_a_cross_case:
        return replace(command, word=stage, number=first_stage_named(said))
    counted = re.search(r"\b(\w+) (?:move[rs]?s?|turns?|steps?|quarter)\b|(\d+)", said)
    level = (
        HARD
        if re.search(r"\b(?:hard|difficult|tough)", said)
        else EASY
        if "eas" in said.replace("please", "")
        else None
    )
    case = " ".join(re.findall(r"\b(?:flip|wrong way|middle|top|bottom|back|front|left|right)", said))
    number = number_in(counted[0]) if counted else None
    return replace(command, number=level if number is None else number, word=case)


def _undo(command: Command, context: Context) -> Command:
    counted = re.search(
        r"\b(\w+) (?:moves|turns|steps|times)\b|\b(?:last|undo|back) (\d+|two|three|four)\b",
        bare(command.text),
    )
    twice = 2 if re.search(r"\b(?:twice|both)\b", bare(command.text)) else None
    return replace(
        command, moves=notation_in(command.text), number=number_in(counted[0]) if counted else twice
    )


def _define(command: Command, context: Context) -> Command:
    said = bare(command.text)
    opening = _ASKS_ABOUT_A_WORD.search(said)
    asked = re.sub(r"\bmeans?\b.*", "", said[opening.end() :]) if opening else said
    terms = terms_in(asked) or terms_in(re.sub(r"\bmeans?\b", "", said))
    if (moves := notation_in(command.text)) and len(terms) < 2 and not re.search("x cross|l shape", said):
        return replace(command, intent="ask_notation", moves=moves)
    return replace(command, candidates=tuple(terms[:2]))


def _ask_notation(command: Command, context: Context) -> Command:
    lone = re.search(r"\b(?:is|does|whats) ([urfdlbxyz])(?: mean| stand for)?$", bare(command.text))
    moves = notation_in(command.text) or (read_moves(lone[1]).moves if lone else ())
    mark = re.search(
        r"\b(?:apostrophe|prime|little|dash|tick|comma|mark|line|thing)\b|(?<!\w)'(?!\w)",
        mended(command.text),
    )
    if mark and all(move.quarters != 3 for move in moves):
        return replace(command, intent="define", candidates=tuple(terms_in("prime")))
    if re.search(r"\b(?:the 2|number|a 2|two)\b", bare(command.text)) and all(
        move.quarters != 2 for move in moves
    ):
        moves = (Move(moves[0].letter if moves else "R", 2),)
    return replace(command, moves=moves)


def _with_face(command: Command, context: Context) -> Command:
    if command.intent == "ask_face" and (edge := edge_named(mended(command.text), context.cube)):
        return replace(command, intent="locate", edge=edge)
    said = re.sub(r"\b(?:to the|or) (?:left|right)\b|\b(?:left|right) or\b|\bme\b", "", bare(command.text))
    opposite = "opposite" if re.search(r"\b(?:opposite|across)\b", said) else ""
    return replace(command, face=face_in(said, context.cube), word=opposite)


def _what_if(command: Command, context: Context) -> Command:
    if re.search(r"\b(?:white|cross) (?:on (?:the )?bottom|down|underneath)\b", bare(command.text)):
        return replace(command, intent="cross_on_bottom")
    moves = moves_asked_about(command.text, context.cube, faces_too=False) or notation_in(command.text)
    turn = turn_answer(command.text, context)
    if not moves and turn.face and (turn.quarters or not command.edge):
        moves = (Move(turn.face, turn.quarters or 1),)
    return replace(command, moves=moves)


def _propose_moves(command: Command, context: Context) -> Command:
    """Notation inside a sentence is made, unless the student is only wondering about it."""
    moves = notation_in(command.text)
    wonders = "?" in command.text or re.search(
        r"\b(?:maybe|think|might|would|could|if|not|dont)\b", bare(command.text)
    )
    if re.search(r"\b(?:algorithm|alg|trick|always)\b", bare(command.text)):
        return replace(command, intent="show_algorithm", moves=moves)
    if not moves:
        return turn_answer(command.text, context)
    return replace(
        command, intent="what_if" if wonders else "make_moves", moves=moves, ordered=command.ordered
    )


def _shortest(command: Command, context: Context) -> Command:
    command = replace(command, edge=edge_named(mended(command.text), context.cube))  # "this one" is the cube
    if re.search(r"\b(?:dont|do not|without|no) (?:\w+ )?(?:tell|show|spoil|giv)", bare(command.text)):
        command = replace(command, intent="how_many_moves")
    return replace(
        command, word="htm" if re.search(r"\b(?:htm|ftm|stm|half turn)", bare(command.text)) else ""
    )


_READERS: dict[str, Callable[[Command, Context], Command]] = {
    **NEIGHBOURS,
    "answer": lambda command, context: turn_answer(command.text, context),
    "ask_direction": _with_face,
    "ask_face": _with_face,
    "ask_notation": _ask_notation,
    "ask_patterns": _ask_patterns,
    "check": _check,
    "choose_edge": _choose_edge,
    "course": _course,
    "define": _define,
    "drill": _drill,
    "how_many_moves": _shortest,
    "how_to_turn": _with_face,
    "propose_moves": _propose_moves,
    "learn_stage": lambda command, context: replace(command, word=stage_named(command.text)),
    "memorise": lambda command, context: replace(command, word=pattern_named(command.text, context)),
    "how_to_undo": lambda command, context: replace(command, moves=notation_in(command.text)),
    "other_language": lambda command, context: replace(command, word=language_of(command.text)),
    "resume": _in_course,
    "shortest": _shortest,
    "skip": _in_course,
    "show_algorithm": lambda command, context: replace(command, moves=notation_in(command.text)),
    "undo": _undo,
    "what_if": _what_if,
}
