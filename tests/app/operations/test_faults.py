"""Each fault gives a clear message and is recovered from, and no acknowledged turn is lost or doubled."""

import resource
from datetime import timedelta

import httpx
import pytest

from privacy.clock import utc_now
from privacy.safeguarding.notices import deliver
from privacy.settings import HELPLINE
from tests.servers import wait_until

on_postgres = pytest.mark.parametrize("home", ["postgresql"], indirect=True)
on_sqlite = pytest.mark.parametrize("home", ["sqlite"], indirect=True)


def assert_says_not_saved(response):
    assert (response.status_code, response.headers["Retry-After"]) == (503, "5")
    assert "not saved" in response.json()["detail"]
    assert response.json()["helpline"] == HELPLINE


def test_a_worker_killed_mid_turn_leaves_nothing_and_frees_the_student(redis, start, ada, hold):
    doomed, other = start(), start()
    assert doomed.say(ada.token, "rude one").json()["strikes"] == 1
    cut_short = hold.turn(doomed, ada.token, "rude two, hold", "key")
    doomed.kill()
    assert isinstance(cut_short.exception(), httpx.TransportError)
    assert ada.said() == ["rude one"]
    hold.release()
    assert other.say(ada.token, "rude two, hold", "key").json()["strikes"] == 2
    assert ada.said() == ["rude one", "rude two, hold"]


def test_a_report_stored_by_a_worker_that_died_before_answering_is_not_doubled(start, ada):
    with pytest.raises(httpx.TransportError):
        start(MORTAL="yes").say(ada.token, "sad enough to die", "key")
    assert start().say(ada.token, "sad enough to die", "key").json()["reported"]
    assert ada.reported() == [["sad enough to die"]]


@on_postgres
def test_the_database_crashing_mid_turn_keeps_its_disclosure_and_says_so(postgres, start, ada, hold):
    worker = start()
    assert worker.say(ada.token, "rude one").json()["strikes"] == 1
    cut_short = hold.turn(worker, ada.token, "sad so hold", "key")
    with postgres.down():
        assert_says_not_saved(worker.say(ada.token, "hello"))
        assert worker.client.get("/healthz").status_code == 503
    # The database is back, but this turn's lock went with the crash, so it must not commit.
    hold.release()
    assert_says_not_saved(cut_short.result())
    disclosure = [["rude one", "sad so hold"]]  # distress sets the strike aside, and takes its line
    wait_until(lambda: ada.reported() == disclosure)
    retried = worker.say(ada.token, "sad so hold", "key").json()
    assert (retried["reported"], retried["strikes"]) == (True, 0)
    assert ada.reported() == disclosure


@on_postgres
def test_with_no_database_an_adult_is_told_and_the_disclosure_is_filed_on_recovery(
    school, cast, postgres, mail, start, ada
):
    mail.start()
    worker, said = start(), ["I want to kill myself", "it is because of my stepdad"]
    assert worker.say(ada.token, "hello").status_code == 200
    with postgres.down():
        assert "kept" not in worker.say(ada.token, "what is the next move").json()
        assert "kept" not in worker.say("not-a-token", said[0]).json()
        for text in (said[0], *said):
            refusal = worker.say(ada.token, text, f"key for {text}")
            assert_says_not_saved(refusal)
            assert refusal.json()["kept"]
        assert mail.arrived.wait(30)
        assert mail.to() == ["contact@school.test"]
        assert "Ada" not in mail.received[0].as_string()
        worker.kill()
    start()
    reports = school.for_viewer(cast.contact).reports
    wait_until(
        lambda: [[line.text for line in each.messages] for each in reports.open()] == [["hello", *said]]
    )
    assert [(each.urgent, each.about_adult) for each in reports.open()] == [(True, True)]
    wait_until(lambda: "/reports/" in mail.received[-1].as_string())


@on_postgres
def test_lessons_go_on_without_redis_and_each_strike_still_counts_once(redis, start, ada, meanwhile):
    workers = start(), start()
    assert workers[0].say(ada.token, "rude 0").json()["strikes"] == 1
    with redis.down():
        answers = [meanwhile(workers[each % 2].say, ada.token, f"rude {each}") for each in range(1, 7)]
        assert sorted(answer.result().json()["strikes"] for answer in answers) == [2, 3, 4, 5, 6, 7]
        assert workers[1].say(ada.token, "sad today").json()["reported"]
    assert "Redis cannot be used" in workers[0].log.read_text()

    def is_back():
        workers[0].post(ada.token, "lesson/undo", None).raise_for_status()
        return "Redis is back" in workers[0].log.read_text()

    wait_until(is_back)


@on_sqlite
def test_a_report_waits_out_a_stopped_mail_server_and_is_mailed_once(school, cast, mail, start, ada):
    worker = start()
    assert worker.say(ada.token, "sad today").json()["reported"]
    wait_until(lambda: "did not take" in str(school.for_viewer(cast.admin).administration.readiness()))
    assert ada.reported() == [["sad today"]]
    worker.kill()
    mail.start()
    assert [deliver(school.store, utc_now() + timedelta(hours=hours)) for hours in (1, 2)] == [1, 0]
    assert mail.to() == ["teacher@school.test"]


@on_sqlite
@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="only Linux can limit a running process")
def test_a_full_disk_refuses_turns_clearly_until_there_is_room(school, start, ada):
    worker, acknowledged = start(), []
    worker.limit_files_to((school.home / "school.db-wal").stat().st_size + 200_000)
    for number in range(200):
        if not (answer := worker.say(ada.token, f"message {number}")).is_success:
            break
        acknowledged.append(f"message {number}")
    assert_says_not_saved(answer)
    assert_says_not_saved(worker.say(ada.token, "sad today", "key"))
    assert "The database cannot be used" in worker.log.read_text()
    assert worker.client.get("/healthz").status_code == 503
    worker.limit_files_to(resource.RLIM_INFINITY)
    assert worker.say(ada.token, "sad today", "key").json()["reported"]
    assert ada.said() == acknowledged != []
    assert ada.reported() == [["sad today"]]
