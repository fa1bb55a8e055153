import re

import pytest
from playwright.sync_api import expect

from solver.puzzle.cube import SOLVED


def paint(pupil, place, letter):
    pupil["#editor"].get_by_role("button", name=place).press(letter)


@pytest.mark.parametrize(
    ("place", "letter"), [("front face, top edge", "y"), ("back face, bottom left", "r")]
)
def test_a_wrong_sticker_is_marked_and_mended_and_the_editor_stays_open(pupil, place, letter):
    pupil.say("my scramble is R U")
    pupil.tool("Enter my cube")
    paint(pupil, place, letter)
    expect(pupil["#hold"]).to_contain_text(re.compile(f"For the {place.split()[0]} face, look straight at"))
    pupil.press("Use this cube")
    expect(pupil["#editor .doubtful"]).to_have_accessible_name(re.compile(f"{place}.*please check"))
    pupil["#reasons button"].click()
    pupil.press("Use this cube")
    expect(pupil["#editor"]).to_be_hidden()
    pupil.expect_cube("R U")


def test_a_flipped_edge_can_be_used_for_the_cross_all_the_same(pupil):
    pupil.say(SOLVED.stickers)
    pupil.tool("Enter my cube")
    paint(pupil, "front face, top edge", "w")
    paint(pupil, "top face, bottom edge", "g")
    pupil.press("Use this cube")
    expect(pupil["#reasons"]).to_contain_text("One edge is flipped")
    pupil.press("It is right. Teach me just the cross")
    expect(pupil["#placed"]).to_contain_text("3 of 4")


def test_a_painted_goal_is_reached(pupil):
    pupil.say("my scramble is R")
    pupil.tool("Paint a goal")
    pupil["#editor"].get_by_role("button", name="bottom face, right edge").click()
    pupil.press("Get me there")
    expect(pupil["#log"]).to_contain_text("I can get there in 1 quarter turn")
