"""Where a student is on the course, and in the stage in hand."""

from dataclasses import dataclass

from explainer.phrasebook import entry
from solver.stages.stage import Focus
from tutor.coaching.coach import stage_news
from tutor.coaching.lead import stage_in_hand
from tutor.curriculum.course import PRACTICE_TURNS, QUIZ
from tutor.curriculum.lessons import CourseLesson, is_check_due, is_done
from tutor.display.pictures import is_before_the_cross, lesson_picture
from tutor.method.overview import pieces_done
from tutor.state.lesson import Asked, Lesson, Reply

_EXTRAS = (CourseLesson.DIRECT, CourseLesson.SHORTER)  # the cube can be solved without them


@dataclass(frozen=True)
class PlaceOnCourse:
    """Lessons by their numbers, counted from 1."""

    lesson: int | None  # the one that the cube on screen belongs to
    done: list[int]
    next: int | None


def place_on_course(lesson: Lesson) -> PlaceOnCourse:
    """The next is the first still to do after the one in hand or, failing that, the first of all."""
    to_do = [stage for stage in CourseLesson if not is_done(lesson, stage) and stage != lesson.stage]
    onward = [stage for stage in to_do if lesson.stage is not None and stage > lesson.stage]
    return PlaceOnCourse(
        None if lesson.stage is None else lesson.stage + 1,
        [stage + 1 for stage in CourseLesson if is_done(lesson, stage)],
        next((stage + 1 for stage in onward or to_do), None),
    )


@dataclass(frozen=True)
class Stop:
    """A lesson on the map."""

    number: int
    title: str
    skill: str
    picture: str
    is_done: bool
    is_here: bool
    is_under_way: bool
    is_next: bool
    is_extra: bool


def course_map(lesson: Lesson) -> list[tuple[str, list[Stop]]]:
    """Each part's name, and its lessons."""
    place, parts = place_on_course(lesson), list[tuple[str, list[Stop]]]()
    is_busy = bool(lesson.asked(Asked.QUIZ, Asked.TURN)) or not lesson.game.over or is_check_due(lesson)
    for stage in CourseLesson:
        number, is_here = stage + 1, stage == lesson.stage
        if name := entry("prompts.parts").get(number):
            parts.append((name, []))
        picture = lesson_picture(stage, lesson.cube)
        states = (number in place.done, is_here, is_here and is_busy, number == place.next, stage in _EXTRAS)
        parts[-1][1].append(Stop(number, stage.title, stage.skill, picture, *states))
    return parts


def is_milestone(before: Lesson, reply: Reply) -> bool:
    """Whether the student has just finished a lesson, or by their own turns a stage."""
    lesson = reply.lesson
    if (lesson.stages_done, lesson.passed) != (before.stages_done, before.passed):
        return True
    is_playing = reply.moves and before.game.number == lesson.game.number and not before.game.over
    if not is_playing or reply.shown or lesson.put_aside:
        return False
    return lesson.game.won or bool(lesson.follows_rules and stage_news(before, lesson))


def steps_done(lesson: Lesson) -> list[int] | None:
    """How many pieces or questions are done, and of how many. None for a layer that is done at once."""
    if is_before_the_cross(lesson):
        most = len(QUIZ if lesson.stage == CourseLesson.PIECES else PRACTICE_TURNS)
        question = lesson.question
        while question and question.about not in (Asked.QUIZ, Asked.TURN):
            question = question.beneath
        return [len(question.answers) if question else most * is_done(lesson, lesson.stage or 0), most]
    stage = stage_in_hand(lesson)
    return [pieces_done(lesson), len(stage.pieces)] if stage.focus is Focus.PIECE else None
