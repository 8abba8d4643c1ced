from allauth.account.forms import ReauthenticateForm
from django.contrib import auth, messages
from django.forms import Form
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_GET, require_http_methods

from accounts import reauthentication
from accounts.models import User
from games.community.privacy import deletion, export
from games.models import Status
from games.pages.visitors import for_players
from games.services.lobby import interventions
from games.workshop import removal


@require_GET
@for_players
def download(request: HttpRequest, user: User) -> StreamingHttpResponse:
    if not user.is_guest:
        reauthentication.require(request)
    return export.download(user)


@never_cache
@sensitive_post_parameters("password")
@require_http_methods(["GET", "HEAD", "POST"])
@for_players
def delete(request: HttpRequest, user: User) -> HttpResponse:
    """Delete the account once the password is given, however fresh the login.

    Wrong ones count as failed logins. A guest has none, and only confirms.
    """
    data = request.POST if request.method == "POST" else None
    form = Form(data) if user.is_guest else ReauthenticateForm(data, user=user)
    if not form.is_valid():
        running = user.seats.filter(game__status=Status.RUNNING).count()
        return render(request, "privacy/delete.html", {"form": form, "running": running})
    # The deletion would do this too, but would hold the write lock through all the games at once.
    interventions.withdraw(user)
    removal.forget(user)
    deletion.delete(user)
    auth.logout(request)
    messages.success(request, _("Your account is deleted. Thanks for playing!"))
    return redirect("home")
