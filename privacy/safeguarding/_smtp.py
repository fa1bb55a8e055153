"""Handing one message to the school's mail server."""

import base64
import smtplib
import ssl
from contextlib import closing, suppress
from email.message import EmailMessage

from privacy.errors import Undelivered
from privacy.identity.names import tidy
from privacy.safeguarding import _microsoft
from privacy.settings import MailServer

TIMEOUT_SECONDS = 10
SECONDS_TO_ACKNOWLEDGE = 120
"""A server may scan a message before it answers. Giving up on it then would send the message twice."""
AUTHENTICATED, CONTINUE = 235, 334


def send(server: MailServer, message: EmailMessage) -> None:
    try:
        with closing(_connect(server)) as smtp:
            if server.security == "starttls":
                smtp.starttls(context=ssl.create_default_context())
            _log_in(smtp, server)
            _wait_up_to(smtp, SECONDS_TO_ACKNOWLEDGE)
            smtp.send_message(message)
            with suppress(OSError):  # The server has the message, however it says goodbye.
                _wait_up_to(smtp, TIMEOUT_SECONDS)
                smtp.quit()
    except smtplib.SMTPRecipientsRefused as error:
        # The failure is stored unsealed, so it must not hold the address.
        ((address, (code, reply)),) = error.recipients.items()
        cause = _reply(code, reply).replace(address, "…")
        raise Undelivered(f"The mail server refused the recipient's address: {cause}") from None
    except smtplib.SMTPAuthenticationError as error:
        _microsoft.forget(server)
        cause = _reply(error.smtp_code, error.smtp_error)
        raise Undelivered(f"The mail server {server.host} refused the log-in: {cause}") from None
    except (OSError, UnicodeError) as error:
        is_reply = isinstance(error, smtplib.SMTPResponseException)
        cause = _reply(*error.args[:2]).replace(message["To"], "…") if is_reply else str(error)
        raise Undelivered(f"The mail server {server.host} did not take the message: {cause}") from error


def _connect(server: MailServer) -> smtplib.SMTP:
    if server.security == "tls":
        return smtplib.SMTP_SSL(
            server.host, server.port, timeout=TIMEOUT_SECONDS, context=ssl.create_default_context()
        )
    return smtplib.SMTP(server.host, server.port, timeout=TIMEOUT_SECONDS)


def _wait_up_to(smtp: smtplib.SMTP, seconds: float) -> None:
    if smtp.sock:
        smtp.sock.settimeout(seconds)


def _log_in(smtp: smtplib.SMTP, server: MailServer) -> None:
    smtp.ehlo_or_helo_if_needed()
    username, password = server.username, server.password
    if server.tenant:
        bearer = f"user={username or server.sender}\1auth=Bearer {_microsoft.token(server)}\1\1"
        _authenticate(smtp, "XOAUTH2", bearer, "")  # A refusal comes as a challenge, to be answered blank.
    elif not username:
        return
    elif (username + password).isascii():
        smtp.login(username, password)
    elif "PLAIN" in smtp.esmtp_features.get("auth", "").upper().split():
        _authenticate(smtp, "PLAIN", f"\0{username}\0{password}")
    else:
        _authenticate(smtp, "LOGIN", username, password)


def _authenticate(smtp: smtplib.SMTP, mechanism: str, *responses: str) -> None:
    """In UTF-8, as RFC 4616 asks. `smtplib` can send only ASCII."""
    code, reply = smtp.docmd("AUTH", mechanism)
    for response in responses:
        if code == CONTINUE:
            code, reply = smtp.docmd(base64.b64encode(response.encode()).decode())
    if code != AUTHENTICATED:
        raise smtplib.SMTPAuthenticationError(code, reply)


def _reply(code: int, text: bytes | str) -> str:
    return f"{code} {tidy(text.decode(errors='replace') if isinstance(text, bytes) else text)[:300]}"
