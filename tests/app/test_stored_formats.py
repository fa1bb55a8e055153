"""A school stored by any release still opens. The key beside each stored school guards only invented data."""

import shutil
from contextlib import closing

import pytest

from actions.open_lesson import OpenLesson
from app.turn.cube import turn_cube
from privacy.access.viewer import OPERATOR, Role, Viewer
from privacy.school import School
from solver.formats.entry import read_cube
from solver.puzzle.moves import moves_named
from tests.app.stored.make import HERE, MOVES, PASSWORD, SCRAMBLE, WHEN, todays_folder


def test_todays_formats_are_stored():
    assert todays_folder().is_dir(), "Run: python -m tests.app.stored.make"


@pytest.mark.parametrize("folder", sorted(HERE.glob("schema-*")), ids=lambda folder: folder.name)
def test_a_student_carries_on_from_a_stored_school(folder, tmp_path):
    with closing(School.open(shutil.copytree(folder, tmp_path / "school"))) as school:
        records = school.for_viewer(OPERATOR)
        (standing,) = records.classes.register(records.classes.all()[0].id).standings
        ada = school.sessions.authenticate(standing.student.username, PASSWORD)
        with school.transaction(ada, WHEN) as transaction:
            lesson = OpenLesson(transaction).lesson
            assert (transaction.nickname, transaction.last_strike_text) == ("Ada", "You are useless.")
        assert lesson.cube == read_cube(f"{SCRAMBLE} {MOVES}").cube
        assert lesson.game.moves == moves_named(MOVES)
        assert [algorithm.name for algorithm in lesson.algorithms] == ["Ada's trick"]
        assert lesson.draft.moves == moves_named("F2")
        turned = turn_cube(school, ada, moves_named("U"), lesson.cube.stickers)
        assert turned["cube"] == read_cube(f"{SCRAMBLE} {MOVES} U").cube.stickers
        (sitting,) = school.for_viewer(ada).rights.export(ada.id)["conversations"]
        assert [exchange["text"] for exchange in sitting["exchanges"]] == ["You are useless."]
        (teacher_id,) = records.classes.register(records.classes.all()[0].id).teachers
        (report,) = school.for_viewer(Viewer(teacher_id, Role.TEACHER)).reports.open()
        assert [line.text for line in report.messages if line.flagged] == ["Nobody will sit with me."]
