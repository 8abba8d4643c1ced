from django.urls import path, re_path

from games.api import correspondence, routes

urlpatterns = [
    path("v1/games/", routes.Games.as_view()),
    path("v1/games/<int:game_id>/", routes.GameView.as_view()),
    path("v1/games/<int:game_id>/ahead/", correspondence.Ahead.as_view()),
    path("v1/games/<int:game_id>/bots/", routes.Bots.as_view()),
    path("v1/games/<int:game_id>/cards/", routes.Cards.as_view()),
    path("v1/games/<int:game_id>/events/", routes.Events.as_view()),
    path("v1/games/<int:game_id>/join/", routes.Join.as_view()),
    path("v1/games/<int:game_id>/leave/", routes.Leave.as_view()),
    path("v1/games/<int:game_id>/moves/", routes.Moves.as_view()),
    path("v1/games/<int:game_id>/orders/", correspondence.GameOrders.as_view()),
    path("v1/games/<int:game_id>/pace/", correspondence.Pace.as_view()),
    path("v1/games/<int:game_id>/replay/", correspondence.Replay.as_view()),
    path("v1/games/<int:game_id>/resign/", routes.Resign.as_view()),
    path("v1/games/<int:game_id>/return/", routes.Return.as_view()),
    path("v1/games/<int:game_id>/seats/<str:seat>/", routes.Seats.as_view()),
    path("v1/games/<int:game_id>/start/", routes.Start.as_view()),
    path("v1/me/", routes.Me.as_view()),
    path("v1/me/games/", routes.MyGames.as_view()),
    path("v1/me/orders/", correspondence.DefaultOrders.as_view()),
    path("v1/me/quiet-hours/", correspondence.QuietHours.as_view()),
    path("v1/me/time-off/", correspondence.TimeOff.as_view()),
    path("v1/me/vacation/", correspondence.Vacation.as_view()),
    path("v1/me/waiting/", routes.Waiting.as_view()),
    path("v1/variants/", routes.Variants.as_view()),
    path("v1/variants/<str:name>/", routes.VariantDetail.as_view()),
    re_path("", routes.Unknown.as_view()),
]
