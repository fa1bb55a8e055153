"""The page with which a form was answered, such as sign-in cards, for the session that sent the form."""

from fastapi import APIRouter, Request, Response

from app.web.access import SignedIn, TheSchool
from app.web.rendering import render
from app.web.resubmission import kept_page

router = APIRouter()


@router.get("/result/{token}")
def result(request: Request, viewer: SignedIn, school: TheSchool, token: str) -> Response:
    return kept_page(school, request.state.token, token) or render(request, "gone.html", 410)
