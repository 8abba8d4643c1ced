from django.apps import AppConfig
from django.contrib.admin import apps as admin_apps
from django.db.models.signals import post_migrate


class WorkshopConfig(AppConfig):
    name = "games.workshop"

    def ready(self) -> None:
        from games.workshop.editors import make_group

        post_migrate.connect(make_group, sender=self)


class AdminConfig(admin_apps.AdminConfig):
    """Django's admin, with a door for rule editors."""

    default = False
    default_site = "games.workshop.editors.AdminSite"
