"""Ways in and out: a nickname, a class code, a password."""

from typing import Any

from fastapi import APIRouter, Request, Response

from app.web import cookies
from app.web.access import PUBLIC, Posted, TheSchool
from app.web.problems import Problem
from app.web.rendering import back_to, redirect, render
from privacy.access.viewer import STAFF, Role, Viewer
from privacy.identity.two_step import SecondStepNeeded
from privacy.school import School

router = APIRouter(dependencies=[PUBLIC])

HOMES = {Role.STUDENT: "/learn", Role.PARENT: "/children", Role.TEACHER: "/classes", Role.ADMIN: "/classes"}


def enter(request: Request, school: School, viewer: Viewer, response: Response | None = None) -> Response:
    """Replace whatever session this browser had with a new one."""
    response = response or redirect(HOMES[viewer.role])
    cookies.set_secret(request, response, cookies.SESSION, _new_session(request, school, viewer))
    return response


def enter_at_page(request: Request, school: School, viewer: Viewer, template: str, **values: Any) -> Response:
    """The same, with a page that is already the new session's own."""
    request.state.viewer, request.state.new_session = viewer, _new_session(request, school, viewer)
    page = render(request, template, **values)
    cookies.set_secret(request, page, cookies.SESSION, request.state.new_session)
    return page


def to_second_step(request: Request, school: School, viewer: Viewer) -> Response:
    response = redirect("/sign-in/second-step")
    cookies.set_secret(request, response, cookies.HALFWAY, school.sessions.start_halfway(viewer))
    return response


def _new_session(request: Request, school: School, viewer: Viewer) -> str:
    if request.state.token:
        school.sessions.end(request.state.token)
    return school.sessions.start(viewer)


def admit_guest(school: School, nickname: str) -> Viewer:
    if not school.settings().guests_allowed:
        raise Problem(
            403, "This school has turned nickname sign-up off. Ask your teacher for a sign-in card."
        )
    return school.new_guest(nickname)


@router.get("/")
def welcome(request: Request) -> Response:
    viewer = request.state.viewer
    return redirect(HOMES[viewer.role]) if viewer else render(request, "entrance/welcome.html")


@router.post("/guests")
@back_to(welcome)
def start_as_guest(request: Request, school: TheSchool, form: Posted) -> Response:
    return enter(request, school, admit_guest(school, form["nickname"]))


@router.get("/sign-in")
def sign_in_page(request: Request) -> Response:
    return render(request, "entrance/sign_in.html")


@router.post("/sign-in")
@back_to(sign_in_page)
def sign_in(request: Request, school: TheSchool, form: Posted) -> Response:
    try:
        viewer = school.sessions.authenticate(form["username"], form["password"])
    except SecondStepNeeded as needed:
        return to_second_step(request, school, needed.viewer)
    wanted = cookies.wanted(request)
    response = enter(request, school, viewer, redirect(wanted) if wanted and viewer.role in STAFF else None)
    if wanted:
        response.delete_cookie(cookies.WANTED)
    return response


@router.get("/join")
def join_page(request: Request) -> Response:
    return render(request, "entrance/join.html")


@router.post("/join")
@back_to(join_page)
def join(request: Request, school: TheSchool, form: Posted) -> Response:
    account = school.admission.join(form["code"], form["name"], form["password"])
    return enter(request, school, account.viewer, redirect("/joined"))


@router.post("/sign-out")
def sign_out(request: Request, school: TheSchool) -> Response:
    response = redirect("/", "You are signed out.")
    if request.state.token:
        school.sessions.end(request.state.token)
        response.delete_cookie(cookies.SESSION)
    return response
