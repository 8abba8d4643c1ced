from django.apps import AppConfig
from django.db.models.signals import pre_delete


class GroupsConfig(AppConfig):
    name = "games.community.groups"

    def ready(self) -> None:
        from games.community.groups import joining, tables
        from games.services import hooks, signals

        hooks.check_wanted_in_group.register(joining.check_wanted)
        pre_delete.connect(tables.release, sender="games.Group")
        signals.member_left.connect(tables.stop_watching)
