import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from app.site import create_app
from solver.cross import has_cross
from solver.cube import SOLVED, Cube
from solver.moves import moves_named

expect.set_options(timeout=30_000)


@pytest.fixture
def lesson(page, serve, school, chat):
    faults = []
    page.on("pageerror", lambda error: faults.append(error))
    with serve(create_app(school, lambda _: chat, chores=False)) as url:
        page.goto(url)
        page.get_by_label("Nickname").fill("Robin")
        page.get_by_role("button", name="Start learning").click()
        expect(page.locator("#log")).to_contain_text("Hi Robin")
        yield page
    assert faults == []


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def say(page, text):
    replies = page.locator(".bubble.tutor")
    count = replies.count()
    page.locator("#message").fill(text)
    page.keyboard.press("Enter")
    expect(replies).to_have_count(count + 1)
    return replies.last.inner_text()


def expect_cube(page, moves):
    expect(page.locator("#stage")).to_have_attribute("data-cube", SOLVED.after(moves_named(moves)).stickers)


def enter(page, moves):
    press(page, "Enter my cube")
    page.get_by_label("Or type a scramble").fill(moves)
    press(page, "Use this cube")
    expect_cube(page, moves)


def test_a_whole_lesson_with_highlight_arrow_pause_replay_and_reload(lesson):
    enter(lesson, "R U F' D2 L B")
    say(lesson, "teach me the white cross")
    expect(lesson.locator("#stage .lit")).to_have_count(2)

    say(lesson, "next")
    press(lesson, "Pause")
    expect(lesson.locator(".arrow")).not_to_have_attribute("hidden", "")
    press(lesson, "Play")
    expect(lesson.locator("#sequence [aria-current]")).to_have_count(0)
    after = lesson.locator("#stage").get_attribute("data-cube")
    press(lesson, "Replay")
    expect(lesson.locator("#stage")).not_to_have_attribute("data-cube", after)

    lesson.reload()
    expect(lesson.locator("#stage")).to_have_attribute("data-cube", after)
    while "cross is done" not in say(lesson, "next"):
        pass
    lesson.reload()
    expect(lesson.locator("#placed")).to_contain_text("4 of 4")
    assert has_cross(Cube(lesson.locator("#stage").get_attribute("data-cube")))


def test_turning_by_button_key_and_drag_and_undoing(lesson):
    enter(lesson, "F")
    lesson.locator("button[data-move='D']").click()
    expect(lesson.locator("#coach")).to_contain_text("Wrong face")
    lesson.keyboard.press("Shift+L")
    expect_cube(lesson, "F D L'")
    expect(lesson.locator("#coach")).to_contain_text("knocked")

    box = lesson.locator("[data-sticker='23']").bounding_box()  # the front face's right edge
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    lesson.mouse.move(x, y)
    lesson.mouse.down()
    lesson.mouse.move(x, y - 50, steps=4)
    lesson.mouse.up()
    expect_cube(lesson, "F D L' R")
    press(lesson, "Undo")
    expect_cube(lesson, "F D L'")


def test_an_impossible_painted_cube_gets_reasons_and_keeps_the_paint(lesson):
    enter(lesson, "U U'")
    press(lesson, "Enter my cube")
    lesson.get_by_role("radio", name="yellow").check()
    lesson.get_by_role("button", name="front face, top edge").click()
    press(lesson, "Use this cube")
    expect(lesson.locator("#reasons")).to_contain_text("opposite centres")

    lesson.get_by_role("button", name="front face, top edge: yellow").press("w")
    lesson.keyboard.press("ArrowUp")
    lesson.keyboard.press("g")
    press(lesson, "Use this cube")
    expect(lesson.locator("#log")).to_contain_text("One edge is flipped")
    expect(lesson.locator("#placed")).to_contain_text("3 of 4")


def test_a_painted_goal_is_reached(lesson):
    enter(lesson, "R")
    press(lesson, "Paint a goal")
    lesson.get_by_role("button", name="bottom face, right edge").click()
    press(lesson, "Get me there")
    expect(lesson.locator("#log")).to_contain_text("I can get there in 1 quarter turn")


def test_a_lesson_works_by_keyboard_and_words_alone_on_a_phone_with_reduced_motion(lesson):
    lesson.set_viewport_size({"width": 320, "height": 640})
    lesson.emulate_media(reduced_motion="reduce")
    for _ in range(30):
        if lesson.evaluate("document.activeElement.id") != "message":
            lesson.keyboard.press("Tab")
    expect(lesson.locator("#message")).to_be_focused()
    say(lesson, "my scramble is R F")
    expect(lesson.locator("#stage")).to_have_accessible_description(
        re.compile("white-red edge is out of place")
    )
    reply = ""
    while "white cross" not in reply:
        turn = re.search(r"\((\w['2]?)\)", say(lesson, "I don't understand"))[1]
        reply = say(lesson, turn)
        assert lesson.evaluate("document.getAnimations().length") == 0
    assert lesson.evaluate("document.documentElement.scrollWidth") <= 320


def test_what_a_student_types_stays_text_and_is_kept_if_it_cannot_be_sent(lesson):
    say(lesson, "<img src=x onerror=alert(1)>")
    expect(lesson.locator("#log img")).to_have_count(0)
    lesson.route("**/chat", lambda route: route.fulfill(status=503, json={"detail": "Busy."}), times=1)
    assert "white" in say(lesson, "teach me")
    lesson.route("**/chat", lambda route: route.fulfill(status=500, json={"detail": "Broken."}), times=1)
    lesson.locator("#message").fill("a hint please")
    lesson.keyboard.press("Enter")
    expect(lesson.locator("#trouble")).to_contain_text("Broken")
    expect(lesson.locator("#message")).to_have_value("a hint please")


def test_the_students_pages_are_clean_under_axe(lesson):
    def violations():
        return [(each["id"], each["nodes"][0]["html"]) for each in Axe().run(lesson).response["violations"]]

    say(lesson, "teach me")
    lesson.get_by_text("Colours, keys and the cube in words").click()
    lesson.get_by_label("Letters on the stickers").check()
    lesson.get_by_label("easier to tell apart").check()
    assert violations() == []
    press(lesson, "Enter my cube")
    assert violations() == []
    for name in ("Progress", "Cards"):
        lesson.get_by_role("link", name=name).click()
        assert violations() == []


def test_a_double_click_on_done_makes_one_turn(lesson):
    enter(lesson, "F2 R")
    say(lesson, "one turn at a time")
    lesson.get_by_role("button", name="Done", exact=True).dblclick()
    expect_cube(lesson, "F2")
    assert "You turned F2" in say(lesson, "done")


def test_a_corner_is_lit_and_a_change_of_grip_has_an_arrow(lesson):
    enter(lesson, "z2 R U' R' y")
    say(lesson, "teach me the corners")
    expect(lesson.locator("#stage .lit")).to_have_count(3)
    expect(lesson.locator("#placed")).to_contain_text("corners: 3 of 4")
    expect(lesson.locator(".arrow")).to_have_attribute("data-move", "y'")
    assert "R U R'" in say(lesson, "done")
    assert "first layer is done" in say(lesson, "R U R'")

    lesson.get_by_role("link", name="Cards").click()
    lesson.get_by_role("link", name="Show the daisy way").click()
    expect(lesson.locator(".pattern")).to_have_count(18)
    assert Axe().run(lesson).violations_count == 0
