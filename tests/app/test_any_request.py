"""Schemathesis makes requests from /openapi.json, sound and unsound, and each answer must be as it says."""

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import content_type_conformance, response_schema_conformance

from app.site import API, create_app
from app.web.access import Access, rules_of
from privacy.access.viewer import Role

ROUTES = {
    f"{method} {route.path}": route for router in API for route in router.routes for method in route.methods
}


@pytest.fixture
def app(school, chat):
    return create_app(school, lambda _: chat, chores=False)


def test_no_request_ends_in_a_fault(school, cast, app, serve, caplog):
    with school.transaction(cast.ada) as transaction:
        transaction.report_distress("I feel sad", urgent=False, about_adult=False)
    (report,) = school.for_viewer(cast.teacher).reports.open()
    real = {"student_id": cast.ada.id, "class_id": cast.class_id, "report_id": report.id}
    answered = set()
    with serve(app) as url:
        schema = schemathesis.openapi.from_url(f"{url}/openapi.json")
        # Erasing goes last, so that the rest meet a real student.
        for name in sorted(ROUTES, key=lambda name: name.startswith("DELETE")):
            method, path = name.split()
            rule = next(rules_of(ROUTES[name].dependant))
            caller = cast.teacher if isinstance(rule, Access) and Role.STUDENT not in rule.roles else cast.ada
            for status in try_out(schema[path][method], school.sessions.start(caller), real):
                answered.add((name, status))
    assert {name for name, status in answered if status != 401} >= ROUTES.keys() - {"POST /api/v1/session"}
    assert {("POST /api/v1/chat", 200), ("POST /api/v1/chat", 422)} <= answered
    assert not [record.getMessage() for record in caplog.records if record.levelname == "ERROR"]


def try_out(operation, token, real):
    statuses = []

    @settings(
        derandomize=True,
        max_examples=25,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(st.one_of([operation.as_strategy(generation_mode=mode) for mode in GenerationMode]), st.booleans())
    def send(case, on_a_real_record):
        if on_a_real_record and case.path_parameters:
            case.path_parameters.update({name: real[name] for name in real if name in case.path_parameters})
        response = case.call(headers={"Authorization": f"Bearer {token}"})
        statuses.append(response.status_code)
        case.validate_response(
            response, checks=[not_a_server_error, content_type_conformance, response_schema_conformance]
        )

    send()
    return statuses
