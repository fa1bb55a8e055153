"""The teacher's screen in a school, and in one with ten times the records.

The teacher's own class keeps its thirty students and three open reports, since the screen shows those.
Either the school has ten times the classes, or every student has ten times the history.
"""

import argparse
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from datetime import timedelta
from pathlib import Path
from statistics import median

from fastapi.testclient import TestClient

from app.site import create_app
from privacy.access.viewer import OPERATOR, Role, Viewer
from privacy.clock import utc_now
from privacy.consent.history import NOTICE
from privacy.consent.policy import DataKind
from privacy.progress import Progress
from privacy.school import School

CLASS_SIZE, OPEN_REPORTS, MESSAGES_A_LESSON = 30, 3, 10
SCHOOLS = {"As it starts": (2, 2), "Ten times the classes": (20, 2), "Ten times the history": (2, 20)}


def populate(school: School, classes: int, lessons: int) -> Viewer:
    """Returns the teacher of the first class."""
    records, teachers = school.for_viewer(OPERATOR), []
    policy = school.policy()
    without_asking = policy.terms[
        DataKind.EXPLANATIONS
    ]  # so that transcripts are kept, with no parents to make
    with school.store.database.writing() as connection:
        kept = dict.fromkeys((DataKind.TEXT, DataKind.COMMUNICATION), without_asking)
        long_ago = utc_now() - timedelta(days=lessons) - NOTICE
        school.store.publish(connection, policy.revised(kept), "Keep transcripts.", long_ago)
    for number in range(classes):
        teacher = Viewer(records.people.add_staff(Role.TEACHER, f"Teacher {number}").id, Role.TEACHER)
        class_id = school.for_viewer(teacher).classes.create(f"Class {number}")
        students = [school.new_guest(f"Student {place}") for place in range(CLASS_SIZE)]
        for student in students:
            records.classes.enrol(class_id, student.id)
        for days_ago in range(lessons, 0, -1):
            _close_reports(school, teacher)
            for student in students:
                _have_lesson(school, student, days_ago, is_upset=student in students[:OPEN_REPORTS])
        teachers.append(teacher)
    return teachers[0]


def _close_reports(school: School, teacher: Viewer) -> None:
    records = school.for_viewer(teacher)
    for report in records.reports.open():
        records.reports.acknowledge(report.id)
    records.classes.register(records.classes.all()[0].id)  # which lengthens the access log


def _have_lesson(school: School, student: Viewer, days_ago: int, is_upset: bool) -> None:
    with school.transaction(student, utc_now() - timedelta(days=days_ago)) as transaction:
        transaction.save_lesson(None, Progress("The white cross", None, {"Flipped edge": 0.5}))
        transaction.record_game(
            str(days_ago), transaction.now, transaction.now + timedelta(minutes=3), won=True
        )
        for _ in range(1 if is_upset else MESSAGES_A_LESSON):
            transaction.record_exchange("What now?", "Find the white and red edge.", "hint", None)
        if is_upset:
            transaction.report_distress("Nobody will sit with me.", urgent=False, about_adult=False)


def screen_timer(school: School, teacher: Viewer) -> Callable[[], float]:
    headers = {"Authorization": f"Bearer {school.sessions.start(teacher)}"}
    client = TestClient(create_app(school, chores=False), headers=headers)

    def milliseconds() -> float:
        began = time.process_time()
        page = client.get("/classes").raise_for_status()
        taken = 1000 * (time.process_time() - began)
        assert f"Student {CLASS_SIZE - 1}" in page.text
        return taken

    return milliseconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--loads", type=int, default=60, help="of each school's screen")
    loads = parser.parse_args().loads
    with tempfile.TemporaryDirectory() as folder, ExitStack() as schools:
        timers = []
        for name, size in SCHOOLS.items():
            home = Path(folder) / name
            school = schools.enter_context(closing(School.open(home, f"sqlite:///{home}/school.db")))
            timers.append(screen_timer(school, populate(school, *size)))
        # The schools take turns, so that a change in the machine's load falls on all alike.
        medians = list(map(median, zip(*([timer() for timer in timers] for _ in range(loads)), strict=True)))
    print("| School | Students | Lessons each | Median CPU ms | Ratio |\n|---|---|---|---|---|")
    for (name, (classes, lessons)), taken in zip(SCHOOLS.items(), medians, strict=True):
        print(f"| {name} | {classes * CLASS_SIZE} | {lessons} | {taken:.1f} | {taken / medians[0]:.2f} |")


if __name__ == "__main__":
    main()
