"""Real PostgreSQL and Redis servers, private to the tests. They listen on no port."""

import os
import shutil
import subprocess
import tempfile
import time
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

import psutil
import psycopg2
import pytest


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.02)


def has_gone(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def bearer(school, viewer):
    return {"Authorization": f"Bearer {school.sessions.start(viewer)}"}


class Server:
    @classmethod
    @contextmanager
    def running(cls):
        with tempfile.TemporaryDirectory() as folder:
            server = cls(Path(folder))
            server._start()
            try:
                yield server
            finally:
                server._crash()

    @contextmanager
    def down(self):
        self._crash()
        try:
            yield
        finally:
            self._start()


class Postgres(Server):
    def __init__(self, folder):
        initdb = next(Path("/usr/lib/postgresql").glob("*/bin/initdb"), None) or shutil.which("initdb")
        if not initdb:
            pytest.skip("PostgreSQL is not installed")
        self._programs, self._folder = Path(initdb).parent, folder
        self._user = "nobody" if os.getuid() == 0 else None  # PostgreSQL will not run as root.
        self.url = f"postgresql://tutor@/postgres?host={folder}"
        if self._user:
            shutil.chown(folder, self._user)
        self._run("initdb", "--auth=trust", "--username=tutor", "--no-sync", "--encoding=UTF8", "--no-locale")

    def emptied(self):
        with closing(psycopg2.connect(self.url)) as connection, connection:
            connection.cursor().execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        return self.url

    @contextmanager
    def frozen(self):
        server = psutil.Process(int((self._folder / "data" / "postmaster.pid").read_text().split()[0]))
        with ExitStack() as thawing:
            for processes in (lambda: [server], server.children):  # once it can start no more
                for process in processes():
                    with suppress(psutil.NoSuchProcess):
                        process.suspend()
                        thawing.callback(process.resume)
            yield

    @contextmanager
    def behind_pgbouncer(self):
        """Gives the URL of a PgBouncer that pools by transaction, and is otherwise as it comes."""
        if not (program := shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")):
            pytest.skip("PgBouncer is not installed")
        settings, socket = self._folder / "pgbouncer.ini", self._folder / ".s.PGSQL.6432"
        settings.write_text(
            f"[databases]\npostgres = host={self._folder} user=tutor\n"
            f"[pgbouncer]\nunix_socket_dir = {self._folder}\nauth_type = any\npool_mode = transaction\n"
        )
        with subprocess.Popen([program, "--quiet", settings], user=self._user) as process:
            try:
                wait_until(socket.exists)
                yield f"{self.url}&port=6432"
            finally:
                process.kill()
                socket.unlink(missing_ok=True)

    def _start(self):
        self._run("pg_ctl", "start", "-l", f"{self._folder}/log", "-o", f"-k {self._folder} -h '' -F")

    def _crash(self):
        self._run("pg_ctl", "stop", "-m", "immediate")

    def _run(self, program, *arguments):
        command = [self._programs / program, "-D", f"{self._folder}/data", *arguments]
        subprocess.run(command, user=self._user, cwd=self._folder, check=True, stdout=subprocess.DEVNULL)


class Redis(Server):
    PASSWORD = "only-for-this-test"

    def __init__(self, folder):
        if not shutil.which("redis-server"):
            pytest.skip("Redis is not installed")
        self._folder = folder
        self.socket = self._folder / "socket"
        self.url = f"unix://{self.socket}"

    def _start(self):
        options = ["--port", "0", "--unixsocket", self.socket, "--save", "", "--requirepass", self.PASSWORD]
        self._process = subprocess.Popen(
            ["redis-server", *options], cwd=self._folder, stdout=subprocess.DEVNULL
        )
        wait_until(self.socket.exists)

    def _crash(self):
        self._process.kill()
        self._process.wait()
        self.socket.unlink()
