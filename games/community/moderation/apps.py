from django.apps import AppConfig
from django.db.models.signals import post_migrate
from django.utils.translation import gettext_lazy as _


class ModerationConfig(AppConfig):
    name = "games.community.moderation"
    verbose_name = _("Moderation")

    def ready(self) -> None:
        from games.community.moderation import signup, suspended_players
        from games.community.moderation.models import add_legal_pages
        from games.community.moderation.rights import make_group
        from games.services import hooks

        post_migrate.connect(make_group, sender=self)
        post_migrate.connect(add_legal_pages, sender=self)
        hooks.guests_welcome.register(signup.guests_welcome)
        hooks.check_account.register(suspended_players.check_account)
        hooks.check_login.register(suspended_players.check_login)
