from django.contrib import admin
from django.urls import include, path

from games.community.moderation import api, confirming, views

_DEEDS = [
    path(route, admin.site.admin_view(view), name=name)
    for route, view, name in (
        ("close-report/<int:pk>/", confirming.close_report, "close-report"),
        ("remove-message/<int:pk>/", confirming.remove_message, "remove-message"),
        ("suspend/", confirming.choose_account, "choose-account"),
        ("suspend/<int:pk>/", confirming.suspend_account, "suspend-account"),
        ("lift/<int:pk>/", confirming.lift_suspension, "lift-suspension"),
        ("end-game/<int:pk>/", confirming.end_game, "end-game"),
    )
]

urlpatterns = [
    path("admin/moderation/do/", include(_DEEDS)),
    path("api/v1/reports/", api.Reports.as_view()),
    path("games/<int:game_id>/report/", views.report, name="report"),
    path("report/", views.report, name="report"),
    path("imprint/", views.legal, {"kind": "imprint"}, name="imprint"),
    path("privacy/", views.legal, {"kind": "privacy"}, name="privacy"),
]
