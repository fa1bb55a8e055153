import json

import pytest

from solver.formats.entry import read_cube
from solver.puzzle.cube import SOLVED
from tutor.state import stored
from tutor.state.lesson import first_lesson


class Student:
    """Keeps a lesson between calls of the tutor, through JSON as the server does."""

    def __init__(self, cube):
        self.lesson = first_lesson(1, read_cube(cube).cube if cube else SOLVED)

    def __call__(self, tutor, *arguments):
        reply = tutor(self.lesson, *arguments)
        if reply.moves and not reply.lesson.put_aside and not self.lesson.put_aside:
            assert self.lesson.cube.after(reply.moves) == reply.lesson.cube
        self.lesson = stored.from_json(json.loads(json.dumps(stored.to_json(reply.lesson))))
        assert self.lesson == reply.lesson
        return reply

    @property
    def cube(self):
        return self.lesson.cube


@pytest.fixture
def student():
    return Student
