from django.apps import AppConfig


class CompetitionsConfig(AppConfig):
    name = "games.community.competitions"

    def ready(self) -> None:
        from django.db.models.signals import pre_delete

        from games.community.competitions import entering, terms
        from games.models import Variant
        from games.services import signals

        signals.member_left.connect(entering.let_go)
        signals.variant_removed.connect(terms.forget_variant)
        pre_delete.connect(terms.forget_variant, Variant)
