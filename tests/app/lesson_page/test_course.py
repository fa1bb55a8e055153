"""Where the student is, and what they are credited with."""

import re

import pytest
from playwright.sync_api import expect


def finish_lesson_one(pupil):
    pupil.say("lesson 1")
    pupil.press("2")
    pupil.press("Yellow")
    pupil.say("red")


def progress(pupil, url):
    page = pupil.page.context.new_page()
    page.goto(f"{url}/progress")
    return page


def games_won(page):
    return page.locator(".stats div", has_text="Games won").locator("dd")


@pytest.mark.parametrize(
    "messages",
    [
        ["lesson 1", "2"],
        ["lesson 2", "F"],
        ["lesson 4", "teach me"],
        ["when the white edge is on the bottom I do F2"],
    ],
    ids=lambda messages: messages[0][:12],
)
def test_a_reload_comes_back_to_the_same_place(pupil, messages):
    for text in messages:
        pupil.say(text)
    place = pupil.place
    pupil.reload()
    assert pupil.place == place


def test_being_lost_in_the_lesson_on_turns_keeps_its_question(pupil):
    pupil.say("lesson 2")
    pupil.turn("F")
    place = pupil.place
    pupil.say("I'm lost")
    assert pupil.place == place


def test_undoing_a_scramble_goes_back_into_the_lesson(pupil):
    pupil.say("lesson 3")
    place = pupil.place
    pupil.tool("Scramble")
    assert pupil.cube != place[0]
    pupil.press("Undo")
    assert pupil.place == place


def test_the_map_marks_only_what_the_student_did_and_starts_any_lesson(pupil):
    finish_lesson_one(pupil)
    expect(pupil["#prompt-label"]).to_have_text("Lesson 1 done!")
    pupil.say("lesson 5")
    pupil.say("solve it")
    pupil["#open-map"].click()
    expect(pupil["#map .done strong"]).to_have_text(["1. Centres and edges"])
    expect(pupil["#map [aria-current] strong"]).to_contain_text("5.")
    pupil["#map a"].filter(has_text="7.").dblclick()
    expect(pupil["#where"]).to_have_text("7. The white corners")
    expect(pupil[".bubble.student"].filter(has_text="Lesson 7")).to_have_count(1)


def test_copying_the_shortest_way_earns_no_mastery(pupil, url):
    for scramble in ("F2", "R2", "L2", "B2"):
        pupil.say(f"my scramble is {scramble}")
        assert scramble in pupil.say("shortest way")
        pupil.turn(scramble)
        assert pupil.mode == "finished"
        expect(pupil["#room"]).not_to_contain_text(re.compile("did it on your own|^on your own", re.I))
    expect(progress(pupil, url).get_by_text("Mastered")).to_have_count(0)


def test_a_game_is_won_once(pupil, url):
    pupil.say("my scramble is F")
    for _ in range(3):
        pupil.turn("F'")
        pupil.press("Undo")
    expect(games_won(progress(pupil, url))).to_have_text("1")


@pytest.mark.parametrize("name", ["Go Go", "R2D2"])
def test_an_algorithm_keeps_its_name_until_it_is_renamed_or_deleted(pupil, url, name):
    rule = "my algorithm is F2 when the white edge is under its centre with white facing down"
    pupil.say(rule)
    assert name in pupil.say(name)
    pupil.say(rule)
    assert name in pupil.say("my algorithms")
    pupil.say(f"rename {name} to <b>Lift</b>")
    expect(progress(pupil, url).locator(".list bdi")).to_have_text(["<b>Lift</b>"])
    pupil.say("delete my algorithm")
    pupil.say("yes")
    expect(progress(pupil, url).locator(".list bdi")).to_have_count(0)
