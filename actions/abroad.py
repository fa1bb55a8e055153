"""What a child in distress must understand is said in their own language too."""

from actions.heard import Heard
from actions.open_lesson import OpenLesson
from explainer.phrasebook import say
from privacy.safeguarding.routing import Told
from tutor.language.foreign import language_of
from tutor.wording import sentences

_SIGNS_IN_READABLE_TEXT = 3  # French without its accents can pass for badly spelt English


def in_their_language(sitting: OpenLesson, heard: Heard, *keys: str) -> str:
    """These sentences of care_abroad.yml, or nothing for a student who writes English."""
    if not heard.unreadable and heard.intent != "unreadable":
        language = language_of(heard.text, _SIGNS_IN_READABLE_TEXT)
    else:  # a short message may not show its language, and those before it often do
        earlier = " ".join(line.text for line in sitting.transaction.recent_messages)
        language = language_of(heard.text, 2) or language_of(f"{earlier} {heard.text}")
    return sentences(*(say(f"care_abroad.{language}.{key}") for key in keys if key)) if language else ""


def told_key(told: Told) -> str:
    return "nobody" if told is Told.NOBODY else "told"
