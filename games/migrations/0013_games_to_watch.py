"""An index for the list of running games."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0012_packs")]

    operations = [
        migrations.AddIndex(
            model_name="game",
            index=models.Index(fields=["status", "private", "pace", "created"], name="games_to_watch"),
        ),
    ]
