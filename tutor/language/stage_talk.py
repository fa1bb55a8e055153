"""What rules can read of talk about the stages: a wish to learn one, a check, a case or an algorithm."""

import re

from explainer.phrasebook import entry
from solver.puzzle.moves import moves_named
from solver.stages.stage import CROSS
from tutor.language.context import Context
from tutor.language.moves import notation_in
from tutor.language.phrases import bare
from tutor.language.rules import says_rule
from tutor.language.stages import first_stage_named, stage_called
from tutor.language.words import is_question
from tutor.state.commands import Command

_WANTS_TO_LEARN = re.compile(
    r"(?:(?:ok|okay|now|so|yes|yeah|and|hi|hey|please|pls|no|right|cool) )*"
    r"(?:(?:can|could|will|would) (?:you|u) (?:please )?)?"
    r"(?:(?:teach|help|show)(?: me| us)?(?: with)?|i (?:want|wanna|need|would like)|id like|lets"
    r"|(?:can|could|shall) (?:i|we)|how (?:do|can) (?:i|we|you|u)|how to|go on|move on|on|learn|start)"
    r"(?: (?:how|to|do|solve|learn|finish|make|get|start|try|go|on|move|with|a|the|my|now|white))*"
    r" (?P<name>.+?)(?: (?:now|please|pls|next|then|done|in|too|with me|on this cube))*"
)
_LESSONS_CHECK = re.compile(
    r"\b(?:check|test) (?:for|of|on) lesson (\d+)\b|\blesson (\d+)s? (?:check|test)\b"
)
_QUOTES_ALGORITHM = re.compile(
    r"\b(?:my (?:\w+ ){0,2}(?:algorithm|alg)(?: for(?: \w+){1,4})?|perm|sexy move|sune)"
    r"\W+(?:(?:is|it'?s|goes)\b|(?=[URFDLB]['2]? [URFDLB]))",
    re.IGNORECASE,
)
_ONLY_THE_CROSS = re.compile(
    r"^(?:the )?(?:white )?cross$|^no (?:more )?corners|\bdont want (?:to do )?(?:the )?corners"
    r"|\b(?:back to|only|just) (?:do )?(?:the )?(?:white )?cross\b|(?<!yellow )(?<!top )\bcross again\b"
)
_WOULD_USE = re.compile(r"\b(?:use|prefer|(?:can|could|may) i (?:just )?do)\b")
_ASKS_OF_A_CASE = re.compile(
    r"\b(?:what (?:if|about|happens)|what (?:do|should) i do (?:if|when|with)|does it matter"
    r"|how (?:do|can|would) i (?:know|tell))\b"
    r".*\b(?:dot|line|l shape|hook|fish|pairs?|headlights|stuck|no|none|isnt|arent|hold|left one)\b"
    r"|\bwhat if\b.*\byellow corners\b|\bstuck\b.*\bhow\b|\b(?:need|have) to\b.*\bmore than once\b"
)


def read_about_stages(text: str, context: Context) -> Command | None:
    said = bare(text)
    if check := _LESSONS_CHECK.search(said):
        is_asked_for = not is_question(text) and not re.search(r"\b(?:dont|not|passed|did|failed)\b", said)
        return Command("check", is_asked_for, number=int(check[1] or check[2]))
    if (context.goal != CROSS.id or context.at_goal) and _ONLY_THE_CROSS.search(said) and "?" not in text:
        return Command("learn_stage", True, word=CROSS.id)
    if context.is_past_the_cross and _ASKS_OF_A_CASE.search(said):
        return Command("ask_patterns")
    return _algorithm(text, context) or _wish_to_learn(text, context)


def _algorithm(text: str, context: Context) -> Command | None:
    """One that is quoted or named is checked, and never made."""
    quoted = list(_QUOTES_ALGORITHM.finditer(text))
    if quoted and (moves := notation_in(text[quoted[-1].end() :])) and not says_rule(text):
        return Command("show_algorithm", moves=moves, text=text)
    said, own = bare(text), [bare(name) for name in context.algorithms]
    for name, notation in entry("recipe.known_elsewhere").items():
        if re.search(rf"\b{name}\b", said) and _WOULD_USE.search(said) and name not in own:
            return Command("show_algorithm", moves=moves_named(notation), word="later", text=text)
    return None


def _wish_to_learn(text: str, context: Context) -> Command | None:
    """A request to be taught a stage, with no other word in it. The cross is taught unasked."""
    wish = _WANTS_TO_LEARN.fullmatch(bare(text))
    stage = stage_called(wish["name"]) if wish else ""
    is_of_a_face = stage == "yellow_face" and re.search(r"\b(?:show|try|move|can|could|how)\b", bare(text))
    if not stage or stage == context.goal == CROSS.id or is_of_a_face:
        return None
    return Command("learn_stage", True, word=stage, number=first_stage_named(text))
