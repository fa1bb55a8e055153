"""A message is never lost, and never shown to the next student."""

import pytest
from playwright.sync_api import expect

from privacy.settings import HELPLINE
from tests.app.lesson_page.pupil import Pupil, violations

UNSENT = "my secret question"


@pytest.fixture
def lapsed(visitor, url, cast):
    """Ada, whose session ended before she sent her message."""
    visitor.page.clock.install()
    visitor.sign_in(url, cast.cards["ada"])
    visitor.page.context.clear_cookies()
    visitor["#message"].fill(UNSENT)
    visitor.page.keyboard.press("Enter")
    expect(visitor["#sign-in-again"]).to_be_visible()
    return visitor


def test_what_a_student_types_stays_text_and_is_kept_if_it_cannot_be_sent(pupil):
    pupil.say("<img src=x onerror=alert(1)>")
    expect(pupil["#log img"]).to_have_count(0)
    pupil.page.route("**/chat", lambda route: route.fulfill(status=503, json={"detail": "Busy."}), times=1)
    pupil.say("teach me")
    expect(pupil[".bubble.tutor"]).to_have_count(3)
    pupil.page.route("**/chat", lambda route: route.fulfill(status=500, json={"detail": "Broken."}), times=1)
    pupil.say("a hint please")
    expect(pupil["#trouble"]).to_contain_text("Broken")
    expect(pupil["#message"]).to_have_value("a hint please")


def test_an_unsent_message_is_hidden_and_comes_back_to_the_same_student(lapsed, cast):
    kept = lapsed.page.evaluate("JSON.stringify([localStorage, sessionStorage, history.state])")
    assert "secret" not in kept + lapsed.page.content() + lapsed["#message"].input_value()
    assert "Ada" not in lapsed.page.content()
    lapsed.give(cast.cards["ada"])
    expect(lapsed["#message"]).to_have_value(UNSENT)
    assert lapsed.say(UNSENT)


def test_it_is_dropped_when_someone_else_signs_in(lapsed, cast):
    lapsed.give(cast.cards["ben"])
    expect(lapsed["#log"]).to_contain_text("Hi Ben")
    expect(lapsed["#message"]).to_have_value("")


def test_it_is_dropped_after_half_an_hour(lapsed, url, cast):
    lapsed.page.clock.fast_forward("31:00")
    expect(lapsed.page).to_have_url(f"{url}/sign-in")
    lapsed.give(cast.cards["ada"])
    expect(lapsed["#log"]).to_contain_text("Ada")
    expect(lapsed["#message"]).to_have_value("")


def test_a_page_left_alone_signs_out_and_keeps_what_was_being_typed(visitor, url, cast):
    visitor.page.clock.install()
    visitor.sign_in(url, cast.cards["ada"])
    visitor["#message"].fill(UNSENT)
    visitor.page.clock.fast_forward(int(visitor["#sign-out"].get_attribute("data-idle-minutes")) * 61_000)
    expect(visitor["#sign-in-again"]).to_be_visible()
    assert visitor.page.request.get(f"{url}/api/v1/session").status == 401
    visitor.give(cast.cards["ada"])
    expect(visitor["#message"]).to_have_value(UNSENT)


def test_signing_out_clears_every_tab(visitor, url, cast):
    visitor.sign_in(url, cast.cards["ada"])
    visitor.say("what is a petal")
    record, other = (visitor.page.context.new_page() for _ in range(2))
    record.goto(f"{url}/my-data")
    other.goto(f"{url}/account")
    Pupil(other).button("Sign out").click()
    for page in (visitor.page, record):
        expect(page).to_have_url(f"{url}/sign-in")


def test_a_student_with_only_a_nickname_is_asked_before_they_lose_it(pupil):
    pupil.press("Sign out")
    assert violations(pupil.page) == []
    pupil.press("Stay")
    assert pupil.say("hint")
    pupil.press("Sign out")
    pupil.button("Sign out for good").click()
    expect(pupil.page.get_by_text("You are signed out.")).to_be_visible()


def test_a_message_does_not_wait_for_a_move_that_a_busy_server_keeps_refusing(pupil):
    busy = {"status": 503, "headers": {"Retry-After": "600"}, "json": {"detail": "Busy."}}
    pupil.page.route("**/lesson/moves", lambda route: route.fulfill(**busy))
    pupil.turn("R")
    assert "adult" in pupil.say("I want to talk to a person")


def test_turns_that_were_given_up_for_a_message_are_still_pointed_out_after_its_answer(pupil):
    busy = {"status": 503, "headers": {"Retry-After": "600"}, "json": {"detail": "Busy."}}
    pupil.page.route("**/lesson/moves", lambda route: route.fulfill(**busy))
    pupil.turn("R")
    pupil.say("what is an edge")
    expect(pupil["#prompt-label"]).to_contain_text("turns may be lost")
    pupil.reload()
    expect(pupil["#prompt-label"]).to_contain_text("turns may be lost")
    pupil.say("what is a corner")
    expect(pupil["#prompt-label"]).not_to_contain_text("lost")


def test_with_no_server_at_all_a_message_still_gets_the_helpline(pupil):
    pupil.page.route("**/chat", lambda route: route.abort())
    pupil["#message"].fill("i am scared to go home")
    pupil.page.keyboard.press("Enter")
    expect(pupil["#trouble"]).to_contain_text("may not have got through")
    expect(pupil["#trouble"]).to_contain_text(HELPLINE)
