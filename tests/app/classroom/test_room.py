"""A teacher runs a lesson, and students talk to the real tutor."""

import re
from datetime import timedelta

import pytest
from sqlalchemy import func, select

from privacy.classroom.controls import HAND_STAYS_UP, LONGEST_PAUSE
from privacy.clock import utc_now
from privacy.storage.schema import access_log, sessions
from solver.formats.entry import read_cube

SCRAMBLE = "R U F' D2 L"
CLASS_CUBE = read_cube(SCRAMBLE).cube.stickers
SAD = "i feel so sad and lonely all the time"


@pytest.fixture
def watch(school, cast):
    return lambda later=timedelta(): school.for_viewer(cast.teacher).rooms.watch(
        cast.class_id, utc_now() + later
    )


def names(standings):
    return [each.student.name.split()[0] for each in standings]


@pytest.mark.parametrize(
    "first",
    [
        lambda ada: ada.open(),
        lambda ada: ada.turn("R"),
        lambda ada: ada.press("undo"),
        lambda ada: ada.press("scramble"),
        lambda ada: ada.say("New cube"),
        lambda ada: ada.say("undo"),
        lambda ada: ada.say("hint"),
    ],
)
def test_the_class_cube_arrives_whatever_a_student_does_next(teacher, ada, first):
    ada.turn("U")
    teacher.sets("cube", cube=SCRAMBLE)
    assert first(ada)["cube"] == CLASS_CUBE


def test_the_class_cube_is_not_used_up_and_is_only_for_the_class(teacher, ada, cal):
    teacher.sets("cube", cube=SCRAMBLE)
    ada.open()
    left = ada.say("New cube")
    assert left["cube"] != CLASS_CUBE and "Class cube" in left["text"]
    assert ada.say("Class cube")["cube"] == CLASS_CUBE
    assert cal.open()["cube"] != CLASS_CUBE


def test_a_sent_lesson_starts_for_all_but_those_who_are_on_it(teacher, ada, ben, watch):
    before = ada.say("lesson 4", "R")["cube"]
    teacher.sets("lesson", lesson="4")
    assert ada.open()["cube"] == before
    assert ben.open()["course"]["lesson"] == 4
    assert {stage: names(who) for stage, who in watch().stages.items()} == {
        "Lesson 4: The daisy route": ["Ada", "Ben"]
    }


def test_a_pause_stops_the_cube_until_it_is_lifted_or_forgotten(school, cast, teacher, ada, cal, watch):
    cube = ada.open()["cube"]
    teacher.sets("pause", paused="yes")
    for reply in (ada.turn("R"), ada.say("R"), ada.say("show me"), ada.press("scramble"), ada.open()):
        assert (reply["cube"], reply["closed"]["reason"]) == (cube, "class_paused")
    assert cal.open()["closed"] is None
    assert watch().paused_until and not watch(LONGEST_PAUSE).paused_until
    teacher.sets("pause")
    assert ada.turn("R")["cube"] != cube


@pytest.mark.parametrize("messages", [[SAD], ["I want to talk to a person", "Tell my teacher"]])
def test_a_paused_student_still_reaches_an_adult(school, cast, teacher, ada, messages):
    teacher.sets("pause", paused="yes")
    assert ada.say(*messages)["reported"]
    assert len(school.for_viewer(cast.teacher).reports.open()) == 1


def test_the_projector_shows_no_name_and_is_the_same_after_a_report(cast, teacher, ada, ben):
    def projected():
        return re.sub("[0-9a-f]{64}", "", teacher.sees("projector"))

    ada.say("lesson 4")
    ben.say("lesson 4", "Hand up")
    before = projected()
    assert "daisy" in before and not re.search(f"Ada|Ben|{cast.ada.id}|{cast.ben.id}", before)
    assert ada.say(SAD)["reported"] and ben.say("I want to talk to a person", "yes")["reported"]
    assert projected() == before


@pytest.mark.parametrize("words", ["solve it", "shortest way", "make the white cross for me"])
def test_with_full_solutions_off_one_piece_is_still_shown(teacher, ada, words):
    cube = ada.open()["cube"]
    teacher.sets("solutions")
    refused = ada.say(words)
    assert "solutions off" in refused["text"] and refused["cube"] == cube and not refused["playback"]
    assert ada.say("Show me")["moves"]
    teacher.sets("solutions", allowed="yes")
    assert ada.say("solve it")["at_goal"]


def test_hands_are_listed_in_order_make_no_report_and_go_down(school, cast, teacher, ada, ben, watch):
    ben("PUT", "/api/v1/classroom/hand", json={"up": True})
    ada.say("Hand up")
    assert names(watch().hands) == ["Ben", "Ada"] and not watch(HAND_STAYS_UP).hands
    assert school.for_viewer(cast.teacher).reports.open() == []
    teacher.sets("hands", student_id=cast.ben.id)
    assert names(watch().hands) == ["Ada"]
    assert ben("GET", "/api/v1/classroom").json()["hand_up"] is False


def test_the_commonest_mistake_is_that_of_most_students_just_now(teacher, ada, ben, watch):
    for student in (ada, ben):
        student.say("lesson 2")
        student.turn("F'")
    assert watch().commonest_mistake == ("wrong_direction", 2)
    assert "turned the wrong way" in teacher.sees("live")
    assert watch(timedelta(minutes=6)).commonest_mistake is None


def test_open_screens_keep_no_session_alive_and_log_each_student_once(school, teacher, ada):
    def read(query):
        with school.store.database.reading() as connection:
            return connection.scalars(query).all()

    ada.open()
    teacher.sees("live")
    with school.store.database.writing() as connection:
        connection.execute(sessions.update().values(seen_at=utc_now() - timedelta(minutes=2)))
    queries = select(sessions.c.seen_at), select(func.count()).select_from(access_log)
    before = list(map(read, queries))
    for _ in range(5):
        assert "Ada" in teacher.sees("live") and "Hands up" in teacher.sees("projector/live")
        assert ada("GET", "/api/v1/classroom").json()["in_a_class"]
    assert list(map(read, queries)) == before and before[1] >= [2]
