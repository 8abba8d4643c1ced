from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class ChatConfig(AppConfig):
    name = "games.community.chat"
    verbose_name = _("Chat")

    def ready(self) -> None:
        from games.api.sockets.feeds import GAME_FEEDS
        from games.community.chat.reading import ChatFeed

        GAME_FEEDS.add(ChatFeed)
