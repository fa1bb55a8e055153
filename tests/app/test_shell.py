import io
import re
from concurrent.futures import ThreadPoolExecutor

import httpx
import openpyxl
import pytest
from fastapi.testclient import TestClient

from app.site import create_app
from app.web.access import PUBLIC
from privacy.errors import StorageError
from tests.servers import bearer


@pytest.fixture
def client(school):
    return TestClient(create_app(school), follow_redirects=False)


def csrf(client):
    return re.search(r'name="csrf-token" content="(\w+)"', client.get("/privacy").text)[1]


def submit(client, path, **fields):
    return client.post(path, data=fields | {"csrf_token": csrf(client)})


def test_a_cookie_alone_cannot_write(client):
    assert client.post("/guests", data={"nickname": "Zed"}).status_code == 403
    before_signing_in = csrf(client)
    entered = submit(client, "/guests", nickname="Zed")
    assert entered.headers["location"] == "/learn"
    assert "HttpOnly; Path=/; SameSite=lax" in entered.headers["set-cookie"]
    me = f"/api/v1/students/{client.get('/api/v1/session').json()['id']}"
    statuses = [
        client.delete(me, headers={"X-CSRF-Token": token}).status_code
        for token in ("", before_signing_in, csrf(client))
    ]
    assert statuses == [403, 403, 204]


def test_signing_out_ends_the_session_on_the_server(client):
    token = submit(client, "/guests", nickname="Zed").cookies["cubetutor_session"]
    submit(client, "/sign-out")
    assert client.get("/api/v1/session", headers={"Authorization": f"Bearer {token}"}).status_code == 401


def test_the_admin_can_turn_nickname_sign_up_off(school, cast, client):
    school.for_viewer(cast.admin).administration.change_settings(guests_allowed=False)
    assert "Nickname" not in client.get("/").text
    assert submit(client, "/guests", nickname="Zed").status_code == 403
    assert client.post("/api/v1/guests", json={"nickname": "Zed"}).status_code == 403


def test_a_guest_keeps_their_progress_by_choosing_a_password(school, client):
    submit(client, "/guests", nickname="Zed")
    username = re.search(r"<code>(\w+)</code>", client.get("/account").text)[1]
    submit(client, "/account/password", new="purple cube giraffe")
    assert (
        school.sessions.authenticate(username, "purple cube giraffe").id
        == client.get("/api/v1/session").json()["id"]
    )


def test_a_class_code_works_however_it_is_typed_until_the_class_is_closed(school, cast, client):
    classes = school.for_viewer(cast.teacher).classes
    code = classes.all()[0].code.lower().replace("-", " ")
    assert submit(client, "/join", code=code, name="Dot", password="purple cube giraffe").status_code == 303
    classes.set_open(cast.class_id, False)
    refused = submit(client, "/join", code=code, name="Eve <b>", password="purple cube giraffe")
    assert refused.status_code == 422
    assert 'value="Eve &lt;b&gt;"' in refused.text and "giraffe" not in refused.text
    assert len(classes.register(cast.class_id).standings) == 3


def test_thirty_students_sign_in_at_once_from_the_address_that_is_guessing(school, cast, serve):
    people = school.for_viewer(cast.teacher).people
    cards = [people.add_student(cast.class_id, "Sam") for _ in range(30)]
    with serve(create_app(school)) as url, httpx.Client(base_url=url, timeout=30, trust_env=False) as web:

        def sign_in(username, password):
            return web.post("/api/v1/session", json={"username": username, "password": password})

        guesses = [sign_in(cast.cards["ada"].username, str(guess)) for guess in range(6)]
        with ThreadPoolExecutor(30) as pool:
            statuses = list(pool.map(lambda card: sign_in(card.username, card.password).status_code, cards))
    assert [guess.status_code for guess in guesses] == [401] * 5 + [429]
    assert 0 < int(guesses[-1].headers["retry-after"]) <= 30
    assert statuses == [200] * 30


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (b"{", 422),
        (b"\xff", 400),
        (b'{"username": 1}', 422),
        (rb'{"username": "\ud800\u0000", "password": "\ud800"}', 401),
        (b" " * 300_000, 413),
        (iter([b" " * 300_000]), 413),
    ],
    ids=range(6),
)
def test_a_bad_request_gets_problem_details_with_the_helpline(school, client, body, status):
    response = client.post("/api/v1/session", content=body, headers={"Content-Type": "application/json"})
    assert (response.status_code, response.headers["content-type"]) == (status, "application/problem+json")
    assert (response.json()["status"], response.json()["helpline"]) == (status, school.settings().helpline)
    assert "default-src 'self'" in response.headers["content-security-policy"]


def test_an_outage_still_shows_the_schools_own_helpline(school, cast, client, monkeypatch):
    school.for_viewer(cast.admin).administration.change_settings(helpline="See Mrs Adeyemi in room 4.")
    client.get("/")

    def fail():
        raise StorageError("gone")

    monkeypatch.setattr(school.store.database, "reading", fail)
    for path in ("/privacy", "/healthz"):
        response = client.get(path)
        assert (response.status_code, response.headers["retry-after"]) == (503, "5")
        assert "room 4" in response.text


def test_a_fault_is_logged_without_the_words_in_it(client, caplog):
    client.app.get("/api/fault", dependencies=[PUBLIC])(lambda text: int(text))
    response = client.get("/api/fault?text=xylophone")
    assert response.status_code == 500 and "helpline" in response.json()
    assert "ValueError" in caplog.text and "xylophone" not in caplog.text + response.text


def test_start_up_fails_with_the_cause_if_the_chat_cannot_load(school):
    def load(_):
        raise OSError("no screening model")

    with pytest.raises(OSError, match="no screening model"), TestClient(create_app(school, load)):
        pass


def test_the_summary_has_the_papers_fields(school, cast, client):
    school.for_viewer(cast.ada).account.set_gender("girl")
    summary = client.get(
        f"/api/v1/students/{cast.ada.id}/summary", headers=bearer(school, cast.parent)
    ).json()
    fields = {
        "username": cast.cards["ada"].username,
        "gender": "girl",
        "score": 0,
        "games_won": 0,
        "skill": "beginner",
    }
    assert fields.items() <= summary.items()


def test_a_spreadsheet_keeps_text_as_text(school, cast, client):
    names = ["=1+1", "007", "#N/A", "@SUM(A1)"]
    for name in names:
        school.for_viewer(cast.teacher).people.add_student(cast.class_id, name)
    response = client.get(f"/classes/{cast.class_id}/progress.xlsx", headers=bearer(school, cast.teacher))
    cells = openpyxl.load_workbook(io.BytesIO(response.content)).active["A"]
    assert {cell.value for cell in cells} >= set(names)
    assert {cell.data_type for cell in cells} == {"s"}


def test_a_spreadsheet_opens_though_a_name_holds_what_xml_cannot(school, cast, client):
    school.for_viewer(cast.teacher).people.add_student(cast.class_id, "Zed\uffff Or\ufffe 😀")
    response = client.get(f"/classes/{cast.class_id}/progress.xlsx", headers=bearer(school, cast.teacher))
    cells = openpyxl.load_workbook(io.BytesIO(response.content)).active["A"]
    assert "Zed\ufffd Or\ufffd 😀" in {cell.value for cell in cells}


def test_a_malformed_range_is_refused_and_not_searched_for_a_sound_one(client):
    """Starlette's search took quadratic time (CVE-2025-62727), and found the "-5" here."""
    ranges = ("bytes=-5", f"bytes={'0' * 20_000}a-5")
    answers = [client.get("/static/lesson/main.js", headers={"Range": each}) for each in ranges]
    assert [answer.status_code for answer in answers] == [206, 400]


def test_countless_ranges_are_refused(client):
    ranges = ",".join(f"{start}-{start}" for start in range(0, 4000, 2))
    refused = client.get("/static/lesson/main.js", headers={"Range": f"bytes={ranges}"})
    assert refused.status_code == 400 and "Range header" in refused.text


def test_the_api_describes_itself(client):
    assert {"/api/v1/session", "/api/v1/reports", "/healthz"} <= client.get("/openapi.json").json()[
        "paths"
    ].keys()
