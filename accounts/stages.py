"""Steps of django-allauth's login. They can't be imported while allauth loads the adapter."""

from allauth.account.internal.stagekit import stash_login
from allauth.account.stages import EmailVerificationStage
from allauth.mfa.models import Authenticator
from allauth.mfa.stages import AuthenticateStage
from allauth.mfa.utils import is_mfa_enabled
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from accounts import addresses
from accounts.models import User

LONGEST_PATH = 2000


class ConfirmAddress(EmailVerificationStage):  # type: ignore[misc]
    """Holds back a first login until the address is confirmed.

    A sign-up with an address that is taken has no user, and must look like any other.
    """

    def handle(self) -> tuple[HttpResponse | None, bool]:
        user = self.login.user
        if user and not addresses.must_confirm(user):
            return None, True
        if user and 0 < len(self.login.redirect_url or "") <= LONGEST_PATH:
            User.objects.filter(pk=user.pk).update(bound_for=self.login.redirect_url)
        self.send_to(user.email.lower() if user else self.login.email)
        return redirect(self.urlname), True

    def send_to(self, address: str) -> None:
        outcome = addresses.send_link(self.request, self.login.user, address)
        self.state.update(address=address, outcome=outcome)
        stash_login(self.request, self.login)


class AskForCode(AuthenticateStage):  # type: ignore[misc]
    def is_resumable(self, request: HttpRequest) -> bool:
        """Whether two-factor login is still on.

        Else this page and the sign-in page would lead to each other.
        """
        return bool(self.login.user and is_mfa_enabled(self.login.user, [Authenticator.Type.TOTP]))
