from channels.routing import URLRouter
from django.urls import path, re_path

from games.problems import Problem
from games.sockets.base import PlayerSocket
from games.sockets.consumers import GameSocket, WaitingSocket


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
