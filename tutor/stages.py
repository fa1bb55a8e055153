"""The stages of the course, and moving from one to the next."""

from dataclasses import replace
from enum import IntEnum

from explainer.phrasebook import say
from tutor.commands import Command
from tutor.lesson import Asked, Lesson, Question


class Stage(IntEnum):
    PIECES = 0
    TURNS = 1
    ONE_EDGE = 2
    DAISY = 3
    DIRECT = 4
    SHORTER = 5

    @property
    def title(self) -> str:
        return say(f"course.{self.name.lower()}.title")


def stage_done(lesson: Lesson, stage: Stage) -> tuple[Lesson, str]:
    done = replace(lesson, stages_done=max(lesson.stages_done, stage + 1), question=None)
    if stage is max(Stage):
        return done, say("course.finished")
    onward = Question(Asked.OFFER, offers=(Command("course", number=stage + 2),))
    text = say("course.stage_done", number=stage + 1, next=stage + 2, title=Stage(stage + 1).title)
    return replace(done, question=onward), text


def has_next_stage(lesson: Lesson) -> bool:
    """Whether this cube belonged to a lesson that is now done, and another follows."""
    stage = lesson.stage
    return stage is not None and stage < min(lesson.stages_done, max(Stage)) and lesson.game.over


def game_won(lesson: Lesson, in_fewest_turns: bool) -> tuple[Lesson, str]:
    """What a win means for the course, if the cube was part of it."""
    if lesson.stage is None or lesson.stage < Stage.ONE_EDGE:
        return lesson, ""
    if lesson.stage == Stage.SHORTER and not in_fewest_turns:
        return lesson, say("course.shorter.try_again")
    return stage_done(lesson, Stage(lesson.stage))
