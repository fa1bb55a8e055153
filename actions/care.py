"""Actions for what the safety screen finds."""

from dataclasses import replace
from datetime import timedelta

from actions.base import Heard, TutorAction
from actions.sitting import Sitting
from explainer.phrasebook import say
from privacy.routing import Told
from safety.strikes import Sanction, StrikePolicy, sanction
from tutor.lesson import Reply, paragraphs
from tutor.wording import tell


class Care(TutorAction):
    """Distress: tell an adult, say truthfully who was told, and let the lesson wait."""

    def reply(self, sitting: Sitting, heard: Heard) -> Reply:
        told = sitting.desk.report_distress(heard.exact, heard.urgent, heard.about_adult)
        sitting.reported = told is not Told.NOBODY
        text = paragraphs(
            tell(sitting.lesson, "care.distress.opening"),
            say(f"care.distress.told.{told.value}"),
            sitting.desk.settings.helpline,
            say("care.distress.urgent") if heard.urgent else "",
            say("care.distress.wait"),
        )
        return Reply(replace(sitting.lesson, paused=True), text)


class Strike(TutorAction):
    def reply(self, sitting: Sitting, heard: Heard) -> Reply:
        desk = sitting.desk
        policy = StrikePolicy(desk.settings.strike_limit, timedelta(hours=desk.settings.strike_hours))
        due = sanction(desk.add_strike(heard.text), policy)
        sitting.reported = due is Sanction.REPORT
        key = f"report.{desk.report_abuse().value}" if sitting.reported else due.value
        return Reply(sitting.lesson, say(f"care.{key}"))


class SteerBack(TutorAction):
    """A question about someone else, or talk that a tutor should not join in."""

    def reply(self, sitting: Sitting, heard: Heard) -> Reply:
        return Reply(sitting.lesson, say(f"care.{heard.intent}"))


class PointToHelp(TutorAction):
    def reply(self, sitting: Sitting, heard: Heard) -> Reply:
        return Reply(sitting.lesson, paragraphs(say("chat.need_person"), sitting.desk.settings.helpline))
