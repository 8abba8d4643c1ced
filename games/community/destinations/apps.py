from django.apps import AppConfig
from django.db.models.signals import post_delete, post_save, pre_delete


class DestinationsConfig(AppConfig):
    name = "games.community.destinations"

    def ready(self) -> None:
        from accounts.models import ApiToken, User
        from games.api.schema.webhooks import WEBHOOKS, Webhook
        from games.community.destinations import ending, game_news
        from games.community.destinations.webhooks import events, subscribing
        from games.community.notices.models import Destination
        from games.services import signals

        WEBHOOKS.update(
            {each.name: Webhook(each.payload, each.description) for each in events.BY_TOPIC.values()}
        )
        signals.game_saved.connect(game_news.after_save)
        signals.game_finished.connect(game_news.after_end)
        signals.seat_taken.connect(game_news.after_sitting_down)
        signals.access_revoked.connect(ending.after_revoking)
        signals.open_game_changed.connect(ending.after_seating)
        signals.member_left.connect(ending.after_leaving)
        signals.tokens_expired.connect(ending.end_with_tokens)
        pre_delete.connect(ending.before_token_goes, ApiToken)
        pre_delete.connect(ending.before_account_goes, User)
        post_save.connect(ending.after_suspension, User)
        post_delete.connect(subscribing.after_removal, Destination)
