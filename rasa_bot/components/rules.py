"""Rasa's rule policy, which would otherwise try every rule four times in each turn."""

from functools import cached_property
from typing import Any

from rasa.core.policies.policy import PolicyPrediction
from rasa.core.policies.rule_policy import RulePolicy
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.shared.core.domain import Domain
from rasa.shared.core.trackers import DialogueStateTracker


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.POLICY_WITHOUT_END_TO_END_SUPPORT, is_trainable=True)
class OneTurnRules(RulePolicy):
    """Each rule is an intent and its action, so the last intent and the last action settle what is next."""

    def predict_action_probabilities(
        self,
        tracker: DialogueStateTracker,
        domain: Domain,
        rule_only_data: dict[str, Any] | None = None,
        **kwargs: Any,
    ) -> PolicyPrediction:
        state = tracker.latest_message.intent_name, tracker.latest_action_name
        if state not in self._settled:
            self._settled[state] = super().predict_action_probabilities(tracker, domain, rule_only_data)
        return self._settled[state]

    @cached_property
    def _settled(self) -> dict[tuple[str, str], PolicyPrediction]:
        return {}
