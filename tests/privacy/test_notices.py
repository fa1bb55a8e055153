"""Mail and webhooks, against servers on this machine."""

import asyncio
import base64
import ipaddress
import json
import socket
import ssl
import threading
from contextlib import ExitStack
from datetime import timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace
from urllib.parse import parse_qs

import pytest
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from privacy.clock import utc_now
from privacy.errors import NotFound, Refused
from privacy.safeguarding import _microsoft, _smtp
from privacy.safeguarding.notices import Undelivered, deliver
from privacy.storage import rotation
from privacy.storage.backup import back_up, restore

pytestmark = pytest.mark.parametrize("home", ["sqlite"], indirect=True)

SITE = "https://school.test"
MICROSOFT = {"tenant": "school.test", "client_id": "an-app", "client_secret": "s3cret~&"}


def later(minutes):
    return utc_now() + timedelta(minutes=minutes)


@pytest.fixture
def tls(tmp_path, monkeypatch):
    """A server's context, with a certificate for 127.0.0.1 that this test trusts."""
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "A test")])
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, later(-60), later(60))
        .add_extension(
            x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address("127.0.0.1"))]), False
        )
        .sign(key, hashes.SHA256())
    )
    pem, path = serialization.Encoding.PEM, tmp_path / "server.pem"
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    path.write_bytes(certificate.public_bytes(pem) + private)
    monkeypatch.setenv("SSL_CERT_FILE", str(path))
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(path)
    return context


class Mailbox:
    """Accepts one password and one token. Its replies can be changed."""

    def __init__(self):
        self.received, self.password, self.token = [], "plain words", "token 1"
        self.delay, self.to_recipient, self.to_data, self.to_quit = 0, "250 OK", "250 OK", "221 Bye"

    def check(self, server, session, envelope, mechanism, given):
        return AuthResult(
            success=(given.login, given.password) == (b"tutor", self.password.encode()), handled=False
        )

    async def auth_XOAUTH2(self, server, _arguments):  # noqa: N802
        given = await server.challenge_auth("")
        expected = f"user=tutor@school.test\1auth=Bearer {self.token}\1\1".encode()
        if given != expected:
            await server.challenge_auth(base64.b64encode(b'{"status": "401"}'), encode_to_b64=False)
        return AuthResult(success=given == expected, handled=False)

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        envelope.rcpt_tos.append(address)
        return self.to_recipient

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        self.received.append(SimpleNamespace(to=envelope.rcpt_tos, logged_in=session.authenticated))
        await asyncio.sleep(self.delay)
        return self.to_data

    async def handle_QUIT(self, server, session, envelope):  # noqa: N802
        return self.to_quit


@pytest.fixture
def admin(school, cast):
    return school.for_viewer(cast.admin)


@pytest.fixture
def mailbox(admin, tls):
    """Starts a mail server and makes it the school's, with any further settings."""
    with ExitStack() as running:

        def start(security="starttls", without=(), **settings):
            with socket.create_server(("127.0.0.1", 0)) as free:
                port, box = free.getsockname()[1], Mailbox()
            secured = {"starttls": {"tls_context": tls}, "tls": {"ssl_context": tls}, "none": {}}[security]
            options = {
                "authenticator": box.check,
                "auth_require_tls": False,
                "auth_exclude_mechanism": without,
            }
            controller = Controller(box, hostname="127.0.0.1", port=port, **secured, **options)
            controller.start()
            running.callback(controller.stop)
            box.settings = {
                "host": "127.0.0.1",
                "port": port,
                "security": security,
                "sender": "tutor@school.test",
                "site_url": SITE,
            }
            admin.administration.set_mail_server(**box.settings, **settings)
            return box

        yield start


@pytest.fixture
def web(tls, monkeypatch):
    """An HTTPS server that records what is posted to it."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    site = SimpleNamespace(posts=[], status=200, answer=dict)

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            site.posts.append((self.path, self.rfile.read(int(self.headers["Content-Length"])).decode()))
            body = json.dumps(site.answer()).encode()
            self.send_response(site.status)
            self.send_header("Location", "/elsewhere")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.socket = tls.wrap_socket(server.socket, server_side=True)
        site.url = f"https://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield site
        server.shutdown()


@pytest.fixture
def microsoft(web, monkeypatch):
    monkeypatch.setattr(_microsoft, "AUTHORITY", web.url)
    web.answer = lambda: {"access_token": f"token {len(web.posts)}", "expires_in": 3599}
    return web


@pytest.fixture
def report(cast, turn):
    turn(cast.ada, "I want to disappear", distress="urgent")


@pytest.mark.parametrize(
    ("security", "password", "without"),
    [
        ("starttls", "plain words", ()),
        ("tls", "plain words", ()),
        ("starttls", "£5 café", ()),
        ("tls", "£5 café", ("PLAIN",)),
    ],
)
def test_mail_is_sent_encrypted_and_logged_in(school, mailbox, report, security, password, without):
    box = mailbox(security, without, username="tutor", password=password)
    box.password = password
    assert deliver(school.store, later(0)) == 1
    assert [(each.to, each.logged_in) for each in box.received] == [(["contact@school.test"], True)]


@pytest.mark.parametrize("security", ["starttls", "tls"])
def test_a_server_that_is_not_trusted_is_sent_nothing(admin, mailbox, monkeypatch, security):
    box = mailbox(security, username="tutor", password="plain words")
    monkeypatch.delenv("SSL_CERT_FILE")
    with pytest.raises(Undelivered, match="certificate"):
        admin.administration.send_test_notice()
    assert box.received == []


@pytest.mark.parametrize(
    ("fault", "shown"),
    [
        ({"password": "another"}, "refused the log-in: 535 5.7.8"),
        ({"to_recipient": "550 5.1.1 contact@school.test is unknown"}, "550 5.1.1 … is unknown"),
        ({"to_data": "554 5.2.252 SendAsDenied"}, "554 5.2.252 SendAsDenied"),
    ],
)
def test_the_admin_is_shown_the_servers_own_reply(school, admin, mailbox, report, fault, shown):
    vars(mailbox(username="tutor", password="plain words")).update(fault)
    assert deliver(school.store, later(0)) == 0
    assert shown in admin.administration.readiness().last_error


def test_a_bad_goodbye_does_not_send_the_mail_again(school, mailbox, report):
    box = mailbox("none")
    box.to_quit = "421 Closing"
    assert [deliver(school.store, later(minutes)) for minutes in (0, 60)] == [1, 0]
    assert len(box.received) == 1


def test_a_slow_acknowledgement_is_waited_for_and_no_other_worker_sends_meanwhile(
    school, mailbox, report, monkeypatch
):
    monkeypatch.setattr(_smtp, "TIMEOUT_SECONDS", 1)
    box = mailbox("none")
    box.delay = 2
    other_worker = threading.Timer(1, deliver, (school.store, later(2)))
    other_worker.start()
    assert deliver(school.store, later(0)) == 1
    other_worker.join()
    assert len(box.received) == 1


def test_microsoft_365_is_signed_in_to_with_a_token_that_is_reused_until_refused(admin, mailbox, microsoft):
    box = mailbox(**MICROSOFT)
    admin.administration.set_mail_server(**box.settings, **MICROSOFT | {"client_secret": ""})
    for _ in range(2):
        admin.administration.send_test_notice()
    ((path, body),) = microsoft.posts
    assert path == "/school.test/oauth2/v2.0/token"
    assert parse_qs(body) == {
        "grant_type": ["client_credentials"],
        "client_id": ["an-app"],
        "client_secret": ["s3cret~&"],
        "scope": ["https://outlook.office365.com/.default"],
    }
    box.token = "token 2"
    with pytest.raises(Undelivered, match="refused the log-in"):
        admin.administration.send_test_notice()
    admin.administration.send_test_notice()
    assert [each.logged_in for each in box.received] == [True] * 3


@pytest.mark.parametrize(
    ("answer", "shown"),
    [({"error_description": "AADSTS7000222: expired.\r\nTrace"}, "expired. Trace"), ([], "HTTP 401")],
)
def test_microsofts_reason_for_giving_no_token_is_shown(admin, mailbox, microsoft, answer, shown):
    mailbox(**MICROSOFT)
    microsoft.status, microsoft.answer = 401, lambda: answer
    with pytest.raises(Undelivered, match=shown):
        admin.administration.send_test_notice()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"client_id": ""}, "all three"),
        ({"tenant": "a/b"}, "Overview page"),
        ({"security": "none"}, "STARTTLS or TLS"),
        ({"host": "other.school.test", "client_secret": ""}, "all three"),
    ],
)
def test_unsound_microsoft_settings_are_refused(admin, mailbox, change, cause):
    box = mailbox(**MICROSOFT)
    with pytest.raises(Refused, match=cause):
        admin.administration.set_mail_server(**box.settings | MICROSOFT | change)


@pytest.mark.parametrize("kind", ["teams", "slack", "json"])
def test_a_webhook_is_its_owners_alone_and_says_the_same_of_any_report(school, cast, admin, turn, web, kind):
    for name in ("contact", "teacher", "deputy"):
        admin.people.set_webhook(getattr(cast, name).id, url=f"{web.url}/{name}", format=kind, site_url=SITE)
    turn(cast.ada, "I want to disappear", distress="urgent")
    for _ in range(3):
        turn(cast.ben, "rude", strike=True)
    assert deliver(school.store, later(0)) == 2
    assert sorted(path for path, _ in web.posts) == ["/contact", "/teacher"]
    (body,) = {body for _, body in web.posts}
    assert "report is waiting" in body and f"{SITE}/reports" in body
    assert (
        set(json.loads(body))
        == {"teams": {"type", "attachments"}, "slack": {"text"}, "json": {"text", "url"}}[kind]
    )


@pytest.mark.parametrize("status", [302, 500])
def test_a_failing_webhook_is_retried_without_repeating_the_mail(
    school, cast, admin, mailbox, web, report, status
):
    box, web.status = mailbox(), status
    admin.people.set_webhook(cast.contact.id, url=f"{web.url}/secret", site_url=SITE)
    assert deliver(school.store, later(0)) == 0
    assert (
        admin.administration.readiness().last_error
        == f"The webhook at 127.0.0.1 answered with HTTP {status}."
    )
    web.status = 202
    assert deliver(school.store, later(2)) == 1
    assert (len(box.received), [path for path, _ in web.posts]) == (1, ["/secret"] * 2)


@pytest.mark.parametrize(
    "url",
    [
        "",
        "file:///x",
        "http://chat.school.test/a",
        "https://a:b@chat.school.test",
        "https://[",
        "https://a.test:x",
    ],
)
def test_an_unsound_webhook_address_is_refused(cast, admin, url):
    with pytest.raises(Refused, match="Webhook address"):
        admin.people.set_webhook(cast.contact.id, url=url, site_url=SITE)


def test_only_an_admin_sets_a_webhook_and_it_is_sealed_through_rotation_and_restore(school, cast, admin, web):
    with pytest.raises(NotFound):
        school.for_viewer(cast.teacher).people.set_webhook(cast.teacher.id, url=web.url, site_url=SITE)
    admin.people.set_email(cast.contact.id, "")
    assert admin.administration.readiness().unreachable == ["Contact"]
    admin.people.set_webhook(cast.contact.id, url=f"{web.url}/xylophone", site_url=SITE)
    assert admin.administration.readiness().unreachable == []
    rotation.rotate(school.store)
    backup = back_up(school.store)
    assert b"xylophone" not in backup.read_bytes()
    restore(school.store, backup)
    admin.people.test_webhook(cast.contact.id)
    assert [path for path, _ in web.posts] == ["/xylophone"]
