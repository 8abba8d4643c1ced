from django.urls import path

from games.community.notices import api, pages
from games.community.notices.webapp import installing

urlpatterns = [
    path("api/v1/me/notices/", api.Choices.as_view()),
    path("api/v1/me/notices/browsers/", api.Browsers.as_view()),
    path("api/v1/me/notices/browsers/<int:subscription_id>/", api.Browser.as_view()),
    path("manifest.webmanifest", installing.manifest, name="manifest"),
    path("service-worker.js", installing.service_worker, name="service-worker"),
    path("notices/", pages.choose, name="notices"),
    path("notices/browsers/", pages.add_browser, name="add-browser"),
    path("notices/browsers/renewal/", pages.renew_browser, name="renew-browser"),
    path("notices/browsers/<int:subscription_id>/remove/", pages.remove_browser, name="remove-browser"),
    path("notices/unsubscribe/<str:token>/", pages.unsubscribe, name="unsubscribe"),
]
