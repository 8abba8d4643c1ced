from django.apps import AppConfig
from django.utils.translation import pgettext_lazy


class AccountsConfig(AppConfig):
    name = "accounts"
    # In the admin, django-allauth's section is called "Accounts".
    verbose_name = pgettext_lazy("section of the admin", "Players")

    def ready(self) -> None:
        from accounts import alerts, csrf, guest_logins, reauthentication  # noqa: F401 (for their signals)
