from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("groups", "0001_initial")]
    operations = [
        migrations.AddField(
            model_name="groupinvitation",
            name="accepted",
            field=models.BooleanField(db_default=False, default=False),
        ),
    ]
