from django.apps import AppConfig


class ResultsConfig(AppConfig):
    name = "games.community.results"
