"""The form by which a visitor becomes a guest, and their game against the computer."""

from collections.abc import Callable
from typing import Any, TypeVar

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt, csrf_protect

from accounts import guest_logins, guests
from accounts.models import User
from games.models import Game, Group
from games.pages.forms import add_refusal
from games.pages.lobby import start_quick_game
from games.problems import Problem
from games.services import hooks
from games.services.lobby import latecomers, new_guests, seating
from games.text.isolation import isolated

_HINTS = {"autocomplete": "nickname", "autocorrect": "off", "spellcheck": "false", "enterkeyhint": "go"}

Place = TypeVar("Place", Game, Group)


class NameForm(forms.Form):
    name = forms.CharField(
        label=gettext_lazy("Your name"), max_length=guests.LONGEST_NAME, widget=forms.TextInput(_HINTS)
    )
    time_zone = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, request: HttpRequest) -> None:
        """Offer the name of the guest that this browser has used last."""
        self.request, self.kept = request, guest_logins.kept(request)
        last = next((guest.username for guest in self.kept if guest.is_active), "")
        data: Any = request.POST.copy() if request.method == "POST" else None
        super().__init__(data, initial={"name": last}, label_suffix="")

    def clean_name(self) -> str:
        return guests.as_name(self.cleaned_data["name"])

    def sit_down(self, seat: Callable[[User], Place], invited_to: Place | None = None) -> Place | None:
        """Have `seat` seat the guest, and sign them in. Return None if the form has an error to show."""
        if not self.is_valid():
            return None
        try:
            guest, place = self._seated(seat, invited_to)
        except Problem as problem:
            self._refuse(problem)
            return None
        guest_logins.sign_in(self.request, guest)
        return place

    def _seated(self, seat: Callable[[User], Place], invited_to: Place | None) -> tuple[User, Place]:
        request, name, zone = self.request, self.cleaned_data["name"], self.cleaned_data["time_zone"]
        # It is the same for both halves of a double tap, and changes once one of them has been answered.
        sender = request.META.get("CSRF_COOKIE", "")
        if guest := guest_logins.kept_as(request, name):
            return guest, seat(guest)
        try:
            self._check_browser(invited_to)
            with new_guests.arriving(request, name, invited_to, time_zone=zone, sender=sender) as guest:
                return guest, seat(guest)
        except Problem:
            if not (guest := guests.just_made(name, sender)):
                raise
        if isinstance(invited_to, Group):
            return guest, seat(guest)
        first: Any = guest.seats.filter(**{"game": invited_to} if invited_to else {}).first()
        return guest, first.game if first else seat(guest)

    def _check_browser(self, invited_to: Game | Group | None) -> None:
        """Refuse a new name to one who is suspended, unwanted or dealt in here, or if the cookie is full."""
        hooks.check_login(self.request)
        for guest in self.kept:
            if not guest.is_active:
                hooks.check_account(guest.pk)
            if isinstance(invited_to, Game):
                seating.check_wanted(guest, invited_to)
                if invited_to.started:
                    latecomers.check_unseated(guest, invited_to)
            elif invited_to:
                hooks.check_wanted_in_group(guest, invited_to)
        if len(self.kept) >= guest_logins.MOST_KEPT:
            text = _("This browser keeps %d guests, which is the most. Use one of their names, or sign up.")
            raise Problem("no_guests", text % guest_logins.MOST_KEPT)

    def _refuse(self, problem: Problem) -> None:
        """Show the refusal. For a name that is taken, fill in a free one, so that one more tap will do."""
        if problem.code == "name_taken" and (free := guests.free_name_like(self.cleaned_data["name"])):
            offer = _("How about %(name)s? If the name is yours, sign in.") % {"name": isolated(free)}
            self.data["name"], problem.text = free, f"{problem.text} {offer}"  # type: ignore[index]
        add_refusal(self, problem)


def why_unwelcome(invited_to: Game | Group | None = None) -> Problem | None:
    try:
        new_guests.check_welcome(invited_to)
    except Problem as problem:
        return problem
    return None


@never_cache
@csrf_exempt
def play(request: HttpRequest) -> HttpResponse:
    """Start a visitor's game against the computer. A page from before signing in only leads to the games."""
    return redirect("my-games") if request.user.is_authenticated else _play_as_visitor(request)


@csrf_protect
def _play_as_visitor(request: HttpRequest) -> HttpResponse:
    form, variant = NameForm(request), request.GET.get("variant")
    if game := form.sit_down(lambda guest: start_quick_game(guest, variant)):
        return redirect(game)
    return render(request, "guests/play.html", {"form": form, "refusal": why_unwelcome()})
