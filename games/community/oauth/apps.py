from django.apps import AppConfig
from django.conf import settings
from django.db.models.signals import post_delete, post_save
from django.utils.translation import gettext_lazy as _


class OAuthConfig(AppConfig):
    name = "games.community.oauth"
    verbose_name = _("Apps")

    def ready(self) -> None:
        from allauth.idp.oidc.models import Token

        from games.community.oauth import grants

        # A migration has made this one JSON column jsonb, and a bulk insert names the type.
        Token._meta.get_field("data").db_type = lambda database: (
            "jsonb" if database.vendor == "postgresql" else "text"
        )
        post_delete.connect(grants.forget_secrets, sender="accounts.ApiToken")
        post_save.connect(grants.end_if_suspended, sender=settings.AUTH_USER_MODEL)
