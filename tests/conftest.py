import os
import shutil
import socket
import threading
import time
from contextlib import closing, contextmanager

import pytest

from privacy.school import School


@pytest.fixture(scope="session", autouse=True)
def _away_from_the_real_school(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CUBETUTOR_HOME", str(tmp_path_factory.mktemp("home")))
        for name in os.environ.keys() & {"CUBETUTOR_DATABASE_URL", "CUBETUTOR_KEY_FILE"}:
            patch.delenv(name)
        yield


@pytest.fixture
def school(tmp_path):
    with closing(School.open(tmp_path / "school")) as school:
        yield school


@pytest.fixture(scope="session")
def serve():
    """`with serve(app) as url:` runs the app on a free loopback port."""
    import uvicorn

    @contextmanager
    def serving(app):
        with socket.create_server(("127.0.0.1", 0)) as listener:
            url = f"http://127.0.0.1:{listener.getsockname()[1]}"
            server = uvicorn.Server(uvicorn.Config(app, log_config=None, timeout_graceful_shutdown=2))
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
