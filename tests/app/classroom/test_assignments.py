import re
from datetime import timedelta
from io import BytesIO

import pytest
from openpyxl import load_workbook

from explainer.phrasebook import entry
from privacy.classroom.assignments import Assignment
from privacy.clock import utc_now
from privacy.progress import Progress
from solver.puzzle.moves import written
from tutor.curriculum.lessons import CourseLesson
from tutor.curriculum.mastery import taught_algorithms


def day(ahead):
    return str(utc_now().date() + timedelta(days=ahead))


def gradebook(teacher):
    sheet = load_workbook(
        BytesIO(teacher("GET", f"/classes/{teacher.class_id}/progress.xlsx").content)
    ).active
    _, *rows = sheet.values
    return {row[0].split()[0]: row[9:] for row in rows}


def test_the_gradebook_has_who_did_it_alone_their_time_and_their_help(teacher, ada, ben):
    teacher.sets("assignments", lesson="3", due=day(7))
    opened = ada.open()
    assert "has set lesson 3" in opened["text"] and opened["choices"][0] == "Lesson 3"
    ada.say("Lesson 3", "Hint", "Show me")
    assert gradebook(teacher)["Ada"][0] == "Started"
    cube = ada.say("Start the check")["cube"]
    ben.say(f"my cube is {cube}")
    assert ada.turn(" ".join(ben.say("solve it")["moves"]))["at_goal"]
    marks = gradebook(teacher)
    assert (marks["Ada"][0], marks["Ada"][-1], marks["Ben"][0]) == ("Done", 2, "Not started")
    assert "1 of 2 have done it" in teacher.sees("assignments")
    assert "has set lesson" not in ada.open()["text"]


@pytest.mark.parametrize(("hours", "status"), [(-1, "Done"), (1, "Done late")])
def test_work_is_late_after_the_end_of_its_day(hours, status):
    now = utc_now()
    efforts = {"3": {"is_done": True, "done_at": (now + timedelta(hours=hours)).isoformat()}}
    assert Assignment(3, now.date(), now).status(Progress(efforts=efforts)) == status


@pytest.mark.parametrize(
    ("lesson", "due", "cause"),
    [
        ("3", day(-2), "has passed"),
        ("3", "2999-01-01", "Check the year"),
        ("3", "soon", "Choose the day"),
        ("14", day(1), "from 1 to 13"),
    ],
)
def test_a_bad_assignment_is_refused_with_its_cause(teacher, lesson, due, cause):
    assert cause in teacher.sets("assignments", lesson=lesson, due=due).text
    assert gradebook(teacher)["Ada"] == ()


@pytest.mark.parametrize("stage", [each for each in CourseLesson if each > CourseLesson.SHORTER])
def test_the_moves_in_a_plan_are_part_of_an_algorithm_that_its_lesson_teaches(teacher, stage):
    taught = [written(each.moves) for its, each in taught_algorithms() if its.id == stage.goal]
    plan = " ".join(map(str, entry(f"plans.{stage.name.lower()}").values()))
    for moves in re.findall(r"\b[UDLRFB]['2]?(?: [UDLRFB]\b['2]?| [UDLRFB]2){2,}", plan):
        assert any(moves in each for each in taught), moves
    assert f"Lesson {stage + 1}: {stage.title}" in teacher("GET", f"/plans?lesson={stage + 1}").text
