from django.urls import path

from games.community.club import api, pages

urlpatterns = [
    path("api/v1/games/<int:game_id>/decline/", api.Decline.as_view()),
    path("api/v1/games/<int:game_id>/invitations/", api.Invitations.as_view(), name="invitations"),
    path("api/v1/games/<int:game_id>/rematch/", api.Rematch.as_view()),
    path("api/v1/leaderboards/<str:kind>/", api.Leaderboard.as_view()),
    path("api/v1/me/blocks/", api.Blocks.as_view()),
    path("api/v1/me/blocks/<str:name>/", api.Block.as_view()),
    path("api/v1/me/invitations/", api.MyInvitations.as_view()),
    path("api/v1/me/opponents/", api.Opponents.as_view()),
    path("api/v1/players/<str:name>/", api.Profile.as_view()),
    path("api/v1/players/<str:name>/games/", api.History.as_view()),
    path("api/v1/players/<str:name>/ratings/<str:kind>/", api.RatingChanges.as_view()),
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
