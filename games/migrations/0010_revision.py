from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0009_uptime")]

    operations = [
        migrations.AddField(
            model_name="game", name="revision", field=models.PositiveIntegerField(db_default=0, default=0)
        ),
    ]
