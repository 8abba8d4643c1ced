"""Computer players get a level. Those that are seated keep playing as they did."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0003_older_games")]

    operations = [
        migrations.AddField(
            model_name="seat",
            name="bot_level",
            field=models.CharField(
                choices=[("easy", "easy"), ("strong", "strong")], default="easy", max_length=8
            ),
        ),
        migrations.AddField(model_name="seat", name="bot_memory", field=models.JSONField(null=True)),
    ]
