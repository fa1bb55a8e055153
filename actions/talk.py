"""Actions that tell a student their own record."""

from actions.base import Heard, TutorAction
from actions.lesson import ACT_ACTIONS
from actions.open_lesson import OpenLesson
from explainer.phrasebook import counted, say
from solver.puzzle.cross import placed_edges
from solver.puzzle.moves import length
from tutor.curriculum.lessons import lessons_done
from tutor.curriculum.mastery import levels, mastered
from tutor.state.lesson import Reply, paragraphs
from tutor.wording import tell

SmallTalk = ACT_ACTIONS["SmallTalk"]


class Summary(TutorAction):
    """The student's own record. It takes no name, so it cannot be asked for anyone else's."""

    def reply(self, sitting: OpenLesson, heard: Heard) -> Reply:
        summary, mastery = sitting.transaction.summary(), sitting.lesson.mastery
        text = say(
            "chat.summary",
            played=summary.games_played,
            average=duration(summary.average_seconds),
            won=summary.games_won,
            mastered=len(mastered(mastery)),
            patterns=len(levels(mastery)),
        )
        is_on_the_course = (
            sitting.lesson.stage is not None or sitting.lesson.stages_done or sitting.lesson.passed
        )
        return Reply(
            sitting.lesson, paragraphs(text, lessons_done(sitting.lesson) if is_on_the_course else "")
        )


class TellTime(TutorAction):
    def reply(self, sitting: OpenLesson, heard: Heard) -> Reply:
        game, seconds = sitting.lesson.game, sitting.seconds_played
        if seconds is None or heard.command.word == "timer":
            return Reply(sitting.lesson, say("chat.time.no_timer"))
        if not game.won:
            return Reply(
                sitting.lesson,
                tell(
                    sitting.lesson,
                    "chat.time.so_far",
                    time=duration(seconds),
                    count=len(placed_edges(sitting.lesson.cube)),
                ),
            )
        average = duration(sitting.transaction.summary().average_seconds)
        return Reply(
            sitting.lesson,
            tell(
                sitting.lesson,
                "chat.time.took",
                turns=counted(length(game.moves), "quarter"),
                average=average,
            ),
        )


def duration(seconds: float | None) -> str:
    if seconds is None:
        return say("chat.no_time_yet")
    return counted(round(seconds / 60), "minute") if seconds >= 120 else counted(round(seconds), "second")
