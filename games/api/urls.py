from typing import Any

from django.urls import path, re_path, resolve
from django.utils.translation import gettext as _
from rest_framework.request import Request

from games.api.endpoint import Endpoint
from games.api.routes import account, correspondence, history, lobby, playing, record, referee, variants
from games.problems import Problem


class Unknown(Endpoint):
    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        if getattr(resolve(f"{request.path_info}/").func, "view_class", None) is not Unknown:
            raise Problem("not_found", _("This address needs a slash at its end."))
        raise Problem("not_found", _("The API has no such address. /api/docs/ lists all of them."))


urlpatterns = [
    path("v1/games/", lobby.Games.as_view()),
    path("v1/games/running/", lobby.Running.as_view()),
    path("v1/games/<int:game_id>/", playing.GameView.as_view()),
    path("v1/games/<int:game_id>/ahead/", correspondence.Ahead.as_view()),
    path("v1/games/<int:game_id>/bots/", lobby.Bots.as_view()),
    path("v1/games/<int:game_id>/cards/", variants.Cards.as_view()),
    path("v1/games/<int:game_id>/events/", history.Events.as_view()),
    path("v1/games/<int:game_id>/hints/", playing.Hints.as_view()),
    path("v1/games/<int:game_id>/join/", lobby.Join.as_view()),
    path("v1/games/<int:game_id>/leave/", lobby.Leave.as_view()),
    path("v1/games/<int:game_id>/moves/", playing.Moves.as_view()),
    path("v1/games/<int:game_id>/orders/", correspondence.GameOrders.as_view()),
    path("v1/games/<int:game_id>/pace/", correspondence.Pace.as_view()),
    path("v1/games/<int:game_id>/preview/", playing.Preview.as_view()),
    path("v1/games/<int:game_id>/positions/", history.Positions.as_view()),
    path("v1/games/<int:game_id>/record/", record.GameRecord.as_view()),
    path("v1/games/<int:game_id>/replay/", history.Replay.as_view()),
    path("v1/games/<int:game_id>/resign/", playing.Resign.as_view()),
    path("v1/games/<int:game_id>/return/", playing.Return.as_view()),
    path("v1/games/<int:game_id>/seats/<str:seat>/", lobby.Seats.as_view()),
    path("v1/games/<int:game_id>/start/", lobby.Start.as_view()),
    path("v1/invites/<slug:code>/", lobby.Invite.as_view()),
    path("v1/me/", account.Me.as_view()),
    path("v1/me/games/", account.MyGames.as_view()),
    path("v1/me/orders/", correspondence.DefaultOrders.as_view()),
    path("v1/me/quiet-hours/", correspondence.QuietHours.as_view()),
    path("v1/me/time-off/", correspondence.TimeOff.as_view()),
    path("v1/me/vacation/", correspondence.Vacation.as_view()),
    path("v1/me/waiting/", account.Waiting.as_view()),
    path("v1/referee/", referee.Referee.as_view()),
    path("v1/variants/", variants.Variants.as_view()),
    path("v1/variants/<str:name>/", variants.VariantDetail.as_view()),
    re_path("", Unknown.as_view()),
]
