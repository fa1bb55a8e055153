"""What rules can read of a message: cubes, notation, buttons, answers, grips, goals and the like.

They are exact where a classifier could only guess, so they come first. The encoder gets what they leave.
"""

import re
from collections.abc import Callable
from dataclasses import replace

from solver.puzzle.cube import CubeError
from solver.puzzle.moves import Move
from tutor.language.answers import read_answer, reports_a_turn
from tutor.language.arguments import command_for, pattern_named
from tutor.language.claims import read_claim
from tutor.language.context import Context
from tutor.language.corner_goals import names_a_corner
from tutor.language.cubes import find_cube
from tutor.language.descriptions import descriptions
from tutor.language.foreign import is_in_other_script
from tutor.language.goals import says_goal
from tutor.language.moves import moves_said, notation_in, turns_in_words, without_grip
from tutor.language.names import name_said, read_about_own
from tutor.language.phrases import bare, intent_of_phrase, is_term
from tutor.language.places import grip_mentioned, grip_said, gripped
from tutor.language.questions import supposes_moves
from tutor.language.rules import says_rule
from tutor.language.spelling import mended
from tutor.language.stage_talk import read_about_stages
from tutor.language.words import COLOUR, PLACE, face_called, is_question, number_in
from tutor.state.commands import Command
from tutor.state.lesson import ABOUT_THE_NEXT_TURN, Asked

LONGEST_SENTENCE = 400  # characters; a longer message can be moves or a cube, but no rule, goal or grip
MOST_PARTS = 4

Part = Command | str  # read by rule, or left for the encoder

_SENTENCE = re.compile(r".+?(?:[.!?]+\s+|$)", re.DOTALL)
_CLAUSE_END = re.compile(r"[,;]\s+(?:and then |and |then )?|\s+(?:and then|and|then)\s+", re.IGNORECASE)
_RETRACTS = re.compile(r"\W*(?:no,? wait|wait,? no|actually|don'?t|nvm|never ?mind|or|but)\b", re.IGNORECASE)
_NEVER_AN_ORDER = {"okay", "resume"}
_ORDINALS = ("first|1|1st|top", "second|2|2nd", "third|3|3rd")

_WHAT_IS = re.compile(
    r"(?:(?:ok|so|wait|but|and|um|hmm) )*"
    r"(?:what(?:s| is| are| does| do (?:you|u) mean(?: by)?| mean)?|define|meaning of)"
    r"(?: an?)? (?P<term>.+?)(?: mean| means| again| lol| tho)*"
)
_CLAIMING = re.compile(
    r"\bis it (?:really |actually )?true\b(?! tho)(?=( \w+){2})|\btrue or false\b|\bfact ?check\b"
)
_TRIES_MOVES = re.compile(
    r"\b(?:any good|is my (?:solution|way|cross)|(?:would|does|will) (?:this|that) work"
    r"|(?:should|shall|do|can|could) i (?:do|turn|try|use)|is it)\b"
)
_LESSON = re.compile(
    r"(?:(?:ok|start|do|go|skip|to|lets|open|continue|can i|can we) )*lesson ?(\w+)(?: please| pls)?"
)
_UNDO_MOVES = re.compile(
    r"(?:(?:ok|no|wait|oops|just|only|please) )*(?:undo|take back|reverse)"
    r"(?: (?:just|only|the|my|that|last))*"
    r"(?: [urfdlb]2?(?: prime)?)+(?: move| turn| please| pls)*"
)
# With nowhere named for it to go, an edge is one that the student wants to work on, and no goal.
_DESTINATION = re.compile(
    rf"\b(?:to|on|at|by|in|into|between|under|above|facing|beside|around) (?:the )?(?:{PLACE}|middle)\b"
    rf"|{COLOUR} (?:up|down)\b"
)
_THINKING_ALOUD = re.compile(r"\b(?:is(?! (?:facing|on|pointing))|its|i have|i need|so i|because)\b")
_POLITE_ORDER = re.compile(r"\b(?:can|could) (?:you|u)\b")
_YES_AND = re.compile(r"(?:yes|yeah|yeh|yep|ya|ye)(?: \w+){1,4}")
_DRILL = re.compile(r"\b(?:give|gimme|new|want|another)\b[a-z ]* (?:\d|two|three|four|five|six) move")
_WHY_NOT_FACE = re.compile(rf"(?:but )?why not (?:the )?({PLACE})(?: face| side)?")
_SOMEONE_TURNED_IT = re.compile(
    r"\b(?:friend|brother|sister|someone|somebody) (?:just )?(?:did|turned|moved|grabbed|mixed)\b"
    r".*\b(?:turns?|moves|my cube)\b"
)
_SKIPS_THE_TURN = re.compile(
    r"\b(?:what|happens?) (?:\w+ ){0,2}if i (?:just )?"
    r"(?:skip\w*|(?:dont|didnt) (?:do|make|turn)|leave out|left out)\b"
)
_MEANT = re.compile(r"(?i:(?:oops|no|wait|sorry|typo|i)\W+)*(?i:mea?nt) ([URFDLB]['’2]?)[.!]?")
_DONE_AND_ASKS = re.compile(
    r"(?i:(?:ok )?(?:done|did it) ((?:is|am|are|how|whats?|why|but now|and now) [^.!]+))"
)
_TURNS_IT_OVER = re.compile(
    r"(?:(?:no|ok|please|(?:can|could) (?:you|u)) )*(?:flip|t[ue]rn|put) (?:it|the (?:w?hole )?cube) "
    r"(?:over|upside down)(?: please| pls| so i can see[a-z ]*)?"
)
_ONLY_THE_LAST = re.compile(r"(?:no )?(?:just|only) (?:the |my )?last(?: one| move| turn)?")
_NO_DAISY = re.compile(
    r"\b(?:dont (?:want|like)|no more|stop) (?:the |a )?(?:daisy|flower|petals)|\bback to the normal way"
)
_EASY_WAY = re.compile(
    r"\b(?:teach|show|want|do)\b(?! not)(?: \w+){0,3} the (?:easy|easier|easiest|beginners?) (?:way|method)"
)
_DID_INSTEAD = re.compile(
    r"(?:(?:oops|no|sorry|wait|oh) )*i (?:did|turned)(?: [urfdlb]2?)+"
    r" (?:instead(?: of(?: [urfdlb]2?)+)?(?: by \w+)?|by \w+)"
)
_GROUP_GOAL = re.compile(rf"\b(?:get|put|move|bring) (?:all |the |four |4 )+(?!white){COLOUR} edges\b")


def read_by_rule(text: str, context: Context) -> list[Part]:
    """The message as one command if it is one, and otherwise a part for each sentence or clause."""
    if not text.strip(" \t\r\n.…"):
        return [Command("silence")]
    if re.fullmatch(r"\s*/[\w@.]*\s*(?:\{.*)?", text):  # one of Rasa's commands, which students do not have
        return [Command("nlu_fallback")]
    if pasted := find_cube(text):
        return [
            Command("set_cube", True, cube=pasted.cube, grip=grip_mentioned(pasted.rest[:LONGEST_SENTENCE]))
        ]
    if len(text) > LONGEST_SENTENCE:
        return [read_moves_made(text, context) or text[:LONGEST_SENTENCE]]
    if correction := _correction(text, context):
        return correction
    if command := _whole(text, context):
        return [command]
    if context.moves and (asks := _DONE_AND_ASKS.fullmatch(text.strip())):
        return [Command("done", True), asks[1]]
    sentences = [sentence.strip() for sentence in _SENTENCE.findall(text) if re.search(r"\w", sentence)]
    if len(sentences) > MOST_PARTS or any(map(_RETRACTS.match, sentences[1:])):
        return [text]
    return [
        part for sentence in sentences for part in _clauses(sentence, context, sentence != text.strip())
    ] or [text]


def read_moves_made(text: str, context: Context) -> Command | None:
    """A grip may come with them, and is taken first."""
    if "?" in text and not _POLITE_ORDER.search(bare(text)):
        statement = re.match(r"[^?]*\w'?(?=[,.;!] )", text)  # "I did R, what now?"
        if not statement:
            return _moves_wondered(text, context)
        is_made = reports_a_turn(statement[0]) or notation_in(statement[0])
        return read_moves_made(statement[0], context) if is_made else None
    words, held = without_grip(text)
    grip = grip_said(held) if held else {}
    try:
        cube = gripped(context.cube, grip) if grip else context.cube
        reading = moves_said(words, cube) or turns_in_words(mended(words), cube, whole=True)
    except CubeError as error:
        return Command("make_moves", True, notes=(str(error),))
    if not reading:
        return None
    if re.search(r"\bor\b", text):  # "I turn U or U'"
        return None
    notes = reading.notes if len(reading.moves) > 1 else ()  # one turn is said back in words anyway
    # Moves that follow a solution for another grip are meant in that grip.
    grip = grip or next((dict(offer.grip) for offer in context.offers if offer.word == "solution"), {})
    return Command("make_moves", True, reading.moves, grip=grip, notes=notes, text=text)


def _correction(text: str, context: Context) -> list[Part]:
    """The last turn that they typed was a slip of the finger, and this is the one that they meant."""
    meant = _MEANT.fullmatch(text.strip()) if context.last_act == "make_moves" else None
    instead = meant and read_moves_made(meant[1], context)
    return [Command("undo", True, number=1), instead] if instead and len(instead.moves) == 1 else []


def _moves_wondered(text: str, context: Context) -> Command | None:
    """Moves with a question mark and little else are a guess, which is made only as a right answer."""
    words = text.rstrip("?! ")
    command = (
        None if "?" in words or len(re.findall("[a-z]{2,}", words)) > 6 else read_moves_made(words, context)
    )
    if not command or not command.moves:
        return None
    turn, *more = command.moves
    if more or turn.is_rotation or context.asked not in (Asked.PREDICTION, Asked.DIRECTION):
        return Command("what_if", moves=command.moves, text=text)
    return Command("answer", True, face=turn.letter, quarters=turn.quarters, word="guess", text=text)


def _clauses(sentence: str, context: Context, unread: bool = True) -> list[Part]:
    """A sentence is split only after a clause that rules can read, as in "undo, then give me a clue"."""
    if unread and (command := _whole(sentence, context)):
        return [command]
    end = _CLAUSE_END.search(sentence)
    if end and not _RETRACTS.match(rest := sentence[end.end() :]) and re.search(r"\w", rest):
        first = _whole(sentence[: end.start()], context)
        if first and _stands_alone(first, sentence[: end.start()], end[0], rest, context):
            return [first, *_clauses(rest, context)]
    return [sentence]


def _stands_alone(first: Command, words: str, joint: str, rest: str, context: Context) -> bool:
    """Not the first words of "red and green", "u, sure?", "D' then D cancels" or "top left, right?"."""
    if first.intent == "answer" or words in ("u", "r"):
        return False
    if first.intent != "make_moves":
        return True
    if "?" in rest or is_question(rest):
        return reports_a_turn(words) or (bool(notation_in(words)) and joint[0] in ",;")
    return joint[0] in ",;" or bool(_whole(rest, context))


def _whole(text: str, context: Context) -> Command | None:
    return next(filter(None, (reader(text, context) for reader in _READERS)), None)


def _choice(text: str, context: Context) -> Command | None:
    """One of the things that the tutor offered, by its button or its place in the list."""
    said = bare(text)
    agrees = _YES_AND.fullmatch(said) and not re.search(
        r"\?|\b(?:but|no|not|dont|wait|why|what|how)\b", text.lower()
    )
    if agrees and len(context.offers) == 1 and context.offers[0].intent in ("drill", "set_grip", "done"):
        (offer,) = context.offers
        return replace(offer, ordered=True, number=command_for("drill", text, context).number or offer.number)
    if [offer.intent for offer in context.offers] == ["undo"] and _ONLY_THE_LAST.fullmatch(said):
        return Command("undo", True, number=1)
    for words, offer in zip(_ORDINALS, context.offers, strict=False):
        by_place = len(context.offers) > 1 and re.fullmatch(
            rf"(?:the |number )?(?:{words})(?: one)?", bare(text)
        )
        if by_place or intent_of_phrase(text) == offer.intent:
            return replace(offer, ordered=True, text="" if by_place else text)
    return None


def _phrase(text: str, context: Context) -> Command | None:
    if text.strip() == "d" and context.moves and context.face != "D":  # short for "done", or else a face
        return Command("done")
    if not (intent := intent_of_phrase(text)):
        return None
    if intent == "done" and "?" in text:
        return Command("finished")
    if (
        intent == "finished" and context.moves and "cross" not in text.lower()
    ):  # of the turn, not of the cross
        return Command("done", "?" not in text)
    return replace(command_for(intent, text, context), intent=intent, ordered=intent not in _NEVER_AN_ORDER)


def _answer(text: str, context: Context) -> Command | None:
    if context.asked is Asked.NAME:
        return Command("answer", True, text=text) if name_said(text) else None
    regrips = any(context.cube.centre(face) != colour for face, colour in grip_said(text).items())
    answer = None if regrips and context.asked is not Asked.WHERE_EDGE else read_answer(text, context)
    checked = context.asked is Asked.DIRECTION and answer and answer.word != "made"
    if answer and answer.face and answer.quarters and answer.word != "guess" and not checked:
        return read_moves_made(text, context) or Command(
            "make_moves", True, (Move(answer.face, answer.quarters),), text=text
        )
    return answer


def _question(text: str, context: Context) -> Command | None:
    said = bare(text)
    if says_rule(text):
        return Command("tell_algorithm", True, text=text)
    if is_in_other_script(text):
        return command_for("other_language", text, context)
    # While a face is being guessed, a bare colour is that face, and no edge.
    of_a_face = context.asked is Asked.PREDICTION and not re.search(
        r"edge|one|piece|cross|white|place|home", said
    )
    claim = None if of_a_face else read_claim(text, context.cube)
    if _CLAIMING.search(said) or (claim and claim.asked):
        return Command("check_claim", text=text)
    if context.moves and _SKIPS_THE_TURN.search(said):
        return Command("ask_why", word="why_step", text="why")
    if (
        _DID_INSTEAD.fullmatch(said)
        and "?" not in text
        and (moves := notation_in(text.partition("instead")[0]))
    ):
        return Command("make_moves", True, moves, text=text)
    if supposes_moves(text, context.cube):
        return command_for("what_if", text, context)
    if context.asked in ABOUT_THE_NEXT_TURN and (face := _WHY_NOT_FACE.fullmatch(said)):
        return Command("what_if", moves=(Move(face_called(face[1], context.cube)),), text=text)
    tries = _TRIES_MOVES.search(said) and not re.search(
        r"\b(?:how|why|or|undo|press|button|mean|for (?:front|back|up|down|left|right))\b", said
    )
    if tries and (moves := notation_in(text)):
        return Command("what_if", moves=moves, text=text)
    if (asked := _WHAT_IS.fullmatch(said)) and is_term(asked["term"]):
        return command_for("define", text, context)
    if asked and re.fullmatch(r"[urfdlb]2?(?: prime)?(?: in (?:\w+ )?(?:words|english))?", asked["term"]):
        return command_for("ask_notation", text, context)
    return None


def _numbered_order(text: str, context: Context) -> Command | None:
    said = bare(text)
    if (lesson := _LESSON.fullmatch(said)) and (number := number_in(lesson[1])) is not None:
        return Command("course", True, number=number)
    if _DRILL.search(said) and not re.search(r"\b(?:dont|not|why|how|back|undo|first|next|last)\b", said):
        return replace(command_for("drill", text, context), ordered=True)
    return replace(command_for("undo", text, context), ordered=True) if _UNDO_MOVES.fullmatch(said) else None


def _own_idea(text: str, context: Context) -> Command | None:
    said = mended(text)
    uses = context.algorithms and re.search(r"\b(?:use|try|do)\b", said)
    if uses and (name := pattern_named(text, context)) in context.algorithms:
        return Command("use_algorithm", word=name, edge=command_for("teach", text, context).edge)
    is_of_a_corner = (
        names_a_corner(text) and re.search(r"\b(?:above|over|home|place)\b", said) and not is_question(text)
    )
    one_goal = (
        says_goal(text) and (is_of_a_corner or _DESTINATION.search(said)) and not _THINKING_ALOUD.search(said)
    )
    return (
        Command("subgoal", not is_question(text), text=text) if one_goal or _GROUP_GOAL.search(said) else None
    )


def _method(text: str, context: Context) -> Command | None:
    said = bare(text)
    if "?" in text or is_question(text):
        return None
    if _NO_DAISY.search(said):
        return Command("direct", True)
    return Command("daisy", True) if _EASY_WAY.search(said) else None


def _real_cube(text: str, context: Context) -> Command | None:
    if context.moves and _SOMEONE_TURNED_IT.search(bare(text)):
        return Command("mistake")
    if not re.search(r"\b(?:real|own) (?:cube|one)", bare(text)):
        return None
    told = (each.spots(context.cube, each.edge) for each in descriptions(text, context.cube) if each.edge)
    return Command("resync", text=text) if any(told) else None


def _grip(text: str, context: Context) -> Command | None:
    if _TURNS_IT_OVER.fullmatch(bare(text)):
        return Command("set_grip", True, grip={"U": context.cube.centre("D"), "F": context.cube.centre("F")})
    grip = grip_said(text) or grip_said(mended(text))
    return Command("set_grip", "?" not in text, grip=grip) if grip else None


_READERS: tuple[Callable[[str, Context], Command | None], ...] = (
    _choice, _phrase, read_about_own, _answer, _real_cube, _method, read_about_stages, _question,
    _numbered_order, read_moves_made, _own_idea, _grip,
)  # fmt: skip
