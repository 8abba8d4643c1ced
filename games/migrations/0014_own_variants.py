import django.db.models.deletion
from django.apps.registry import Apps
from django.conf import settings
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def note_games(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    variants = apps.get_model("games", "Variant").objects.using(schema_editor.connection.alias)
    for pk, definition in list(variants.values_list("pk", "definition")):
        variants.filter(pk=pk).update(game=definition["game"])


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0013_games_to_watch"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="variant",
            name="game",
            field=models.CharField(db_default="mad", default="mad", max_length=16),
        ),
        migrations.RunPython(note_games, migrations.RunPython.noop),
        migrations.AddField(
            model_name="variant",
            name="gone",
            field=models.CharField(blank=True, db_default="", default="", max_length=8),
        ),
        migrations.AddField(
            model_name="variant",
            name="home",
            field=models.CharField(
                choices=[("site", "Site"), ("player", "Player"), ("examples", "Examples")],
                db_default="site",
                default="site",
                max_length=8,
            ),
        ),
        migrations.AddField(
            model_name="variant",
            name="owner",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="variants",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddIndex(
            model_name="variant",
            index=models.Index(fields=["home", "published"], name="variants_on_offer"),
        ),
    ]
