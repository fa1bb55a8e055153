"""The teacher's screen and a student's, side by side in a browser."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from app.site import create_app
from tests.app.lesson_page.pupil import LAPTOP, PHONE, Pupil, violations


@pytest.fixture
def url(serve, school, chat):
    with serve(create_app(school, lambda _: chat, chores=False)) as url:
        yield url


@pytest.fixture
def pupil(page, url, cast):
    page.emulate_media(reduced_motion="reduce")
    pupil = Pupil(page)
    pupil.resize(PHONE)
    pupil.sign_in(url, cast.cards["ada"])
    return pupil


@pytest.fixture
def screen(browser, url, school, cast):
    with closing(browser.new_context(viewport={"width": LAPTOP[0], "height": LAPTOP[1]})) as context:
        context.add_cookies(
            [{"name": "cubetutor_session", "value": school.sessions.start(cast.teacher), "url": url}]
        )
        screen = context.new_page()
        screen.goto(f"{url}/classes/{cast.class_id}")
        yield screen


def test_each_screen_follows_the_other_with_no_reload(pupil, screen):
    screen.get_by_text("Send a lesson or a cube").click()
    screen.get_by_label("Lesson", exact=True).select_option("2")
    screen.get_by_role("button", name="Send the lesson").click()
    expect(pupil["#where"]).to_have_text("2. Turns")

    pupil.press("Hand up")
    pupil.turn("F' F' F' F'")
    expect(screen.locator("#hands")).to_contain_text("Ada")
    expect(screen.locator("#stuck")).to_contain_text("Ada")
    expect(screen.locator("#mistake")).to_contain_text("turned the wrong way")
    assert violations(screen) == []
    screen.get_by_role("button", name="Hand down").click()
    expect(pupil["#hand"]).to_have_attribute("aria-pressed", "false")

    screen.get_by_role("button", name="Pause every screen").click()
    expect(pupil["#closed"]).to_be_visible()
    expect(pupil["#stage"]).to_be_hidden()
    assert violations(pupil.page) == []
    pupil.press("Get help from an adult")
    pupil.press("Tell my teacher")
    expect(screen.locator("#new-reports")).to_be_visible()
    screen.get_by_role("button", name="Let them go on").click()
    expect(pupil["#closed"]).to_be_hidden()


@pytest.mark.parametrize("path", ["/classes/{}/projector", "/classes/{}/assignments", "/plans"])
def test_the_other_pages_are_accessible(screen, url, cast, path):
    screen.goto(url + path.format(cast.class_id))
    assert violations(screen) == []
