"""A player's language, time zone and API tokens."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts.models import ApiToken, User
from accounts.preferences import language_of
from games.pages.forms import PreferencesForm, TokenForm
from games.pages.visitors import for_players


def _page(request: HttpRequest, user: User, **changed: object) -> HttpResponse:
    context = {
        "form": PreferencesForm(instance=user),
        "token_form": TokenForm(),
        "tokens": user.api_tokens.order_by("created"),
    }
    return render(request, "pages/preferences.html", context | changed)


@for_players
def preferences(request: HttpRequest, user: User) -> HttpResponse:
    if request.method != "POST":
        return _page(request, user)
    form = PreferencesForm(request.POST, instance=user)
    if not form.is_valid():
        return _page(request, user, form=form)
    form.save()
    with translation.override(language_of(user, request)):
        messages.success(request, _("Your preferences are saved."))
    return redirect("preferences")


@never_cache
@require_POST
@for_players
def issue_token(request: HttpRequest, user: User) -> HttpResponse:
    """The token is in this answer only: a redirect would have to store it somewhere on the way."""
    form = TokenForm(request.POST)
    if not form.is_valid():
        return _page(request, user, token_form=form)
    return _page(request, user, new_token=ApiToken.issue(user, form.cleaned_data["name"]))


@require_POST
@for_players
def revoke_token(request: HttpRequest, user: User, token_id: int) -> HttpResponse:
    get_object_or_404(user.api_tokens, pk=token_id).delete()
    messages.success(request, _("The token no longer works."))
    return redirect("preferences")
