from django.contrib import admin
from django.urls import include, path

from games.community.moderation import admin_pages, api, group_admin, pages

_ADMIN_PAGES = [
    path(route, admin.site.admin_view(view), name=name)
    for route, view, name in (
        ("close-report/<int:pk>/", admin_pages.close_report, "close-report"),
        ("remove-message/<int:pk>/", admin_pages.remove_message, "remove-message"),
        ("remove-variant/<int:pk>/", admin_pages.remove_variant, "remove-variant"),
        ("erase-texts/<int:pk>/", group_admin.erase_texts, "erase-group-texts"),
        ("delete-group/<int:pk>/", group_admin.delete_group, "admin-delete-group"),
        ("suspend/", admin_pages.choose_account, "choose-account"),
        ("suspend/<int:pk>/", admin_pages.suspend_account, "suspend-account"),
        ("lift/<int:pk>/", admin_pages.lift_suspension, "lift-suspension"),
        ("end-game/<int:pk>/", admin_pages.end_game, "end-game"),
    )
]

urlpatterns = [
    path("admin/moderation/do/", include(_ADMIN_PAGES)),
    *api.route.urls,
    path("games/<int:game_id>/report/", pages.report, name="report"),
    path("report/", pages.report, name="report"),
    path("games/<int:game_id>/report/<slug:name>/", pages.report_variant, name="report-variant"),
    path("variants/<slug:name>/report/", pages.report_variant, name="report-variant"),
    path("groups/<int:group_id>/talk/<int:message_id>/report/", pages.report_message, name="report-message"),
    path("groups/<int:group_id>/report/", pages.report_group, name="report-group"),
    path("imprint/", pages.legal, {"kind": "imprint"}, name="imprint"),
    path("privacy/", pages.legal, {"kind": "privacy"}, name="privacy"),
]
