import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from sqlalchemy import event

from privacy.clock import utc_now
from privacy.consent.retention import purge
from privacy.errors import KeyReused, NotFound
from privacy.progress import Progress
from privacy.safeguarding import filing

COUNT_TO_TEN = """
import pathlib, sys
from privacy.progress import Progress
from privacy.school import School
school = School.open(pathlib.Path(sys.argv[1]))
student = school.student_viewer(sys.argv[2]) if sys.argv[2] else school.new_guest("Early")
for _ in range(10):
    with school.transaction(student) as transaction:
        transaction.save_lesson({"count": (transaction.lesson or {"count": 0})["count"] + 1}, Progress())
"""


def run_together(home, student_id):
    workers = [subprocess.Popen([sys.executable, "-c", COUNT_TO_TEN, home, student_id]) for _ in range(3)]
    assert [worker.wait() for worker in workers] == [0, 0, 0]


def test_several_processes_can_found_one_school_at_once(home):
    run_together(home, "")


def test_one_students_turns_take_turns_across_processes(school):
    student = school.new_guest("Zed")
    run_together(school.home, student.id)
    with school.transaction(student) as transaction:
        assert transaction.lesson == {"count": 30}


def test_simultaneous_strikes_are_each_counted_once(school):
    student = school.new_guest("Zed")

    def strike(_):
        with school.transaction(student) as transaction:
            return transaction.add_strike("rude")

    with ThreadPoolExecutor(8) as pool:
        assert sorted(pool.map(strike, range(8))) == list(range(1, 9))


def test_a_strike_is_not_stored_if_its_report_cannot_be(school, cast, turn, monkeypatch):
    turn(cast.ada, "one", strike=True)
    turn(cast.ada, "two", strike=True)
    monkeypatch.setattr(filing, "notify", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        turn(cast.ada, "three", strike=True)
    with school.transaction(cast.ada) as transaction:
        assert (transaction.strikes, transaction.last_strike_text) == (2, "two")
    assert school.for_viewer(cast.teacher).reports.open() == []


def test_a_turn_that_fails_stores_nothing(school):
    student = school.new_guest("Zed")
    with pytest.raises(KeyError), school.transaction(student, idempotency_key="k") as transaction:
        transaction.save_lesson({"cube": "x"}, Progress())
        transaction.answer({"text": "done"})
        raise KeyError
    with school.transaction(student, idempotency_key="k") as transaction:
        assert (transaction.lesson, transaction.replay) == (None, None)


def test_an_answer_is_replayed_only_to_its_student_and_key(school, cast):
    with school.transaction(cast.ada, idempotency_key="k") as transaction:
        transaction.answer({"text": "done"})
    for student, key, expected in [
        (cast.ada, "k", {"text": "done"}),
        (cast.ada, "j", None),
        (cast.ben, "k", None),
    ]:
        with school.transaction(student, idempotency_key=key) as transaction:
            assert transaction.replay == expected


def test_strikes_last_as_long_as_the_admin_says(school, cast, turn):
    school.for_viewer(cast.admin).administration.change_settings(strike_hours=2)
    turn(cast.ada, "rude", strike=True)
    for hours, expected in [(1.9, 1), (2.1, 0)]:
        with school.transaction(cast.ada, utc_now() + timedelta(hours=hours)) as transaction:
            assert transaction.strikes == expected


def test_a_game_recorded_twice_counts_once_and_only_wins_are_timed(school):
    student, start = school.new_guest("Zed"), utc_now()
    with school.transaction(student) as transaction:
        transaction.record_game("a", start)
        transaction.record_game("b", start, start + timedelta(seconds=900))
    with school.transaction(student) as transaction:
        transaction.record_game("a", start, start + timedelta(seconds=60), won=True)
        transaction.record_game("c", start, start + timedelta(seconds=30), won=True)
        buffered = transaction.summary()
    assert (buffered.games_played, buffered.games_won, buffered.average_seconds, buffered.score) == (
        3,
        2,
        45,
        20,
    )
    assert school.for_viewer(student).students.summary(student.id) == buffered


def test_the_class_cube_reaches_that_class_only(school, cast):
    school.for_viewer(cast.teacher).classes.set_cube(cast.class_id, "W" * 54)
    with school.transaction(cast.ada) as transaction, school.transaction(cast.cal) as other:
        assert (transaction.class_cube.text, other.class_cube) == ("W" * 54, None)


def test_an_adult_has_no_desk(school, cast):
    with pytest.raises(NotFound), school.transaction(cast.admin):
        pass
    with pytest.raises(NotFound):
        school.student_viewer(cast.teacher.id)


def test_a_turn_asks_no_more_of_the_database_as_history_grows(school, cast, consenting, turn):
    statements, counts = [], []
    with school.store.database.reading() as connection:  # the one used last, and so the one used next
        if school.store.database.is_sqlite:
            connection.connection.set_trace_callback(statements.append)
        else:
            event.listen(connection.engine, "before_cursor_execute", lambda *call: statements.append(call[2]))
    for _ in range(20):
        statements.clear()
        turn(cast.ada, "what next?")
        counts.append(len(statements))
    assert len(set(counts)) == 1
    assert 5 <= counts[0] <= 12


def test_a_reply_is_kept_for_ten_minutes_and_its_request_is_applied_once_for_a_day(school, cast):
    now = utc_now()
    for minutes in (25 * 60, 23 * 60, 11, 9):
        with school.transaction(cast.ada, now - timedelta(minutes=minutes), str(minutes)) as transaction:
            transaction.answer({"minutes": minutes})
    purge(school.store, now)

    def replay(student, minutes):
        with school.transaction(student, now, str(minutes)) as transaction:
            return transaction.replay

    assert replay(cast.ada, 9) == {"minutes": 9}
    for minutes in (11, 23 * 60):
        with pytest.raises(KeyReused, match="already carried out"):
            replay(cast.ada, minutes)
    assert replay(cast.ada, 25 * 60) is replay(cast.ben, 11) is None
