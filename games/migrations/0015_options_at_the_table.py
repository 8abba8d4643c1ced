import hashlib
import json
from typing import Any

from django.db import migrations, models


def _version(definition: dict[str, Any]) -> str:
    return hashlib.sha256(json.dumps(definition, sort_keys=True).encode()).hexdigest()[:10]


def _plays_as(frozen: dict[str, Any], definition: dict[str, Any]) -> bool:
    """Whether a game's copy is the definition. Dealing spells out the options that it leaves to defaults."""
    own = definition.get("options", {})
    return own.items() <= frozen.get("options", {}).items() and all(
        frozen.get(key) == value for key, value in definition.items() if key != "options"
    )


def note_versions(apps: Any, schema_editor: Any) -> None:
    """Give the games of admins' variants their version. One that was never edited has only the one."""
    database = schema_editor.connection.alias
    for variant in apps.get_model("games", "Variant").objects.using(database):
        if not variant.definition.get("based_on"):
            continue
        games = apps.get_model("games", "Game").objects.using(database).filter(variant=variant)
        games.update(variant_version=_version(variant.definition))
        if not variant.revision:
            continue
        for pk in list(games.values_list("pk", flat=True)):
            snapshot, opened_with = games.values_list("snapshot", "opened_with").get(pk=pk)
            frozen = snapshot["variant"] if snapshot else opened_with
            if frozen and not _plays_as(frozen, variant.definition):
                games.filter(pk=pk).update(variant_version=_version(frozen))


class Migration(migrations.Migration):
    dependencies = [("games", "0014_own_variants")]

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
