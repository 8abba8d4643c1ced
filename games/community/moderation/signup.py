"""The sign-up form, the switch that makes it ask for an invitation, and the one for guests."""

import re
from typing import Any
from urllib.parse import unquote

from allauth.core import context
from django import forms
from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.http import HttpRequest
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.models import User
from accounts.password_forms import SignupForm as OpenForm
from games.community.moderation import rights
from games.community.moderation.models import Guests, SignUp, SignUpCode
from games.community.nights import schedule
from games.models import Game, Group, Status
from games.services.hooks import Welcome

_CODE_IN_LINK = re.compile(r"(?:/invite/|[?&]code=)([0-9a-z]+)")
_NO_INVITATION = gettext_lazy("This invitation is unknown, used up or out of date. Ask for a new one.")


@transaction.atomic
def switch(admin: User, *, invite_only: bool) -> None:
    rights.require(admin, "moderation.switch_signup")
    row, _created = SignUp.objects.update_or_create(pk=1, defaults={"invite_only": invite_only})
    rights.log(admin, row, _("Made sign-up invite-only.") if invite_only else _("Opened sign-up to all."))


@transaction.atomic
def switch_guests(admin: User, *, takes_guests: bool) -> None:
    rights.require(admin, "moderation.switch_signup")
    row, _created = Guests.objects.update_or_create(pk=1, defaults={"takes_guests": takes_guests})
    rights.log(admin, row, _("Turned guests on.") if takes_guests else _("Turned guests off."))


def guests_welcome() -> Welcome:
    row = SignUp.objects.first() or SignUp()
    return Welcome(at_all=row.takes_guests, without_link=not row.invite_only)


def _code_in(text: str) -> str:
    """Return the code in a pasted link, or else the text itself."""
    text = unquote(text).strip().lower()
    found = _CODE_IN_LINK.search(text)
    return found[1] if found else text


def _usable(code: str) -> QuerySet[SignUpCode]:
    return SignUpCode.objects.filter(code=code, uses_left__gt=0, expires__gt=timezone.now())


def _lets_in(code: str) -> bool:
    """Whether a code admits a new player. A game's link counts only until its start, or it would for ever."""
    if not (code.isascii() and code.isalnum()):
        return False
    is_of_a_table = Game.objects.filter(invite_code=code, status=Status.OPEN).exists()
    return is_of_a_table or _usable(code).exists() or _is_of_a_group(code)


def _is_of_a_group(code: str) -> bool:
    """Whether it is the link of a group or a game night.

    These last, so they count only where they make guests, who can complete an account anyway.
    """
    nights = schedule.under_way(timezone.now()).filter(invite_code=code)
    linked = Q(invite_code=code) | Q(pk__in=nights.values("group"))
    groups = Group.objects.filter(linked, members__user__is_active=True)
    return groups.exists() and guests_welcome().at_all


class SignupForm(OpenForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not SignUp.needs_invite():
            return
        query = context.request.GET if context.request else {}
        brought = _code_in(query.get("code") or query.get("next", ""))
        self.fields["invitation"] = field = forms.CharField(
            label=_("Invite link or sign-up code"),
            max_length=300,
            widget=forms.TextInput({"autocomplete": "off", "autocapitalize": "none"}),
        )
        if _lets_in(brought):
            field.initial = brought
            field.help_text = _("Your invitation is filled in already.")
        else:
            field.help_text = _(
                "You need an invitation to sign up here. Ask a player for the invite link of a table that "
                "hasn't started yet, or an admin for a sign-up code."
            )
        self.order_fields(["invitation"])

    def clean_invitation(self) -> str:
        code = _code_in(self.cleaned_data["invitation"])
        if not _lets_in(code):
            raise forms.ValidationError(_NO_INVITATION)
        return code

    def try_save(self, request: HttpRequest) -> Any:
        """Use the code up, then make the account, so that two people can't share its last use."""
        code = self.cleaned_data.get("invitation", "")
        code_counts = code and not self.account_already_exists
        if code_counts and not (_usable(code).update(uses_left=F("uses_left") - 1) or _lets_in(code)):
            self.add_error("invitation", _NO_INVITATION)
        else:
            try:
                return super().try_save(request)
            except forms.ValidationError as name_taken:
                SignUpCode.objects.filter(code=code).update(uses_left=F("uses_left") + 1)
                self.add_error("username", name_taken)
        return None, render(request, "account/signup.html", {"form": self})
