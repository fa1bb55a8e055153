"""Two-step sign-in: the step itself, setting it up, and the admin's page."""

import segno
from fastapi import APIRouter, Request, Response

from app.routes.entrance import HOMES, enter, enter_at_page
from app.web import cookies
from app.web.access import PUBLIC, AsAdmin, AsStaff, Posted, TheSchool
from app.web.problems import Problem
from app.web.rendering import back_to, counted, redirect, render
from privacy.access.viewer import Viewer
from privacy.identity import two_step
from privacy.identity.sessions import LONGEST_SECOND_STEP
from privacy.school import School

router = APIRouter()


def _halfway(request: Request, school: School) -> Viewer:
    if viewer := school.sessions.halfway(request.cookies.get(cookies.HALFWAY, "")):
        return viewer
    raise Problem(401, "Please start again with your password.")


def _finish(request: Request, school: School, response: Response) -> Response:
    school.sessions.end_halfway(request.cookies[cookies.HALFWAY])
    response.delete_cookie(cookies.HALFWAY)
    response.delete_cookie(cookies.WANTED)
    return response


def _destination(request: Request, viewer: Viewer) -> str:
    return cookies.wanted(request) or HOMES[viewer.role]


def _offered_secret(school: School, token: str) -> str:
    """The same after a reload or a mistyped code, since the app may already have it."""
    where = f"{token}/authenticator"
    secret = school.browser_state.get(where) or two_step.new_secret()
    school.browser_state.put({where: secret}, LONGEST_SECOND_STEP)
    return secret


def _offer(school: School, viewer: Viewer, token: str) -> dict[str, str]:
    secret, username = _offered_secret(school, token), school.for_viewer(viewer).account.details().username
    link = two_step.app_link(secret, username, school.settings().school_name)
    return {"secret": secret, "link": link, "qr_code": segno.make_qr(link).svg_data_uri(light="#fff")}


@router.get("/sign-in/second-step", dependencies=[PUBLIC])
def second_step_page(request: Request, school: TheSchool) -> Response:
    viewer = _halfway(request, school)
    try:
        school.two_step.check(viewer)
    except two_step.CodeNeeded:
        return render(request, "two_step/code.html")
    except two_step.SetUpNeeded:
        offer = _offer(school, viewer, request.cookies[cookies.HALFWAY])
        return render(request, "two_step/required.html", offer=offer)
    return redirect("/sign-in", "Your password is now enough. Please sign in again.")


@router.post("/sign-in/second-step", dependencies=[PUBLIC])
@back_to(second_step_page)
def second_step(request: Request, school: TheSchool, form: Posted) -> Response:
    viewer = _halfway(request, school)
    mine = school.for_viewer(viewer).sign_in.mine
    before = mine()
    if not before.is_on and form["setting_up"]:
        secret = _offered_secret(school, request.cookies[cookies.HALFWAY])
        codes, back = school.two_step.set_up(viewer, secret, form["code"]), _destination(request, viewer)
        page = enter_at_page(request, school, viewer, "two_step/recovery.html", codes=codes, back=back)
        return _finish(request, school, page)
    school.two_step.check(viewer, form["code"])
    left, notice = mine().recovery_codes_left, ""
    if left < before.recovery_codes_left:
        notice = f"You have {counted(left, 'recovery code')} left. Set up a new phone under Account."
    onward = redirect(_destination(request, viewer), notice)
    return _finish(request, school, enter(request, school, viewer, onward))


@router.get("/account/two-step")
def own_page(request: Request, records: AsStaff, school: TheSchool) -> Response:
    return render(
        request,
        "two_step/own.html",
        mine=records.sign_in.mine(),
        required=records.sign_in.is_two_step_required(),
        offer=_offer(school, records.viewer, request.state.token),
    )


@router.post("/account/two-step")
@back_to(own_page)
def set_up(request: Request, records: AsStaff, school: TheSchool, form: Posted) -> Response:
    secret = _offered_secret(school, request.state.token)
    codes = records.sign_in.set_up(form["password"], secret, form["code"])
    return enter_at_page(
        request, school, records.viewer, "two_step/recovery.html", codes=codes, back="/account/two-step"
    )


@router.post("/account/two-step/recovery")
@back_to(own_page)
def new_recovery_codes(request: Request, records: AsStaff, school: TheSchool, form: Posted) -> Response:
    codes = records.sign_in.new_recovery_codes(form["current"])
    return render(request, "two_step/recovery.html", codes=codes, back="/account/two-step")


@router.post("/account/two-step/off")
@back_to(own_page)
def turn_off(request: Request, records: AsStaff, school: TheSchool, form: Posted) -> Response:
    records.sign_in.turn_off(form["current"])
    return redirect("/account/two-step", "Two-step sign-in is off.")


@router.get("/admin/people/two-step")
def school_page(request: Request, records: AsAdmin) -> Response:
    return render(
        request,
        "two_step/school.html",
        staff=records.sign_in.of_staff(),
        required=records.sign_in.is_two_step_required(),
    )


@router.post("/admin/people/two-step")
@back_to(school_page)
def require(request: Request, records: AsAdmin, form: Posted) -> Response:
    records.sign_in.require_two_step(required := form.ticked("required"))
    return redirect(
        "/admin/people/two-step", f"It is now {'required' if required else 'optional'} for staff."
    )


@router.post("/admin/people/{person_id}/two-step")
@back_to(school_page)
def reset(request: Request, records: AsAdmin, person_id: str) -> Response:
    records.sign_in.reset(person_id)
    return redirect(
        "/admin/people/two-step", "They can sign in with their password alone, and set up a phone."
    )
