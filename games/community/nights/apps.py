from django.apps import AppConfig


class NightsConfig(AppConfig):
    name = "games.community.nights"

    def ready(self) -> None:
        from games.community.nights import attending, news, visiting
        from games.community.notices.group_news import TELLERS
        from games.community.notices.models import Topic
        from games.services import signals

        TELLERS.update({Topic.NIGHT: news.told_of_night, Topic.REMINDER: news.told_of_reminder})
        signals.member_left.connect(visiting.let_go)
        signals.seat_taken.connect(attending.note_latecomer)
