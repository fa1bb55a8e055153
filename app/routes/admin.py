"""The admin's pages: people, settings and unanswered questions."""

from fastapi import APIRouter, Request, Response

from app.web.access import AsAdmin, Posted
from app.web.rendering import back_to, redirect, render
from privacy.access.viewer import Role
from privacy.settings import MailServer, Settings, Webhook

router = APIRouter(prefix="/admin")


@router.get("/people")
def people_page(request: Request, records: AsAdmin) -> Response:
    return render(
        request,
        "admin/people.html",
        adults=records.people.adults(),
        unplaced=records.students.without_a_class(),
    )


@router.post("/people")
@back_to(people_page)
def add_staff(request: Request, records: AsAdmin, form: Posted) -> Response:
    card = records.people.add_staff(form.choice("role", Role), form["name"], form["email"])
    return render(request, "staff/cards.html", cards=[card], back="/admin/people")


@router.post("/contacts")
@back_to(people_page)
def name_contacts(request: Request, records: AsAdmin, form: Posted) -> Response:
    records.people.name_contacts(form["first"], form["second"])
    return redirect("/admin/people", "The safeguarding contacts are saved.")


@router.get("/people/{person_id}")
def person_page(request: Request, records: AsAdmin, person_id: str) -> Response:
    return render(request, "admin/person.html", person=records.people.adult(person_id))


@router.post("/people/{person_id}/email")
@back_to(person_page)
def set_email(request: Request, records: AsAdmin, person_id: str, form: Posted) -> Response:
    records.people.set_email(person_id, form["email"])
    return redirect("/admin/people", "Saved.")


@router.post("/people/{person_id}/webhook")
@back_to(person_page)
def set_webhook(request: Request, records: AsAdmin, person_id: str, form: Posted) -> Response:
    records.people.set_webhook(person_id, **{name: form[name] for name in Webhook.__fields__})
    return redirect(f"/admin/people/{person_id}", "The webhook is saved. Send it a test.")


@router.post("/people/{person_id}/webhook/test")
@back_to(person_page)
def test_webhook(request: Request, records: AsAdmin, person_id: str) -> Response:
    records.people.test_webhook(person_id)
    return redirect(f"/admin/people/{person_id}", "The webhook took the test.")


@router.post("/people/{person_id}/webhook/remove")
@back_to(person_page)
def remove_webhook(request: Request, records: AsAdmin, person_id: str) -> Response:
    records.people.set_webhook(person_id)
    return redirect(f"/admin/people/{person_id}", "The webhook is removed.")


@router.post("/people/{person_id}/password")
@back_to(person_page)
def reset_password(request: Request, records: AsAdmin, person_id: str) -> Response:
    return render(
        request, "staff/cards.html", cards=[records.people.reset_adult(person_id)], back="/admin/people"
    )


@router.post("/people/{person_id}/remove")
@back_to(person_page)
def remove(request: Request, records: AsAdmin, person_id: str) -> Response:
    records.people.remove_adult(person_id)
    return redirect("/admin/people", "The account is erased.")


@router.get("/settings")
def settings_page(request: Request, records: AsAdmin) -> Response:
    return render(request, "admin/settings.html", readiness=records.administration.readiness())


@router.post("/settings")
@back_to(settings_page)
def change_settings(request: Request, records: AsAdmin, form: Posted) -> Response:
    fields = Settings.__fields__.items()
    records.administration.change_settings(
        **{name: form.ticked(name) if field.type_ is bool else form[name] for name, field in fields}
    )
    return redirect("/admin/settings", "The settings are saved.")


@router.post("/settings/mail")
@back_to(settings_page)
def set_mail_server(request: Request, records: AsAdmin, form: Posted) -> Response:
    records.administration.set_mail_server(**{name: form[name] for name in MailServer.__fields__})
    return redirect("/admin/settings", "The mail server is saved. Send yourself a test.")


@router.post("/settings/mail/test")
@back_to(settings_page)
def test_mail_server(request: Request, records: AsAdmin) -> Response:
    records.administration.send_test_notice()
    return redirect("/admin/settings", "The mail server took the test. Check your inbox.")


@router.get("/questions")
def questions_page(request: Request, records: AsAdmin) -> Response:
    return render(request, "admin/questions.html", questions=records.administration.questions())


@router.post("/questions/done")
def drop_question(records: AsAdmin, form: Posted) -> Response:
    records.administration.drop_question(form["question_id"])
    return redirect("/admin/questions", "The question is deleted.")
