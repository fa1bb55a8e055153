import asyncio
from itertools import product

import pytest
import yaml
from rasa.core.channels import UserMessage
from rasa.core.test import test as run_stories
from rasa.nlu.classifiers.logistic_regression_classifier import LogisticRegressionClassifier
from rasa.shared.core.events import ActionExecuted, SlotSet, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.importers.importer import TrainingDataImporter
from rasa.validator import Validator
from rasa_sdk.executor import ActionExecutor

from benchmarks.understanding import intent_accuracy, routing_accuracy
from rasa_bot.model import HERE
from tutor.dialogue import act_for
from tutor.dialogue.rules import rules

DOMAIN = yaml.safe_load((HERE / "domain.yml").read_bytes())


def test_every_intent_has_a_rule_for_any_state_and_every_rule_an_action_that_exists():
    executor = ActionExecutor()
    executor.register_package("actions")
    assert {intent for intent, found in rules().items() if any(not rule.condition for rule in found)} == set(
        DOMAIN["intents"]
    )
    ruled = {f"action_{rule.act}" for found in rules().values() for rule in found}
    assert ruled | {"action_session_start"} == set(DOMAIN["actions"]) <= set(executor.actions)


def test_rasa_and_the_lookup_for_wordless_turns_choose_alike_in_every_state(assistant):
    processor, values = (
        assistant._processor,
        {name: slot.get("values") for name, slot in DOMAIN["slots"].items()},
    )
    states = [
        {"asked": asked, "doing": doing, "pace": pace}
        for asked, doing, pace in product(values["asked"], values["doing"], values["pace"])
        if (asked == "nothing") != (doing == "answering")
    ]
    for (intent, found), slots in product(rules().items(), states):
        if len(found) > 1 or slots == states[0]:
            events = [SlotSet(*slot) for slot in slots.items()]
            events += [ActionExecuted("action_listen"), UserUttered("", {"name": intent})]
            tracker = DialogueStateTracker.from_events("", events, processor.domain.slots)
            action, _ = processor.predict_next_with_tracker_if_should(tracker)
            assert action.name() == f"action_{act_for(intent, slots)}", (intent, slots)


def test_rasas_own_validation_and_test_stories_pass(assistant, tmp_path):
    from rasa.core.agent import Agent

    importer = TrainingDataImporter.load_from_config(
        str(HERE / "config.yml"), str(HERE / "domain.yml"), [str(HERE / "data")]
    )
    assert Validator.from_importer(importer).verify_nlu(ignore_warnings=False)
    agent = Agent(assistant._processor.domain)
    agent.processor = assistant._processor
    stories = str(HERE / "tests" / "test_stories.yml")
    result = asyncio.run(run_stories(stories, agent, out_directory=str(tmp_path), disable_plotting=True))
    assert result["accuracy"] == 1


def test_unseen_paraphrases_and_typos_keep_their_released_intents(assistant):
    assert intent_accuracy(assistant.intent_of) > 0.8 and routing_accuracy(assistant.intent_of) > 0.85


def test_the_quick_classifier_ranks_intents_as_rasas_own_does(assistant):
    runner = assistant._processor.graph_runner
    name, node = next(each for each in runner._graph_schema.nodes.items() if "IntentClassifier" in each[0])
    classifier, featurizer = runner._instantiated_nodes[name]._component, node.needs["messages"]
    for text in ("plz gimme a hnit", "why why why that one?", "zzqx", "how am I doing"):
        inputs = {"__message__": [UserMessage(text)], "__tracker__": None}
        messages = runner.run(inputs, [featurizer])[featurizer]
        ours = classifier.process(messages)[0].get("intent_ranking")
        rasas = LogisticRegressionClassifier.process(classifier, messages)[0].get("intent_ranking")
        assert ours == [{**each, "confidence": pytest.approx(each["confidence"], 1e-3)} for each in rasas]
