"""Acts that put another cube on screen."""

from dataclasses import replace

from explainer.phrasebook import say
from solver.formats.entry import read_cube
from solver.puzzle.cube import WHITE
from solver.stages.stage import STAGE_CALLED, STAGES
from tutor.coaching import games
from tutor.coaching.asking import offer
from tutor.curriculum import course, drills
from tutor.curriculum.lessons import CourseLesson
from tutor.dialogue.acts import act
from tutor.dialogue.prompts import in_the_same_place
from tutor.language.places import gripped
from tutor.language.rules import case_said
from tutor.method.true_cube import take_cube
from tutor.state.commands import Command
from tutor.state.lesson import Lesson, Reply
from tutor.wording import tell


@act(changes_cube=True, ends_pause=True)
def set_cube(lesson: Lesson, command: Command) -> Reply:
    entered = read_cube(command.cube or command.text)
    if command.grip:
        entered = replace(entered, cube=gripped(entered.cube, command.grip))
        lesson = replace(lesson, white_down=entered.cube.centre("D") == WHITE)
    return take_cube(lesson, entered)


@act(changes_cube=True, ends_pause=True)
def scramble(lesson: Lesson, command: Command) -> Reply:
    return games.scramble(lesson)


@act(changes_cube=True)
def reset(lesson: Lesson, command: Command) -> Reply:
    return games.reset(lesson)


@act(changes_cube=True)
def restart(lesson: Lesson, command: Command) -> Reply:
    if lesson.stage is not None and lesson.stage < CourseLesson.ONE_EDGE:
        return course.begin(lesson, lesson.stage + 1)
    return games.restart(lesson)


@act(changes_cube=True)
def previous_cube(lesson: Lesson, command: Command) -> Reply:
    if lesson.put_aside:
        return games.back_to_own_cube(lesson)
    return in_the_same_place(games.earlier_cube(lesson))


@act(changes_cube=True)
def own_cube(lesson: Lesson, command: Command) -> Reply:
    return games.back_to_own_cube(lesson)


@act(changes_cube=True, ends_pause=True)
def start_lesson(lesson: Lesson, command: Command) -> Reply:
    return course.begin(lesson, command.number)


@act(changes_cube=True, ends_pause=True)
def next_lesson(lesson: Lesson, command: Command) -> Reply:
    if lesson.stage == max(CourseLesson):
        return Reply(lesson, say("course.last_lesson"))
    return course.begin(lesson, None if lesson.stage is None else lesson.stage + 2)


@act(changes_cube=True, ends_pause=True)
def drill(lesson: Lesson, command: Command) -> Reply:
    if command.word in STAGE_CALLED:
        first = STAGES[command.number].id if command.number else command.word
        return drills.drill(lesson, drills.Wish(stage=first, goal=command.word))
    case = case_said(command.word)
    return drills.drill(lesson, drills.Wish(command.number, None if case else command.word or None, case))


@act(changes_cube=True, ends_pause=True)
def start_check(lesson: Lesson, command: Command) -> Reply:
    return course.begin_check(lesson, command.number)


@act()
def offer_challenge(lesson: Lesson, command: Command) -> Reply:
    if lesson.is_past_the_cross:
        return offer(lesson, say("offers.start_check"), Command("check"))
    key, turns = ("harder", 7) if command.intent == "too_easy" else ("challenge", 4)
    return offer(lesson, tell(lesson, f"offers.{key}"), Command("drill", number=turns))
