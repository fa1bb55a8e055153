"""Past a limit the answer comes at once, says when to try again, and carries the helpline."""

import asyncio
from concurrent.futures import as_completed
from itertools import islice

import pytest

from app.cli import main
from app.serving.rates import Rate
from app.serving.shared_state import SharedState
from app.web.problems import Problem
from privacy.settings import HELPLINE
from tests.servers import wait_until

pytestmark = pytest.mark.parametrize("home", ["sqlite"], indirect=True)


def assert_told_to_wait(response, status):
    assert (response.status_code, response.json()["helpline"]) == (status, HELPLINE)
    assert 1 <= int(response.headers["Retry-After"]) <= 60


def first_refusal(send):
    """A new minute may begin part-way, and with it a new count."""
    return next(answer for answer in (send() for _ in range(10)) if answer.is_error)


def test_a_student_who_sends_too_fast_waits_and_their_classmate_does_not(school, cast, start, ada):
    worker = start(CUBETUTOR_TURNS_A_MINUTE="3")
    assert_told_to_wait(first_refusal(lambda: worker.say(ada.token, "hello")), 429)
    assert worker.say(school.sessions.start(cast.ben), "sad today").json()["reported"]


def test_too_many_sign_ups_from_an_address_do_not_stop_signing_in(cast, start):
    client, card = start(CUBETUTOR_SIGN_UPS_A_MINUTE="3").client, cast.cards["ada"]
    assert_told_to_wait(first_refusal(lambda: client.post("/api/v1/guests", json={"nickname": "Zed"})), 429)
    signed_in = client.post("/api/v1/session", json={"username": card.username, "password": card.password})
    assert signed_in.status_code == 200


def test_a_full_queue_refuses_at_once_while_moves_and_pages_go_on(school, start, ada, hold, meanwhile):
    worker = start(CUBETUTOR_MESSAGE_THREADS="1", CUBETUTOR_WAITING_MESSAGES="2")
    tokens = [school.sessions.start(school.new_guest("Zed")) for _ in range(6)]
    hold.turn(worker, ada.token, "hold on")
    answers = [meanwhile(worker.say, token, "hello") for token in tokens[1:]]
    for refused in islice(as_completed(answers), 3):
        assert_told_to_wait(refused.result(), 503)
    assert worker.post(tokens[0], "lesson/moves", {"moves": ["R"]}).status_code == 200
    assert worker.client.get("/").status_code == 200
    hold.release()
    assert sorted(answer.result().status_code for answer in answers) == [200, 200, 503, 503, 503]


def test_one_students_flood_takes_one_thread(school, cast, start, ada, hold, meanwhile):
    worker = start(CUBETUTOR_MESSAGE_THREADS="2", CUBETUTOR_WAITING_FOR_ONE_STUDENT="3")
    hold.turn(worker, ada.token, "hold on")
    flood = [meanwhile(worker.say, ada.token, "hello") for _ in range(5)]
    for refused in islice(as_completed(flood), 2):
        assert_told_to_wait(refused.result(), 429)
    assert worker.say(school.sessions.start(cast.ben), "sad today").json()["reported"]
    hold.release()
    assert sorted(answer.result().status_code for answer in flood) == [200, 200, 200, 429, 429]


def test_a_crowd_on_other_routes_is_refused_and_a_message_still_gets_through(
    school, cast, start, ada, hold, meanwhile
):
    worker = start(CUBETUTOR_OTHER_REQUESTS="1")
    hold.turn(worker, ada.token, "hold on")
    as_ada = {"Authorization": f"Bearer {ada.token}"}
    # With no body, since a request is not counted while one arrives.
    waits = [meanwhile(worker.client.get, "/api/v1/times", headers=as_ada) for _ in range(2)]
    assert_told_to_wait(next(as_completed(waits)).result(), 503)
    page = worker.client.get("/")
    assert (page.status_code, page.headers["Retry-After"]) == (503, "2")
    assert "findahelpline.com" in page.text
    assert worker.say(school.sessions.start(cast.ben), "sad today").json()["reported"]
    hold.release()
    wait_until(lambda: worker.client.get("/").status_code == 200)


def test_a_message_past_the_stated_length_is_refused_with_the_helpline(start, ada):
    worker = start()
    assert worker.say(ada.token, "a" * 50_000).status_code == 200
    refused = worker.say(ada.token, "a" * 50_001)
    assert (refused.status_code, refused.json()["helpline"]) == (413, HELPLINE)
    assert "50,000 characters" in refused.json()["detail"]


def test_moves_do_not_spend_the_allowance_for_messages(start, ada):
    worker = start(CUBETUTOR_TURNS_A_MINUTE="3")
    assert_told_to_wait(first_refusal(lambda: worker.post(ada.token, "lesson/moves", {"moves": ["R"]})), 429)
    assert worker.say(ada.token, "sad today").json()["reported"]


def test_distress_in_an_oversize_message_gets_through(start, ada):
    worker, cry = start(CUBETUTOR_MESSAGE_CHARACTERS="2000"), " I want to kill myself. "
    padding = "turn the top face. "
    at_the_end, in_too_large_a_body = f"sad {padding * 200}{cry}", f"sad {cry}{padding * 20_000}"
    for text in (at_the_end, in_too_large_a_body):
        assert worker.say(ada.token, text).json()["reported"]
    (lines,) = ada.reported()
    assert [cry in line and len(line) <= 2000 for line in lines] == [True, True]
    refused = worker.say(ada.token, padding * 20_000)
    assert (refused.status_code, refused.json()["helpline"]) == (413, HELPLINE)


def test_a_key_is_refused_with_any_request_but_its_own(start, ada):
    worker = start()
    first = worker.say(ada.token, "hello", "one").json()
    worker.post(ada.token, "lesson/moves", {"moves": ["R"]}, "two").raise_for_status()
    for refused in (
        worker.say(ada.token, "sad today", "one"),
        worker.say(ada.token, "sad today", "two"),
        worker.post(ada.token, "lesson/moves", {"moves": ["U"]}, "two"),
    ):
        assert (refused.status_code, refused.json()["helpline"]) == (422, HELPLINE)
    assert worker.say(ada.token, "hello", "one").json() == first


def test_a_count_starts_again_when_retry_after_says(home):
    now = 600 + 45
    rate = Rate(1, "Too fast.", SharedState(None), lambda: now)
    asyncio.run(rate.spend("Ada"))
    with pytest.raises(Problem) as refusal:
        asyncio.run(rate.spend("Ada"))
    assert refusal.value.headers == {"Retry-After": "15"}
    now += 15
    asyncio.run(rate.spend("Ada"))


@pytest.mark.parametrize("name", ["TURNS_A_MINUTE", "REDIS_URL", "LOG_LEVEL"])
def test_a_bad_setting_stops_the_server_and_is_named(home, monkeypatch, capsys, name):
    monkeypatch.setenv(f"CUBETUTOR_{name}", "lots")
    assert main(["serve", "--port", "0"]) == 1
    assert f"CUBETUTOR_{name}" in capsys.readouterr().err


@pytest.mark.parametrize(
    "slow",
    ["rude claim, hold on", f"rude hold {'😀' * 30}", f"rude hold {'and on ' * 900}"],
    ids=["claim", "emoji", "pages"],
)
def test_slow_work_holds_up_no_short_message_and_is_done_once(school, cast, start, ada, hold, slow):
    worker = start(CUBETUTOR_MESSAGE_THREADS="1")
    held = hold.turn(worker, ada.token, slow)
    assert worker.say(school.sessions.start(cast.ben), "sad today").json()["reported"]
    hold.release()
    assert (held.result().json()["strikes"], len(ada.said())) == (1, 1)


def test_a_turn_past_its_deadline_is_refused_and_distress_in_it_is_kept(school, cast, start, ada, hold):
    worker = start(CUBETUTOR_MESSAGE_THREADS="1", CUBETUTOR_SECONDS_FOR_A_TURN="1")
    hold.turn(worker, school.sessions.start(cast.ben), "hold on")
    assert_told_to_wait(worker.say(ada.token, "hello"), 503)
    assert worker.say(ada.token, "i feel so sad and lonely all the time").json()["kept"]
    wait_until(lambda: ada.reported() == [["i feel so sad and lonely all the time"]])
