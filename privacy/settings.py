"""What an admin sets for the whole school."""

import ipaddress
import re
from collections.abc import Mapping
from datetime import datetime, timezone
from typing import Literal, TypeVar
from urllib.parse import urlsplit

from pydantic import BaseModel, Field, ValidationError, validator

from privacy.errors import Refused

HELPLINE = (
    "If you are upset or don't feel safe, tell a teacher or another adult you trust. "
    "If you are in danger now, call your emergency number (112, 911 or 999). "
    "You can talk to someone for free: 988 in the US and Canada, Childline on 0800 1111 in the UK, "
    "116 111 in much of Europe, or find a number at findahelpline.com."
)
EMAIL = r"[^@\s,;<>\"()\[\]:\\]+@[^@\s,;<>\"()\[\]:\\]+"

Self = TypeVar("Self", bound="Section")


class Section(BaseModel):
    class Config:
        frozen = True
        anystr_strip_whitespace = True

    @classmethod
    def checked(cls: type[Self], values: Mapping[str, object]) -> Self:
        """Read what an admin typed, naming each field that is wrong."""
        try:
            return cls.parse_obj(values)
        except ValidationError as error:
            titles = {name: field.field_info.title for name, field in cls.__fields__.items()}
            causes = [f"{titles[str(fault['loc'][0])]}: {_in_words(fault)}." for fault in error.errors()]
            raise Refused(" ".join(causes)) from None


def _in_words(fault: Mapping[str, object]) -> str:
    kind = str(fault["type"])
    if kind.endswith("regex"):
        return "that does not look like an address"
    if kind.endswith("min_length"):
        return "this cannot be empty"
    if kind.endswith("const"):
        return "choose one from the list"
    if kind.endswith("integer"):
        return "this must be a whole number"
    return str(fault["msg"]).replace("ensure this value", "make sure it")


class Settings(Section):
    school_name: str = Field("", title="School name", max_length=80)
    helpline: str = Field(HELPLINE, title="Helpline text", min_length=1, max_length=1000)
    strike_limit: int = Field(3, title="Strikes before a report", ge=1, le=20)
    strike_hours: int = Field(24, title="Hours that a strike lasts", ge=1, le=720)
    warn_for_swearing: bool = Field(True, title="Warn for swearing")
    guests_allowed: bool = Field(True, title="Nickname sign-up")
    idle_minutes: int = Field(30, title="Idle minutes before sign-out", ge=2, le=720)
    escalate_minutes: int = Field(15, title="Minutes before escalation", ge=1, le=1440)
    report_days: int = Field(365, title="Days to keep strikes and reports", ge=30, le=36500)
    disclosure_days: int = Field(2555, title="Days to keep disclosures", ge=30, le=36500)


class MailServer(Section):
    host: str = Field(title="Server", regex=r"^[\w.:-]+$", max_length=253)
    port: int = Field(587, title="Port", ge=1, le=65535)
    security: Literal["starttls", "tls", "none"] = Field("starttls", title="Security")
    username: str = Field("", title="Username")
    password: str = Field("", title="Password", repr=False)
    sender: str = Field(title="From address", regex=f"^{EMAIL}$")
    site_url: str = Field(title="Address of this site", regex=r"^https?://\S+$")
    tenant: str = Field("", title="Directory (tenant) ID", max_length=253)
    """With this, the log-in is Microsoft 365's OAuth and the password is not used."""
    client_id: str = Field("", title="Application (client) ID", max_length=100)
    client_secret: str = Field("", title="Client secret", max_length=1000, repr=False)

    @validator("tenant", "client_id")
    def _is_an_id(cls, value: str) -> str:  # noqa: N805
        if value and not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9.-]*", value):
            raise ValueError("copy it from the app's Overview page in Microsoft Entra")
        return value


class Webhook(Section):
    url: str = Field(title="Webhook address", regex=r"^https?://[!-~]+$", max_length=2000, repr=False)
    format: Literal["teams", "slack", "json"] = Field("json", title="Webhook format")
    site_url: str = Field(title="Address of this site", regex=r"^https?://\S+$")

    @property
    def host(self) -> str:
        """The rest of the address is a secret."""
        return urlsplit(self.url).hostname or ""

    @validator("url")
    def _is_safe(cls, url: str) -> str:  # noqa: N805
        try:
            parts = urlsplit(url)
            host, _port = parts.hostname or "", parts.port
        except ValueError:
            raise ValueError("that does not look like an address") from None
        if not host or parts.username is not None:
            raise ValueError("give a server's name, with no username or password before it")
        if parts.scheme != "https" and not _is_this_machine(host):
            raise ValueError("it must start with https://, unless it is on this machine")
        return url


def _is_this_machine(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


class SignInRules(Section):
    """Apart from `Settings`, whose form turns off whatever it is sent without."""

    two_step_required: bool = False


class SchoolYear(Section):
    started_at: float | None = None

    @property
    def started(self) -> datetime | None:
        return datetime.fromtimestamp(self.started_at, timezone.utc) if self.started_at else None


class SetupLink(Section):
    token: str = Field(default="", repr=False)
    expires: float = 0
