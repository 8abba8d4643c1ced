from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def find_owners(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Give each variant to whoever made it."""
    using = schema_editor.connection.alias
    variants = apps.get_model("games", "Variant").objects.using(using)
    changes = apps.get_model("workshop", "Change").objects.using(using)
    for variant, user in changes.filter(deed__in=("copied", "imported")).values_list("variant", "user"):
        variants.filter(pk=variant, owner=None).update(owner=user)


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0014_own_variants"),
        ("workshop", "0002_form_key"),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="change",
            options={
                "default_permissions": (),
                "ordering": ("-pk",),
                "permissions": (("oversee_variants", "Can change anybody's draft, and retire a preset"),),
            },
        ),
        migrations.AlterField(
            model_name="change",
            name="deed",
            field=models.CharField(
                choices=[
                    ("made", "made it"),
                    ("copied", "made it as a copy of %(source)s"),
                    ("imported", "imported it from the file %(source)s"),
                    ("edited", "edited it"),
                    ("published", "published it"),
                    ("retired", "retired it"),
                ],
                max_length=10,
            ),
        ),
        migrations.RunPython(find_owners, migrations.RunPython.noop),
    ]
