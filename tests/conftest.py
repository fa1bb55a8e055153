import os
import shutil
import socket
import threading
import time
from contextlib import closing, contextmanager
from email import message_from_bytes
from types import SimpleNamespace

import pytest
from aiosmtpd.controller import Controller
from argon2 import PasswordHasher

from privacy.access.viewer import OPERATOR, Role, Viewer
from privacy.identity import passwords
from privacy.school import School
from tests.servers import Postgres


@pytest.fixture(scope="session", autouse=True)
def _away_from_the_real_school(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CUBETUTOR_HOME", str(tmp_path_factory.mktemp("home")))
        for name in list(os.environ):
            if name.startswith(("CUBETUTOR_DATABASE", "CUBETUTOR_REDIS", "CUBETUTOR_KEY_FILE")):
                patch.delenv(name)
        yield


@pytest.fixture
def school(tmp_path):
    with closing(School.open(tmp_path / "school")) as school:
        yield school


@pytest.fixture(scope="session")
def postgres():
    with Postgres.running() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def home(request, tmp_path, monkeypatch):
    """Where no school has been opened yet, with each database in turn."""
    if request.param == "postgresql":
        monkeypatch.setenv("CUBETUTOR_DATABASE_URL", request.getfixturevalue("postgres").emptied())
    return tmp_path / "school"


@pytest.fixture
def mail(school, cast):
    """The school's mail server, not yet started."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    received, arrived = [], threading.Event()

    async def accept(server, session, envelope):
        received.append(message_from_bytes(envelope.content))
        arrived.set()
        return "250 OK"

    controller = Controller(SimpleNamespace(handle_DATA=accept), hostname="127.0.0.1", port=port)
    school.for_viewer(cast.admin).administration.set_mail_server(
        host="127.0.0.1",
        port=port,
        security="none",
        sender="tutor@school.test",
        site_url="https://school.test",
    )
    yield SimpleNamespace(
        start=controller.start,
        received=received,
        arrived=arrived,
        to=lambda: [each["To"] for each in received],
    )
    controller.stop(no_assert=True)


@pytest.fixture(scope="session")
def serve():
    """`with serve(app) as url:` runs the app on a free loopback port."""
    import uvicorn

    @contextmanager
    def serving(app):
        with socket.create_server(("127.0.0.1", 0)) as listener:
            url = f"http://127.0.0.1:{listener.getsockname()[1]}"
            server = uvicorn.Server(
                uvicorn.Config(app, ws="none", log_config=None, timeout_graceful_shutdown=2)
            )
            thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
            thread.start()
            while not server.started:
                assert thread.is_alive(), "The server stopped while starting."
                time.sleep(0.02)
            try:
                yield url
            finally:
                server.should_exit = True
                thread.join()

    return serving


@pytest.fixture(scope="module")
def browser():
    """One for each module: while Playwright runs it owns the thread's event loop, which other tests need."""
    from playwright.sync_api import sync_playwright

    installed = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    with (
        sync_playwright() as playwright,
        closing(playwright.chromium.launch(executable_path=installed)) as browser,
    ):
        yield browser


@pytest.fixture
def page(browser):
    with closing(browser.new_context(viewport={"width": 1280, "height": 800})) as context:
        yield context.new_page()


@pytest.fixture
def cast(school, quick_hashing):
    """Two classes and one of everybody. Ada and Ben are in 7A, Cal is in 7B, and Ada's parent is `parent`."""
    records, cast = school.for_viewer(OPERATOR), SimpleNamespace(cards={})

    def add(name, card, safeguarding=False):
        cast.cards[name] = card
        setattr(cast, name, Viewer(card.id, card.role, safeguarding))

    add("admin", records.people.add_staff(Role.ADMIN, "Alma Admin", "admin@school.test"))
    for name in ("teacher", "other_teacher", "contact", "deputy"):
        card = records.people.add_staff(Role.TEACHER, name.title(), f"{name}@school.test")
        add(name, card, safeguarding=name in ("contact", "deputy"))
    records.people.name_contacts(cast.contact.id, cast.deputy.id)
    cast.class_id = school.for_viewer(cast.teacher).classes.create("7A")
    cast.other_class_id = school.for_viewer(cast.other_teacher).classes.create("7B")
    add("ada", records.people.add_student(cast.class_id, "Ada Quillfeather"))
    add("ben", records.people.add_student(cast.class_id, "Ben Thistlewood"))
    add("cal", records.people.add_student(cast.other_class_id, "Cal Marrowby"))
    add("parent", records.people.add_parent(cast.ada.id, "Pat Quillfeather"))
    return cast


@pytest.fixture
def quick_hashing(monkeypatch):
    """For tests that make many accounts and are not about passwords."""
    monkeypatch.setattr(passwords, "_hasher", PasswordHasher(time_cost=1, memory_cost=8, parallelism=1))


@pytest.fixture(scope="session")
def assistant():
    """The real Rasa assistant. It takes half a minute to load, so all tests share it."""
    from app.turn.chat import load_assistant

    return load_assistant()


@pytest.fixture
def chat(school, assistant):
    from app.turn.chat import Chat

    return Chat(school, assistant)
