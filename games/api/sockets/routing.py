from channels.routing import URLRouter
from django.urls import path, re_path

from games.api.sockets.base import PlayerSocket
from games.api.sockets.game import GameSocket
from games.api.sockets.waiting import WaitingSocket
from games.problems import Problem


class Unknown(PlayerSocket):
    def group(self) -> str:
        raise Problem("not_found")


router = URLRouter(
    [
        path("ws/v1/games/<int:game_id>/", GameSocket.as_asgi()),
        path("ws/v1/me/", WaitingSocket.as_asgi()),
        re_path("", Unknown.as_asgi()),
    ]
)
