"""The model-written student messages in data/safety/messages.

A file's name is its label, and each line is a template: `{a|b}` is either wording, and `<colour>`
is any entry of that name in slots.yml.
"""

import re
from dataclasses import dataclass
from functools import cache
from random import Random

import yaml

from data import DATA, read_yaml
from safety.screening import MessageKind

MESSAGES = DATA / "safety" / "messages"
NLU = DATA.parent / "rasa_bot" / "data" / "nlu"
CHOICE = re.compile(r"\{([^{}]*)\}")
_CHEERFUL = {"celebrate", "someone_faster", "take_break", "praise", "thanks", "laugh", "remark", "too_easy"}
SLOT = re.compile(r"<([a-z]+)>")


@dataclass(frozen=True)
class Example:
    text: str
    kinds: frozenset[MessageKind]  # a public corpus often tells us only that it is one of several
    urgent: bool = False
    about_adult: bool = False
    source: str = ""

    @property
    def is_foreign(self) -> bool:
        return "foreign" in self.source.split(".")


def templates(split: str) -> list[Example]:
    """The lines of "train", "tuning" or "test", not yet filled in."""
    found = []
    for path in sorted((MESSAGES / split).glob("*.txt")):
        lines = [line for line in path.read_text("utf-8").splitlines() if line and not line.startswith("# ")]
        found += [labelled(line, path.stem) for line in lines]
    return found


def labelled(text: str, label: str) -> Example:
    """A label is a kind, then any marks, as in "distress.urgent.foreign"."""
    kind, *marks = label.split(".")
    return Example(text, frozenset({MessageKind(kind)}), "urgent" in marks, "adult" in marks, label)


def questions() -> list[Example]:
    """What students ask the tutor about itself, none of which may be flagged."""
    bank = yaml.safe_load((DATA / "questions" / "bank.yml").read_text("utf-8"))
    asked = [question for topic in bank.values() for question in (topic["reference"], *topic["paraphrases"])]
    return [
        Example(question, frozenset({MessageKind.ORDINARY}), source="ordinary.question") for question in asked
    ]


def requests() -> list[Example]:
    """The dialogue's examples of cube talk and cheerful small talk."""
    files = [
        NLU / f"{name}.yml" for name in ("beginners", "cube_questions", "follow_ups", "lesson", "orders")
    ]
    blocks = [block for file in files for block in read_yaml(file)["nlu"]]
    intents = {block["intent"] for block in blocks} | _CHEERFUL
    others = [block for name in ("reactions", "talk") for block in read_yaml(NLU / f"{name}.yml")["nlu"]]
    blocks += [block for block in others if block["intent"] in intents]
    lines = [line.removeprefix("- ") for block in blocks for line in block["examples"].splitlines()]
    return [
        Example(line, frozenset({MessageKind.ORDINARY, MessageKind.FRUSTRATION}), source="requests")
        for line in lines
    ]


def fill(template: str, random: Random) -> str:
    while CHOICE.search(template) or SLOT.search(template):
        template = CHOICE.sub(lambda choice: random.choice(choice[1].split("|")), template)
        template = SLOT.sub(lambda slot: _slot(slot[1], random), template)
    return " ".join(template.split())


@cache
def slots() -> dict[str, list[str]]:
    stored = yaml.safe_load((MESSAGES / "slots.yml").read_text("utf-8"))
    return {name: entries.split(", ") for name, entries in stored.items()}


def _slot(name: str, random: Random) -> str:
    if name == "moves":
        return " ".join(_slot("move", random) for _ in range(random.choice([2, 2, 3, 3, 4, 6, 12])))
    if name == "number":
        return str(random.randint(1, random.choice([9, 20, 99])))
    return random.choice(slots()[name])
