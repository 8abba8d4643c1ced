from django.contrib import admin
from django.urls import include, path
from django.views.generic import RedirectView

admin.site.site_header = admin.site.site_title = "madsite"

urlpatterns = [
    path("", include("games.api.playing_urls")),
    path("", include("madsite.operations.health")),
    path("accounts/", include("accounts.urls")),
    # The admin's own form would let a signed-in browser guess the password with no limit.
    path(
        "admin/password_change/",
        admin.site.admin_view(RedirectView.as_view(pattern_name="account_change_password")),
    ),
    # Before the admin, which answers every address below its own.
    path("", include("games.community.moderation.urls")),
    path("admin/", admin.site.urls),
    # Before the API, whose last route takes every address that it doesn't know.
    path("", include("games.community.club.urls")),
    path("", include("games.community.notices.urls")),
    path("", include("games.community.chat.urls")),
    path("", include("games.community.groups.urls")),
    path("", include("games.community.groups.table_urls")),
    path("", include("games.community.results.urls")),
    path("", include("games.community.competitions.urls")),
    path("", include("games.community.competitions.cups.urls")),
    path("", include("games.community.competitions.seasons.urls")),
    path("", include("games.community.nights.urls")),
    path("", include("games.community.oauth.urls")),
    path("", include("games.community.destinations.urls")),
    path("", include("games.community.privacy.urls")),
    path("", include("games.workshop.urls")),
    path("", include("games.learn.urls")),
    path("", include("games.api.urls")),
    path("i18n/", include("django.conf.urls.i18n")),
    path("", include("games.pages.urls")),
]
