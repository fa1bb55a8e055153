"""What every action shares: find the student's sitting, perform one command, and store the lesson."""

import re
from abc import ABC, abstractmethod
from dataclasses import replace
from typing import Any, ClassVar

from rasa_sdk import Action, Tracker
from rasa_sdk.events import ActionExecuted, SlotSet, UserUttered
from rasa_sdk.executor import CollectingDispatcher

from actions.heard import Heard
from actions.open_lesson import OpenLesson, sitting_of
from explainer.phrasebook import entry, listed, say
from privacy.safeguarding.routing import Told
from safety.pause import Pause, pause_at
from safety.screening import MessageKind
from tutor.coaching.asking import without_offer
from tutor.dialogue import Act, perform, remembered, slots_of
from tutor.dialogue.prompts import pointed
from tutor.language.context import Context
from tutor.state.commands import Command
from tutor.state.lesson import Lesson, Reply, paragraphs
from tutor.wording import tell

__all__ = ["Heard", "LessonAction", "TutorAction", "slot_values"]

_WORDS_IN_A_STORY = 4
_MEANT_FOR_THE_OLD_CUBE = (
"make_moves", "answer", "done", "scramble", "reset", "undo", "redo", "previous_cube", "class_cube",
)  # fmt: skip

Event = dict[str, Any]


def slot_values(lesson: Lesson) -> dict[str, Any]:
    return {**slots_of(lesson), "context": Context.of(lesson).as_json()}


def setting_of(sitting: OpenLesson) -> dict[str, Any]:
    """All that the reading of a message depends on, besides its words."""
    return {
        "slots": slot_values(sitting.lesson),
        "paused": sitting.lesson.paused,
        "recent": [line.text for line in sitting.transaction.recent_messages],
        "warn_for_swearing": sitting.transaction.settings.warn_for_swearing,
    }


class TutorAction(Action, ABC):
    """An action that may use the student's records. A subclass named GoOn is Rasa's `action_go_on`."""

    slow: ClassVar[bool] = False
    answers_in_pause: ClassVar[bool] = False  # and leaves the lesson waiting
    answers_screening: ClassVar[bool] = False  # so it is done even while the tutor is closed

    def name(self) -> str:
        return "action" + re.sub("[A-Z]", lambda capital: f"_{capital[0].lower()}", type(self).__name__)

    def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: dict[str, Any]) -> list[Event]:
        heard = Heard.of(tracker)
        with sitting_of(tracker.sender_id) as sitting:
            reply = _with_news_of_a_report(sitting, self._reply_with_care(sitting, heard))
            dispatcher.utter_message(text=reply.text)
            # The rest of a message waits if this part has paused the lesson or needs a yes first.
            goes_on = not (heard.is_last or reply.lesson.paused or Context.of(reply.lesson).offers)
            reply = sitting.reply.then(reply) if heard.number else reply
            lesson = sitting.keep(reply if goes_on else remembered(reply)).lesson
            if lesson.paused:
                _offer_help_too(sitting, reply)
        slots = [SlotSet(name, value) for name, value in slot_values(lesson).items()]
        return slots + _next_command(tracker, heard) if goes_on else slots

    @abstractmethod
    def reply(self, sitting: OpenLesson, heard: Heard) -> Reply: ...

    def act(self, sitting: OpenLesson, heard: Heard) -> Act:
        """This action as the guard sees it."""

        def respond(lesson: Lesson, command: Command) -> Reply:
            sitting.lesson = lesson
            return self.reply(sitting, heard)

        return Act(self.name().removeprefix("action_"), respond, slow=self.slow)

    def _reply_with_care(self, sitting: OpenLesson, heard: Heard) -> Reply:
        pause = pause_at(sitting.lesson.paused, heard.kind, sitting.lesson.paused and heard.chooses_to_go_on)
        if pause is Pause.HOLDS and not self.answers_in_pause:
            return _still_waiting(sitting, heard)
        if pause is Pause.ENDS:
            sitting.lesson = replace(sitting.lesson, paused=False)
        if sitting.transaction.closed_because and not (self.answers_in_pause or self.answers_screening):
            return _closed(sitting, heard)
        news = (
            ""
            if pause is Pause.BEGINS or heard.number or self.answers_in_pause
            else sitting.take_class_cube()
        )
        # What was meant for the old cube must not be done to the teacher's.
        command = replace(heard.command, ordered=False) if news else heard.command
        if news and heard.intent in _MEANT_FOR_THE_OLD_CUBE:
            return pointed(Reply(sitting.lesson, news))
        act = self.act(sitting, heard)
        is_solution = act.solves and (act.changes_cube or not sitting.lesson.at_goal)
        if is_solution and sitting.transaction.controls.solutions_off:
            act = Act(
                "refuse_solution", lambda lesson, _: replace(sitting.without_solutions(), lesson=lesson)
            )
        reply = perform(replace(act, aside=act.aside and len(heard.commands) < 2), sitting.lesson, command)
        if pause is Pause.BEGINS or heard.number:
            return reply
        return reply.after(
            paragraphs(say("care.distress.resumed") if pause is Pause.ENDS else "", news, _notes(heard))
        )


def _still_waiting(sitting: OpenLesson, heard: Heard) -> Reply:
    """More of the story may be graver than it sounds, so the child hears where it went and what to do."""
    transaction, lesson = sitting.transaction, without_offer(sitting.lesson)
    report = (
        transaction.latest_report
        if transaction.adds_to_report and len(heard.text.split()) >= _WORDS_IN_A_STORY
        else None
    )
    if report and report.is_open and report.told is not Told.NOBODY:
        return Reply(lesson, tell(lesson, "care.distress.added"))
    return Reply(lesson, paragraphs(tell(lesson, "care.distress.still_waiting"), say("care.distress.wait")))


def _closed(sitting: OpenLesson, heard: Heard) -> Reply:
    text = "" if heard.number else say(f"closed.{sitting.transaction.closed_because}.reply")
    return Reply(without_offer(sitting.lesson), text)


def _offer_help_too(sitting: OpenLesson, reply: Reply) -> None:
    """Of itself, a paused lesson has only the button that ends the pause."""
    offers_adults = set(reply.choices) >= set(entry("care.choices.adults"))
    own = reply.choices if offers_adults else entry("care.choices.waiting")
    sitting.reply = replace(sitting.reply, choices=(*own, *sitting.reply.choices))


def _with_news_of_a_report(sitting: OpenLesson, reply: Reply) -> Reply:
    """After a disclosure, any mention of an adult is passed on, whatever the reply is about."""
    if (
        sitting.reported
        or not sitting.transaction.reported
        or not (report := sitting.transaction.latest_report)
    ):
        return reply
    sitting.reported = True
    return reply.after(say("care.passed_on", adult=entry("care.adults")[report.told.value]))


def _notes(heard: Heard) -> str:
    """What the screen noticed, in a message that is answered as usual."""
    details = listed([entry("care.details")[detail] for detail in heard.details])
    needs_heart = heard.kind is MessageKind.FRUSTRATION and heard.intent in (
        "confused",
        "hint",
        "lost",
        "locate",
        "mistake",
    )
    return paragraphs(
        say("care.personal_details", details=details) if details else "",
        say("care.encouragement") if needs_heart else "",
    )


def _next_command(tracker: Tracker, heard: Heard) -> list[Event]:
    """Rasa picks one action for a message, so each later command is put to it as a message of its own."""
    number = heard.number + 1
    intent = {"name": heard.commands[number].intent, "confidence": 1.0}
    message = {**tracker.latest_message, "intent": intent, "command_number": number}
    return [ActionExecuted("action_listen"), UserUttered(message["text"], message)]


class LessonAction(TutorAction, ABC):
    """An action that needs only the lesson and the student's words."""

    def reply(self, sitting: OpenLesson, heard: Heard) -> Reply:
        return sitting.ask(lambda lesson: self.teach(lesson, heard.text))

    def act(self, sitting: OpenLesson, heard: Heard) -> Act:
        return replace(super().act(sitting, heard), changes_cube=True)

    @abstractmethod
    def teach(self, lesson: Lesson, text: str) -> Reply: ...
