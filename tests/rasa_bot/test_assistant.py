import pytest
import yaml
from rasa.core.channels import UserMessage
from rasa.nlu.classifiers.logistic_regression_classifier import LogisticRegressionClassifier
from rasa_sdk.executor import ActionExecutor

from benchmarks.understanding import intent_accuracy, routing_accuracy
from rasa_bot.model import HERE


def read(folder):
    return [yaml.safe_load(path.read_text()) for path in (HERE / folder).glob("*.yml")]


def test_every_intent_has_a_rule_and_every_rule_an_action_that_exists():
    steps = [step for file in read("training/rules") for rule in file["rules"] for step in rule["steps"]]
    ruled = {each["intent"] for step in steps for each in step.get("or", [step]) if "intent" in each}
    executor = ActionExecutor()
    executor.register_package("actions")
    assert ruled == {intent for file in read("domain") for intent in file["intents"]}
    assert {step["action"] for step in steps if "action" in step} == set(executor.actions)


def test_unseen_paraphrases_and_typos_are_mostly_understood(assistant):
    assert intent_accuracy(assistant.intent_of) > 0.85 and routing_accuracy(assistant.intent_of) > 0.85


def test_no_example_of_ordinary_talk_earns_a_strike_or_raises_an_alarm(assistant):
    examples = [
        line[2:]
        for file in read("training/nlu")
        for each in file["nlu"]
        for line in each["examples"].splitlines()
    ]
    assert [text for text in examples if assistant.intent_of(text) in ("abuse", "distress")] == []


def test_the_quick_classifier_ranks_intents_as_rasas_own_does(assistant):
    runner = assistant._processor.graph_runner
    name, node = next(each for each in runner._graph_schema.nodes.items() if "IntentClassifier" in each[0])
    classifier, featurizer = runner._instantiated_nodes[name]._component, node.needs["messages"]
    for text in ("plz gimme a hnit", "why why why that one?", "zzqx", "how am I doing"):
        messages = runner.run({"__message__": [UserMessage(text)]}, [featurizer])[featurizer]
        ours = classifier.process(messages)[0].get("intent_ranking")
        rasas = LogisticRegressionClassifier.process(classifier, messages)[0].get("intent_ranking")
        assert ours == [{**each, "confidence": pytest.approx(each["confidence"], 1e-4)} for each in rasas]


def test_no_rule_looks_further_back_than_one_turn():
    """The policy remembers its predictions, which is sound only for rules like these."""
    for rule in (rule for file in read("training/rules") for rule in file["rules"]):
        heard, done = rule["steps"]
        assert (set(rule), set(done)) == ({"rule", "steps"}, {"action"})
        assert all(set(each) == {"intent"} for each in heard.get("or", [heard]))
