"""What a student is told of their own report. It comes from the record, so it is true."""

from actions.base import Heard, TutorAction
from actions.open_lesson import OpenLesson
from explainer.phrasebook import entry, say
from privacy.safeguarding.routing import Told
from privacy.transaction import LatestReport
from tutor.state.lesson import Lesson, Reply
from tutor.wording import sentences, tell

_QUESTIONS = ("who_was_told", "parents_told", "what_happens_now", "keep_secret")


def who_was_told(lesson: Lesson, told: Told) -> str:
    """Of the message in hand."""
    if told is Told.NOBODY:
        return tell(lesson, "care.not_sent")
    return tell(lesson, "care.sent", adult=entry("care.adults")[told.value])


def answer_about_report(sitting: OpenLesson, question: str) -> str:
    """Nothing, if that intent is no such question."""
    if question not in _QUESTIONS:
        return ""
    lesson, report = sitting.lesson, _present_report(sitting)
    if report is None:
        return _nothing_sent(sitting, question)
    if report.told is Told.NOBODY:
        return tell(lesson, "care.not_sent")
    sitting.reported |= sitting.transaction.reported  # the answer says where this message went too
    if question == "parents_told" and report.shared_with_parents:
        return tell(lesson, "care.parents_told.shared")
    answer = tell(lesson, f"care.{question}.sent", adult=entry("care.adults")[report.told.value])
    changed_hands = question == "who_was_told" and report.told is Told.SAFEGUARDING
    return sentences(answer, say("care.who_was_told.teacher_too") if changed_hands else "")


class SayWhoKnows(TutorAction):
    answers_in_pause = True

    def reply(self, sitting: OpenLesson, heard: Heard) -> Reply:
        if heard.command.word == "go_ahead":
            text = sentences(say("care.help.go_ahead"), tell(sitting.lesson, "care.keep_secret.none"))
            return Reply(sitting.lesson, text)
        return Reply(sitting.lesson, answer_about_report(sitting, heard.intent))


class AddNote(TutorAction):
    """A child who is frightened may take back what is true, so the report stays and an adult judges."""

    answers_in_pause = True

    def reply(self, sitting: OpenLesson, heard: Heard) -> Reply:
        lesson, report = sitting.lesson, _present_report(sitting)
        if report is None:
            return Reply(lesson, _nothing_sent(sitting, "take_back"))
        noted = report.is_open and sitting.transaction.add_note(heard.exact)
        if report.told is Told.NOBODY:
            return Reply(lesson, tell(lesson, "care.not_sent"))
        key = "sent" if noted else "closed"
        return Reply(
            lesson, tell(lesson, f"care.take_back.{key}", adult=entry("care.adults")[report.told.value])
        )


def _present_report(sitting: OpenLesson) -> LatestReport | None:
    report = sitting.transaction.latest_report
    return report if report and report.in_this_conversation else None


def _nothing_sent(sitting: OpenLesson, question: str) -> str:
    transaction = sitting.transaction
    if (
        question not in ("parents_told", "keep_secret")
        and transaction.strikes >= transaction.settings.strike_limit
    ):
        return tell(sitting.lesson, "care.who_was_told.warnings")
    return tell(sitting.lesson, f"care.{question}.none")
