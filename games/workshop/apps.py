from django.apps import AppConfig
from django.contrib.admin import apps as admin_apps
from django.db.models.signals import post_migrate, pre_delete


class WorkshopConfig(AppConfig):
    name = "games.workshop"

    def ready(self) -> None:
        from games.workshop.removal import forget_group
        from games.workshop.rule_editors import make_group
        from games.workshop.shelf import store_examples

        post_migrate.connect(make_group, sender=self)
        post_migrate.connect(store_examples, sender=self)
        pre_delete.connect(forget_group, sender="games.Group")


class AdminConfig(admin_apps.AdminConfig):
    """Django's admin, which rule editors may enter too."""

    default = False
    default_site = "games.workshop.rule_editors.AdminSite"
