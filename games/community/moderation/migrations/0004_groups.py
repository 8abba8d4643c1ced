from functools import partial

import django.db.models.deletion
from django.db import migrations, models

from games.community.moderation.migrations import _rights

PERMISSION = ("moderate_group", "Can erase the texts of a group of players, or delete it")


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0016_groups"),
        ("moderation", "0003_variants"),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="report",
            options={
                "default_permissions": ("view",),
                "permissions": (
                    ("close_report", "Can close a report"),
                    ("end_game", "Can end any game"),
                    ("remove_variant", "Can remove a player's variant"),
                    PERMISSION,
                ),
                "verbose_name": "report",
                "verbose_name_plural": "reports",
            },
        ),
        migrations.AddField(
            model_name="report",
            name="group",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="games.group",
                verbose_name="group",
            ),
        ),
        migrations.RunPython(partial(_rights.extend, PERMISSION), migrations.RunPython.noop),
    ]
