"""Notices as email."""

from collections.abc import Sequence
from contextlib import suppress
from email.utils import make_msgid
from smtplib import SMTPDataError, SMTPRecipientsRefused
from urllib.parse import urlsplit

from allauth.account.models import EmailAddress
from django.conf import settings
from django.core import signing
from django.core.mail import EmailMessage, get_connection
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.models import User
from games.notices import wording
from games.notices.failure import NotDelivered
from games.notices.models import Notice
from games.telling.isolation import isolated

MOST_GAMES = 50
SALT = "games.notices.unsubscribe"


def can_reach(user: User) -> bool:
    """Where players must confirm their address, one that isn't confirmed may be a stranger's."""
    if not user.email or settings.ACCOUNT_EMAIL_VERIFICATION != "mandatory":
        return bool(user.email)
    return bool(EmailAddress.objects.filter(user=user, email__iexact=user.email, verified=True).exists())


def unsubscribe_url(user: User) -> str:
    return settings.SITE_URL + reverse("unsubscribe", args=[signing.Signer(salt=SALT).sign(str(user.pk))])


def unsubscriber(token: str) -> User | None:
    try:
        return User.objects.filter(pk=signing.Signer(salt=SALT).unsign(token)).first()
    except signing.BadSignature:
        return None


def send(user: User, notices: Sequence[Notice]) -> None:
    news = wording.tell(notices)
    shown = news[:MOST_GAMES]
    parts = ["\n".join([each.headline, *each.lines, each.url]) for each in shown]
    if len(news) > len(shown):
        parts.append(_("The others are among your games: %s") % (settings.SITE_URL + reverse("my-games")))
    kinds = " ".join(f"{each.kind}:{each.game_id}" for each in shown)
    write(user, wording.title(news), parts, {"X-Madsite-Notices": kinds})


def write(user: User, subject: str, paragraphs: list[str], headers: dict[str, str] | None = None) -> None:
    """Returns once the mail server has taken the mail."""
    connection = get_connection()
    try:
        connection.open()
        connection.send_messages([_compose(user, subject, paragraphs, headers or {})])
    except SMTPRecipientsRefused as error:
        code = error.recipients.popitem()[1][0]
        raise NotDelivered(f"The mail server answered {code} to the address.", refused=code >= 500) from error
    except SMTPDataError as error:
        code = error.smtp_code
        raise NotDelivered(f"The mail server answered {code} to the mail.", refused=code >= 500) from error
    except OSError as error:
        raise NotDelivered(f"The mail server of MADSITE_SMTP_URL failed: {error}") from error
    finally:
        # A mail that was taken is sent, however the goodbye goes.
        with suppress(OSError):
            connection.close()


def _compose(user: User, subject: str, paragraphs: list[str], more_headers: dict[str, str]) -> EmailMessage:
    leave = unsubscribe_url(user)
    parts = [_("Hello %(name)s,") % {"name": isolated(user.username)}, *paragraphs]
    choose = _("Choose your notices: %s") % (settings.SITE_URL + reverse("notices"))
    parts.append("\n".join(["-- ", choose, _("No more of these mails: %s") % leave, ""]))
    headers = {
        "List-Unsubscribe": f"<{leave}>",
        "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
        "Auto-Submitted": "auto-generated",
        # Django's own would give away the machine's name.
        "Message-ID": make_msgid(domain=urlsplit(settings.SITE_URL).hostname),
        **more_headers,
    }
    subject = settings.ACCOUNT_EMAIL_SUBJECT_PREFIX + subject
    return EmailMessage(subject, "\n\n".join(parts), to=[user.email], headers=headers)
