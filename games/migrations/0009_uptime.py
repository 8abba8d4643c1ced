from django.db import migrations


class Migration(migrations.Migration):
    """Renames a model. Its table keeps its name."""

    dependencies = [("games", "0008_unattended")]

    operations = [
        migrations.AlterModelTable("pulse", "games_pulse"),
        migrations.RenameModel("Pulse", "Uptime"),
    ]
