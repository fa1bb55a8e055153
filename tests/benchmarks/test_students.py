import random

import pytest
from fastapi.testclient import TestClient

from app.site import create_app
from benchmarks.statements import statements
from benchmarks.students import SLIP_RATES, Student
from solver.puzzle.cube import SOLVED


@pytest.mark.parametrize("slip_rate", SLIP_RATES)
def test_a_simulated_student_reaches_the_cross_and_hears_nothing_false(school, chat, slip_rate):
    with TestClient(create_app(school, lambda _: chat, chores=False)) as client:
        student = Student(client, random.Random(1000), slip_rate)
        assert student.learn()
    assert student.checked > 50 and student.false == [] and student.flagged == 0


@pytest.mark.parametrize(
    "lie",
    [
        "Turn the red top face clockwise (U).",
        "Turn the white top face clockwise (U').",
        "You have 3 of 4 edges.",
        "That knocked the white-red edge out of place.",
    ],
)
def test_the_checker_catches_a_lie(lie):
    assert not all(true for _, true in statements(lie, [SOLVED], SOLVED))
