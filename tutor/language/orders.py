"""Whether a message is a clear order. The encoder's word is not enough to change a child's cube."""

import re

from tutor.language.phrases import bare
from tutor.language.words import is_question

# An order for each of these must hold one of its words.
_CUES = {
    intent: re.compile(rf"\b(?:{words})\b")
    for intent, words in {
        "next_step": r"next|show|demonstrat\w+|teaching|for me"
        r"|(?:you|u) (?:do|turn|move|make|solve|put)|do (?:it|the|this|that)",
        "propose_moves": r"its|is|thats|do|did|try|said|play|ok|go with",
        "do_that": r"do|go|make|apply|try|play|turn",
        "solve_all": r"solve|finish|complete|(?:do|show|make)\b.*\b(?:whole|all|rest|every\w*|entire|cross)",
        "undo": r"undo|reverse|(?:take|go|put|move|turn|step)\b.*\bback",
        "redo": r"redo|(?:put|do|bring)\b.*\b(?:back|again)",
        "lost": r"(?:take|go|put|get|bring)\b.*\bback",
        "restart": r"restart|(?:start|try|begin|do)\b.*\b(?:again|over|beginning)"
        r"|from the (?:start|beginning)",
        "previous_cube": r"(?:give|go|bring|get|put|have|want)\b.*\b(?:back|old|last|previous|before)",
        "scramble": r"(?:new|another|different|fresh|other|random) (?:\w+ )?(?:cube|one|game|puzzle|go)"
        r"|scramble|mix|shuffle|play again",
        "reset": r"reset|(?:give|want|have)\b.*\bsolved",
        "course": r"(?:start|begin|take|do|try|go to|open|want|next)\b.*\b(?:course|lessons?)|lesson \w+",
        "drill": r"drills?|practi[sc]e|challenge|test me|quiz me"
        r"|(?:give|gimme|want|have|get)\b.*\b(?:hard\w*|eas\w+|cross|layer)",
        "check": r"check|test|alone|on my own",
        "subgoal": r"get|put|move|bring|place|take|send|make|want",
        "done": r"done|did|undid|(?:i|already) turn|turned|moved|finish\w*|made|press?ed|clicked|pushed"
        r"|spun|twisted|rotated|flipped|completed|i put (?:it|that) back",
    }.items()
}
_REQUEST = re.compile(r"^(?:(?:ok|okay|so|but|and|wait|hey) )*(?:can|could|will|would|may) (?:you|u|i|we)\b")
_WONDERS = re.compile(
    r"\b(?:if|whether|should|how|why|what happens|when|after|once|before|maybe|might|later)\b"
)
_REFUSES = re.compile(r"\b(?:dont|do not|not|never|didnt|havent|cant|cannot|stop|without|no need|myself)\b")
_THEIR_OWN = re.compile(
    r"\b(?:i|we|let me|lemme|ill|im gonna)(?: \w+){0,2} (?:solve|finish|complete|do|make)\b"
)
_MIXES_THEIR_OWN = re.compile(
    r"\b(?:i|ill|im|let me|lemme)\b(?: \w+){0,2} (?:mix|scrambl|shuffl)\w* (?:mine|my)\b"
)


def is_order(intent: str, text: str) -> bool:
    said = bare(text)
    if intent not in _CUES or not (cue := _CUES[intent].search(said)):
        return False
    clause = _clause_with(cue[0], text)
    if text.rstrip().endswith("?") and _WONDERS.match(said):  # "after this turn, is it finished?"
        return False
    asks = is_question(clause) or clause.rstrip().endswith("?")
    if asks and not (_REQUEST.match(bare(clause)) or len(said.split()) <= 2):
        return False
    if intent in ("solve_all", "next_step") and will_do_it_themselves(clause):
        return False
    if intent == "scramble" and _MIXES_THEIR_OWN.search(said) and not _REQUEST.match(said):
        return False
    if intent == "course" and re.search(r"\b(?:already|did|done|finished)\b", bare(clause)):
        return False
    before = bare(clause).partition(cue[0])[0].split()
    return not _WONDERS.search(" ".join(before)) and not _REFUSES.search(" ".join([*before[-3:], cue[0]]))


def will_do_it_themselves(text: str) -> bool:
    said = bare(text)
    return bool(_THEIR_OWN.search(said)) and not re.search(r"\b(?:you|u|for me|how|cant|see|watch)\b", said)


def _clause_with(cue: str, text: str) -> str:
    clauses = re.findall(r"[^.,;!?]+[.,;!?]*", text)
    return next((clause for clause in clauses if cue in bare(clause)), text)


def says_go_on(text: str) -> bool:
    """Whether the words themselves ask for the lesson, which it takes to end the pause after distress."""
    said = bare(text)
    asks = re.search(
        r"\b(?:continue|resume|(?:go|carry|move) on|keep going|next|teach|"
        r"hint|ready|cube|cross|lesson|drill|scramble)",
        said,
    )
    return bool(asks) and not re.search(r"\b(?:not|cant|cannot|dont|wont|never)\b", said)
