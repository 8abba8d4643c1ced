from django.apps import AppConfig


class ResultsConfig(AppConfig):
    name = "games.community.results"

    def ready(self) -> None:
        from games.community.results import site_games
        from games.services import signals

        signals.game_finished.connect(site_games.take_down)
