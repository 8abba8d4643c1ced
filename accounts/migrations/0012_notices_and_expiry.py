from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0011_earlier_bots"),
    ]

    operations = [
        migrations.AddField(
            model_name="apitoken",
            name="expires",
            field=models.DateTimeField(editable=False, null=True, verbose_name="expires"),
        ),
        migrations.AlterField(
            model_name="apitoken",
            name="scope",
            field=models.CharField(
                choices=[("play", "Read and play"), ("read", "Read only"), ("notices", "Notices only")],
                db_default="play",
                default="play",
                max_length=8,
                verbose_name="scope",
            ),
        ),
    ]
