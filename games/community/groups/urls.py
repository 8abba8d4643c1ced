from django.urls import path

from games.community.groups import api, link_page, member_pages, members_api, pages

_GROUP = "groups/<int:group_id>/"

urlpatterns = [
    *api.route.urls,
    *api.for_visitors.urls,
    *members_api.route.urls,
    path("groups/", pages.groups, name="groups"),
    path("groups/new/", pages.new, name="new-group"),
    # The logs leave out what follows "/invite/".
    path("groups/invite/<slug:code>/", link_page.page, name="group-invite"),
    path("groups/invite/<slug:code>/qr.svg", link_page.qr_code, name="group-invite-qr"),
    path(_GROUP, pages.group, name="group"),
    path(f"{_GROUP}settings/", pages.settings, name="group-settings"),
    path(f"{_GROUP}delete/", pages.delete, name="group-delete"),
    path(f"{_GROUP}join/", member_pages.join, name="group-join"),
    path(f"{_GROUP}decline/", member_pages.decline, name="group-decline"),
    path(f"{_GROUP}leave/", member_pages.leave, name="group-leave"),
    path(f"{_GROUP}link/", member_pages.renew_link, name="group-renew-link"),
    path(f"{_GROUP}members/", member_pages.members, name="group-members"),
    path(f"{_GROUP}members/role/", member_pages.set_role, name="group-set-role"),
    path(f"{_GROUP}members/remove/", member_pages.remove, name="group-remove"),
    path(f"{_GROUP}members/allow-back/", member_pages.allow_back, name="group-allow-back"),
    path(f"{_GROUP}members/withdraw/", member_pages.withdraw, name="group-withdraw"),
]
