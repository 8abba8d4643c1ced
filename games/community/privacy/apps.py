from django.apps import AppConfig
from django.conf import settings
from django.db.models.signals import pre_delete


class PrivacyConfig(AppConfig):
    name = "games.community.privacy"

    def ready(self) -> None:
        from games.community.privacy import deletion

        pre_delete.connect(deletion.prepare, sender=settings.AUTH_USER_MODEL)
