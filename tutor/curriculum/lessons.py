"""The lessons of the course, and moving from one to the next."""

from dataclasses import replace
from enum import IntEnum

from explainer.phrasebook import listed, say
from solver.stages.stage import CROSS, STAGES
from tutor.state.commands import Command
from tutor.state.lesson import Asked, Lesson, Question


class CourseLesson(IntEnum):
    PIECES = 0
    TURNS = 1
    ONE_EDGE = 2
    DAISY = 3
    DIRECT = 4
    SHORTER = 5
    CORNERS = 6
    MIDDLE = 7
    YELLOW_CROSS = 8
    YELLOW_FACE = 9
    YELLOW_CORNERS = 10
    YELLOW_EDGES = 11
    WHOLE_CUBE = 12

    @property
    def title(self) -> str:
        return say(f"course.{self.name.lower()}.title")

    @property
    def skill(self) -> str:
        """What it teaches, to follow "you can"."""
        return say(f"course.{self.name.lower()}.can")

    @property
    def goal(self) -> str:
        """The id of the method's stage that its cubes end with."""
        if self is CourseLesson.WHOLE_CUBE:
            return STAGES[-1].id
        return self.name.lower() if self > CourseLesson.SHORTER else CROSS.id


def is_done(lesson: Lesson, stage: int) -> bool:
    return stage < lesson.stages_done or stage in lesson.passed


def lessons_done(lesson: Lesson) -> str:
    numbers = [str(stage + 1) for stage in CourseLesson if is_done(lesson, stage)]
    return say(
        f"course.done.{'some' if numbers else 'none'}",
        count=len(numbers),
        most=len(CourseLesson),
        numbers=listed(numbers),
    )


def stage_done(lesson: Lesson, stage: CourseLesson) -> tuple[Lesson, str]:
    to_do = [int(each) for each in CourseLesson if each is not stage and not is_done(lesson, each)]
    first = min(to_do, default=len(CourseLesson))
    passed = tuple(number for number in range(first, len(CourseLesson)) if number not in to_do)
    done = replace(lesson, stages_done=first, passed=passed, question=None)
    if stage is max(CourseLesson):
        return done, say("course.last_done" if to_do else "course.finished", number=stage + 1)
    onward = Question(Asked.OFFER, offers=(Command("course", number=stage + 2),))
    text = say("course.stage_done", number=stage + 1, next=stage + 2, title=CourseLesson(stage + 1).title)
    return replace(done, question=onward), text


def has_next_stage(lesson: Lesson) -> bool:
    """Whether this cube belonged to a lesson that is now done, and another follows."""
    stage = lesson.stage
    return stage is not None and stage < max(CourseLesson) and is_done(lesson, stage) and lesson.game.over


def is_check_due(lesson: Lesson) -> bool:
    stage = lesson.stage
    has_one = stage is not None and stage >= CourseLesson.ONE_EDGE and stage != CourseLesson.SHORTER
    return has_one and lesson.game.won and not is_done(lesson, stage or 0)


def game_won(lesson: Lesson, in_fewest_turns: bool) -> tuple[Lesson, str]:
    """What a win means for the course, if the cube was part of it. Only work done alone finishes a lesson."""
    if lesson.stage is None or lesson.stage < CourseLesson.ONE_EDGE:
        return lesson, ""
    stage, game = CourseLesson(lesson.stage), lesson.game
    if stage is CourseLesson.SHORTER and (game.helped or not in_fewest_turns):
        return lesson, say("course.shorter.try_again")
    if is_check_due(lesson) and (game.helped or not game.check):
        return replace(lesson, question=Question(Asked.OFFER, offers=(Command("check"),))), say(
            "course.check.due"
        )
    return stage_done(lesson, stage)
