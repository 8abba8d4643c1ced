from channels.generic.websocket import AsyncWebsocketConsumer
from channels.routing import URLRouter
from django.urls import path, re_path

from games.sockets.consumers import GameSocket, WaitingSocket


class Unknown(AsyncWebsocketConsumer):  # type: ignore[misc]
    async def connect(self) -> None:
        await self.close()


router = URLRouter(
    [
        path("ws/v1/games/<int:game_id>/", GameSocket.as_asgi()),
        path("ws/v1/me/", WaitingSocket.as_asgi()),
        re_path("", Unknown.as_asgi()),
    ]
)
