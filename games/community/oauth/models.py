from allauth.idp.oidc.models import Client
from django.db import models
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

TERMINAL = "terminal"
"""The `client_id` that every site has, and any program may use with the device code. It has no owner."""


class App(Client):  # type: ignore[misc]
    """django-allauth's client, in the site's words."""

    class Meta:
        proxy = True
        verbose_name = _("app")
        verbose_name_plural = _("apps")

    def __str__(self) -> str:
        return gettext("A program in a terminal") if self.pk == TERMINAL else str(self.name)

    @property
    def confidential(self) -> bool:
        return bool(self.type == Client.Type.CONFIDENTIAL)

    @property
    def device_code(self) -> bool:
        return Client.GrantType.DEVICE_CODE in self.get_grant_types()

    @classmethod
    def usable(cls, client_id: str) -> "App | None":
        """Return the app, unless it is unknown or its owner is suspended."""
        apps = cls.objects.select_related("owner").exclude(owner__is_active=False)
        found: App | None = apps.filter(pk=client_id).first()
        return found


class SigningKey(models.Model):
    """The one row holds the key of the ID tokens: see `signing`."""

    pem = models.TextField()

    def __str__(self) -> str:
        return "The key of the ID tokens"
