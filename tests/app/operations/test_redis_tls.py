import asyncio
import shutil
import socket
import subprocess

import pytest

from app.serving.shared_state import SharedState
from tests.servers import wait_until


@pytest.fixture
def url(tmp_path):
    """Of a Redis whose certificate is trusted, and is for "localhost" alone."""
    if not shutil.which("redis-server"):
        pytest.skip("Redis is not installed")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    certify = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key -out certificate"
    subprocess.run(certify.split(), cwd=tmp_path, check=True, capture_output=True)
    serve = f"redis-server --bind 127.0.0.1 --port 0 --tls-port {port} --tls-auth-clients no --logfile log"
    files = "--tls-key-file key --tls-cert-file certificate"
    (log := tmp_path / "log").touch()
    with subprocess.Popen(f"{serve} {files}".split(), cwd=tmp_path) as server:
        try:
            wait_until(lambda: "Ready to accept" in log.read_text())
            yield f"rediss://{{}}:{port}?ssl_ca_certs={tmp_path}/certificate"
        finally:
            server.kill()


@pytest.mark.parametrize(
    ("host", "option", "is_reached"),
    [
        ("localhost", "", True),
        ("127.0.0.1", "", False),
        ("127.0.0.1", "&ssl_check_hostname=false", True),
        ("127.0.0.1", "&ssl_cert_reqs=none", True),
    ],
)
def test_a_certificate_must_name_the_host_unless_the_url_objects(url, monkeypatch, host, option, is_reached):
    monkeypatch.setenv("CUBETUTOR_REDIS_URL", url.format(host) + option)
    assert asyncio.run(SharedState.from_environment().count("visits", 60)) == is_reached
