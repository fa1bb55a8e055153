"""How the tutor works, how good it is and what made it, from its model card."""

import re

from explainer.cards import figures
from explainer.phrasebook import entry, say
from tutor.games import choices
from tutor.language.words import plain
from tutor.lesson import Lesson, Reply


def about(lesson: Lesson, topic: str) -> Reply:
    return Reply(lesson, say(f"itself.{topic}", card=figures("solver")), choices=choices("about"))


def define(lesson: Lesson, text: str) -> Reply:
    said, glossary = plain(text), entry("itself.glossary")
    meanings = [meaning for terms, meaning in glossary.items() if re.search(rf"\b(?:{terms})s?(?!\w)", said)]
    return Reply(lesson, " ".join(meanings[:2]) or say("itself.unknown_term"), choices=choices("about"))
