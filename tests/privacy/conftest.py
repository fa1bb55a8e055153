"""Each test of a school runs on SQLite, and again on a real PostgreSQL server where one is installed."""

import os
import shutil
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

import psycopg2
import pytest

from privacy.policy import Kind
from privacy.school import School


@pytest.fixture(scope="session")
def postgres():
    """The folder of a private server's socket. It listens on no port."""
    initdb = next(Path("/usr/lib/postgresql").glob("*/bin/initdb"), None) or shutil.which("initdb")
    if not initdb:
        pytest.skip("PostgreSQL is not installed")
    user = "nobody" if os.getuid() == 0 else None  # PostgreSQL will not run as root.
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)

        def run(program, *arguments):
            command = [Path(initdb).with_name(program), "-D", f"{folder}/data", *arguments]
            subprocess.run(command, user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL)

        run("initdb", "--auth=trust", "--username=tutor", "--no-sync", "--encoding=UTF8", "--no-locale")
        run("pg_ctl", "start", "-l", f"{folder}/log", "-o", f"-k {folder} -h '' -F")
        yield folder
        run("pg_ctl", "stop", "-m", "immediate")


@pytest.fixture(params=["sqlite", "postgresql"])
def home(request, tmp_path, monkeypatch):
    """Where no school has been opened yet."""
    if request.param == "postgresql":
        folder = request.getfixturevalue("postgres")
        with (
            closing(psycopg2.connect(host=folder, user="tutor", dbname="postgres")) as connection,
            connection,
        ):
            connection.cursor().execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        monkeypatch.setenv("CUBETUTOR_DATABASE_URL", f"postgresql://tutor@/postgres?host={folder}")
    return tmp_path / "school"


@pytest.fixture
def school(home):
    with closing(School.open(home)) as school:
        yield school


@pytest.fixture
def consenting(school, cast):
    for kind in (Kind.TEXT, Kind.COMMUNICATION, Kind.INTERFACE):
        school.for_viewer(cast.parent).consents.answer(cast.ada.id, kind, True)


@pytest.fixture
def turn(school):
    """One chat turn, as the chat would store it. Returns who was told, if anyone."""

    def take(student, text, strike=False, distress=None, now=None):
        told = None
        with school.desk(student, now) as desk:
            if strike and desk.add_strike(text) >= desk.settings.strike_limit:
                told = desk.report_abuse()
            if distress is not None:
                told = desk.report_distress(text, "urgent" in distress, "adult" in distress)
            flag = "abuse" if strike else None if distress is None else "distress"
            desk.record_exchange(text, f"Reply to {text}", "teach", flag)
        return told

    return take
