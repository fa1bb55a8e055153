"""`cubetutor serve` itself, with Rasa and the screen, beside requests that would stall a careless server."""

import os
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from types import SimpleNamespace

import httpx
import pytest

from privacy.access.viewer import OPERATOR, Role, Viewer
from privacy.consent.policy import DataKind
from privacy.school import School
from privacy.settings import HELPLINE
from tests.servers import wait_until

DISTRESS = "my stepdad hits me and i am scared to go home"
LIMITS = {
    "CUBETUTOR_SECONDS_TO_SEND": "3",
    "CUBETUTOR_OTHER_REQUESTS": "5",
    "CUBETUTOR_UPLOAD_MEGABYTES": "2",
}
HALF_A_BODY = b"POST /api/v1/session HTTP/1.1\r\nHost: school\r\nContent-Length: 99\r\n\r\n{"


@contextmanager
def serving(home, **limits):
    environment = os.environ | {"CUBETUTOR_HOME": str(home)} | limits
    command = [sys.executable, "-m", "app", "serve", "--port", "0"]
    with (
        subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process,
        ExitStack() as stopping,
    ):
        stopping.callback(process.kill)
        url = next(line for line in process.stdout if " is at " in line).split()[-1]
        client = stopping.enter_context(httpx.Client(base_url=url, timeout=60, trust_env=False))
        client.get("/healthz").raise_for_status()
        yield SimpleNamespace(
            process=process, client=client, address=(client.base_url.host, client.base_url.port)
        )


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    home = tmp_path_factory.mktemp("school")
    with closing(School.open(home)) as school, serving(home, **LIMITS) as server:
        people = school.for_viewer(OPERATOR).people
        contact = people.add_staff(Role.TEACHER, "Contact")
        people.name_contacts(contact.id)
        server.school, server.contact = school, Viewer(contact.id, Role.TEACHER, True)
        yield server


def new_student(server):
    student = server.school.new_guest("Zed")
    server.school.for_viewer(student).consents.answer(student.id, DataKind.IMAGES, True)
    return {"Authorization": f"Bearer {server.school.sessions.start(student)}"}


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
