"""The school's pages in a real browser."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from app.site import create_app
from privacy.access.viewer import Role
from privacy.consent.policy import DataKind
from privacy.progress import Progress
from solver.formats.entry import read_cube

MARKUP = "<img src=x onerror=alert(1)>"
STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]


@pytest.fixture
def url(school, serve, page):
    complaints = []
    page.on("pageerror", complaints.append)
    page.on(
        "console",
        lambda message: "Content Security Policy" in message.text and complaints.append(message.text),
    )
    with serve(create_app(school, chores=False)) as url:
        yield url
    assert complaints == []


@pytest.fixture
def visit(school, page, url):
    def as_viewer(viewer, path):
        page.context.clear_cookies()
        if viewer:
            page.context.add_cookies(
                [{"name": "cubetutor_session", "value": school.sessions.start(viewer), "url": url}]
            )
        return page.goto(url + path)

    return as_viewer


def fill(page, fields):
    for label, value in fields.items():
        page.get_by_label(label, exact=True).fill(value)


def press(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name, exact=True).click()


def faults(page):
    violations = Axe().run(page, options={"runOnly": STANDARDS}).response["violations"]
    overflows = page.evaluate("document.documentElement.scrollWidth > innerWidth")
    return [(each["id"], each["nodes"][0]["html"]) for each in violations] + ["scrolls sideways"] * overflows


def test_an_admin_sets_up_a_school_and_imports_a_class(school, page, url):
    link = f"{url}/setup/{school.admission.new_setup_token()}"
    page.goto(link)
    assert faults(page) == []
    fill(
        page,
        {"Your name": "Alma", "Username": "alma", "Password": "aaaaaaaaaaaa", "Second contact's name": "Dee"},
    )
    press(page, "Set up the school")
    expect(page.get_by_role("alert")).to_contain_text("too easy to guess")
    fill(page, {"Password": "purple cube giraffe"})
    press(page, "Set up the school")
    expect(page.get_by_text("Dee has no e-mail address")).to_be_visible()
    deputy = school.sessions.authenticate(*page.locator("code").all_inner_texts())
    assert deputy.safeguarding and school.sessions.authenticate("alma", "purple cube giraffe").safeguarding
    assert page.goto(link).status == 404
    expect(page.get_by_text("This set-up link is used")).to_be_visible()

    page.goto(f"{url}/roster")
    content = "Surname;Forename;Form\nHart;Zoë;8C\n;;8C".encode("cp1252")
    page.get_by_label("Class list").set_input_files(
        {"name": "8c.csv", "mimeType": "text/csv", "buffer": content}
    )
    press(page, "Preview")
    expect(page.get_by_role("row", name="3 It has no name.")).to_be_visible()
    assert faults(page) == []
    press(page, "Import")
    page.get_by_role("link", name="Manage class").click()
    press(page, "Make their cards")
    expect(page.get_by_role("heading", name="Zoë Hart")).to_be_visible()
    assert faults(page) == []
    assert school.sessions.authenticate(*page.locator("code").all_inner_texts()).role is Role.STUDENT


def upload(page, content):
    page.get_by_label("Class list").set_input_files(
        {"name": "8c.csv", "mimeType": "text/csv", "buffer": content}
    )
    press(page, "Preview")


def test_a_teacher_corrects_the_columns_and_encoding_and_imports_only_what_was_previewed(cast, page, visit):
    visit(cast.teacher, "/roster")
    upload(page, f"Called,Surname,{MARKUP}\nJosé,Núñez,8C".encode("mac_roman"))
    expect(page.get_by_text("Only surnames were found")).to_be_visible()
    page.get_by_text("Change the columns or the encoding").click()
    page.get_by_label("First name").select_option(label="A: Called")
    page.get_by_label("Encoding").select_option(label="Western European (old Mac)")
    press(page, "Update the preview")
    expect(page.get_by_role("row", name="2 José Núñez Unassigned New")).to_be_visible()
    page.reload()
    page.get_by_label("Class", exact=True).select_option(label=f"C: {MARKUP}")
    press(page, "Import")
    expect(page.get_by_role("status")).to_contain_text("Check this new preview")
    expect(page.get_by_role("row", name="2 José Núñez 8C New")).to_be_visible()
    page.set_viewport_size({"width": 360, "height": 740})
    assert faults(page) == []
    press(page, "Import")
    expect(page.get_by_role("status")).to_contain_text("Added 1 student.")


def test_a_list_with_no_header_and_a_wrong_choice_are_mended_without_another_upload(cast, page, visit):
    visit(cast.teacher, "/roster")
    upload(page, "Hart,Zoë,8C\nLi,Yan,8C".encode("cp1252"))
    expect(page.get_by_role("alert")).to_contain_text("No column of names")
    assert faults(page) == []
    for meaning, column in {"Last name": "A: Hart", "First name": "B: Zoë", "Class": "C: 8C"}.items():
        page.get_by_label(meaning, exact=True).select_option(label=column)
    page.get_by_label("Encoding").select_option("utf-8")
    press(page, "Update the preview")
    expect(page.get_by_role("alert")).to_contain_text("not valid utf-8")
    page.get_by_label("Encoding").select_option("cp1252")
    press(page, "Update the preview")
    press(page, "Import")
    expect(page.get_by_role("status")).to_contain_text("Added 2 students.")


def test_a_teacher_reads_a_report_dismisses_it_and_sets_a_cube(school, cast, page, visit):
    with school.transaction(cast.ada) as transaction:
        transaction.add_strike(MARKUP)
        transaction.report_abuse()
        transaction.save_lesson({}, Progress(stuck_on="Flipped edge"))
    visit(cast.teacher, "/")
    assert page.locator("h2").all_inner_texts()[:3] == [
        "Open reports",
        "Hands up",
        "Who is stuck",
    ]
    expect(page.get_by_text("Flipped edge")).to_be_visible()
    page.get_by_role("link", name="Read the report about Ada").click()
    expect(page.get_by_text(MARKUP)).to_be_visible()
    press(page, "Dismiss")
    page.get_by_text("Send a lesson or a cube").click()
    fill(page, {"Scramble or stickers": "W" * 53})
    press(page, "Set the cube")
    expect(page.get_by_role("alert")).to_contain_text("53 stickers")
    fill(page, {"Scramble or stickers": "R U F'"})
    press(page, "Set the cube")
    with school.transaction(cast.ada) as transaction:
        assert (transaction.strikes, transaction.class_cube.text) == (0, read_cube("R U F'").cube.stickers)


def test_a_parent_consents_and_is_asked_again_when_the_admin_widens_the_policy(school, cast, page, visit):
    visit(cast.parent, f"/students/{cast.ada.id}")
    press(page, "Yes, allow this : Typed messages")
    with school.transaction(cast.ada) as transaction:
        assert transaction.allows(DataKind.TEXT)
    visit(cast.admin, "/admin/policy")
    page.locator("#text-days").fill("200")
    fill(page, {"What changed, and why": "Longer"})
    press(page, "Publish version 2")
    assert [kind for kind, terms in school.policy().terms.items() if terms.since == 2] == [DataKind.TEXT]
    visit(cast.ada, "/my-data")
    expect(page.locator("section", has_text="For 200 days")).to_contain_text(
        "Waiting for a yes from a parent"
    )
    visit(cast.parent, "/children")
    expect(page.locator("p", has_text="Waiting for your answer")).to_contain_text("Typed messages")
    expect(page.get_by_text("Kept for 200 days, instead of 90 days")).to_contain_text("Longer")
    assert faults(page) == []


def test_an_admin_is_warned_before_consent_is_dropped_and_families_are_told(school, cast, page, visit):
    visit(cast.admin, "/admin/policy")
    page.locator("#text-basis").select_option("public_task")
    page.locator("[name=text-consent][value=parent]").uncheck()
    fill(page, {"What changed, and why": MARKUP})
    press(page, "Publish version 2")
    press(page, "Confirm and publish")
    expect(page.get_by_role("heading", name="Families must be told first")).to_be_visible()
    assert (school.policy().version, faults(page)) == (1, [])
    page.get_by_label("Typed messages: start the new terms").check()
    press(page, "Confirm and publish")
    expect(page.get_by_text("families are being told")).to_be_visible()
    with school.transaction(cast.ada) as transaction:
        assert not transaction.allows(DataKind.TEXT)
    for viewer, path in ((cast.parent, "/children"), (cast.ada, "/my-data")):
        visit(viewer, path)
        expect(page.get_by_text("will no longer need a yes from a parent")).to_contain_text(MARKUP)
        assert faults(page) == []
    visit(None, "/privacy")
    expect(page.locator("section", has_text="Typed messages")).to_contain_text("These terms start on")


def test_a_family_is_told_of_the_hold_that_delays_a_deletion(school, cast, page, visit):
    school.for_viewer(cast.parent).consents.answer(cast.ada.id, DataKind.TEXT, True)
    with school.transaction(cast.ada) as transaction:
        transaction.record_exchange("hello", "Hi", "greet", None)
    ada = f"/students/{cast.ada.id}"
    visit(cast.admin, ada)
    press(page, "Place legal hold")
    visit(cast.parent, ada)
    press(page, "Stop and delete : Typed messages")
    expect(page.get_by_role("status")).to_contain_text("legal hold")
    expect(page.locator("#text")).to_contain_text("will be deleted when the hold is lifted")
    assert faults(page) == []
    page.get_by_role("link", name="Saved conversations").click()
    expect(page.get_by_text("only in the download")).to_be_visible()
    visit(cast.admin, ada)
    press(page, "Lift legal hold")
    expect(page.locator("#text")).not_to_contain_text("legal hold")
    assert school.for_viewer(cast.ada).rights.export(cast.ada.id)["conversations"] == []


def test_an_admin_sets_the_strike_policy(school, cast, page, visit):
    visit(cast.admin, "/admin/settings")
    fill(page, {"Strikes before a report": "0", "Hours that a strike lasts": "48"})
    page.get_by_label("Warn for swearing").uncheck()
    press(page, "Save settings")
    expect(page.get_by_role("alert")).to_contain_text("Strikes before a report")
    fill(page, {"Strikes before a report": "5"})
    press(page, "Save settings")
    settings = school.settings()
    assert (
        settings.strike_limit,
        settings.strike_hours,
        settings.warn_for_swearing,
        settings.guests_allowed,
    ) == (5, 48, False, True)


def disclose(school, student, text):
    with school.transaction(student) as transaction:
        transaction.report_distress(text, urgent=True, about_adult=False)


def test_a_new_admin_changes_no_contact_and_is_shown_no_disclosure(school, cast, page, url):
    disclose(school, cast.ada, "I can't go on")
    page.goto(f"{url}/setup/{school.admission.new_setup_token()}")
    assert faults(page) == []
    fill(page, {"Your name": "Newt", "Username": "newt", "Password": "purple cube giraffe"})
    press(page, "Make my account")
    expect(page.get_by_text("Nothing is waiting for you.")).to_be_visible()
    adults = school.for_viewer(cast.admin).people.adults()
    assert {each.name for each in adults if each.safeguarding_rank} == {"Contact", "Deputy"}
    assert school.settings().guests_allowed


def test_a_notices_link_outlasts_sign_in_and_says_where_the_student_is(school, cast, page, visit):
    disclose(school, cast.ada, "I can't go on")
    (report,), card = school.for_viewer(cast.contact).reports.open(), cast.cards["contact"]
    visit(None, f"/reports/{report.id}")
    for password in ("a wrong one", card.password):
        fill(page, {"Username": card.username, "Password": password})
        press(page, "Sign in")
    expect(page.get_by_text("Find this student now")).to_be_visible()
    assert page.locator("dd").all_inner_texts() == ["7A", "Teacher", cast.cards["ada"].username]


def test_the_banner_shows_a_new_report_though_another_was_closed(school, cast, page, visit):
    disclose(school, cast.ada, "I can't go on")
    page.clock.install()
    visit(cast.contact, "/reports")
    with page.expect_response("**/waiting"):
        page.clock.fast_forward("00:16")
    expect(page.get_by_text("Something new has been reported")).to_be_hidden()
    reports = school.for_viewer(cast.deputy).reports
    reports.acknowledge(reports.open()[0].id)
    disclose(school, cast.ben, "nor can I")
    page.clock.fast_forward("00:16")
    expect(page.get_by_text("Something new has been reported")).to_be_visible()


@pytest.mark.parametrize(("first", "stale"), [("dismiss", "Acknowledge"), ("acknowledge", "Dismiss")])
def test_a_stale_page_does_not_overwrite_a_colleague(school, cast, page, visit, first, stale):
    disclose(school, cast.ada, "I can't go on")
    reports = school.for_viewer(cast.deputy).reports
    (report,) = reports.open()
    visit(cast.contact, f"/reports/{report.id}")
    getattr(reports, first)(report.id)
    press(page, stale)
    expect(page.get_by_role("alert")).to_contain_text("has already been")
    assert reports.one(report.id).status.startswith(first)


def test_an_admin_gives_a_contact_a_webhook_whose_address_is_not_shown_again(school, cast, page, visit):
    visit(cast.admin, f"/admin/people/{cast.contact.id}")
    fill(page, {"Webhook address": "http://chat.school.test/hook/secret"})
    press(page, "Save webhook")
    expect(page.get_by_role("alert")).to_contain_text("must start with https://")
    fill(page, {"Webhook address": "https://chat.school.test/hook/secret"})
    press(page, "Save webhook")
    assert "chat.school.test" in page.content() and "hook/secret" not in page.content()
    assert faults(page) == []
    press(page, "Remove the webhook")
    assert school.for_viewer(cast.admin).people.adult(cast.contact.id).webhook is None


def test_a_page_left_alone_warns_and_then_signs_out(cast, page, visit):
    page.clock.install()
    visit(cast.ada, "/my-data")
    page.clock.fast_forward("29:30")
    expect(page.get_by_text("Still there?")).to_be_visible()
    page.clock.fast_forward("01:00")
    expect(page.get_by_text("You are signed out.")).to_be_visible()


def test_every_page_is_accessible_and_fits_a_phone(school, cast, page, visit):
    school.for_viewer(cast.parent).consents.answer(cast.ada.id, DataKind.TEXT, True)
    with school.transaction(cast.ada) as transaction:
        transaction.record_exchange("hello", "Hi", "greet", None)
        transaction.keep_unknown_question("why?")
        transaction.save_lesson({}, Progress("The cross", "Flipped edge", {"Flipped edge": 0.4}))
    with school.transaction(cast.ada) as transaction:
        transaction.report_distress("I feel sad", urgent=False, about_adult=False)
    report = school.for_viewer(cast.teacher).reports.open()[0]
    ada = f"/students/{cast.ada.id}"
    pages = {
        None: ["/", "/sign-in", "/join", "/privacy", "/nowhere"],
        cast.ada: ["/my-data", "/account", "/joined"],
        cast.parent: ["/children", f"{ada}/conversations"],
        cast.teacher: ["/classes", "/classes/new", "/reports", f"/reports/{report.id}", "/roster"],
        cast.admin: [
            ada,
            f"/classes/{cast.class_id}/manage",
            "/admin/people",
            f"/admin/people/{cast.teacher.id}",
            "/admin/policy",
            "/admin/settings",
            "/admin/questions",
        ],
    }
    page.set_viewport_size({"width": 320, "height": 700})
    for viewer, paths in pages.items():
        for path in paths:
            assert visit(viewer, path).status == (404 if path == "/nowhere" else 200), path
            assert faults(page) == [], path


def test_a_policy_that_deletes_data_is_confirmed_by_its_number_of_days(school, cast, page, visit):
    visit(cast.admin, "/admin/policy")
    page.locator("#text-days").fill("9")
    fill(page, {"What changed, and why": "Shorter"})
    press(page, "Publish version 2")
    page.get_by_label("keep for 9 days, instead of 90").check()
    page.locator("#text-days").fill("8")
    press(page, "Confirm and publish")
    assert (school.policy().version, faults(page)) == (1, [])
    page.get_by_label("keep for 8 days").check()
    press(page, "Confirm and publish")
    assert school.policy().terms[DataKind.TEXT].keep_days == 8


def test_a_teacher_corrects_a_name_and_is_asked_before_removing_a_student(school, cast, page, visit):
    def names():
        register = school.for_viewer(cast.teacher).classes.register(cast.class_id)
        return [each.student.name for each in register.standings]

    visit(cast.teacher, f"/students/{cast.ada.id}")
    fill(page, {"Name": "Ada Quill"})
    press(page, "Correct it")
    visit(cast.teacher, f"/classes/{cast.class_id}/manage")
    page.get_by_label("Choose Ben").check()
    page.get_by_text("Move or remove the chosen").click()
    page.get_by_role("button", name="Take them out of the class").click()
    assert (names(), faults(page)) == (["Ada Quill", "Ben Thistlewood"], [])
    press(page, "Yes, take them out")
    assert names() == ["Ada Quill"]
