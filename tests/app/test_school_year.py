"""Two-step sign-in, moves, a new year and the impact assessment, in a real browser."""

from dataclasses import replace
from datetime import timedelta

import cv2
import httpx
import numpy as np
import pyotp
import pytest
from playwright.sync_api import expect

from privacy.access.viewer import OPERATOR
from privacy.clock import utc_now
from privacy.consent.policy import DataKind
from privacy.identity.two_step import new_secret
from privacy.roster.entries import read_roster
from privacy.storage.schema import metadata
from tests.app.test_school_site import MARKUP, disclose, faults, fill, press, upload, url, visit

__all__ = ["url", "visit"]


def assert_accessible(page):
    page.set_viewport_size({"width": 360, "height": 640})
    for dark in (True, False):
        page.evaluate("dark => document.documentElement.classList.toggle('dark', dark)", dark)
        assert faults(page) == []


def scan(page):
    """As a phone would."""
    picture = page.get_by_alt_text("QR code").screenshot()
    pixels = cv2.imdecode(np.frombuffer(picture, np.uint8), cv2.IMREAD_GRAYSCALE)
    return pyotp.parse_uri(cv2.QRCodeDetectorAruco().detectAndDecode(pixels)[0])


def next_code(app):
    return app.at(utc_now() + timedelta(seconds=30))


def sign_in(page, card):
    fill(page, {"Username": card.username, "Password": card.password})
    press(page, "Sign in")


def test_an_admin_sets_up_two_steps_requires_them_and_signs_in_with_a_recovery_code(cast, page, visit, url):
    card = cast.cards["admin"]
    visit(cast.admin, "/account/two-step")
    app = scan(page)
    page.reload()
    fill(page, {"Six-digit code": "12345", "Your password": card.password})
    press(page, "Turn it on")
    expect(page.get_by_role("alert")).to_contain_text("not right")
    assert_accessible(page)
    fill(page, {"Six-digit code": app.now(), "Your password": card.password})
    press(page, "Turn it on")
    codes = page.locator("code").all_inner_texts()
    page.reload()
    assert page.locator("code").all_inner_texts() == codes
    assert_accessible(page)
    page.goto(f"{url}/admin/people/two-step")
    press(page, "Require it")
    assert_accessible(page)
    press(page, "Sign out")
    page.goto(f"{url}/sign-in")
    sign_in(page, card)
    assert page.request.get(f"{url}/api/v1/reports").status == 401
    assert_accessible(page)
    fill(page, {"Code": codes[0]})
    press(page, "Sign in")
    expect(page.get_by_role("status")).to_contain_text("9 recovery codes left")


@pytest.mark.parametrize("has_phone", [True, False])
def test_a_contact_who_must_set_it_up_still_reaches_the_urgent_report(school, cast, page, visit, has_phone):
    disclose(school, cast.ada, "I can't go on")
    (report,) = school.for_viewer(cast.contact).reports.open()
    school.for_viewer(OPERATOR).sign_in.require_two_step(True)
    visit(None, f"/reports/{report.id}")
    sign_in(page, cast.cards["contact"])
    assert_accessible(page)
    if has_phone:
        fill(page, {"Six-digit code": scan(page).now()})
        press(page, "Turn it on")
        page.get_by_role("link", name="Continue").click()
    else:
        school.for_viewer(cast.admin).sign_in.reset(cast.contact.id)
        page.reload()
        sign_in(page, cast.cards["contact"])
    expect(page.get_by_text("Find this student now")).to_be_visible(timeout=60_000)


def test_the_api_asks_for_the_code_too(school, cast, url):
    app = pyotp.TOTP(new_secret())
    school.two_step.set_up(cast.teacher, app.secret, app.now())
    school.for_viewer(OPERATOR).sign_in.require_two_step(True)

    def ask(name, **more):
        card = cast.cards[name]
        credentials = {"username": card.username, "password": card.password}
        response = httpx.post(f"{url}/api/v1/session", json=credentials | more)
        return response.status_code, response.json().get("two_step"), "token" in response.json()

    code = next_code(app)
    assert [
        ask("teacher"),
        ask("contact"),
        ask("teacher", code=code),
        ask("teacher", code=code),
        ask("ada"),
    ] == [
        (401, "code", False),
        (401, "set-up", False),
        (200, None, True),
        (401, None, False),
        (200, None, True),
    ]


def test_a_student_is_asked_for_approved_and_moved_on(school, cast, page, visit):
    school.for_viewer(OPERATOR).rosters.enrol(read_roster(b"UPN,Name,Class\nC1001,Cal Marrowby,7B"))
    visit(cast.teacher, "/roster")
    upload(page, b"UPN,Name,Class\nC1001,Callum Marrowby,8C")
    press(page, "Import")
    expect(page.get_by_role("listitem")).to_contain_text("Callum Marrowby to 8C Waiting for approval")
    assert "Cal Marrowby" not in page.content() and "7B" not in page.locator("main").inner_text()
    assert_accessible(page)
    visit(cast.other_teacher, "/classes")
    page.get_by_role("link", name="1 request to move a student").click()
    assert_accessible(page)
    press(page, "Approve : Cal Marrowby to 8C")
    _, class_8c = school.for_viewer(cast.teacher).classes.all()
    visit(cast.teacher, f"/classes/{class_8c.id}/manage")
    fill(page, {"Class name": MARKUP})
    press(page, "Rename")
    expect(page.get_by_role("heading", name=f"Manage {MARKUP}")).to_be_visible()
    page.get_by_label("Choose Cal Marrowby").check()
    page.get_by_text("Move or remove the chosen students").click()
    assert_accessible(page)
    press(page, "Move")
    assert school.for_viewer(cast.cal).rights.export(cast.cal.id)["classes"] == ["7A"]


def test_an_admin_has_second_thoughts_about_a_new_year_and_the_family_is_told(school, cast, page, visit):
    visit(cast.admin, "/admin/year")
    fill(page, {"7B goes to": "8X"})
    page.get_by_label("7A leaves the school").check()
    assert_accessible(page)
    press(page, "Preview")
    press(page, "Change the plan")
    expect(page.get_by_label("7B goes to")).to_have_value("8X")
    fill(page, {"7B goes to": "8B"})
    press(page, "Preview")
    expect(page.get_by_role("row", name="Cal Marrowby 7B 8B")).to_be_visible()
    assert_accessible(page)
    page.get_by_label("Stays: Ben Thistlewood").check()
    school.for_viewer(cast.admin).people.add_student(cast.other_class_id, "Dev Late")
    press(page, "Start the new year")
    expect(page.get_by_role("alert")).to_contain_text("have changed since that preview")
    press(page, "Start the new year")
    expect(page.get_by_role("status")).to_contain_text("2 movers, 1 leaver, 0 new students")
    visit(cast.parent, "/children")
    expect(page.get_by_text("The account will be erased on")).to_be_visible()


def test_a_new_year_starts_from_a_list_even_after_going_back(cast, page, visit):
    visit(cast.admin, "/roster")
    upload(page, b"Name,Class\nAda Quillfeather,8A\nCal Marrowby,8A\nYan Li,7A")
    page.get_by_text("Change the columns").click()
    press(page, "Update the preview")
    page.go_back()
    press(page, "Start a new year with it")
    expect(page.get_by_role("status")).to_contain_text("Check this new preview")
    press(page, "Start a new year with it")
    press(page, "Start the new year")
    expect(page.get_by_role("status")).to_contain_text("2 movers, 1 leaver, 1 new student.")


def test_the_impact_assessment_follows_the_schools_settings_and_names_no_student(school, cast, page, visit):
    visit(cast.admin, "/admin/policy/assessment")
    expect(page.locator("#gaps")).to_contain_text("Require two-step sign-in")
    expect(page.locator("#text")).to_contain_text("For 90 days")
    assert_accessible(page)
    records = school.for_viewer(OPERATOR)
    records.sign_in.require_two_step(True)
    records.administration.change_settings(disclosure_days=1234, guests_allowed=False)
    records.administration.publish_policy(
        {DataKind.TEXT: replace(school.policy().terms[DataKind.TEXT], keep_days=7)}, ""
    )
    records.people.set_webhook(
        cast.contact.id, url="https://chat.test/secret", site_url="https://school.test"
    )
    visit(cast.admin, "/admin/policy/assessment")
    assert page.locator("#gaps li").count() == 2  # No mail server, and no HTTPS.
    for part, fact in {
        "text": "For 7 days",
        "safety": "1,234 days",
        "flows": "chat.test",
        "risks": "0 of 5",
    }.items():
        expect(page.locator(f"#{part}")).to_contain_text(fact)
    assert set(page.locator("tbody code").all_inner_texts()) == set(metadata.tables)
    assert "Quillfeather" not in page.content() and "/secret" not in page.content()
