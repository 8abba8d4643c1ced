from functools import partial

import django.db.models.deletion
from django.db import migrations, models

from games.community.moderation.migrations import _rights

PERMISSION = ("remove_variant", "Can remove a player's variant")


class Migration(migrations.Migration):
    dependencies = [
        ("auth", "0012_alter_user_first_name_max_length"),
        ("contenttypes", "0002_remove_content_type_name"),
        ("games", "0014_own_variants"),
        ("moderation", "0002_guests"),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="report",
            options={
                "default_permissions": ("view",),
                "permissions": (
                    ("close_report", "Can close a report"),
                    ("end_game", "Can end any game"),
                    PERMISSION,
                ),
                "verbose_name": "report",
                "verbose_name_plural": "reports",
            },
        ),
        migrations.AddField(
            model_name="report",
            name="variant",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="games.variant",
                verbose_name="variant",
            ),
        ),
        migrations.RunPython(partial(_rights.extend, PERMISSION), migrations.RunPython.noop),
    ]
