from django.urls import path

from games.community.groups import api, link_page, pages

_GROUP = "groups/<int:group_id>/"

urlpatterns = [
    *api.route.urls,
    path("groups/new/", pages.new, name="new-group"),
    # The logs leave out what follows "/invite/".
    path("groups/invite/<slug:code>/", link_page.page, name="group-invite"),
    path("groups/invite/<slug:code>/qr.svg", link_page.qr_code, name="group-invite-qr"),
    path(_GROUP, pages.group, name="group"),
    path(f"{_GROUP}settings/", pages.settings, name="group-settings"),
    path(f"{_GROUP}delete/", pages.delete, name="group-delete"),
]
