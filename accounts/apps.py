from django.apps import AppConfig


class AccountsConfig(AppConfig):
    name = "accounts"
    verbose_name = "Players"  # In the admin, django-allauth's section is called "Accounts".
