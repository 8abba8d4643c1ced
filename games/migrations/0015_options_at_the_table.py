import hashlib
import json
from typing import Any

from django.db import migrations, models


def _version(definition: dict[str, Any]) -> str:
    return hashlib.sha256(json.dumps(definition, sort_keys=True).encode()).hexdigest()[:10]


def note_versions(apps: Any, schema_editor: Any) -> None:
    """Give the games of admins' variants their version: what the first edit after their opening replaced."""
    database = schema_editor.connection.alias
    for variant in apps.get_model("games", "Variant").objects.using(database):
        if not variant.definition.get("based_on"):
            continue
        games = apps.get_model("games", "Game").objects.using(database).filter(variant=variant)
        games.update(variant_version=_version(variant.definition))
        edits = apps.get_model("workshop", "Change").objects.using(database).filter(variant=variant)
        for time, before in edits.filter(deed="edited").order_by("-pk").values_list("time", "before"):
            games.filter(created__lt=time).update(variant_version=_version(before["rules"]))


class Migration(migrations.Migration):
    dependencies = [("games", "0014_own_variants"), ("workshop", "0002_form_key")]

    operations = [
        migrations.AddField(
            model_name="game",
            name="options",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="game",
            name="variant_version",
            field=models.CharField(blank=True, db_default="", default="", max_length=10),
        ),
        migrations.RunPython(note_versions, migrations.RunPython.noop),
    ]
