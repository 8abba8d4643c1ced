from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def hide(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Nothing tells one who chose to show it from one who never chose, and only showing can do harm."""
    users = apps.get_model("accounts", "User").objects.using(schema_editor.connection.alias)
    users.update(shows_online=False)


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0005_scopes_and_bots"),
    ]

    operations = [
        migrations.AlterField(
            model_name="user",
            name="shows_online",
            field=models.BooleanField(
                default=False,
                help_text="If you move while you show as away, the others can tell that it was a standing order or a move handed in ahead. At a live table they always see whether you are there.",
                verbose_name="Show when I am at a table by correspondence",
            ),
        ),
        migrations.RunPython(hide, migrations.RunPython.noop),
    ]
