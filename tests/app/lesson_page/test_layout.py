"""The page at each size and in each theme, and without a pointer."""

import re

import pytest
from playwright.sync_api import expect

from tests.app.lesson_page.pupil import KEYBOARD_OPEN, LAPTOP, PHONE, SMALL_PHONE, violations


@pytest.mark.parametrize("size", [LAPTOP, PHONE, SMALL_PHONE, KEYBOARD_OPEN], ids=str)
def test_cube_instruction_and_controls_are_in_view_together(pupil, size):
    pupil.resize(size)
    for text in ("lesson 1", "lesson 2", "lesson 4", "hint", "lesson 9", "teach me"):
        pupil.say(text)
        parts = ["#stage", "#instruction", "#choices button", "#message", "#get-help"]
        if text == "lesson 2" and size != KEYBOARD_OPEN:
            parts.append("#pad [data-move=B]")
        for part in parts:
            expect(pupil[part].first, f"{part} after {text}").to_be_in_viewport(ratio=0.98)
        assert pupil["#stage"].bounding_box()["height"] > size[1] / 4
        assert pupil.page.evaluate("document.documentElement.scrollWidth") <= size[0]


def test_the_whole_reply_to_distress_is_shown_on_a_phone(pupil):
    pupil.resize(SMALL_PHONE)
    pupil.say("i feel so sad and nobody likes me")
    expect(pupil[".bubble.latest"]).to_be_in_viewport(ratio=0.98)


def test_a_lesson_works_by_keyboard_and_words_alone_with_reduced_motion(visitor, url):
    visitor.resize((320, 640))
    visitor.arrive(url, skip_tour=False)
    for _ in range(30):
        if visitor.page.evaluate("document.activeElement.id") != "message":
            visitor.page.keyboard.press("Tab")
    expect(visitor["#message"]).to_be_focused()
    visitor.say("my scramble is R F")
    expect(visitor["#stage"]).to_have_accessible_description(re.compile("white-red edge is out of place"))
    for _ in range(4):
        if visitor.mode != "finished":
            visitor.say(re.search(r"\((\w['2]?)\)", visitor.say("I don't understand"))[1])
            assert visitor.page.evaluate("document.getAnimations().length") == 0
    assert visitor.mode == "finished"
    assert visitor.page.evaluate("document.documentElement.scrollWidth") <= 320


@pytest.mark.parametrize(("theme", "size"), [("light", LAPTOP), ("dark", SMALL_PHONE)], ids=["light", "dark"])
def test_the_students_pages_are_clean_under_axe(visitor, url, theme, size):
    page = visitor.page
    page.emulate_media(color_scheme=theme)
    visitor.resize(size)
    visitor.arrive(url, skip_tour=False)
    assert page.evaluate("document.documentElement.classList.contains('dark')") == (theme == "dark")
    assert violations(page) == []
    for text in ("my scramble is R2 F", "teach me", "solve it"):
        visitor.say(text)
        assert violations(page) == [], text
    visitor.press("Tools")
    page.get_by_label("Letters on the stickers").check()
    assert violations(page) == []
    page.keyboard.press("Escape")
    for tool, dialog in (("Enter my cube", "#editor"), ("My real cube", "#real-cube")):
        visitor.tool(tool)
        expect(visitor[dialog]).to_be_visible()
        assert violations(page) == [], tool
        page.keyboard.press("Escape")
    for path in ("progress", "cards", "timer"):
        page.goto(f"{url}/{path}")
        assert violations(page) == [], path


def test_a_double_tap_on_the_menu_signs_nobody_out(visitor, url, cast):
    visitor.resize(SMALL_PHONE)
    visitor.sign_in(url, cast.cards["ada"])
    visitor.page.mouse.dblclick(*visitor.middle_of("#menu"))
    assert visitor.say("hint")
