"""Rasa's rule policy, which would otherwise try every rule four times in each turn."""

from functools import cached_property
from typing import Any

from rasa.core.policies.policy import PolicyPrediction
from rasa.core.policies.rule_policy import RulePolicy
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.shared.core.constants import ACTION_LISTEN_NAME
from rasa.shared.core.domain import Domain
from rasa.shared.core.trackers import DialogueStateTracker

from tutor.dialogue.rules import rules


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.POLICY_WITHOUT_END_TO_END_SUPPORT, is_trainable=True)
class OneTurnRules(RulePolicy):
    """Each rule is one command and its action, so an intent and its rules' slots settle what is next."""

    def predict_action_probabilities(
        self,
        tracker: DialogueStateTracker,
        domain: Domain,
        rule_only_data: dict[str, Any] | None = None,
        **kwargs: Any,
    ) -> PolicyPrediction:
        intent = tracker.latest_message.intent_name
        slots = {name for rule in rules().get(intent, ()) for name in rule.condition}
        state = (intent, *map(tracker.get_slot, sorted(slots)))
        if tracker.latest_action_name != ACTION_LISTEN_NAME:
            return self._prediction(self._prediction_result(ACTION_LISTEN_NAME, tracker, domain))
        if state not in self._settled:
            self._settled[state] = super().predict_action_probabilities(tracker, domain, rule_only_data)
        return self._settled[state]

    @cached_property
    def _settled(self) -> dict[tuple[str, ...], PolicyPrediction]:
        return {}
