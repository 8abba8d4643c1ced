from django.urls import path

from games.community.chat import api

urlpatterns = [
    path("api/v1/games/<int:game_id>/chat/", api.Chat.as_view()),
    path("api/v1/games/<int:game_id>/chat/mute/", api.GameMute.as_view()),
    path("api/v1/me/mutes/", api.Mutes.as_view()),
    path("api/v1/me/mutes/<str:name>/", api.Unmute.as_view()),
]
