"""Every route, tried by every role against their own, a classmate's, another class's and a missing record."""

import re
import sqlite3
from contextlib import closing
from datetime import date, timedelta

import pytest
from fastapi.routing import APIRoute
from fastapi.testclient import TestClient

from app.site import API, PAGES, create_app, require_rules
from app.web.access import anyone, rules_of
from privacy.access.viewer import Viewer
from privacy.consent.policy import DataKind

ROUTES = [(method, route) for router in PAGES + API for route in router.routes for method in route.methods]
CALLERS = ("ada", "parent", "teacher", "contact", "admin")
STRANGERS = {
    "ada": ("Thistlewood", "Marrowby"),
    "parent": ("Thistlewood", "Marrowby"),
    "teacher": ("Marrowby",),
}
MISSING = "0" * 20

# For each kind of record, who may reach the one that is Ada's, Ben's (her class) and Cal's (another class).
REACH = {
    "student_id": ({"ada", "parent", "teacher", "admin"}, {"teacher", "admin"}, {"admin"}),
    "class_id": ({"teacher", "admin"}, {"teacher", "admin"}, {"admin"}),
    "report_id": ({"teacher", "contact"}, {"teacher", "contact"}, {"contact"}),
    "conversation_id": ({"teacher", "admin"}, {"teacher", "admin"}, {"admin"}),
    "person_id": ({"admin"}, {"admin"}, {"admin"}),
}
NOT_RECORDS = {"kind": "text", "token": "not-the-link", "number": "1"}
PUBLIC = {
    "/", "/guests", "/join", "/sign-in", "/sign-out", "/setup/{token}", "/privacy", "/sign-in/second-step",
    "/healthz", "/api/v1/session", "/api/v1/guests",
}  # fmt: skip
FORM = {"name": "New Name", "kind": "text", "answer": "no", "sure": "yes", "everyone": "yes", "seen": "1"}
FORM |= {
    "student_name": "New Name",
    "lesson": "1",
    "due": str(date.today() + timedelta(days=7)),
    "phase": "asking",
}


@pytest.fixture
def site(school, cast):
    for student in (cast.ada, cast.ben, cast.cal):
        card = school.for_viewer(cast.admin).people.add_parent(student.id, "Another Parent")
        for kind in (DataKind.TEXT, DataKind.COMMUNICATION):
            school.for_viewer(Viewer(card.id, card.role)).consents.answer(student.id, kind, True)
        with school.transaction(student) as transaction:
            transaction.record_exchange("hint", "Find the white-red edge.", "hint", None)
        with school.transaction(student) as transaction:
            transaction.report_distress("I feel sad", urgent=False, about_adult=False)
    return Site(school, cast)


class Site:
    def __init__(self, school, cast):
        self.client = TestClient(create_app(school, chores=False), follow_redirects=False)
        self.cast = cast
        self.tokens = {name: school.sessions.start(getattr(cast, name)) for name in CALLERS}
        reports = {report.student_id: report.id for report in school.for_viewer(cast.contact).reports.open()}
        sittings = {each.student_id: each.id for each in school.for_viewer(cast.admin).reviews.recent()}
        students = (cast.ada.id, cast.ben.id, cast.cal.id)
        self.ids = {
            "student_id": students,
            "class_id": (cast.class_id, cast.class_id, cast.other_class_id),
            "report_id": tuple(map(reports.get, students)),
            "conversation_id": tuple(map(sittings.get, students)),
            "person_id": (cast.parent.id, cast.teacher.id, cast.other_teacher.id),
        }
        self.live, self.saved = sqlite3.connect(school.home / "school.db"), sqlite3.connect(":memory:")
        self.live.backup(self.saved)
        self.original = contents(self.saved)

    def call(self, caller, method, route, **ids):
        """The response, and whether it changed any record. Changes are then undone."""
        headers = {"Authorization": f"Bearer {self.tokens[caller]}"} if caller else {}
        body = (
            {"json": {"granted": False}}
            if route.path.startswith("/api/")
            else {"data": FORM | {"person_id": self.cast.ben.id, "class_id": self.cast.class_id}}
        )
        response = self.client.request(
            method, route.path_format.format(**NOT_RECORDS, **ids), headers=headers, **body
        )
        self.client.cookies.clear()
        changed = contents(self.live) != self.original
        if changed or response.is_success or response.is_redirect:
            self.saved.backup(self.live)
        return response, changed


def contents(database):
    names = [name for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
    return {
        name: database.execute(f"SELECT * FROM {name}").fetchall()
        for name in names
        if name not in ("access_log", "sessions")
    }


def answer(response):
    """What a caller learns, less what differs between any two pages."""
    return response.status_code, re.sub("[0-9a-f]{64}", "", response.text)


def violations(site, method, route):
    (rule,) = set(rules_of(route.dependant))
    if rule is anyone:
        if route.path not in PUBLIC:
            yield "is public"
        return
    if route.path.startswith("/admin") and rule.roles != ("admin",):
        yield "is open to others than admins"
    (record,) = route.param_convertors.keys() - NOT_RECORDS.keys() or {None}
    stranger, changed = site.call(None, method, route, **({record: site.ids[record][0]} if record else {}))
    if changed or (stranger.status_code != 401 and stranger.headers.get("location") != "/sign-in"):
        yield "lets in someone who is not signed in"
    for caller in CALLERS:
        may_knock = getattr(site.cast, caller).role in rule.roles
        if record is None:
            response, _ = site.call(caller, method, route)
            if (response.status_code == 403) == may_knock:
                yield f"gives {caller} {response.status_code}"
            if any(name in response.text for name in STRANGERS.get(caller, ())):
                yield f"shows {caller} someone else"
            continue
        missing, _ = site.call(caller, method, route, **{record: MISSING})
        for whose, record_id, entitled in zip(
            ("Ada", "Ben", "Cal"), site.ids[record], REACH[record], strict=True
        ):
            response, changed = site.call(caller, method, route, **{record: record_id})
            if may_knock and caller in entitled:
                if response.status_code in (401, 403, 404, 500):
                    yield f"refuses {caller} the record of {whose}: {response.status_code}"
            elif changed or missing.status_code not in (403, 404) or answer(response) != answer(missing):
                yield f"lets {caller} tell the record of {whose} from a missing one: {response.status_code}"


def test_every_route_gives_each_role_only_what_is_theirs(site):
    with site.client, closing(site.live):
        found = [
            f"{method} {route.path} {each}"
            for method, route in ROUTES
            for each in violations(site, method, route)
        ]
    assert found == []


def test_the_routes_tried_are_all_that_the_site_has(school):
    served = {
        (method, route.path)
        for route in create_app(school).routes
        if isinstance(route, APIRoute)
        for method in route.methods
    }
    assert served == {(method, route.path) for method, route in ROUTES}


def test_a_route_with_no_rule_stops_the_site_from_starting(school):
    app = create_app(school)
    app.get("/forgotten")(lambda: "everything")
    with pytest.raises(RuntimeError, match="/forgotten has no access rule"):
        require_rules(app)
