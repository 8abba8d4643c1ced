import django.db.models.deletion
from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

PERMISSION = ("remove_variant", "Can remove a player's variant")


def extend_rights(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Let whoever may remove messages remove variants too. A new site has nobody yet."""
    using = schema_editor.connection.alias
    permissions = apps.get_model("auth", "Permission").objects.using(using)
    old = permissions.filter(content_type__app_label="chat", codename="remove_message").first()
    if not old:
        return
    kinds = apps.get_model("contenttypes", "ContentType").objects.using(using)
    kind, _created = kinds.get_or_create(app_label="moderation", model="report")
    new, _created = permissions.get_or_create(
        content_type=kind, codename=PERMISSION[0], defaults={"name": PERMISSION[1]}
    )
    new.group_set.add(*old.group_set.all())
    new.user_set.add(*old.user_set.all())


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
        migrations.RunPython(extend_rights, migrations.RunPython.noop),
    ]
