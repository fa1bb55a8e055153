"""The cube on screen: its controls, its marks, and whose turn it is."""

from playwright.sync_api import expect

from solver.puzzle.cross import has_cross
from solver.puzzle.cube import SOLVED
from solver.puzzle.geometry import CENTRE
from solver.puzzle.moves import FACE_TURNS, ROTATIONS, moves_named, undone, written

FRONT_TOP_EDGE, FRONT_RIGHT_EDGE = "#stage [data-sticker='19']", "#stage [data-sticker='23']"


def test_a_newcomer_learns_each_control_by_using_it_and_only_once(visitor, url):
    visitor.arrive(url, skip_tour=False)
    expect(visitor["#pad"]).to_be_hidden()
    visitor.drag(visitor.middle_of(FRONT_TOP_EDGE), (60, 0))
    expect(visitor["#prompt-label"]).to_contain_text("Not quite")
    visitor.drag(visitor.middle_of(FRONT_TOP_EDGE), (-60, 0))
    expect(visitor["#prompt-label"]).to_contain_text("2 of 4")
    visitor.drag(visitor.middle_of(FRONT_RIGHT_EDGE), (0, -60))
    expect(visitor["#instruction"]).to_contain_text("Solved")
    visitor.drag((150, 300), (80, 0))
    expect(visitor["#instruction"]).to_contain_text("tap any piece")
    visitor.page.mouse.click(*visitor.middle_of(f"#stage [data-sticker='{CENTRE['U']}']"))
    expect(visitor[".bubble.latest"]).to_contain_text("white centre")
    visitor.reload()
    assert "Start the course" in visitor.choices


def test_turning_by_button_key_and_drag_and_undoing(pupil):
    pupil.say("my scramble is F")
    pupil["#pad [data-move='D']"].click()
    expect(pupil["#log"]).to_contain_text("Wrong face")
    pupil.turn("L'")
    pupil.drag(pupil.middle_of(FRONT_RIGHT_EDGE), (0, -50))
    pupil.expect_cube("F D L' R")
    pupil.press("Undo")
    pupil.expect_cube("F D L'")


def test_dragging_along_any_arrow_from_any_view_makes_its_move(pupil):
    wrong = pupil.page.evaluate(
        """async (moves) => {
          const [{ drawCube }, { SOLVED }, { VIEWS }] = await Promise.all(
            ["drawing", "shape", "views"].map((name) => import(`/static/cube/${name}.js`)));
          const { moveDragged } = await import("/static/lesson/gestures.js");
          const picture = document.querySelector("#stage .cube");
          const wrong = [];
          for (const view of VIEWS) for (const arrow of moves) {
            picture.replaceChildren(...drawCube(SOLVED, { view, arrow }));
            const arrows = [...picture.querySelectorAll(".arrow")];
            if (arrows.length < 2) wrong.push([arrow, view]);
            for (const { points } of arrows) {
              const [tail, head] = [0, 3].map((at) => points[at].matrixTransform(picture.getScreenCTM()));
              const under = document.elementFromPoint((tail.x + head.x) / 2, (tail.y + head.y) / 2);
              const sticker = under.closest("[data-sticker]").dataset.sticker;
              const made = moveDragged(sticker, head.x - tail.x, head.y - tail.y, { view, arrow });
              if (made !== arrow) wrong.push([arrow, view, made]);
            }
          }
          return wrong;
        }""",
        [str(move) for move in (*FACE_TURNS, *ROTATIONS) if move.quarters != 2],
    )
    assert wrong == []


def test_the_piece_in_hand_is_in_sight_and_the_rest_is_dimmed_beside_a_goal(pupil):
    pupil.say("my scramble is B2 D")
    pupil.say("teach me the direct cross")
    expect(pupil["#stage [data-sticker].lit:not(.home)"]).not_to_have_count(0)
    expect(pupil["#stage .lit:not(.home)"]).to_have_count(2)  # one may be drawn beside the cube
    expect(pupil["#goal .sticker[data-colour=W]"]).to_have_count(5)
    dimmed = pupil["#stage .idle"].evaluate_all("all => all.map(each => +each.dataset.sticker)")
    assert dimmed
    assert not [at for at in dimmed if at % 9 == 4 or (at % 9 % 2 and pupil.cube.stickers[at] == "W")]


def test_tapping_a_piece_names_it_and_turns_nothing(pupil):
    pupil.say("my scramble is R")
    pupil.page.mouse.click(*pupil.middle_of(FRONT_RIGHT_EDGE))
    expect(pupil[".bubble.latest"]).to_contain_text("yellow-red edge")
    pupil.expect_cube("R")


def test_watching_looks_unlike_doing_and_takes_no_turns(pupil):
    def backdrop():
        return pupil[".table"].evaluate("table => getComputedStyle(table).backgroundColor")

    pupil.say("my scramble is R U F' D2 L B")
    pupil.say("teach me the direct cross")
    pupil.press("Tell me the turn")
    expect(pupil["#prompt-label"]).to_contain_text("Your turn")
    doing = backdrop()
    with pupil.page.expect_response("**/chat") as shown:
        pupil.press("Show me")
    pupil.press("Pause")
    expect(pupil["#prompt-label"]).to_contain_text("just watch")
    assert backdrop() != doing
    pupil.page.keyboard.press("D")
    pupil.press("Skip")
    expect(pupil["#prompt-label"]).to_have_text("That was my turn")
    assert pupil.cube.stickers == shown.value.json()["cube"]
    expect(pupil["#stage .arrow"]).to_have_count(0)
    pupil.press("Replay")
    expect(pupil["#stage"]).not_to_have_attribute("data-cube", shown.value.json()["cube"])


def test_following_the_arrows_makes_a_cross_which_is_celebrated(pupil):
    pupil.say("my scramble is R U F' D2 L B")
    pupil.say("teach me the daisy")
    for _ in range(12):
        pupil.follow()
        if pupil.mode == "finished":
            break
        pupil.say("teach me")
    assert has_cross(pupil.cube)
    expect(pupil["#prompt-label"]).to_contain_text("cross")

    pupil.page.emulate_media(reduced_motion="no-preference")
    pupil.say("my scramble is F")
    pupil.turn("F'")
    expect(pupil[".scrap"]).not_to_have_count(0)


def test_a_corner_is_lit_and_a_change_of_grip_has_an_arrow(pupil):
    pupil.say("my scramble is z2 R U' R' y")
    pupil.say("teach me the corners")
    expect(pupil["#stage .lit:not(.home)"]).to_have_count(3)
    expect(pupil["#stage .arrow"].first).to_have_attribute("data-move", "y'")
    assert "R U R'" in pupil.say("done")
    assert "first layer is done" in pupil.say("R U R'")


def test_nothing_moves_under_the_pointer_and_one_click_loses_no_game(pupil):
    def places():
        return pupil["#room button:not(#choices *, #log *):visible"].evaluate_all(
            "all => all.map(each => JSON.stringify(each.getBoundingClientRect()))"
        )

    pupil.resize((1366, 768))
    pupil.say("My scramble is R2 D2 F")
    before = places()
    for move in ("F'", "D", "D"):
        with pupil.page.expect_response("**/lesson/moves"):
            pupil[f'#pad [data-move="{move}"]'].click()
        pupil.page.wait_for_timeout(100)
        assert places() == before
    pupil.expect_cube("R2")
    expect(pupil["#scramble"]).to_be_hidden()
    pupil.tool("Scramble")
    pupil.press("Undo")
    pupil.expect_cube("R2")


def test_there_is_always_a_next_thing_to_press_and_the_keys_still_turn(pupil):
    pupil.say("my scramble is R U F' D2 L B")
    for text in ("R", "undo", "shortest way", "is the white-red edge in place?", "yellow on top", "daisy"):
        pupil.say(text)
        assert pupil.choices, text
    pupil.press("Why?")
    for _ in range(6):
        before, move = pupil.cube, pupil["#sequence [aria-current]"].inner_text()
        pupil.turn(move)
        assert pupil.cube == before.after(moves_named(move))
        assert pupil.choices
        expect(pupil["#choices :focus"]).to_have_count(1)
    expect(pupil["#message"]).to_have_value("")


def test_a_double_click_on_done_makes_one_turn(pupil):
    pupil.say("my scramble is F2 R")
    pupil.say("one turn at a time")
    pupil.button("Done").dblclick()
    pupil.expect_cube("F2")
    assert "You turned F2" in pupil.say("done")


def test_a_real_cube_can_follow_the_one_on_screen(pupil):
    pupil.say("lesson 8")
    pupil.tool("My real cube")
    expect(pupil["#real-cube"]).to_contain_text("yellow on top")
    turns = moves_named(" ".join(pupil["#scramble-turns code"].all_inner_texts()))
    back = pupil.cube
    assert any(
        back.after(moves_named(f"{tilt} {spin}")).after(undone(turns)) == SOLVED
        for tilt in ("z2", "x2")
        for spin in ("", "y", "y2", "y'")
    ), written(turns)


def test_turning_a_face_like_a_wheel_is_explained_and_is_no_slip(pupil):
    pupil.say("lesson 2")
    pupil.drag(pupil.middle_of("#stage [data-sticker='19']"), (60, 0))
    expect(pupil["#prompt-label"]).to_contain_text("along an arrow")
    pupil.expect_cube("")


def test_a_change_of_grip_can_be_dragged_beside_the_cube(pupil):
    pupil.say("my scramble is R")
    pupil.say("hold white on top and green facing me")
    pupil.say("teach me the daisy")
    move = pupil["#sequence [aria-current]"].inner_text()
    while move[0] == "z":
        pupil.turn(move)
        move = pupil["#sequence [aria-current]"].inner_text()
    before, way = pupil.cube, -1 if "'" in move else 1
    pupil.drag((250, 330), (-60 * way, 0) if move[0] == "y" else (0, -60 * way))
    assert pupil.cube == before.after(moves_named(move.replace("2", "")))
