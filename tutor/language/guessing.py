"""From the encoder's ranking to a command, or to an admission that the message is unclear."""

import re
from collections.abc import Sequence
from dataclasses import replace

from tutor.language.answers import turn_answer
from tutor.language.arguments import command_for
from tutor.language.context import Context
from tutor.language.orders import is_order
from tutor.language.phrases import bare, label
from tutor.language.places import grip_mentioned
from tutor.language.words import is_question
from tutor.state.commands import Command
from tutor.state.lesson import Asked

LIKELY_AT = 0.35  # below this, the tutor says that it is unsure
SURE_AT = 0.6  # below this, it asks before it changes the cube or leaves the lesson in hand
CONTEXT_WEIGHT = 4
WORTH_OFFERING_AT = 0.06

# The reply to any intent of a family would do for the others, so doubt between them is no doubt.
_FAMILIES = [
    set(family.split())
    for family in (
        "teach what_next hint dont_know confused resume repeat how_to_turn how_many_times",
        "how_to_turn controls ask_direction",
        "edges_moved keep_placed ask_why",
        "shortest how_many_moves list_moves",
        "remark okay laugh share celebrate found_it",
        "answer done describe_edge",
        "ask_face ask_grip why_grip locate see_hidden",
        "take_break cancel goodbye",
        "confused simpler slower repeat",
        "ask_why why_edge",
        "which_edge why_edge locate",
        "define ask_cross",
        "define ask_notation ask_direction",
        "finished status check_move",
        "done finished celebrate",
        "okay affirm found_it let_me_try thanks",
        "frustrated self_doubt bored nervous how_hard",
        "thanks praise celebrate laugh",
        "identity about_you how_are_you",
        "mistake lost undo",
        "dispute misheard",
        "resync real_cube describe_edge photo",
        "planning speed memorise method_steps",
        "whole_cube advanced learn_more",
        "off_topic share",
        "scramble drill",
        "thanks goodbye",
        "daisy_sides other_pieces",
        "status ask_time how_hard",
        "shortest planning",
    )
]
# These take a grip as an argument: "plan it with white on the bottom".
_IN_A_GRIP = {
    "teach",
    "solve_all",
    "shortest",
    "ask_patterns",
    "ask_grip",
    "resync",
    "real_cube",
    "what_next",
}
_LEAVES_THE_LESSON = {"show_algorithm", "resync", "direct", "check_claim", "ask_tutor"}
_NO_ANSWER_TO_A_QUESTION = ("laugh", "remark", "celebrate", "found_it", "okay", "share", "praise")
_NEVER_QUESTIONS = ("done", "normal_pace", "brief", "restart", "mistake", "redo", "direct")
_NEEDS_NO_BUTTON = {"affirm", "okay", "deny", "greet", "thanks", "apologise", "confused"}

Ranking = Sequence[tuple[str, float]]


def guessed(ranking: Ranking, text: str, context: Context, is_fragment: bool = False) -> Command:
    """One sentence of several says less than a message does, so it needs more support."""
    ranking = _in_context(ranking, text, context)
    (intent, chance), chances = ranking[0], dict(ranking)
    support = max(
        (sum(chances.get(each, 0) for each in family) for family in _FAMILIES if intent in family),
        default=chance,
    )
    if support < (SURE_AT if is_fragment or intent in _LEAVES_THE_LESSON else LIKELY_AT):
        likely = [
            name for name, each in ranking if each >= WORTH_OFFERING_AT and name not in _NEEDS_NO_BUTTON
        ]
        arguments = Command("nlu_fallback", edge=command_for("locate", text, context).edge, text=text)
        return replace(arguments, candidates=tuple(filter(label, likely))[:3])
    command = command_for(intent, text, context, sure=chance >= (LIKELY_AT if intent == "done" else SURE_AT))
    return replace(command, grip=grip_mentioned(text)) if intent in _IN_A_GRIP else command


def _in_context(ranking: Ranking, text: str, context: Context) -> Ranking:
    """The ranking again, weighed by what the form of the message and the open question make likely."""
    said, weights = bare(text), dict[str, float]()
    asks_openly = re.search(r"\b(?:who|what|whats|why|how|when|where|which)\b", said)
    if asks_openly or is_question(text) or "?" in text:
        weights |= dict.fromkeys(_NO_ANSWER_TO_A_QUESTION, 1 / CONTEXT_WEIGHT)
    if re.match(r"(?:\w+ )?(?:who|what|why|how|when|where)\b", said):
        weights["check_claim"] = 1 / CONTEXT_WEIGHT**2
    if context.asked in (Asked.PREDICTION, Asked.DIRECTION, Asked.WHICH_WAY) and not asks_openly:
        answer = turn_answer(text, context)
        weights["answer"] = CONTEXT_WEIGHT if answer.face or answer.quarters else 1 / CONTEXT_WEIGHT
    if context.offers and re.match(r"(?:oh |ok )?(?:yes|yeah|yep)\b", said):
        weights["affirm"] = CONTEXT_WEIGHT
    if "?" in text and not re.search(r"\b(?:can|could) (?:you|u|i|we)\b", said):
        weights |= {
            intent: 1 / CONTEXT_WEIGHT**2 for intent in _NEVER_QUESTIONS if not is_order(intent, text)
        }
    weighed = [(intent, chance * weights.get(intent, 1)) for intent, chance in ranking]
    total = sum(chance for _, chance in weighed) + 1 - sum(chance for _, chance in ranking)
    return sorted(((intent, chance / total) for intent, chance in weighed), key=lambda each: -each[1])


def in_reply_to(command: Command, context: Context) -> Command:
    """What a command means after the tutor's last act. "Yes" to an offer is the thing that was offered."""
    intent = command.intent
    if len(context.offers) == 1:
        (offer,) = context.offers
        if intent in ("affirm", "okay", "resume"):
            return replace(offer, ordered=intent == "affirm" and len(command.text.split()) <= 6)
        if intent == "next_step" and offer.intent in ("course", "check", "learn_stage"):
            return replace(offer, ordered=command.ordered)
        if intent == offer.intent and re.match(r"(?:yes|yeah?|yeh|yep|ya)\b", bare(command.text)):
            return replace(command, ordered=True)
        if intent == "do_that":
            return replace(offer, ordered=command.ordered)
    declines_undo = [offer.intent for offer in context.offers] == ["undo"] and re.match(
        r"no\b", bare(command.text)
    )
    if declines_undo and intent in ("done", "finished"):  # they have now made the turn that was in doubt
        return Command("decline", number=1)
    if context.offers and intent in ("deny", "not_done", *(["cancel"] if len(context.offers) == 1 else [])):
        return Command("decline", number=len(context.offers))
    if context.asked is Asked.WHERE_EDGE and intent in ("answer", "describe_edge", "correct", "mistake"):
        return replace(command, ordered=True)  # they asked for the match when they began it
    if (
        intent == "ask_why"
        and context.last_act == "which_edge"
        and not re.search(r"turn|face|move", command.text)
    ):
        return replace(command, intent="why_edge")
    if context.asked is Asked.WHICH_WAY and intent in ("dont_know", "what_next", "broke_it", "lost"):
        # Their cube has had a turn that the screen has not, so the lesson cannot simply go on.
        answer = turn_answer(command.text, context)
        return replace(answer, ordered=False) if answer.quarters else Command("real_cube")
    if (intent, command.word) == ("answer", "guess") and context.asked is Asked.STEP and "?" in command.text:
        return command_for("check_turn_asked", command.text, context)
    if intent == "subgoal" and context.asked is Asked.PREDICTION and not command.ordered:
        return command_for("answer", command.text, context)  # they are thinking aloud
    if intent in ("why_edge", "keep_placed") and context.asked is Asked.TAKE_BACK:
        return replace(command, intent="edges_moved")
    if intent == "ask_why" and len(command.text.split()) <= 2:
        asks_about = {"strike": "why_warned", "undo": "unwanted_change"}
        return replace(command, intent=asks_about.get(context.last_act, intent))
    if intent == "repeat" and context.last_act in ("demonstrate", "solve_all"):
        return replace(command, intent="replay")
    return command
