"""Your own account."""

from fastapi import APIRouter, Request, Response

from app.routes.entrance import enter
from app.web.access import AsSignedIn, AsStaff, AsStudent, Posted, TheSchool
from app.web.rendering import back_to, redirect, render

router = APIRouter()


@router.get("/joined")
def joined(request: Request, records: AsStudent) -> Response:
    return render(request, "entrance/joined.html", me=records.account.details())


@router.get("/account")
def account_page(request: Request, records: AsSignedIn) -> Response:
    return render(request, "family/account.html", me=records.account.details())


@router.post("/account/password")
@back_to(account_page)
def change_password(request: Request, records: AsSignedIn, school: TheSchool, form: Posted) -> Response:
    records.account.change_password(form["current"], form["new"])
    return enter(
        request,
        school,
        records.viewer,
        redirect("/account", "Your password is saved. Other devices are signed out."),
    )


@router.post("/account/email")
@back_to(account_page)
def change_email(request: Request, records: AsStaff, form: Posted) -> Response:
    records.account.set_email(form["email"])
    return redirect("/account", "Saved.")


@router.post("/account/gender")
@back_to(account_page)
def change_gender(request: Request, records: AsStudent, form: Posted) -> Response:
    records.account.set_gender(form["gender"])
    return redirect("/account", "Saved.")
