from django.apps import AppConfig


class NightsConfig(AppConfig):
    name = "games.community.nights"
