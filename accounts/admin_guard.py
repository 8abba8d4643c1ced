"""The admin's pages on which an account can be taken, or given rights, ask for the password again."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import admin, messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponseBase
from django.urls import URLPattern
from django.utils.translation import gettext as _

from accounts import reauthentication

FILLING_IN_SECONDS = 600
"""Extra time for a form that was opened in time. It can hold a password, so it can't wait in the session."""

View = Callable[..., HttpResponseBase]


class Guarded(admin.ModelAdmin[Any]):
    def get_urls(self) -> list[URLPattern]:
        patterns = super().get_urls()
        for pattern in patterns:
            pattern.callback = self.guarded(pattern.callback)
        return patterns

    def guarded(self, view: View) -> View:
        @wraps(view)
        def ask_first(request: HttpRequest, *args: Any, **route: Any) -> HttpResponseBase:
            sends_form = request.method == "POST"
            fresh = reauthentication.is_fresh(request, extra_seconds=FILLING_IN_SECONDS if sends_form else 0)
            if fresh or not self.admin_site.has_permission(request):
                return view(request, *args, **route)
            if sends_form:
                messages.error(request, _("Nothing was saved. Give your password, then send the form again."))
            return redirect_to_login(request.get_full_path(), "account_reauthenticate")

        return ask_first
