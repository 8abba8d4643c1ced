"""Notices as email."""

from collections.abc import Sequence
from smtplib import SMTPDataError, SMTPRecipientsRefused
from typing import Any

import msgspec
from allauth.account.models import EmailAddress
from django.conf import settings
from django.core import signing
from django.core.mail import EmailMessage
from django.core.mail.message import RFC5322_EMAIL_LINE_LENGTH_LIMIT
from django.urls import reverse
from django.utils import timezone
from django.utils.encoding import force_str
from django.utils.translation import gettext as _

from accounts.mail import hand_over, site_headers
from accounts.models import User
from games.community.notices.models import Notice, Preferences, Refusal
from games.community.notices.sending import wording
from games.community.notices.sending.errors import NotDelivered, Refused
from games.community.notices.sending.smtp_replies import Reply
from games.text.isolation import isolated

MOST_GAMES = 50
SALT = "games.notices.unsubscribe"
"""Links in mail that has been sent depend on it."""


class _Mail(EmailMessage):
    def message(self) -> Any:
        """Folds no header that fits a line.

        Python would put a long address on a line of its own after the colon, where mail programs miss it.
        """
        message = super().message()
        message.policy = message.policy.clone(max_line_length=RFC5322_EMAIL_LINE_LENGTH_LIMIT)
        return message


def has_address(user: User) -> bool:
    """Whether the player has a confirmed address. Any other may be a stranger's."""
    confirmed = EmailAddress.objects.filter(user=user, email__iexact=user.email, verified=True)
    return bool(user.email and confirmed.exists())


def can_reach(user: User) -> bool:
    if not settings.HAS_MAIL_SERVER or not has_address(user):
        return False
    refusal = Preferences.read(user).address_refusal()
    return not (refusal and refusal.stops)


def unsubscribe_url(user: User) -> str:
    return settings.SITE_URL + reverse("unsubscribe", args=[signing.Signer(salt=SALT).sign(str(user.pk))])


def unsubscriber(token: str) -> User | None:
    try:
        return User.objects.filter(pk=signing.Signer(salt=SALT).unsign(token)).first()
    except signing.BadSignature:
        return None


def send(user: User, notices: Sequence[Notice]) -> None:
    news = wording.news_of(notices)
    shown = news[:MOST_GAMES]
    parts = ["\n".join([each.headline, *each.lines, each.url]) for each in shown]
    if len(news) > len(shown):
        parts.append(_("The others are among your games: %s") % (settings.SITE_URL + reverse("my-games")))
    kinds = " ".join(f"{each.kind}:{each.about}" for each in shown)
    write(user, wording.title(news), parts, {"X-Madsite-Notices": kinds})


def write(user: User, subject: str, paragraphs: list[str], headers: dict[str, str] | None = None) -> None:
    """Send a mail with the usual greeting and footer. Raises `NotDelivered`."""
    try:
        hand_over(_compose(user, subject, paragraphs, headers or {}))
    except SMTPRecipientsRefused as error:
        raise _failure(user, *error.recipients.popitem()[1], to_address=True) from error
    except SMTPDataError as error:
        raise _failure(user, error.smtp_code, error.smtp_error, to_address=False) from error
    except OSError as error:
        raise NotDelivered(f"The mail server of MADSITE_SMTP_URL failed: {error}") from error
    Preferences.objects.filter(user=user, mail_refusal__isnull=False).update(mail_refusal=None)


def _failure(user: User, code: int, text: bytes | str, *, to_address: bool) -> NotDelivered:
    """The error for a reply. A final one is kept for the player to see."""
    reply = Reply(code, force_str(text, errors="replace"), to_address)
    cause = f"The mail server answered {reply.codes} to the {'address' if to_address else 'mail'}."
    if not reply.is_final:
        hint = " It refuses this site: check MADSITE_SMTP_URL and MADSITE_MAIL_FROM." if code >= 500 else ""
        return NotDelivered(cause + hint)
    refusal = Refusal(timezone.now(), reply.codes, reply.is_about_the_address, user.email)
    Preferences.objects.filter(user=user).update(mail_refusal=msgspec.to_builtins(refusal))
    return Refused(cause)


def _compose(user: User, subject: str, paragraphs: list[str], more_headers: dict[str, str]) -> EmailMessage:
    leave = unsubscribe_url(user)
    parts = [_("Hello %(name)s,") % {"name": isolated(user.username)}, *paragraphs]
    choose = _("Choose your notices: %s") % (settings.SITE_URL + reverse("notices"))
    parts.append("\n".join(["-- ", choose, _("No more of these mails: %s") % leave, ""]))
    headers = {
        "List-Unsubscribe": f"<{leave}>",
        "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
        **site_headers(),
        **more_headers,
    }
    subject = settings.ACCOUNT_EMAIL_SUBJECT_PREFIX + subject
    return _Mail(subject, "\n\n".join(parts), to=[user.email], headers=headers)
