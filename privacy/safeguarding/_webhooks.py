"""A message to one person's Teams, Slack or other address. It says only that a report waits."""

import json
from typing import Any

from privacy.errors import Undelivered
from privacy.safeguarding import _http
from privacy.settings import Webhook

WAITING = "A Cube Tutor report is waiting for you."
TEST = "This is a test from Cube Tutor. You will be told here when a report is waiting."


def post(webhook: Webhook, text: str = WAITING) -> None:
    body = _body(webhook.format, text, f"{webhook.site_url.rstrip('/')}/reports")
    try:
        status = _http.post(webhook.url, json.dumps(body).encode(), "application/json").status
    except OSError as error:
        raise Undelivered(f"The webhook at {webhook.host} could not be reached: {error}.") from error
    if not 200 <= status < 300:
        raise Undelivered(f"The webhook at {webhook.host} answered with HTTP {status}.")


def _body(kind: str, text: str, link: str) -> dict[str, Any]:
    if kind == "slack":
        return {"text": f"{text} {link}"}
    if kind == "teams":
        card = {
            "type": "AdaptiveCard",
            "version": "1.2",
            "body": [{"type": "TextBlock", "text": text, "wrap": True}],
            "actions": [{"type": "Action.OpenUrl", "title": "Open Cube Tutor", "url": link}],
        }
        attachment = {"contentType": "application/vnd.microsoft.card.adaptive", "content": card}
        return {"type": "message", "attachments": [attachment]}
    return {"text": text, "url": link}
