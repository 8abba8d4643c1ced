"""Mail about an account. It is sent while the player waits, so that the page can say how that went."""

import logging
from contextlib import suppress
from email.utils import make_msgid
from enum import StrEnum
from smtplib import SMTPRecipientsRefused
from typing import Any
from urllib.parse import urlsplit

from allauth.account.adapter import get_adapter
from django.conf import settings
from django.core.mail import EmailMessage, get_connection
from django.utils.translation import gettext as _

logger = logging.getLogger(__name__)


class Outcome(StrEnum):
    SENT = "sent"
    REFUSED = "refused"
    FAILED = "failed"
    TOO_MANY = "too many"

    @property
    def trouble(self) -> str:
        """What went wrong, in words for the player. Empty if the mail server has taken the mail."""
        return {
            Outcome.SENT: "",
            Outcome.REFUSED: _("We couldn't send the mail: the mail server refused this address. Check it."),
            Outcome.FAILED: _(
                "We couldn't send the mail: the site's mail server isn't working. Try again in a few "
                "minutes, or tell whoever runs this site."
            ),
            Outcome.TOO_MANY: _(
                "We sent no new mail, since this address has just had several. Use one of those, or try "
                "again in ten minutes."
            ),
        }[self]


def site_headers() -> dict[str, str]:
    """Return the headers of every mail that the site writes."""
    return {
        "Auto-Submitted": "auto-generated",
        # Django's own would give away the machine's name.
        "Message-ID": make_msgid(domain=urlsplit(settings.SITE_URL).hostname),
    }


def hand_over(message: EmailMessage) -> None:
    """Give a mail to the mail server. Raise an `OSError` unless that takes it."""
    connection = get_connection()
    try:
        connection.open()
        connection.send_messages([message])
    finally:
        # A mail that was taken is sent, however the goodbye goes.
        with suppress(OSError):
            connection.close()


def send(template: str, address: str, **context: Any) -> Outcome:
    """Send the subject and message that `template` names in `account/email/`.

    Call it outside a transaction.
    """
    context["site_url"] = settings.SITE_URL
    message = get_adapter().render_mail(f"account/email/{template}", address, context, site_headers())
    try:
        hand_over(message)
    except SMTPRecipientsRefused as error:
        code = error.recipients.popitem()[1][0]
        logger.warning("The mail server answered %d to the address of a mail about an account.", code)
        return Outcome.REFUSED if code >= 500 else Outcome.FAILED
    except OSError as error:
        logger.error("Couldn't send mail by MADSITE_SMTP_URL: %s", error)
        return Outcome.FAILED
    return Outcome.SENT
