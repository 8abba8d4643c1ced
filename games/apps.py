from django.apps import AppConfig
from django.db.models.signals import post_migrate


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from games.services.variants import store_presets

        post_migrate.connect(store_presets, sender=self)
