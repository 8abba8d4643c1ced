import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import games.models.group


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "__first__"),
        ("games", "0015_options_at_the_table"),
    ]

    operations = [
        migrations.CreateModel(
            name="Group",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=60, verbose_name="name")),
                ("about", models.TextField(blank=True, max_length=1000)),
                ("private", models.BooleanField(default=True, verbose_name="private")),
                (
                    "invite_code",
                    models.CharField(default=games.models.group.new_invite_code, max_length=24, unique=True),
                ),
                ("time_zone", models.CharField(max_length=64, verbose_name="time zone")),
                ("clocks", models.JSONField(default=dict)),
                ("created", models.DateTimeField(auto_now_add=True, verbose_name="created")),
            ],
            options={
                "verbose_name": "group",
                "verbose_name_plural": "groups",
            },
        ),
        migrations.CreateModel(
            name="Member",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("organiser", models.BooleanField(default=False)),
                ("joined", models.DateTimeField(auto_now_add=True)),
            ],
        ),
        migrations.AddField(
            model_name="game",
            name="occasion",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="game",
            name="group",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="games",
                to="games.group",
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("group__isnull", False)),
                fields=["group", "status"],
                name="games_of_a_group",
            ),
        ),
        migrations.AddField(
            model_name="member",
            name="group",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="members",
                to="games.group",
            ),
        ),
        migrations.AddField(
            model_name="member",
            name="user",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="memberships",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddConstraint(
            model_name="member",
            constraint=models.UniqueConstraint(fields=("group", "user"), name="one_membership_a_player"),
        ),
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
        migrations.AddField(
            model_name="variant",
            name="group",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="variants",
                to="games.group",
            ),
        ),
        migrations.AlterField(
            model_name="variant",
            name="home",
            field=models.CharField(
                choices=[
                    ("site", "Site"),
                    ("player", "Player"),
                    ("group", "Group"),
                    ("examples", "Examples"),
                ],
                db_default="site",
                default="site",
                max_length=8,
            ),
        ),
        migrations.AddField(
            model_name="group",
            name="open",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="member",
            name="key",
            field=models.CharField(blank=True, db_default="", max_length=200),
        ),
        migrations.AddField(
            model_name="seat",
            name="taken_from",
            field=models.CharField(blank=True, db_default="", default="", max_length=40),
        ),
        migrations.AddField(
            model_name="seat",
            name="taken_over",
            field=models.PositiveIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="member",
            name="succeeded",
            field=models.DateTimeField(null=True),
        ),
    ]
