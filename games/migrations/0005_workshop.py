from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0004_bot_level"),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="variant",
            options={
                "ordering": ("position", "name"),
                "verbose_name": "variant",
                "verbose_name_plural": "variants",
            },
        ),
        migrations.AddField(
            model_name="game",
            name="opened_with",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="variant",
            name="clocks",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="variant",
            name="draft",
            field=models.BooleanField(default=False, help_text="Whether it has never been published."),
        ),
        migrations.AddField(
            model_name="variant",
            name="revision",
            field=models.PositiveIntegerField(default=0, help_text="Counts the edits."),
        ),
    ]
