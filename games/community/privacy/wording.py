"""Sentences of django-allauth's two-factor login whose own German says "Sie". See `accounts.wording`."""

from django.utils.translation import gettext_noop

RETRANSLATED = (
    gettext_noop("Use your password"),
    gettext_noop("Use authenticator app or code"),
    gettext_noop("Enter an authenticator code:"),
    gettext_noop("You cannot generate recovery codes without having two-factor authentication enabled."),
)
