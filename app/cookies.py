"""The browser's secret, and the CSRF token that is derived from it."""

import hmac
import secrets

from fastapi import Request, Response

SESSION = "cubetutor_session"
VISITOR = "cubetutor_visitor"
"""Protects the forms that come before signing in."""


def csrf_token(request: Request) -> str:
    """Another site can make the browser send its cookie, but cannot read it to work this out."""
    secret = request.cookies.get(SESSION) or request.cookies.get(VISITOR)
    if not secret:
        secret = request.state.new_visitor = secrets.token_urlsafe(32)
    return hmac.digest(secret.encode(errors="replace"), b"csrf", "sha256").hex()


def set_secret(request: Request, response: Response, name: str, secret: str) -> None:
    """With no expiry, so that closing the browser signs out."""
    response.set_cookie(name, secret, httponly=True, samesite="lax", secure=request.url.scheme == "https")
