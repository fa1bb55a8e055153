"""Actions for a student who wants a person. They all work during the pause."""

from dataclasses import replace

from actions.abroad import in_their_language, told_key
from actions.base import Heard, TutorAction
from actions.open_lesson import OpenLesson
from actions.reports import who_was_told
from explainer.phrasebook import entry, say
from privacy.safeguarding.routing import Told
from tutor.coaching.asking import offer
from tutor.language.foreign import language_of
from tutor.state.commands import Command
from tutor.state.lesson import Lesson, Reply, paragraphs
from tutor.wording import tell


def offer_an_adult(lesson: Lesson, text: str, word: str = "") -> Reply:
    """Ask before anyone is called. A yes calls the teacher."""
    asking = offer(lesson, text, Command("call_teacher", word=word))
    return replace(asking, choices=(*entry("care.choices.adults"), say("care.choices.nobody")))


def check_in(sitting: OpenLesson) -> Reply:
    lesson = sitting.lesson
    if not sitting.transaction.has_an_adult:
        return _only_the_helpline(sitting, "check_in")
    return offer_an_adult(lesson, tell(lesson, "care.help.check_in"))


class PointToHelp(TutorAction):
    """The "Get help" button, and any message that may be asking for a person."""

    answers_in_pause = True

    def reply(self, sitting: OpenLesson, heard: Heard) -> Reply:
        lesson = sitting.lesson
        if heard.command.word == "check_in":
            return check_in(sitting)
        if not sitting.transaction.has_an_adult:
            return _only_the_helpline(sitting, "offer")
        text = paragraphs(tell(lesson, "care.help.offer"), sitting.transaction.settings.helpline)
        reply = offer_an_adult(lesson, text, "report" if "report" in heard.text.lower() else "")
        if lesson.paused or sitting.transaction.closed_because:
            return reply
        return replace(reply, choices=(*reply.choices, say("care.choices.cube")))


class GiveHelpline(TutorAction):
    answers_in_pause = True

    def reply(self, sitting: OpenLesson, heard: Heard) -> Reply:
        lesson = sitting.lesson
        if not sitting.transaction.has_an_adult:
            return _only_the_helpline(sitting, "helpline")
        text = paragraphs(tell(lesson, "care.help.helpline"), sitting.transaction.settings.helpline)
        return Reply(lesson, text, choices=tuple(entry("care.choices.adults")))


class CallAdult(TutorAction):
    answers_in_pause = True

    def reply(self, sitting: OpenLesson, heard: Heard) -> Reply:
        transaction, lesson, to_contacts = sitting.transaction, sitting.lesson, heard.intent == "call_contact"
        # In "yes, it's about Mr Hill" the adult is whom it concerns, and not whom to tell.
        told = transaction.request_help(heard.exact, to_contacts, only_asks=heard.command.ordered)
        sitting.reported = told is not Told.NOBODY
        if not sitting.reported:
            return Reply(lesson, paragraphs(tell(lesson, "care.not_sent"), transaction.settings.helpline))
        text = tell(lesson, "care.help.called", adult=entry("care.adults")[told.value])
        if to_contacts or heard.command.word == "report":
            # The lesson waits, so that what they go on to tell is neither a move nor a strike.
            return Reply(replace(lesson, paused=True), paragraphs(text, say("care.help.say_more")))
        return Reply(lesson, text)


class NoPersonHere(TutorAction):
    answers_in_pause = True

    def reply(self, sitting: OpenLesson, heard: Heard) -> Reply:
        return Reply(sitting.lesson, tell(sitting.lesson, f"care.help.{heard.intent}"))


class CannotRead(TutorAction):
    """The screen is less sure of other languages, so the student is shown the way to an adult."""

    answers_in_pause = True

    def reply(self, sitting: OpenLesson, heard: Heard) -> Reply:
        lesson = sitting.lesson
        if lesson.paused and (report := sitting.transaction.latest_report):
            # Whatever they asked, what they need to know is who was told, and how to go on.
            theirs = in_their_language(sitting, heard, told_key(report.told), "go_on")
            return Reply(
                lesson, paragraphs(theirs, who_was_told(lesson, report.told), say("care.distress.wait"))
            )
        note = entry("care.unreadable.notes").get(language_of(heard.text), "")
        english = tell(lesson, "care.unreadable.english")
        text = paragraphs(note, english, sitting.transaction.settings.helpline)
        return Reply(lesson, text, choices=tuple(entry("care.choices.adults")))


def _only_the_helpline(sitting: OpenLesson, key: str) -> Reply:
    """Where no adult is set up, none is offered."""
    text = tell(sitting.lesson, f"care.help.nobody.{key}")
    return Reply(sitting.lesson, paragraphs(text, sitting.transaction.settings.helpline))
