"""Acts of the course: its quiz, and offers of a lesson."""

import re

from explainer.phrasebook import say
from tutor.coaching import teaching
from tutor.coaching.asking import offer
from tutor.coaching.games import in_game
from tutor.curriculum import course
from tutor.curriculum.lessons import CourseLesson
from tutor.dialogue.acts import act, open_question
from tutor.language.answers import names_a_choice
from tutor.language.spelling import mended
from tutor.method.describing import aim_of
from tutor.state.commands import Command
from tutor.state.lesson import Asked, Lesson, Reply
from tutor.wording import tell


@act(ends_pause=True, helps=True)
def quiz_clue(lesson: Lesson, command: Command) -> Reply:
    return course.give_clue(lesson, open_question(lesson))


@act()
def offer_next_lesson(lesson: Lesson, command: Command) -> Reply:
    stage = CourseLesson((lesson.stage or 0) + 1)
    text = say("offers.lesson_done", number=stage + 1, title=stage.title)
    return offer(lesson, text, Command("course", number=stage + 1))


@act()
def offer_check(lesson: Lesson, command: Command) -> Reply:
    return offer(lesson, say("offers.start_check"), Command("check"))


@act(ends_pause=True)
def wait_for_check(lesson: Lesson, command: Command) -> Reply:
    aim = aim_of(lesson)
    key = "not_yet" if command.intent in ("done", "finished") else "waiting"
    return Reply(lesson, tell(lesson, f"course.check.{key}", aim=aim))


@act()
def leave_check(lesson: Lesson, command: Command) -> Reply:
    if not command.ordered:
        return wait_for_check(lesson, command)
    return teaching.hint(in_game(lesson, check=False)).after(say("course.check.left"))


@act()
def offer_course(lesson: Lesson, command: Command) -> Reply:
    return offer(lesson, say("offers.newcomer"), Command("course", number=1))


@act()
def answer_quiz(lesson: Lesson, command: Command) -> Reply:
    if not names_a_choice(command.text):
        return quiz_clue(lesson, command)
    return course.check_quiz(lesson, open_question(lesson), _first_answer(command.text))


@act(ends_pause=True)
def skip_question(lesson: Lesson, command: Command) -> Reply:
    question = open_question(lesson)
    if question.about is Asked.QUIZ:
        return course.give_answer(lesson, question)
    return course.skip_turn(lesson, question).after(say("repairs.skipped"))


def _first_answer(text: str) -> str:
    """Not what follows it: "2, but corners have 3"."""
    return re.split(r"\b(?:but|because|not)\b", mended(text))[0] or text
