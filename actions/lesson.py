"""Actions that hand the lesson to the tutor."""

from actions.base import LessonAction
from tutor import conversation, daisy, games, hand, review, subgoals, teaching
from tutor.algorithms import shown, told, verdict
from tutor.lesson import Lesson, Reply


class Teach(LessonAction):
    def teach(self, lesson: Lesson, text: str) -> Reply:
        return conversation.teach(lesson)


class GoOn(LessonAction):
    def teach(self, lesson: Lesson, text: str) -> Reply:
        return conversation.go_on(lesson)


class SolveAll(LessonAction):
    def teach(self, lesson: Lesson, text: str) -> Reply:
        return teaching.demonstrate_all(lesson)


class Hint(LessonAction):
    def teach(self, lesson: Lesson, text: str) -> Reply:
        return conversation.hint(lesson)


class ExplainAgain(LessonAction):
    def teach(self, lesson: Lesson, text: str) -> Reply:
        return conversation.confused(lesson)


class GoBack(LessonAction):
    def teach(self, lesson: Lesson, text: str) -> Reply:
        return teaching.go_back(lesson)


class CheckFinished(LessonAction):
    def teach(self, lesson: Lesson, text: str) -> Reply:
        return conversation.finished(lesson)


class Review(LessonAction):
    def teach(self, lesson: Lesson, text: str) -> Reply:
        return review.review(lesson)


class Undo(LessonAction):
    def teach(self, lesson: Lesson, text: str) -> Reply:
        return games.undo(lesson)


class Scramble(LessonAction):
    def teach(self, lesson: Lesson, text: str) -> Reply:
        return games.scramble(lesson)


class Reset(LessonAction):
    def teach(self, lesson: Lesson, text: str) -> Reply:
        return games.reset(lesson)


class MakeMoves(LessonAction):
    def teach(self, lesson: Lesson, text: str) -> Reply:
        return conversation.hear_moves(lesson, text)


class SetCube(LessonAction):
    def teach(self, lesson: Lesson, text: str) -> Reply:
        return conversation.hear_cube(lesson, text)


class Grip(LessonAction):
    def teach(self, lesson: Lesson, text: str) -> Reply:
        return conversation.hear_grip(lesson, text)


class Resync(LessonAction):
    def teach(self, lesson: Lesson, text: str) -> Reply:
        return hand.begin_resync(lesson)


class Answer(LessonAction):
    def teach(self, lesson: Lesson, text: str) -> Reply:
        return conversation.hear_answer(lesson, text)


class Affirm(LessonAction):
    def teach(self, lesson: Lesson, text: str) -> Reply:
        return conversation.hear_yes_or_no(lesson, yes=True)


class Deny(LessonAction):
    def teach(self, lesson: Lesson, text: str) -> Reply:
        return conversation.hear_yes_or_no(lesson, yes=False)


class Course(LessonAction):
    def teach(self, lesson: Lesson, text: str) -> Reply:
        return conversation.start_stage(lesson, text)


class Drill(LessonAction):
    def teach(self, lesson: Lesson, text: str) -> Reply:
        return conversation.start_drill(lesson, text)


class Daisy(LessonAction):
    def teach(self, lesson: Lesson, text: str) -> Reply:
        return daisy.begin(lesson)


class ListPatterns(LessonAction):
    def teach(self, lesson: Lesson, text: str) -> Reply:
        return conversation.list_patterns(lesson, text)


class Subgoal(LessonAction):
    def teach(self, lesson: Lesson, text: str) -> Reply:
        return subgoals.reach_spoken(lesson, text)


class WatchAlgorithm(LessonAction):
    def teach(self, lesson: Lesson, text: str) -> Reply:
        return shown.begin(lesson)


class HearAlgorithm(LessonAction):
    def teach(self, lesson: Lesson, text: str) -> Reply:
        return told.hear_rule(lesson, text)


class ListAlgorithms(LessonAction):
    def teach(self, lesson: Lesson, text: str) -> Reply:
        return verdict.list_algorithms(lesson)
