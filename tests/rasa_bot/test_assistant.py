import yaml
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
