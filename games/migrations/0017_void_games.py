from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0016_groups"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="void",
            field=models.CharField(blank=True, db_default="", default="", max_length=10),
        ),
        migrations.AddField(
            model_name="seat",
            name="strength",
            field=models.JSONField(null=True),
        ),
    ]
