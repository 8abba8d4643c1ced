"""A step of django-allauth's login. It can't be imported while allauth loads the adapter."""

from typing import Any

from allauth.account.stages import EmailVerificationStage


class VerifyAddressIfAny(EmailVerificationStage):  # type: ignore[misc]
    """An account from `add_player` has no address, and so nothing to confirm."""

    def handle(self) -> Any:
        return super().handle() if self.login.user.email else (None, True)
