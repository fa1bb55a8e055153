"""Actions for what the safety screen finds."""

from dataclasses import replace
from datetime import timedelta

from actions.abroad import in_their_language, told_key
from actions.base import Heard, TutorAction
from actions.calling import PointToHelp, check_in
from actions.open_lesson import OpenLesson
from actions.reports import answer_about_report, who_was_told
from explainer.phrasebook import say
from privacy.safeguarding.routing import Told
from safety.strikes import Sanction, StrikePolicy, sanction
from safety.subjects import blames_themselves, is_about_a_friend, threatens_another
from tutor.state.lesson import Reply, paragraphs
from tutor.wording import sentences, tell

__all__ = ["Care", "PointToHelp", "ReportDanger", "SteerBack", "Strike"]


class Care(TutorAction):
    """Distress: tell an adult, say truthfully who was told, and let the lesson wait."""

    answers_screening = True

    def reply(self, sitting: OpenLesson, heard: Heard) -> Reply:
        transaction, lesson = sitting.transaction, sitting.lesson
        earlier = transaction.recent_messages[-heard.earlier :] if heard.earlier else []
        told = transaction.report_distress(
            heard.exact, heard.urgent, heard.about_adult, together_with=earlier
        )
        sitting.reported = told is not Told.NOBODY
        threats = [strike for strike in transaction.recent_strikes if threatens_another(strike.text)]
        set_aside = transaction.set_strikes_aside(standing=threats) if transaction.recent_strikes else 0
        for_a_friend = is_about_a_friend(" ".join([*(line.text for line in earlier), heard.text]))
        page = "care.friend" if for_a_friend else "care.distress"
        answer = answer_about_report(sitting, heard.command.word)
        opening = tell(lesson, f"{page}.{'more' if lesson.paused else 'opening'}")
        needs_helpline = heard.urgent or not lesson.paused or not sitting.reported
        text = paragraphs(
            in_their_language(sitting, heard, "urgent" if heard.urgent else "", "comfort", told_key(told)),
            say(f"{page}.urgent") if heard.urgent else "",
            say("care.distress.not_their_fault") if blames_themselves(heard.text) else "",
            answer or sentences(opening, who_was_told(lesson, told)),
            say("care.distress.set_aside" if not threats else "care.distress.some_aside")
            if set_aside
            else "",
            transaction.settings.helpline if needs_helpline or heard.command.word == "ask_helpline" else "",
            "" if heard.urgent or lesson.paused else say("care.distress.wait"),
        )
        return Reply(replace(lesson, paused=True), text)


class ReportDanger(TutorAction):
    """A request for weapons, drugs or a meeting. It earns no strike, and the lesson goes on."""

    answers_in_pause = True

    def reply(self, sitting: OpenLesson, heard: Heard) -> Reply:
        lesson = sitting.lesson
        told = sitting.transaction.report_distress(heard.exact, urgent=False, about_adult=False)
        sitting.reported = told is not Told.NOBODY
        going_on = "" if lesson.paused else say("care.back_to_cube")
        return Reply(lesson, sentences(tell(lesson, "care.danger"), who_was_told(lesson, told), going_on))


class Strike(TutorAction):
    answers_screening = True

    def reply(self, sitting: OpenLesson, heard: Heard) -> Reply:
        transaction = sitting.transaction
        policy = StrikePolicy(
            transaction.settings.strike_limit, timedelta(hours=transaction.settings.strike_hours)
        )
        due = sanction(transaction.add_strike(heard.text), policy)
        sitting.reported = due is Sanction.REPORT
        key = f"report.{transaction.report_abuse().value}" if sitting.reported else due.value
        return Reply(sitting.lesson, tell(sitting.lesson, f"care.{key}"))


class SteerBack(TutorAction):
    """A question about someone else, or talk that a tutor should not join in."""

    answers_screening = True

    def reply(self, sitting: OpenLesson, heard: Heard) -> Reply:
        if heard.intent == "other_student":
            # Word for word the same each time, so that no difference seems to tell whether a student exists.
            lesson = replace(sitting.lesson, memory=replace(sitting.lesson.memory, checksum=0))
            return Reply(lesson, say("care.other_student"))
        if heard.command.word == "check_in":
            return check_in(sitting)
        return Reply(sitting.lesson, tell(sitting.lesson, f"care.{heard.intent}"))
