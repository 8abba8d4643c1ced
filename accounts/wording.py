"""Sentences of Django and django-allauth that our catalogue puts into German in its own way.

Naming them here keeps them in the catalogue. The libraries' German says "Sie", reads badly, or is missing.
"""

from django.utils.translation import gettext_noop, pgettext_lazy

RETRANSLATED = (
    gettext_noop("Sign In"),
    pgettext_lazy("field label", "Login"),
    gettext_noop("Bad Token"),
    gettext_noop("You must type the same password each time."),
    gettext_noop("Please contact us if you have any trouble resetting your password."),
    gettext_noop("Please reauthenticate to safeguard your account."),
    gettext_noop("Enter your password:"),
    gettext_noop("Reset password"),
    gettext_noop("This step has expired. Please start again."),
    gettext_noop("You cannot add an email address to an account protected by two-factor authentication."),
    gettext_noop("You cannot deactivate two-factor authentication."),
    gettext_noop("You cannot activate two-factor authentication until you have verified your email address."),
    gettext_noop("No file was submitted. Check the encoding type on the form."),
    gettext_noop("Raw passwords are not stored, so there is no way to see the user’s password."),  # noqa: RUF001
    gettext_noop(
        "Enter a valid username. This value may contain only letters, numbers, and @/./+/-/_ characters."
    ),
)
