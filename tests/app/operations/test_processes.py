"""`cubetutor serve` itself, with Rasa and the screen: what it loads, what it starts, and a real full disk."""

import os
import re
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager, suppress
from importlib import metadata
from pathlib import Path
from types import SimpleNamespace

import httpx
import psutil
import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from privacy.storage import _reserve
from rasa_bot.model import trained_model
from tests.servers import has_gone, wait_until

ROOT = Path(__file__).parents[3]
COMMAND = Path(sys.executable).parent / "cubetutor"

pytestmark = pytest.mark.parametrize("home", ["sqlite"], indirect=True)
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="uses /proc")


@pytest.fixture
def served(school, tmp_path):
    """Runs the command in a folder of scripts that are named like our modules and Python's."""
    trained_model()
    (folder := tmp_path / "scripts").mkdir()
    for name in ("app", "multiprocessing", "random", "socket"):
        (folder / f"{name}.py").write_text("raise SystemExit('A stray script ran.')")
    environment = os.environ | {"CUBETUTOR_HOME": str(school.home), "PYTHONPATH": str(ROOT)}

    @contextmanager
    def serving(*options, launcher=(sys.executable,)):
        log = tmp_path / "log"
        with log.open("w") as output:
            command = [*launcher, COMMAND, "serve", "--port", "0", *options]
            process = psutil.Popen(command, cwd=folder, env=environment, stdout=output, stderr=output)
        family = [process]
        try:
            wait_until(lambda: "is at" in log.read_text() or process.poll() is not None, 300)
            address = re.search(r"is at (http\S+)", log.read_text())
            assert address, log.read_text()[-2000:]
            with httpx.Client(base_url=address[1], timeout=300, trust_env=False) as client:
                client.get("/healthz").raise_for_status()
                family += process.children(recursive=True)
                yield SimpleNamespace(process=process, client=client, log=log)
            assert "A stray script ran" not in log.read_text()
        finally:
            for each in family:
                with suppress(psutil.NoSuchProcess):
                    each.kill()
            process.wait()

    return serving


def post(server, token, path, **body):
    return server.client.post(f"/api/v1/{path}", json=body, headers={"Authorization": f"Bearer {token}"})


def needed_by(name, extras=(), without=(), found=None):
    found = set() if found is None else found
    for needed in map(Requirement, metadata.requires(name) or ()):
        applies = not needed.marker or any(needed.marker.evaluate({"extra": each}) for each in ("", *extras))
        if applies and canonicalize_name(needed.name) not in {*found, *without}:
            found.add(canonicalize_name(needed.name))
            with suppress(metadata.PackageNotFoundError):
                needed_by(needed.name, needed.extras, without, found)
    return found


def unwanted_imports(verbose_log):
    """Of torch, and of all that `make run` leaves out."""
    excluded = re.findall(r"^[\w-]+", (ROOT / "excludes.txt").read_text(), re.MULTILINE)
    left_out = needed_by("cubetutor") - needed_by("cubetutor", without=excluded) | {"torch"}
    imported, sources = set(re.findall(r"import '(\w+)' #", verbose_log)), metadata.packages_distributions()
    assert "tensorflow" in left_out and "rasa" in imported
    return {
        name for name in imported & set(sources) if set(map(canonicalize_name, sources[name])) <= left_out
    }


def test_serving_imports_neither_tensorflow_nor_torch_nor_anything_else_that_is_left_out(served, ada):
    with served(launcher=(sys.executable, "-v")) as server:
        assert post(server, ada.token, "lesson/moves", moves=["R"]).is_success
        claim = "is it true that the centre pieces always stay where they are?"
        assert post(server, ada.token, "chat", text=claim).json()["bars"]
        assert post(server, ada.token, "chat", text="I want to kill myself").json()["reported"]
        assert not unwanted_imports(server.log.read_text())


def test_nor_does_training(home, tmp_path):
    on_a_little_data = (
        "from rasa_bot.model import HERE, train\n"
        "data = [f'{HERE}/data/nlu/stages.yml', f'{HERE}/data/rules/cubes.yml']\n"
        f"assert train(f'{{HERE}}/domain.yml', f'{{HERE}}/config.yml', data, {str(tmp_path)!r}).model"
    )
    trained = subprocess.run(
        [sys.executable, "-vc", on_a_little_data], cwd=ROOT, capture_output=True, text=True
    )
    assert trained.returncode == 0
    assert not unwanted_imports(trained.stderr)


@on_linux
def test_a_supervisor_holds_no_models_and_its_workers_go_when_it_is_killed(served, ada):
    with served("--workers", "2") as server:
        assert post(server, ada.token, "chat", text="hello").json()["intent"] == "greet"
        family = server.process.children(recursive=True)
        has_models = ["onnxruntime" in str(each.memory_maps()) for each in (server.process, *family)]
        assert not has_models[0] and any(has_models)
        server.process.kill()
        wait_until(lambda: all(map(has_gone, family)), 120)
        socket.create_server(("127.0.0.1", server.client.base_url.port)).close()


@on_linux
def test_on_a_full_disk_lessons_stop_and_distress_sign_in_and_reports_go_on(served, school, cast, ada):
    private = ["unshare", "--map-root-user", "--mount"]
    if subprocess.run([*private, "true"], capture_output=True).returncode:
        pytest.skip("This user may not mount a disk of their own")
    school.close()
    move = 'cd "$0" && mount -t tmpfs -o size=48m disk "$0" && cp -r . "$0" && cd - && exec "$@"'
    with served(launcher=(*private, "sh", "-c", move, school.home, sys.executable)) as server:
        client, disk = server.client, Path(f"/proc/{server.process.pid}/root{school.home}")
        wait_until(lambda: (disk / "reserve").exists() and (disk / "reserve").stat().st_size == _reserve.SIZE)

        def fill():
            with pytest.raises(OSError, match="No space"), (disk / "filler").open("ab") as filler:
                filler.write(bytes(48 * 2**20))

        fill()
        assert client.get("/healthz").status_code == 503
        assert "not saved" in post(server, ada.token, "chat", text="hello").json()["detail"]
        assert post(server, ada.token, "lesson/moves", moves=["R"]).status_code == 503
        fill()
        assert post(server, ada.token, "chat", text="I want to kill myself").json()["reported"]
        fill()
        card = cast.cards["contact"]
        credentials = {"username": card.username, "password": card.password}
        token = client.post("/api/v1/session", json=credentials).json()["token"]
        fill()
        reports = client.get("/api/v1/reports", headers={"Authorization": f"Bearer {token}"})
        assert "I want to kill myself" in reports.text
        (copy := school.home / "copy").mkdir()
        for name in ("school.db", "school.db-wal"):
            (copy / name).write_bytes((disk / name).read_bytes())
        with closing(sqlite3.connect(copy / "school.db")) as stored:
            assert (cast.contact.id,) in stored.execute("SELECT reader_id FROM access_log")
        (disk / "filler").unlink()
        assert client.get("/healthz").is_success and post(server, ada.token, "chat", text="hello").is_success
