from django.apps import AppConfig
from django.db.models.signals import post_save, pre_delete


class GroupsConfig(AppConfig):
    name = "games.community.groups"

    def ready(self) -> None:
        from games.community.groups import invitations, joining, membership, succession, tables
        from games.community.notices.group_news import TELLERS
        from games.community.notices.models import Topic
        from games.services import hooks, signals

        hooks.check_wanted_in_group.register(joining.check_wanted)
        TELLERS[Topic.WELCOME] = invitations.told
        TELLERS[Topic.HEIR] = succession.told
        post_save.connect(invitations.hold_between, sender="club.Block")
        post_save.connect(membership.keep_organised, sender="accounts.User")
        pre_delete.connect(tables.release, sender="games.Group")
        signals.member_left.connect(tables.stop_watching)
