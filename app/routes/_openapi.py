"""/openapi.json, with a schema for each answer. msgspec makes them, since pydantic 1's allow no null."""

from typing import Any

import msgspec
from fastapi import FastAPI

from app.routes import _shapes as shapes
from perception.face import Face
from privacy.access.viewer import Viewer
from privacy.progress import Summary
from privacy.records.classes import Aggregate, SchoolClass
from privacy.records.consents import Permission
from privacy.records.reports import Report

# By the path under /api/v1, and the method too where that makes a difference.
ANSWERS: dict[str, Any] = {
    "/healthz": shapes.Health,
    "/chat": shapes.Turn,
    "/lesson": shapes.ResumedLesson,
    **{f"/lesson/{each}": shapes.Lesson for each in ("moves", "cube", "piece", "goal", "scramble", "undo")},
    "get /lesson/scramble": shapes.Scramble,
    "/lesson/cube/check": shapes.Findings,
    "/times": shapes.Times,
    "/times/{number}": shapes.Times,
    "/classroom": shapes.Classroom,
    "/classroom/hand": shapes.Hand,
    "/session": shapes.Session,
    "get /session": Viewer,
    "/guests": shapes.Session,
    "/students/{student_id}/summary": Summary,
    "/students/{student_id}/export": shapes.Export,
    "/students/{student_id}/consents": list[Permission],
    "/classes": list[SchoolClass],
    "/classes/{class_id}/summary": Aggregate,
    "/reports": list[Report],
    "/reports/waiting": shapes.WaitingReports,
    "/reports/{report_id}": Report,
    "/perception": shapes.Senses,
    "/scan/face": Face,
    "/scan": shapes.Scan,
    "/transcribe": shapes.Transcript,
    **{f"/study/test{each}": shapes.StudyTest for each in ("", "/begin", "/moves", "/give-up")},
}


def describe_answers(app: FastAPI) -> None:
    of_requests = app.openapi

    def openapi() -> dict[str, Any]:
        return app.openapi_schema or _with_answers(of_requests())

    app.openapi = openapi  # type: ignore[method-assign]


def _with_answers(document: dict[str, Any]) -> dict[str, Any]:
    (problem, *found), components = msgspec.json.schema_components(
        [shapes.Problem, *ANSWERS.values()], ref_template="#/components/schemas/answer.{name}"
    )
    schemas, named = dict(zip(ANSWERS, found, strict=True)), document["components"]["schemas"]
    named |= {f"answer.{name}": schema for name, schema in components.items()}
    del named["HTTPValidationError"], named["ValidationError"]
    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            responses, short = operation["responses"], path.removeprefix("/api/v1")
            responses.pop("422", None)
            for response in responses.values():
                if json := response.get("content", {}).get("application/json"):
                    json["schema"] = schemas.get(f"{method} {short}") or schemas[short]
            responses["default"] = {
                "description": "A refusal",
                "content": {"application/problem+json": {"schema": problem}},
            }
    return document
