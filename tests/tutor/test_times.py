from solver.puzzle.cube import SOLVED
from tutor.state.lesson import first_lesson
from tutor.state.times import GOALS, MOST_KEPT, with_time


def test_the_oldest_time_of_its_goal_goes_first_but_never_the_best():
    lesson = with_time(first_lesson(1, SOLVED), GOALS[1], 1)
    for milliseconds in range(100, 102 + MOST_KEPT):
        lesson = with_time(lesson, GOALS[0], milliseconds)
    assert [each.milliseconds for each in lesson.times] == [1, 100, *range(103, 102 + MOST_KEPT)]
