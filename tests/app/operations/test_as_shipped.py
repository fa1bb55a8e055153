"""`cubetutor serve` itself, with Rasa and the screen, beside requests that would stall a careless server."""

import io
import os
import signal
import socket
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import partial
from http.client import HTTPResponse

import openpyxl
import pytest
from PIL import Image
from sqlalchemy import select

from privacy.access.viewer import OPERATOR, Role, Viewer
from privacy.consent.policy import DataKind
from privacy.errors import NotFound
from privacy.school import School
from privacy.settings import HELPLINE
from privacy.storage.locks import PATIENCE_SECONDS
from privacy.storage.schema import people
from tests.app.operations.shipped import DISTRESS, serving
from tests.privacy.roster.test_archives import SHEET, padded
from tests.servers import bearer, wait_until

LIMITS = {
    "CUBETUTOR_SECONDS_TO_SEND": "3",
    "CUBETUTOR_OTHER_REQUESTS": "5",
    "CUBETUTOR_UPLOAD_MEGABYTES": "2",
}
HALF_A_BODY = b"POST /api/v1/session HTTP/1.1\r\nHost: school\r\nContent-Length: 99\r\n\r\n{"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    home = tmp_path_factory.mktemp("school")
    with closing(School.open(home)) as school, serving(home, **LIMITS) as server:
        staff = school.for_viewer(OPERATOR).people
        contact = staff.add_staff(Role.TEACHER, "Contact")
        staff.name_contacts(contact.id)
        server.school, server.contact = school, Viewer(contact.id, Role.TEACHER, True)
        yield server


def new_student(server):
    student = server.school.new_guest("Zed")
    server.school.for_viewer(student).consents.answer(student.id, DataKind.IMAGES, True)
    return bearer(server.school, student)


def command(server, *words):
    environment = os.environ | {"CUBETUTOR_HOME": str(server.school.home)}
    return subprocess.run(
        [sys.executable, "-m", "app", *words], env=environment, capture_output=True, text=True
    )


def say(server, text):
    return server.client.post("/api/v1/chat", json={"text": text}, headers=new_student(server))


def send(server, start):
    connection = socket.create_connection(server.address, timeout=30)
    connection.sendall(start)
    return connection


def test_distress_is_answered_and_reported_while_pages_of_emoji_are_still_being_read(server):
    emoji = "".join(chr(0x1F400 + number * 7 % 250) for number in range(1000))
    with ThreadPoolExecutor(4) as threads:
        pasted = [threads.submit(say, server, emoji) for _ in range(4)]
        wait_until(lambda: any(each.done() for each in pasted))
        assert say(server, DISTRESS).json()["reported"]
        assert not all(each.done() for each in pasted)
    reports = server.school.for_viewer(server.contact).reports.open()
    assert [DISTRESS] in [[line.text for line in each.messages if line.flagged] for each in reports]


@pytest.mark.parametrize(
    ("start", "answer"),
    [
        (HALF_A_BODY, b"HTTP/1.1 408"),
        (b"GET / HTTP/1.1\r\nHost: sch", b""),
        (b"", b""),
    ],
    ids=["body", "headers", "nothing"],
)
def test_half_sent_requests_crowd_nobody_out_and_are_hung_up_on(server, start, answer):
    with ExitStack() as opened:
        connections = [opened.enter_context(send(server, start)) for _ in range(20)]
        assert [server.client.get(path).status_code for path in ("/healthz", "/sign-in")] == [200, 200]
        assert {each.makefile("rb").read()[:12] for each in connections} == {answer}


def test_a_second_request_on_a_connection_has_the_same_deadline(server):
    with send(server, b"HEAD /healthz HTTP/1.1\r\nHost: school\r\n\r\n") as connection:
        head = connection.recv(10_000)
        assert head.startswith(b"HTTP/1.1 200") and head.endswith(b"\r\n\r\n")
        connection.sendall(b"GET /")
        assert connection.recv(100) == b""


def test_a_connection_is_kept_after_a_body_that_came_later_than_its_refusal(server):
    with send(server, b"POST /api/v1/nowhere HTTP/1.1\r\nHost: school\r\nContent-Length: 2\r\n\r\n") as kept:
        refusal = HTTPResponse(kept)
        refusal.begin()
        assert refusal.status == 404 and refusal.read()
        kept.sendall(b"{}")
        server.client.get("/healthz")
        with send(server, b"GET /") as later:
            assert later.recv(100) == b""  # by when any deadline for the first has passed too
        kept.sendall(b"GET /healthz HTTP/1.1\r\nHost: school\r\n\r\n")
        assert kept.recv(12) == b"HTTP/1.1 200"


def test_uploads_share_a_bound_that_each_gives_back(server):
    def upload(size):
        return server.client.post("/api/v1/scan/face", content=bytes(size), headers=new_student(server))

    refused = upload(3_000_000)
    assert (refused.status_code, refused.headers["Retry-After"]) == (503, "2")
    assert [upload(1_500_000).status_code for _ in range(3)] == [422] * 3


def test_a_guest_is_refused_before_their_form_is_read(server):
    (token,) = new_student(server).values()
    start = f"POST /roster HTTP/1.1\r\nHost: school\r\nAuthorization: {token}\r\nContent-Length: 500000\r\n"
    with send(
        server, f"{start}Content-Type: application/x-www-form-urlencoded\r\n\r\n".encode()
    ) as connection:
        assert connection.recv(12) == b"HTTP/1.1 403"


@pytest.mark.parametrize("kind", ["data", "files"])
def test_a_form_of_countless_fields_is_refused(server, kind):
    fields = {"data": {"a": ["1"] * 50_000}, "files": [("a", (None, "1"))] * 1000}[kind]
    refused = server.client.post("/sign-in", **{kind: fields})
    assert refused.status_code == 400 and "too many fields" in refused.text.lower()


@pytest.mark.parametrize("host", ["school/api/x?", "school#", "a@b", "[::1", "school:port"])
def test_a_host_header_with_more_than_a_host_is_refused(server, host):
    refused = server.client.post("/guests", data={"nickname": "Zed"}, headers={"Host": host})
    assert refused.status_code == 400 and "Host header" in refused.text


@pytest.mark.parametrize(
    "ranges", [f"{'0' * 20_000}a-5", ",".join(["0-0"] * 2000)], ids=["malformed", "many"]
)
def test_a_costly_range_header_is_refused(server, ranges):
    assert (
        server.client.get("/static/lesson/main.js", headers={"Range": f"bytes={ranges}"}).status_code == 400
    )


def test_a_small_workbook_of_millions_of_cells_is_refused(server):
    book = padded(SHEET, b"</sheetData>", (b"<row>" + b"<c/>" * 1000 + b"</row>") * 4000)
    teacher = bearer(server.school, server.contact)
    assert "too many cells" in server.client.post("/roster", files={"file": book}, headers=teacher).text


@pytest.mark.parametrize(("size", "status"), [((8000, 6250), 422), ((9000, 9000), 413)])
def test_a_small_png_of_a_huge_picture_is_read_or_refused_by_its_size(server, size, status):
    Image.new("1", size).save(photo := io.BytesIO(), "PNG")
    answer = server.client.post("/api/v1/scan/face", content=photo.getvalue(), headers=new_student(server))
    assert answer.status_code == status and ("megapixels" in answer.text) == (status == 413)


def test_a_classs_workbook_opens_whatever_a_name_holds(server):
    records = server.school.for_viewer(server.contact)
    records.people.add_student(class_id := records.classes.create("7A"), "Zed\uffff")
    answer = server.client.get(
        f"/classes/{class_id}/progress.xlsx", headers=bearer(server.school, server.contact)
    )
    assert "Zed\ufffd" in {
        cell.value for cell in openpyxl.load_workbook(io.BytesIO(answer.content)).active["A"]
    }


def test_turns_go_on_through_an_erasure_during_a_backup(server):
    leaver = server.school.new_guest("Zed")
    erase = partial(server.client.post, f"/students/{leaver.id}/erase", headers=bearer(server.school, leaver))
    with server.school.store.database.snapshot() as backing_up:
        backing_up.execute(select(people)).all()
        assert erase(data={"sure": "on"}, timeout=PATIENCE_SECONDS / 2).is_redirect
        assert say(server, DISTRESS).json()["reported"]
    with pytest.raises(NotFound):
        server.school.student_viewer(leaver.id)


def test_a_backup_opens_from_a_folder_of_any_name_and_is_not_restored_under_the_server(server, tmp_path):
    student, folder = server.school.new_guest("Zed"), tmp_path / "why?"
    folder.mkdir()
    backup = command(server, "backup", folder).stdout.strip()
    with closing(sqlite3.connect(backup)) as connection:
        assert (student.id,) in connection.execute("SELECT id FROM people")
    assert say(server, DISTRESS).json()["reported"]
    refusal = command(server, "restore", backup)
    assert refusal.returncode == 1
    assert "server is running" in refusal.stderr and "open urgent report of distress" in refusal.stderr


def test_a_half_sent_request_does_not_keep_the_server_from_stopping(tmp_path):
    with serving(tmp_path, CUBETUTOR_SECONDS_TO_SEND="600") as server, send(server, HALF_A_BODY):
        server.client.get("/healthz")
        server.process.send_signal(signal.SIGTERM)
        assert server.process.wait(60) in (0, -signal.SIGTERM)


def test_with_postgres_frozen_distress_is_kept_and_gets_the_helpline(tmp_path, postgres):
    url = postgres.emptied()
    with (
        closing(School.open(tmp_path, url)) as school,
        serving(tmp_path, CUBETUTOR_DATABASE_URL=url) as server,
    ):
        server.school = school
        send = partial(server.client.post, "/api/v1/chat", headers=new_student(server))
        send(json={"text": "hello"}).raise_for_status()
        with postgres.frozen():
            refusal = send(json={"text": DISTRESS})
            assert (refusal.status_code, refusal.json()["kept"], refusal.json()["helpline"]) == (
                503,
                True,
                HELPLINE,
            )
            assert server.client.get("/healthz").status_code == 503
        wait_until(lambda: send(json={"text": "continue"}).is_success)
