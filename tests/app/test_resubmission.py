"""A form is acted on once: over HTTP with duplicates at the same moment, and in a real browser."""

import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta

import httpx
import pytest
from playwright.sync_api import expect
from sqlalchemy import select

from app.site import create_app
from app.web.rendering import KEPT_FOR
from privacy.clock import utc_now
from privacy.errors import StorageError
from privacy.identity import browser_state
from privacy.identity.browser_state import BrowserState
from privacy.school import School
from privacy.storage import schema
from privacy.storage.backup import back_up

PASSWORD = "purple cube giraffe"


@pytest.fixture
def url(school, serve):
    with serve(create_app(school, chores=False)) as url:
        yield url


@pytest.fixture
def client(school, url):
    with httpx.Client(base_url=url, timeout=60) as client:
        client.sign_in = lambda who: client.cookies.set(
            "cubetutor_session", school.sessions.start(who), "127.0.0.1"
        )
        yield client


def hidden(client, path):
    return dict(re.findall('name="(csrf_token|form_id)" value="([^"]*)"', client.get(path).text))


def at_once(client, addresses, **body):
    """Every request carries the cookies from before the first."""
    headers = {"cookie": "; ".join(f"{name}={value}" for name, value in client.cookies.items())}
    with ThreadPoolExecutor(len(addresses)) as pool:
        responses = list(pool.map(lambda to: httpx.post(to, headers=headers, timeout=60, **body), addresses))
    client.cookies.extract_cookies(responses[-1])
    return responses


def outcome(response):
    return response.status_code, response.headers.get("location"), *response.headers.get_list("set-cookie")


def card_in(text):
    return re.findall("<code>(.*?)</code>", text)


def names(school, cast):
    register = school.for_viewer(cast.teacher).classes.register(cast.class_id)
    return [each.student.name for each in register.standings]


def test_duplicates_sent_to_two_servers_add_one_student(home, serve, quick_hashing):
    with (
        closing(School.open(home)) as school,
        closing(School.open(home)) as same_school,
        serve(create_app(school, chores=False)) as one,
        serve(create_app(same_school, chores=False)) as other,
        httpx.Client(base_url=one) as client,
    ):
        link = f"/setup/{school.admission.new_setup_token()}"
        fields = {"name": "Alma", "username": "alma", "password": PASSWORD, "second_name": "Dee"}
        responses = at_once(client, [one + link, other + link] * 4, data=hidden(client, link) | fields)
        ((status, cards, *_),) = set(map(outcome, responses))
        assert status == 303 and school.sessions.authenticate(*card_in(client.get(cards).text)).safeguarding

        classes = school.for_viewer(school.sessions.authenticate("alma", PASSWORD)).classes
        class_id = classes.create("8C")
        add, form = f"/classes/{class_id}/students", hidden(client, "/account") | {"name": "Zoë"}
        assert len(set(map(outcome, at_once(client, [one + add, other + add] * 4, data=form)))) == 1
        assert len(classes.register(class_id).standings) == 1


@pytest.mark.parametrize("what", ["guest", "join", "sign in", "password", "class", "erase", "sign out"])
def test_a_repeat_gets_the_first_answer_with_the_old_cookie_or_the_new(school, cast, client, url, what):
    code, ada = school.for_viewer(cast.teacher).classes.all()[0].code, cast.cards["ada"]
    who, path, fields, home = {
        "guest": (None, "/guests", {"nickname": "Zed"}, "/learn"),
        "join": (None, "/join", {"code": code, "name": "Zed", "password": PASSWORD}, "/joined"),
        "sign in": (None, "/sign-in", {"username": ada.username, "password": ada.password}, "/learn"),
        "password": (cast.ada, "/account/password", {"current": ada.password, "new": PASSWORD}, "/account"),
        "class": (cast.teacher, "/classes/new", {"name": "9Z"}, "/classes/"),
        "erase": (cast.parent, f"/students/{ada.id}/erase", {"sure": "yes"}, "/children"),
        "sign out": (cast.ada, "/sign-out", {}, "/"),
    }[what]
    if who:
        client.sign_in(who)
    form = hidden(client, "/account" if who else "/sign-in") | fields
    together = at_once(client, [url + path] * 4, data=form)
    late = client.post(path, data=form)
    assert len(set(map(outcome, together))) == 1 and outcome(late)[:2] == outcome(together[0])[:2]
    assert late.status_code == 303 and late.headers["location"].startswith(home)
    assert client.get("/api/v1/session").status_code == (401 if what == "sign out" else 200)


def test_a_file_sent_twice_has_one_preview_which_can_be_imported(school, cast, client, url):
    client.sign_in(cast.teacher)
    upload = {"data": hidden(client, "/roster"), "files": {"file": ("7a.csv", b"Name,Class\nYan Li,7A")}}
    ((_, preview),) = set(map(outcome, at_once(client, [f"{url}/roster"] * 4, **upload)))
    (draft_id,) = re.findall('name="draft_id" value="(.*?)"', client.get(preview).text)
    assert hidden(client, preview) != hidden(client, preview)
    client.post("/roster/confirm", data=hidden(client, preview) | {"draft_id": draft_id})
    assert "Yan Li" in names(school, cast)


def test_a_double_click_on_a_wrong_password_is_one_guess(school, cast, client, url):
    form = hidden(client, "/sign-in") | {"username": cast.cards["ada"].username, "password": "wrong"}
    assert {each.status_code for each in at_once(client, [f"{url}/sign-in"] * 6, data=form)} == {401}
    with school.store.database.reading() as connection:
        assert connection.scalar(select(schema.sign_in_attempts.c.failures)) == 1


def test_other_fields_a_new_page_or_no_form_id_are_a_new_decision(school, cast, client):
    client.sign_in(cast.teacher)
    add, page = f"/classes/{cast.class_id}/students", hidden(client, "/account")
    for form in (
        page | {"name": "Sam"},
        page | {"name": "Tam"},
        hidden(client, "/account") | {"name": "Sam"},
    ):
        client.post(add, data=form)
    released = client.post(add, data={"csrf_token": page["csrf_token"], "name": "Sam"})
    assert released.status_code == 200 and school.sessions.authenticate(*card_in(released.text))
    assert names(school, cast)[2:] == ["Sam", "Sam", "Sam", "Tam"]


def test_another_browser_that_sends_the_same_form_is_not_given_the_session(cast, client, url):
    card = cast.cards["ada"]
    form = hidden(client, "/sign-in") | {"username": card.username, "password": card.password}
    assert client.post("/sign-in", data=form).status_code == 303
    for cookies in ({}, {"cubetutor_visitor": "another"}):
        assert httpx.post(f"{url}/sign-in", data=form, cookies=cookies).status_code == 403


def test_cards_are_sealed_only_for_their_maker_and_soon_gone(school, cast, client):
    client.sign_in(cast.teacher)
    made = client.post(f"/students/{cast.ada.id}/password", data=hidden(client, "/account"))
    cards, maker = made.headers["location"], client.cookies["cubetutor_session"]
    _, password = card_in(client.get(cards).text)
    back_up(school.store)
    assert not any(
        password.encode() in each.read_bytes() for each in school.home.rglob("*") if each.is_file()
    )
    for someone in (cast.admin, cast.teacher):
        client.sign_in(someone)
        assert client.get(cards).status_code == 410
    client.cookies.set("cubetutor_session", maker, "127.0.0.1")
    assert browser_state.expire(school.store, utc_now() + KEPT_FOR - timedelta(minutes=1)) == 0
    assert password in client.get(cards).text
    browser_state.expire(school.store, utc_now() + KEPT_FOR)
    assert client.get(cards).status_code == 410


def test_cards_are_not_shown_again_after_signing_out(cast, client):
    client.sign_in(cast.teacher)
    add, form = f"/classes/{cast.class_id}/students", hidden(client, "/account") | {"name": "Zoë"}
    cards, maker = client.post(add, data=form).headers["location"], client.cookies["cubetutor_session"]
    client.post("/sign-out", data=hidden(client, "/account"))
    client.cookies.set("cubetutor_session", maker, "127.0.0.1")
    for again in (
        client.get(cards, follow_redirects=True),
        client.post(add, data=form, follow_redirects=True),
    ):
        assert "Zoë" not in again.text and "Sign in" in again.text


def test_a_kept_page_goes_when_someone_on_it_is_erased(school, cast, client):
    client.sign_in(cast.admin)
    pages = [
        client.post(path, data=hidden(client, "/account") | fields).headers["location"]
        for path, fields in (
            (f"/classes/{cast.class_id}/cards", {"everyone": "yes"}),
            ("/admin/year/preview", {f"to-{cast.class_id}": "8A"}),
            ("/admin/year/preview", {f"leaves-{cast.class_id}": "yes"}),
        )
    ]
    for erased, status in ((cast.cal, 200), (cast.ada, 410)):
        school.for_viewer(cast.admin).rights.erase(erased.id)
        assert [client.get(each).status_code for each in pages] == [status] * 3


@pytest.mark.parametrize("step", ["claim", "put"])
def test_cards_are_shown_though_no_copy_can_be_kept(school, cast, client, monkeypatch, step):
    def fail(*_):
        raise StorageError("The disk is full.")

    monkeypatch.setattr(BrowserState, step, fail)
    client.sign_in(cast.teacher)
    made = client.post(f"/students/{cast.ada.id}/password", data=hidden(client, "/account"))
    assert school.sessions.authenticate(*card_in(made.text)) == cast.ada


def test_a_damaged_form_is_refused(cast, client):
    client.sign_in(cast.teacher)
    damaged = client.post(
        "/roster", content=b"x", headers={"content-type": "multipart/form-data; boundary=b"}
    )
    assert damaged.status_code == 400


@pytest.mark.parametrize("script", [True, False])
def test_a_school_is_set_up_by_someone_who_sends_everything_twice(school, browser, url, script):
    with closing(browser.new_context(java_script_enabled=script)) as context:
        page = context.new_page()

        def twice(route):
            """The first click reaches the server, and the browser shows the answer to the second."""
            if route.request.method == "POST":
                headers, body = route.request.all_headers(), route.request.post_data_buffer
                assert httpx.post(route.request.url, headers=headers, content=body).status_code == 303
            route.continue_()

        def send(button, fields):
            for label, value in fields.items():
                page.get_by_label(label, exact=True).fill(value)
            with page.expect_navigation():
                page.get_by_role("button", name=button, exact=True).click()
            page.reload()
            expect(page.locator(".danger[role=alert]")).to_have_count(0)

        page.route("**/*", twice)
        page.goto(f"{url}/setup/{school.admission.new_setup_token()}")
        admin = {"Username": "alma", "Password": PASSWORD}
        send("Set up the school", admin | {"Your name": "Alma", "Second contact's name": "Dee"})
        assert school.sessions.authenticate(*page.locator("code").all_inner_texts()).safeguarding
        send("Sign out", {})
        page.goto(f"{url}/sign-in")
        send("Sign in", admin)
        page.goto(f"{url}/account")
        send("Save password", {"Current password": PASSWORD, "New password": PASSWORD.upper()})
        classes = school.for_viewer(school.sessions.authenticate("alma", PASSWORD.upper())).classes
        class_id = classes.create("8C")
        page.goto(f"{url}/classes/{class_id}/manage")
        send("Add student", {"New student's name": "Zoë"})
        zoe = school.sessions.authenticate(*page.locator("code").all_inner_texts())
        assert [each.student.id for each in classes.register(class_id).standings] == [zoe.id]
