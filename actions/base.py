"""What every action shares: find the student's sitting, reply, and store the lesson."""

import re
from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.executor import CollectingDispatcher

from actions.sitting import Sitting, sitting_of
from explainer.phrasebook import entry, listed, say
from safety.screening import Kind
from tutor.language.recognise import says_go_on
from tutor.lesson import Lesson, Reply, paragraphs

# After distress the lesson waits. A classifier's guess is not enough to end that: the words must say so too.
GOING_ON = {
    "teach",
    "next_step",
    "hint",
    "solve_all",
    "scramble",
    "course",
    "drill",
    "daisy",
    "affirm",
    "lost",
    "undo",
}
SURE_AT = 0.6  # below this, a request that would end the game in hand is confirmed first
ON_THE_CUBE = {"set_cube", "make_moves"}


@dataclass(frozen=True)
class Heard:
    """A message, after Rasa's pipeline has read it."""

    intent: str
    confidence: float
    exact: str  # only a safeguarding report may keep this
    text: str  # with personal details masked
    kind: Kind
    urgent: bool
    about_adult: bool
    details: tuple[str, ...]

    @property
    def chooses_to_go_on(self) -> bool:
        return self.intent in ON_THE_CUBE or (self.intent in GOING_ON and says_go_on(self.text))

    @classmethod
    def of(cls, tracker: Tracker) -> "Heard":
        message = tracker.latest_message
        exact = (message.get("metadata") or {}).get("said", message["text"])
        screening = message.get("screening", {})
        return cls(
            intent=message["intent"]["name"],
            confidence=message["intent"]["confidence"],
            exact=exact,
            text=screening.get("masked", exact),
            kind=Kind(screening.get("kind", Kind.ORDINARY)),
            urgent=screening.get("urgent", False),
            about_adult=screening.get("about_adult", False),
            details=tuple(screening.get("details", ())),
        )


class TutorAction(Action, ABC):
    """A subclass named GoOn is the Rasa action `action_go_on`."""

    def name(self) -> str:
        return "action" + re.sub("[A-Z]", lambda capital: f"_{capital[0].lower()}", type(self).__name__)

    def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: dict[str, Any]) -> list[Any]:
        heard = Heard.of(tracker)
        with sitting_of(tracker.sender_id) as sitting:
            reply = sitting.keep(self._reply_with_care(sitting, heard))
        dispatcher.utter_message(text=reply.text)
        return []

    @abstractmethod
    def reply(self, sitting: Sitting, heard: Heard) -> Reply: ...

    def _reply_with_care(self, sitting: Sitting, heard: Heard) -> Reply:
        if heard.kind is Kind.DISTRESS:
            return self.reply(sitting, heard)
        if sitting.lesson.paused:
            if not heard.chooses_to_go_on:  # which also means that nothing said now can be a strike
                helpline = sitting.desk.settings.helpline
                return Reply(
                    sitting.lesson,
                    paragraphs(say("care.distress.still_waiting"), helpline, say("care.distress.wait")),
                )
            sitting.lesson = replace(sitting.lesson, paused=False)
            return self._reply_with_care(sitting, heard).after(say("care.distress.resumed"))
        news = sitting.take_class_cube()
        # Moves meant for the old cube must not be made on the teacher's.
        reply = Reply(sitting.lesson) if news and heard.intent == "make_moves" else self.reply(sitting, heard)
        if heard.kind is Kind.FRUSTRATION and heard.intent != "frustrated":
            reply = reply.after(say("care.encouragement"))
        if heard.details:
            details = listed([entry("care.details")[detail] for detail in heard.details])
            reply = reply.after(say("care.personal_details", details=details))
        return reply.after(news)


class LessonAction(TutorAction, ABC):
    """An action that needs only the lesson and the student's words."""

    def reply(self, sitting: Sitting, heard: Heard) -> Reply:
        if heard.intent in (drastic := entry("chat.drastic")) and heard.confidence < SURE_AT:
            return Reply(
                sitting.lesson,
                say("chat.did_you_mean", request=drastic[heard.intent]),
                choices=(drastic[heard.intent],),
            )
        return sitting.ask(lambda lesson: self.teach(lesson, heard.text))

    @abstractmethod
    def teach(self, lesson: Lesson, text: str) -> Reply: ...
