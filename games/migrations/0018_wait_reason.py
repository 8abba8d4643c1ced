"""The seats that stored games wait for get the reason."""

import logging

from django.apps.registry import Apps
from django.db import migrations, models

from games import engine
from games.services.play.wait_reasons import wait_reason

logger = logging.getLogger(__name__)


def fill_in(apps: Apps, schema_editor: object) -> None:
    """Only the rules can tell an attack, and every release's engine opens the snapshots of earlier ones."""
    games = apps.get_model("games", "Game").objects.values_list("snapshot", flat=True)
    awaited = apps.get_model("games", "Seat").objects.filter(deadline__isnull=False)
    for seat_id, game_id, letter in list(awaited.values_list("pk", "game", "letter")):
        snapshot = games.get(pk=game_id)
        try:
            reason = wait_reason(engine.load(snapshot).view(None)["table"], letter).value
        except Exception:
            # One broken game must not stop the upgrade.
            logger.exception("Game %s can't be read.", game_id)
            reason = "turn"
        awaited.filter(pk=seat_id).update(wait_reason=reason)


class Migration(migrations.Migration):
    dependencies = [("games", "0017_fair_ratings")]
    operations = [
        migrations.AddField(
            model_name="seat",
            name="wait_reason",
            field=models.CharField(blank=True, db_default="", default="", max_length=10),
        ),
        migrations.RunPython(fill_in, migrations.RunPython.noop),
    ]
