"""Two-factor keys are stored encrypted, so the database alone gives no codes."""

from allauth.mfa.adapter import DefaultMFAAdapter
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from madsite.runtime import sealing


class Adapter(DefaultMFAAdapter):  # type: ignore[misc]
    def encrypt(self, text: str) -> str:
        return sealing.encrypt(text)

    def decrypt(self, encrypted_text: str) -> str:
        """Decrypt a key, or fail as a form's error.

        A change of the secret key ends every login, so only the form for a code can meet that error.
        """
        key = sealing.decrypt(encrypted_text)
        if key is None:
            raise ValidationError(
                _("The site's secret key has changed, so no code can be checked. Please tell an admin.")
            )
        return key
