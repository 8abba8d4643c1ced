"""Stored tables get their expiry, and stored seats their last move."""

from datetime import timedelta

from django.apps.registry import Apps
from django.db import migrations
from django.db.models import OuterRef, Subquery
from django.db.models.functions import Coalesce
from django.utils import timezone


def fill_in(apps: Apps, schema_editor: object) -> None:
    tables = apps.get_model("games", "Game").objects.filter(status="open")
    tables.update(wake_at=timezone.now() + timedelta(days=14))
    moves = apps.get_model("games", "Move").objects
    own = moves.filter(game=OuterRef("game"), seat=OuterRef("letter"), cause="player").order_by("-seq")
    apps.get_model("games", "Seat").objects.update(last_move=Coalesce(Subquery(own.values("seq")[:1]), 0))


class Migration(migrations.Migration):
    dependencies = [("games", "0002_correspondence")]
    operations = [migrations.RunPython(fill_in, migrations.RunPython.noop)]
