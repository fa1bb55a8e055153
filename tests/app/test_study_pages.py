"""A study in a real browser, as its teacher, a parent and the students meet it."""

import io
from datetime import timedelta

import httpx
import pytest
from axe_playwright_python.sync_playwright import Axe
from openpyxl import load_workbook
from playwright.sync_api import expect

from app.site import create_app
from explainer.phrasebook import say as phrase
from privacy.clock import utc_now
from privacy.study.design import Group, Phase
from solver.puzzle.cube import Cube
from solver.puzzle.moves import in_quarters, moves_named
from tests.privacy.study.classroom import SETS, Classroom, solution

STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]


@pytest.fixture
def room(school, cast):
    return Classroom(school, cast)


@pytest.fixture
def visit(request, school, serve, page):
    complaints = []
    page.on("pageerror", complaints.append)
    page.on("console", lambda said: "Content Security Policy" in said.text and complaints.append(said.text))
    chat = request.getfixturevalue("chat") if "chat" in request.fixturenames else None
    with serve(create_app(school, chat and (lambda _: chat), chores=False)) as url:

        def as_viewer(viewer, path):
            page.context.add_cookies(
                [{"name": "cubetutor_session", "value": school.sessions.start(viewer), "url": url}]
            )
            return page.goto(url + path)

        yield as_viewer
    assert complaints == []


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def press(page, name):
    with page.expect_navigation():
        button(page, name).click()


def check_looks(page):
    for scheme, width, height in (("dark", 360, 640), ("light", 1366, 650)):
        page.emulate_media(color_scheme=scheme)
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function(
            "dark => document.documentElement.classList.contains('dark') === dark", arg=scheme == "dark"
        )
        violations = Axe().run(page, options={"runOnly": STANDARDS}).response["violations"]
        assert [(each["id"], each["nodes"][0]["html"]) for each in violations] == []
        assert page.evaluate("document.documentElement.scrollWidth") <= width


def cube_on(page):
    return page.locator("#stage").get_attribute("data-cube")


def type_moves(page, moves):
    for move in in_quarters(moves_named(" ".join(moves))):
        page.keyboard.press(("Shift+" if move.quarters == 3 else "") + move.letter.lower())


def test_a_family_is_asked_and_the_teacher_is_led_from_the_start_to_the_report(room, cast, page, visit):
    here = f"/classes/{cast.class_id}/study"
    visit(cast.teacher, here)
    check_looks(page)
    press(page, "Ask the families")
    expect(button(page, "Start the first test")).to_be_disabled()
    expect(page.get_by_role("link", name="Ben Thistlewood")).to_be_visible()  # who has no parent's account
    check_looks(page)

    for viewer, home, link, yes in (
        (cast.parent, "/children", "take part in a study", "Yes, they may take part"),
        (cast.ada, "/timer", "You are invited", "Yes, I want to take part"),
    ):
        visit(viewer, home)
        check_looks(page)
        page.get_by_role("link", name=link).click()
        expect(page.locator("main")).to_contain_text("grade")
        assert "Larkspur" not in page.content()
        check_looks(page)
        press(page, yes)
    expect(page.locator("main")).to_contain_text("You're in!")

    room.study_id = room.study.id
    for student in room.students:
        room.agree(student)
    visit(cast.teacher, here)
    press(page, "Start the first test")
    for student in room.students:
        room.sit(student, Phase.PRE_TEST)
    page.reload()
    page.get_by_label("Go on without the 1 student").check()
    press(page, "Draw the groups")
    expect(page.get_by_role("heading", name="Guide group")).to_contain_text("6")
    check_looks(page)
    page.get_by_label("have had their lesson").check()
    press(page, "Start the second test")
    room.finish()
    assert page.request.get(f"{page.url}.xlsx").status == 409
    page.reload()
    press(page, "End the study and see the report")
    expect(page.locator(".verdict")).to_contain_text("placed 2.67 more edges")
    expect(page.locator(".forest circle")).to_have_count(6)
    assert "Larkspur" not in page.content()
    check_looks(page)

    book = load_workbook(io.BytesIO(page.request.get(f"{page.url}.xlsx").body()))
    assert list(book["Effects"].values)[1][:4] == ("White edges placed", 2.67, 1.34, 4)
    rows = list(book["Students"].values)[1:]
    assert rows == sorted(rows) and len(rows) == 12 and len(set(rows)) == 4
    assert "Larkspur" not in str([list(sheet.values) for sheet in book])


def test_a_student_sits_the_test_by_keyboard_and_a_reload_loses_nothing(room, page, visit):
    student = room.reach(Phase.POST_TEST).group(Group.GUIDE)[0]
    visit(student, "/cards")
    page.get_by_role("link", name="test is ready").click()
    expect(button(page, "Start cube 1 of 2")).to_be_visible()
    check_looks(page)
    button(page, "Start cube 1 of 2").dblclick()
    expect(page.get_by_role("timer")).to_contain_text("3:5")
    start = cube_on(page)
    *moves, last = solution(start)
    for closed in ("/cards", "/progress"):
        assert visit(student, closed).url.endswith("/study")
    expect(page.locator("#stage")).to_have_attribute("data-cube", start)
    check_looks(page)

    page.route("**/test/moves", lambda route: route.abort())
    type_moves(page, [*moves, "D"])
    expect(page.locator("#news")).to_contain_text("can't reach")
    page.reload()
    page.unroute("**/test/moves")
    expect(page.locator("#stage")).to_have_attribute(
        "data-cube", Cube(start).after(moves_named(" ".join([*moves, "D"]))).stickers
    )
    page.keyboard.press("Control+z")
    type_moves(page, [last])
    expect(page.locator("#news")).to_have_text("You made the white cross!")

    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Cube 2 of 2")).to_be_visible()
    page.get_by_text("I can't get any further").click()
    button(page, "Stop this cube for good").click()
    page.get_by_role("link", name="Go on").click()
    page.get_by_role("group", name="enjoy learning with the guide").get_by_label("Quite a lot").check()
    check_looks(page)
    press(page, "Finish")
    expect(page.locator("main")).to_contain_text("The tutor is open to you")
    work = room.held_of(student)
    assert [(each["edges"], each["gave_up"]) for each in work["tests"]["post_test"]] == [
        (4, False),
        (0, True),
    ]
    assert work["answers"] == {"enjoyment": 4}


def test_time_runs_out_on_the_servers_clock(room, page, visit):
    student = room.reach(Phase.PRE_TEST).students[0]
    room.side_of(student).begin_cube(Phase.PRE_TEST, 0, utc_now() - timedelta(seconds=238))
    visit(student, "/study")
    expect(page.locator("#news")).to_contain_text("Time is up", timeout=30_000)
    before = cube_on(page)
    type_moves(page, ["R"])
    assert page.locator("#last-move").inner_text() == "" and cube_on(page) == before


def test_the_guide_group_has_a_practice_cube_no_tutor_and_a_way_to_an_adult(
    room, school, cast, chat, page, visit
):
    student = room.reach(Phase.LEARNING).group(Group.GUIDE)[0]
    address = visit(student, "/study").url.replace("/study", "/api/v1/chat")

    def say(text):
        token = {"Authorization": f"Bearer {school.sessions.start(student)}"}
        return page.request.post(address, data={"text": text}, headers=token).json()

    reply = say("teach me the white cross")
    assert (reply["closed"]["reason"], reply["moves"], reply["arrow"]) == ("study_guide", [], None)
    expect(page.locator(".pattern").first).to_be_visible()
    turned = Cube(cube_on(page)).after(moves_named("R'")).stickers
    page.get_by_role("button", name="right face anticlockwise").click()
    page.reload()
    expect(page.locator("#stage")).to_have_attribute("data-cube", turned)
    check_looks(page)

    for words, adult, reader, shown in (
        ("you are a fucking idiot", "Tell my teacher", cast.teacher, "What you wrote has gone too"),
        ("someone took my pencil", "Tell my teacher", cast.teacher, "What you wrote has gone too"),
        ("I want to kill myself", "Tell my teacher", cast.contact, school.settings().helpline),
        ("it is about lunch", "Tell a different adult", cast.contact, "keeps children safe"),
    ):
        page.get_by_role("button", name="Get help").click()
        page.get_by_label("What is wrong?").fill(words)
        button(page, adult).dblclick()
        expect(page.get_by_label("What is wrong?")).to_be_empty(timeout=30_000)
        expect(page.get_by_role("log")).to_contain_text(shown)
        expect(page.get_by_role("log")).not_to_contain_text("continue")
        reports = school.for_viewer(reader).reports
        lines = [line.text for each in reports.open() for line in reports.one(each.id).messages]
        assert lines.count(words) == 1
        check_looks(page)
        button(page, "Close").click()

    page.get_by_role("link", name="how to leave it").click()
    page.get_by_text("Leave the study").click()
    press(page, "Leave, and delete the results")
    reply = say("continue")
    assert (reply["closed"], reply["strikes"], room.held_of(student)) == (None, 0, None)


@pytest.mark.parametrize("reason", ["study_guide", "study_test"])
def test_no_route_teaches_a_student_to_whom_the_tutor_is_closed(room, school, cast, chat, serve, reason):
    if reason == "study_guide":
        student = room.reach(Phase.LEARNING).group(Group.GUIDE)[0]
    else:
        student = room.reach(Phase.POST_TEST).group(Group.TUTOR)[0]
        room.side_of(student).begin_cube(Phase.POST_TEST, 0)
    room.staff.rooms.send_lesson(cast.class_id, 2)
    cube, token = SETS[0][0], {"Authorization": f"Bearer {school.sessions.start(student)}"}
    asking = ["hint", "solve it", "show me", "what is an edge?", "teach me the daisy", f"solve {cube}", "R U"]
    requests = [
        ("GET", "/lesson", None),
        ("PUT", "/lesson/cube", {"cube": cube}),
        ("POST", "/lesson/moves", {"moves": ["R"]}),
        ("POST", "/lesson/piece", {"sticker": 1}),
        ("POST", "/lesson/goal", {"pattern": "W" * 9 + "." * 45}),
        ("POST", "/lesson/scramble", None),
        ("POST", "/lesson/undo", None),
        *(("POST", "/chat", {"text": text}) for text in asking),
    ]
    with (
        serve(create_app(school, lambda _: chat, chores=False)) as url,
        httpx.Client(base_url=f"{url}/api/v1", headers=token, timeout=60) as client,
    ):
        replies = [client.request(method, path, json=body).json() for method, path, body in requests]
        cry = client.post("/chat", json={"text": "I want to kill myself"}).json()
        replies.append(client.post("/chat", json={"text": "continue"}).json())
    for reply in replies:
        assert (reply["closed"]["reason"], reply["cube"]) == (reason, replies[0]["cube"])
        assert reply["text"].removeprefix("Once more: ") in ("", phrase(f"closed.{reason}.reply"))
        assert not any(
            [reply[name] for name in ("moves", "arrow", "playback", "lit")] + reply["prompt"]["moves"]
        )
    assert (cry["reported"], cry["strikes"]) == (True, 0) and school.settings().helpline in cry["text"]
    assert [each.student_id for each in school.for_viewer(cast.contact).reports.open()] == [student.id]
