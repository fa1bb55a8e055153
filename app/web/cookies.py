"""The browser's secret, and the CSRF token that is derived from it."""

import hmac
import re
import secrets

from fastapi import Request, Response

SESSION = "cubetutor_session"
VISITOR = "cubetutor_visitor"
"""Protects the forms that come before signing in."""
HALFWAY = "cubetutor_halfway"
"""Held between a right password and the second step."""
WANTED = "cubetutor_wanted"
"""The page that a notice linked to, kept while its reader signs in."""
_LINKED_TO = re.compile(r"/reports(/[0-9a-f]{20})?|/admin/people")


def browser_secret(request: Request) -> str | None:
    """A page that comes with a new session belongs to that session."""
    new_session = getattr(request.state, "new_session", None)
    return new_session or request.cookies.get(SESSION) or request.cookies.get(VISITOR)


def csrf_token(request: Request) -> str:
    """Another site can make the browser send its cookie, but cannot read it to work this out."""
    secret = browser_secret(request)
    if not secret:
        secret = request.state.new_visitor = secrets.token_urlsafe(32)
    return hmac.digest(secret.encode(errors="replace"), b"csrf", "sha256").hex()


def set_secret(request: Request, response: Response, name: str, secret: str) -> None:
    """With no expiry, so that closing the browser signs out."""
    response.set_cookie(name, secret, httponly=True, samesite="lax", secure=request.url.scheme == "https")


def remember_wanted(request: Request, response: Response) -> None:
    if request.method == "GET" and _LINKED_TO.fullmatch(request.url.path):
        response.set_cookie(WANTED, request.url.path, max_age=1800, httponly=True, samesite="lax")


def wanted(request: Request) -> str | None:
    path = request.cookies.get(WANTED, "")
    return path if _LINKED_TO.fullmatch(path) else None
