"""Rasa's rules, looked up without Rasa, for turns that have no words: a move or a button on the page."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

import yaml

from data import DATA
from tutor.dialogue.acts import ACTS
from tutor.dialogue.guard import perform, remembered
from tutor.dialogue.state import slots_of
from tutor.state.commands import Command
from tutor.state.lesson import Lesson, Reply

RULES = DATA.parent / "rasa_bot" / "data" / "rules"


class Rule(NamedTuple):
    condition: dict[str, str]
    act: str


def respond(lesson: Lesson, command: Command) -> Reply:
    return remembered(perform(ACTS[act_for(command.intent, slots_of(lesson))], lesson, command))


def act_for(intent: str, slots: Mapping[str, str]) -> str:
    """As in Rasa, of the rules that fit, the one with most conditions wins."""
    fitting = [rule for rule in rules()[intent] if rule.condition.items() <= slots.items()]
    return max(fitting, key=lambda rule: len(rule.condition)).act


@cache
def rules() -> dict[str, list[Rule]]:
    """By intent."""
    found: dict[str, list[Rule]] = {}
    for rule in (rule for path in RULES.glob("*.yml") for rule in yaml.safe_load(path.read_bytes())["rules"]):
        heard, done = rule["steps"]
        slots = [slot for each in rule.get("condition", ()) for slot in each["slot_was_set"]]
        condition = {name: value for slot in slots for name, value in slot.items()}
        for each in heard.get("or", [heard]):
            found.setdefault(each["intent"], []).append(
                Rule(condition, done["action"].removeprefix("action_"))
            )
    return found
