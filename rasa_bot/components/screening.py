"""Abuse, distress and questions about others take the turn, whatever else the message asks for."""

from dataclasses import asdict, replace
from typing import Any

from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.shared.nlu.training_data.message import Message

from rasa_bot.components.stateless import MessageReader, overrule
from safety.screen import shared_screen
from safety.screening import Kind
from safety.strikes import StrikePolicy, earns_strike

TAKES_THE_TURN = {Kind.DISTRESS, Kind.OTHER_STUDENT, Kind.DANGER, Kind.BORDERLINE, Kind.QUOTE}
# These only choose a reply, and no action can be given another student's name. So they give way to a
# request that was plainly understood, as in: what is a "daisy"?
MAY_GIVE_WAY = {Kind.OTHER_STUDENT, Kind.BORDERLINE, Kind.QUOTE}
PLAIN_AT = 0.8
ASKS_FOR_NOTHING = {"nlu_fallback", "off_topic", "share", "other_student", "sad_news", "about_you", "laugh"}


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=False)
class SafetyScreen(MessageReader):
    def read(self, message: Message, said: str, context: dict[str, Any]) -> None:
        screening, intent = shared_screen().read(said), message.get("intent")
        is_plain = intent["name"] not in ASKS_FOR_NOTHING and intent["confidence"] >= PLAIN_AT
        if screening.kind in MAY_GIVE_WAY and is_plain:
            screening = replace(screening, kind=Kind.ORDINARY, flag=None)
        message.set("screening", asdict(screening), add_to_output=True)
        if screening.kind in TAKES_THE_TURN:
            overrule(message, screening.kind.value)
        elif earns_strike(screening, StrikePolicy(warn_for_swearing=context.get("warn_for_swearing", True))):
            overrule(message, "abuse")
        elif screening.kind is Kind.FRUSTRATION and intent["name"] in ("nlu_fallback", "off_topic", "remark"):
            overrule(message, "frustrated")
