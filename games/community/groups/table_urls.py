from django.urls import path

from games.community.groups import tables_api, tables_page, talk

_TALK = "groups/<int:group_id>/talk/"

urlpatterns = [
    *tables_api.route.urls,
    path("groups/<int:group_id>/tables/", tables_page.page, name="group-tables"),
    path(_TALK, talk.page, name="group-talk"),
    path(f"{_TALK}mute/", talk.mute, name="group-talk-mute"),
    path(f"{_TALK}<int:message_id>/delete/", talk.delete, name="group-talk-delete"),
]
