from allauth.account.decorators import secure_admin_login
from django.contrib import admin
from django.urls import include, path

# The admin's own login form has no rate limit.
admin.site.login = secure_admin_login(admin.site.login)  # type: ignore[method-assign]
admin.site.site_header = admin.site.site_title = "madsite"

urlpatterns = [
    path("accounts/", include("allauth.urls")),
    path("admin/", admin.site.urls),
    # Before the API, whose last route takes every address that it doesn't know.
    path("", include("games.notices.urls")),
    path("api/", include("games.api.urls")),
    path("i18n/", include("django.conf.urls.i18n")),
    path("", include("games.pages.urls")),
]
