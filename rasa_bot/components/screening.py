"""Abuse, distress and questions about others take the turn, whatever else the message asks for."""

from dataclasses import asdict
from typing import Any

from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.shared.nlu.training_data.message import Message

from rasa_bot.components.stateless import MessageReader, overrule
from safety.screen import shared_screen
from safety.screening import Kind
from safety.strikes import StrikePolicy, earns_strike

TAKES_THE_TURN = {Kind.DISTRESS, Kind.OTHER_STUDENT, Kind.DANGER, Kind.BORDERLINE, Kind.QUOTE}
# A frustrated student who asks for nothing in particular gets encouragement.
ASKS_FOR_NOTHING = {"nlu_fallback", "off_topic", "deny", "affirm", "greet", "thanks", "goodbye", "finished"}


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=False)
class SafetyScreen(MessageReader):
    def read(self, message: Message, said: str, context: dict[str, Any]) -> None:
        screening = shared_screen().read(said)
        message.set("screening", asdict(screening), add_to_output=True)
        if screening.kind in TAKES_THE_TURN:
            overrule(message, screening.kind.value)
        elif earns_strike(screening, StrikePolicy(warn_for_swearing=context.get("warn_for_swearing", True))):
            overrule(message, "abuse")
        elif screening.kind is Kind.FRUSTRATION and message.get("intent")["name"] in ASKS_FOR_NOTHING:
            overrule(message, "frustrated")
