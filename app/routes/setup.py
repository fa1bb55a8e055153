"""The one-time page that makes a school's first admin and names its safeguarding contacts."""

from fastapi import APIRouter, Request, Response

from app.routes.entrance import enter, enter_at_page, to_second_step
from app.web.access import PUBLIC, Posted, TheSchool
from app.web.form import Form
from app.web.problems import Problem
from app.web.rendering import back_to, redirect, render
from privacy.errors import NotFound
from privacy.identity.admission import Adult
from privacy.school import School

router = APIRouter(dependencies=[PUBLIC])

_STALE_LINK = (
    "This set-up link is used, old or mistyped. If the school is set up, you no longer need it. "
    "If not, copy all of the newest link that the server printed."
)


@router.get("/setup/{token}")
def setup_page(request: Request, school: TheSchool, token: str) -> Response:
    _check_link(school, token)
    return render(request, "entrance/setup.html", has_contacts=school.admission.has_contacts())


@router.post("/setup/{token}")
@back_to(setup_page)
def set_up(request: Request, school: TheSchool, token: str, form: Posted) -> Response:
    _check_link(school, token)
    admin = Adult(form["name"], form["email"])
    settings = {name: form[name] for name in ("school_name", "helpline") if form[name]}
    if school.admission.has_contacts():  # The page then asks only for the new admin's account.
        account, _ = school.admission.set_up(token, admin, form["username"], form["password"], ())
        if school.for_viewer(account.viewer).sign_in.is_two_step_required():
            return to_second_step(request, school, account.viewer)
        return enter(request, school, account.viewer, redirect("/classes", "Your admin account is ready."))
    account, cards = school.admission.set_up(
        token,
        admin,
        form["username"],
        form["password"],
        _contacts(form, admin),
        guests_allowed=form.ticked("guests_allowed"),
        **settings,
    )
    if cards:
        unreachable = school.for_viewer(account.viewer).administration.readiness().unreachable
        shown = {"cards": cards, "back": "/admin/settings", "unreachable": unreachable}
        return enter_at_page(request, school, account.viewer, "staff/cards.html", **shown)
    return enter(request, school, account.viewer, redirect("/admin/settings", "Your school is set up."))


def _check_link(school: School, token: str) -> None:
    try:
        school.admission.check_setup_token(token)
    except NotFound:
        raise Problem(404, _STALE_LINK) from None


def _contacts(form: Form, admin: Adult) -> list[Adult]:
    """The admin is the first contact unless someone else is named."""
    first, second = (
        Adult(form[f"{rank}_name"], form[f"{rank}_email"])
        if (form[f"{rank}_name"] + form[f"{rank}_email"]).strip()
        else None
        for rank in ("first", "second")
    )
    return [contact for contact in (first or admin, second) if contact]
