"""Metrics and logs say how the server is doing, and nothing of who said what."""

import json
import logging
import os
import subprocess
import sys

import httpx
import pytest
from fastapi.testclient import TestClient
from prometheus_client.parser import text_string_to_metric_families

from app.serving import metrics
from app.serving.logs import JsonLines
from app.site import create_app

pytestmark = pytest.mark.parametrize("home", ["sqlite"], indirect=True)


def scrape(port):
    text = httpx.get(f"http://127.0.0.1:{port}/metrics", trust_env=False).text
    families = text_string_to_metric_families(text)
    return {(each.name, *each.labels.values()): each.value for family in families for each in family.samples}


def test_every_log_line_is_json_that_names_and_quotes_nobody(cast, start, ada):
    worker = start(CUBETUTOR_LOG_LEVEL="info")
    worker.say(ada.token, "sad about my xylophone")
    worker.post(ada.token, "lesson/moves", {"moves": ["xylophone"]})
    worker.client.get(f"/api/v1/students/{cast.ada.id}/summary?xylophone")
    worker.client.get("/xylophone")
    log = worker.log.read_text()
    lines = [json.loads(line) for line in log.splitlines()]
    assert [(line["route"], line["status"]) for line in lines if line["message"] == "request"] == [
        ("GET /healthz", 200),
        ("POST /api/v1/chat", 200),
        ("POST /api/v1/lesson/moves", 422),
        ("GET /api/v1/students/{student_id}/summary", 401),
        ("other", 404),
    ]
    assert not [private for private in ("xylophone", "Ada", cast.ada.id, ada.token) if private in log]


def test_an_exception_is_logged_without_its_message(home):
    said = "xylophone"
    try:
        raise ValueError(said)
    except ValueError:
        record = logging.makeLogRecord({"msg": "Failed.", "levelname": "ERROR", "exc_info": sys.exc_info()})
    line = JsonLines().format(record)
    assert json.loads(line)["error"] == "ValueError"
    assert said not in line


def test_metrics_count_requests_and_what_waits_for_an_adult(school, cast):
    client, counted = (
        TestClient(create_app(school, chores=False)),
        ("cubetutor_request_seconds_count", "other", "404"),
    )
    with metrics.exposed(school, "127.0.0.1", 0, several_workers=False) as port:
        before = scrape(port)
        assert client.get("/metrics").status_code == 404
        with school.transaction(cast.ada) as transaction:
            transaction.report_distress("help", urgent=True, about_adult=False)
        after = scrape(port)
    assert after[counted] == before.get(counted, 0) + 1
    assert (before["cubetutor_unsent_notices",], after["cubetutor_unsent_notices",]) == (0, 1)
    assert (
        after["cubetutor_oldest_urgent_report_seconds",]
        > before["cubetutor_oldest_urgent_report_seconds",]
        == 0
    )


def test_metrics_add_up_over_several_workers(school, monkeypatch):
    monkeypatch.setattr(os, "environ", os.environ.copy())
    count = "from app.metrics import REDIS_FAILURES; REDIS_FAILURES.inc()"
    with metrics.exposed(school, "127.0.0.1", 0, several_workers=True) as port:
        for _ in range(2):
            subprocess.run([sys.executable, "-c", count], env=os.environ, check=True)
        assert scrape(port)["cubetutor_redis_failures_total",] == 2
