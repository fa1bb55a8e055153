"""Actions that answer without touching the cube."""

from actions.base import Heard, TutorAction
from actions.sitting import Sitting
from explainer.phrasebook import counted, say
from tutor.games import choices
from tutor.lesson import Reply
from tutor.mastery import levels, mastered


class SmallTalk(TutorAction):
    def reply(self, sitting: Sitting, heard: Heard) -> Reply:
        return Reply(sitting.lesson, say(f"chat.small_talk.{heard.intent}"), choices=choices("start"))


class Summary(TutorAction):
    """The student's own record. It takes no name, so it cannot be asked for anyone else's."""

    def reply(self, sitting: Sitting, heard: Heard) -> Reply:
        summary, mastery = sitting.desk.summary(), sitting.lesson.mastery
        text = say(
            "chat.summary",
            played=summary.games_played,
            average=duration(summary.average_seconds),
            won=summary.games_won,
            mastered=len(mastered(mastery)),
            patterns=len(levels(mastery)),
        )
        return Reply(sitting.lesson, text)


def duration(seconds: float | None) -> str:
    if seconds is None:
        return say("chat.no_time_yet")
    return counted(round(seconds / 60), "minute") if seconds >= 120 else counted(round(seconds), "second")
