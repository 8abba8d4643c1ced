from django.apps import AppConfig
from django.contrib.admin import apps as admin_apps
from django.db.models.signals import post_migrate


class WorkshopConfig(AppConfig):
    name = "games.workshop"

    def ready(self) -> None:
        from games.workshop.rule_editors import make_group

        post_migrate.connect(make_group, sender=self)


class AdminConfig(admin_apps.AdminConfig):
    """Django's admin, which rule editors may enter too."""

    default = False
    default_site = "games.workshop.rule_editors.AdminSite"
