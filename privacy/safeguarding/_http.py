"""One POST to an address that an admin chose."""

import urllib.error
import urllib.request
from http.client import HTTPException
from typing import Any, NamedTuple

TIMEOUT_SECONDS = 10
LONGEST_ANSWER = 64 * 1024


class HttpAnswer(NamedTuple):
    status: int
    body: bytes


class _NoRedirects(urllib.request.HTTPRedirectHandler):
    def redirect_request(self, *_: Any) -> None:
        return None


def post(url: str, body: bytes, content_type: str) -> HttpAnswer:
    """Raises `OSError` if there is no answer. Its message never holds the address, which may be a secret."""
    try:
        request = urllib.request.Request(url, body, {"Content-Type": content_type, "User-Agent": "CubeTutor"})
        with urllib.request.build_opener(_NoRedirects).open(request, timeout=TIMEOUT_SECONDS) as response:
            return HttpAnswer(response.status, response.read(LONGEST_ANSWER))
    except urllib.error.HTTPError as refusal:
        with refusal:
            return HttpAnswer(refusal.code, refusal.read(LONGEST_ANSWER))
    except urllib.error.URLError as error:
        raise OSError(str(error.reason)) from None
    except (HTTPException, ValueError):
        raise OSError("it did not answer in HTTP") from None
