from django.apps import AppConfig


class SeasonsConfig(AppConfig):
    name = "games.community.competitions.seasons"

    def ready(self) -> None:
        from games.community.competitions.models import Kind
        from games.community.competitions.seasons import news, progress
        from games.community.competitions.tasks import ADVANCE
        from games.community.notices.group_news import TELLERS
        from games.community.notices.models import Topic

        ADVANCE[Kind.SEASON] = progress.advance
        TELLERS[Topic.SEASON] = news.tell
