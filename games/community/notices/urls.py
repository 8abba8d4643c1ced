from django.urls import path

from games.community.notices import api, pages
from games.community.notices.webapp import installing

urlpatterns = [
    *api.route.urls,
    path("manifest.webmanifest", installing.manifest, name="manifest"),
    path("service-worker.js", installing.service_worker, name="service-worker"),
    path("notices/", pages.choose, name="notices"),
    path("notices/browsers/", pages.add_browser, name="add-browser"),
    path("notices/browsers/renewal/", pages.renew_browser, name="renew-browser"),
    path("notices/browsers/<int:subscription_id>/remove/", pages.remove_browser, name="remove-browser"),
    path("notices/unsubscribe/<str:token>/", pages.unsubscribe, name="unsubscribe"),
]
