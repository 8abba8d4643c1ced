from django.apps import AppConfig


class CupsConfig(AppConfig):
    name = "games.community.competitions.cups"

    def ready(self) -> None:
        from django.db.models.signals import pre_delete

        from accounts.models import User
        from games.api.sockets.feeds import PLAYER_FEEDS
        from games.community.competitions import settling, tasks
        from games.community.competitions.cups import attendance, calls, corrections, news, progress
        from games.community.competitions.models import Kind
        from games.community.notices.group_news import TELLERS
        from games.community.notices.models import Topic

        tasks.ADVANCE[Kind.CUP] = progress.advance
        settling.table_ended.connect(attendance.note_stand_ins)
        TELLERS.update({Topic.CALLED: news.told_of_call, Topic.CUP: news.told_of_cup})
        PLAYER_FEEDS.add(calls.CallFeed)
        pre_delete.connect(corrections.forget, User)
