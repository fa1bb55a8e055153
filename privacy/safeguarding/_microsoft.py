"""Access tokens for Microsoft 365 mail, by OAuth's client credentials grant."""

import json
import time
from urllib.parse import urlencode

from privacy.errors import Undelivered
from privacy.identity.names import tidy
from privacy.safeguarding import _http
from privacy.settings import MailServer

AUTHORITY = "https://login.microsoftonline.com"
SCOPE = "https://outlook.office365.com/.default"
SECONDS_TO_SPARE = 300

_tokens: dict[MailServer, tuple[str, float]] = {}


def token(server: MailServer) -> str:
    value, good_until = _tokens.get(server, ("", 0))
    if not value or time.monotonic() >= good_until:
        value, seconds = _request(server)
        _tokens[server] = value, time.monotonic() + seconds - SECONDS_TO_SPARE
    return value


def forget(server: MailServer) -> None:
    """After a refusal, since a permission that the admin then grants is only in a new token."""
    _tokens.pop(server, None)


def _request(server: MailServer) -> tuple[str, float]:
    grant = {
        "grant_type": "client_credentials",
        "client_id": server.client_id,
        "client_secret": server.client_secret,
        "scope": SCOPE,
    }
    url = f"{AUTHORITY}/{server.tenant}/oauth2/v2.0/token"
    try:
        answer = _http.post(url, urlencode(grant).encode(), "application/x-www-form-urlencoded")
    except OSError as error:
        raise Undelivered(f"Microsoft's sign-in service could not be reached: {error}.") from error
    try:
        granted = json.loads(answer.body)
        if answer.status == 200:
            return str(granted["access_token"]), float(granted["expires_in"])
        cause = tidy(str(granted["error_description"]))[:300]
    except (ValueError, KeyError, TypeError):
        cause = f"its answer could not be read (HTTP {answer.status})."
    raise Undelivered(f"Microsoft gave no access token: {cause}")
