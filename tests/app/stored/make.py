"""Stores an invented school in today's formats. Run it after adding a migration or a lesson format."""

import shutil
import sqlite3
import tempfile
from contextlib import closing
from dataclasses import replace
from datetime import datetime, timezone
from pathlib import Path

from alembic.script import ScriptDirectory

from actions.open_lesson import OpenLesson
from privacy import migrations
from privacy.access.viewer import OPERATOR, Role, Viewer
from privacy.consent.policy import DataKind
from privacy.school import School
from solver.formats.entry import read_cube
from solver.patterns.precondition import Situation
from solver.puzzle.moves import moves_named
from tutor.conversation import make_moves
from tutor.state import stored
from tutor.state.commands import Command
from tutor.state.lesson import Asked, Draft, Question, Reply, Style, Subject, Wording, first_lesson

HERE = Path(__file__).parent
WHEN = datetime(2026, 1, 12, 9, tzinfo=timezone.utc)
SCRAMBLE, MOVES = "R U F' D2 L B' R2 D F L'", "D R'"
PASSWORD = "an invented password"


def todays_folder():
    schema = ScriptDirectory(Path(migrations.__file__).parent).get_current_head()
    return HERE / f"schema-{schema}-lesson-{stored.FORMAT}"


def full_lesson():
    """One in which every optional part is present."""
    lesson = make_moves(first_lesson(1, read_cube(SCRAMBLE).cube), moves_named(MOVES)).lesson
    macro = replace(lesson.library.macros[0], name="Ada's trick")
    return replace(
        lesson,
        question=Question(
            Asked.OFFER,
            offers=(Command("drill", number=4),),
            beneath=Question(Asked.STEP, ("yes",), moves_named("R")),
        ),
        style=Style(Wording.SIMPLE, one_turn=True, real_cube=True),
        memory=replace(lesson.memory, explained_by="locate", request=Command("locate", edge="G")),
        algorithms=(macro,),
        draft=Draft(moves_named("F2"), macro.precondition[0], (Situation("DF", frozenset("R")),)),
        put_aside=lesson.game.start,
        subject=Subject(moves_named("R"), "G"),
    )


def populate(school):
    records = school.for_viewer(OPERATOR)
    teacher = Viewer(records.people.add_staff(Role.TEACHER, "Ms Okafor").id, Role.TEACHER)
    card = records.people.add_student(school.for_viewer(teacher).classes.create("7A"), "Ada")
    ada = Viewer(card.id, card.role)
    parent = Viewer(records.people.add_parent(ada.id, "Pat").id, Role.PARENT)
    school.for_viewer(parent).consents.answer(ada.id, DataKind.TEXT, True)
    school.for_viewer(ada).account.change_password(card.password, PASSWORD)
    with school.transaction(ada, WHEN) as transaction:
        OpenLesson(transaction).keep(Reply(full_lesson()))
        transaction.add_strike("You are useless.")
        transaction.record_exchange("You are useless.", "Please be kind.", "abuse", "abuse")
    with school.transaction(ada, WHEN) as transaction:
        transaction.report_distress("Nobody will sit with me.", urgent=False, about_adult=False)
    with school.transaction(ada, WHEN) as transaction:
        transaction.add_note("That was a mistake.")
        transaction.record_exchange("That was a mistake.", "I have added that.", "note", None)
    records.people.set_webhook(
        teacher.id, url="https://chat.school.test/hook", site_url="https://school.test"
    )


def main():
    folder = todays_folder()
    folder.mkdir()  # It fails if this format is stored already, since that must never be made again.
    with tempfile.TemporaryDirectory() as home:
        with closing(School.open(Path(home), f"sqlite:///{home}/school.db")) as school:
            populate(school)
            shutil.copy(school.store.keyring.path, folder)
        with closing(sqlite3.connect(f"{home}/school.db")) as database:
            database.execute("VACUUM INTO ?", [str(folder / "school.db")])


if __name__ == "__main__":
    main()
