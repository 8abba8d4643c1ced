from django.apps import AppConfig
from django.db.models.signals import pre_delete


class GroupsConfig(AppConfig):
    name = "games.community.groups"

    def ready(self) -> None:
        from games.community.groups import tables
        from games.services import signals

        pre_delete.connect(tables.release, sender="games.Group")
        signals.member_left.connect(tables.stop_watching)
