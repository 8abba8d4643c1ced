from django.apps import AppConfig
from django.db.models.signals import post_migrate
from django.utils.translation import gettext_lazy as _


class GamesConfig(AppConfig):
    name = "games"
    verbose_name = _("Games")

    def ready(self) -> None:
        from games.api.sockets import feeds, game_over
        from games.services import revoking  # noqa: F401 (it listens to signals)
        from games.services.play import waking
        from games.services.variants import store_presets
        from madsite.operations import metrics

        post_migrate.connect(store_presets, sender=self)
        feeds.PLAYER_FEEDS.add(game_over.GameOverFeed)
        metrics.SITE_GAUGES.append(waking.overdue_games)
