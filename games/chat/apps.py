from typing import Any

from django.apps import AppConfig
from django.conf import settings
from django.db.models.signals import pre_delete
from django.utils.translation import gettext_lazy as _


def _forget_author(instance: Any, **signal: Any) -> None:
    from games.chat import talk

    talk.forget(instance)


class ChatConfig(AppConfig):
    name = "games.chat"
    verbose_name = _("Chat")

    def ready(self) -> None:
        pre_delete.connect(_forget_author, sender=settings.AUTH_USER_MODEL)
