from django.urls import path

from games.community.notices import api, choices_api, installing, views

urlpatterns = [
    path("api/v1/games/<int:game_id>/invitations/", api.Invitations.as_view(), name="invitations"),
    path("api/v1/me/notices/", choices_api.Choices.as_view()),
    path("api/v1/me/notices/browsers/", choices_api.Browsers.as_view()),
    path("api/v1/me/notices/browsers/<int:subscription_id>/", choices_api.Browser.as_view()),
    path("manifest.webmanifest", installing.manifest, name="manifest"),
    path("service-worker.js", installing.service_worker, name="service-worker"),
    path("notices/", views.choose, name="notices"),
    path("notices/browsers/", views.add_browser, name="add-browser"),
    path("notices/browsers/renewal/", views.renew_browser, name="renew-browser"),
    path("notices/browsers/<int:subscription_id>/remove/", views.remove_browser, name="remove-browser"),
    path("notices/unsubscribe/<str:token>/", views.unsubscribe, name="unsubscribe"),
]
