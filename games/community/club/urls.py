from django.urls import path

from games.community.club import api, pages

urlpatterns = [
    *api.route.urls,
    path("club/", pages.club, name="club"),
    path("club/blocked/", pages.blocked, name="blocked"),
    path("club/best/<str:kind>/", pages.leaderboard, name="leaderboard"),
    path("games/<int:game_id>/again/", pages.play_again, name="again"),
    path("games/<int:game_id>/decline/", pages.decline, name="decline"),
    path("@<str:name>/", pages.profile, name="profile"),
    path("@<str:name>/block/", pages.block, name="block"),
    path("@<str:name>/invite/<int:game_id>/", pages.invite, name="invite-player"),
    path("@<str:name>/unblock/", pages.unblock, name="unblock"),
]
