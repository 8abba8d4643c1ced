"""Packs for the moves of finished games. Stored moves stay as they are: a task packs them bit by bit."""

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0011_plans")]

    operations = [
        migrations.CreateModel(
            name="Pack",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="packs",
                        to="games.game",
                        verbose_name="game",
                    ),
                ),
                ("first", models.PositiveIntegerField()),
                ("last", models.PositiveIntegerField()),
                ("moves", models.BinaryField()),
                ("tables", models.BinaryField()),
            ],
            options={
                "verbose_name": "packed moves",
                "verbose_name_plural": "packed moves",
                "ordering": ("game_id", "last"),
                "default_permissions": (),
                "constraints": [models.UniqueConstraint(fields=("game", "last"), name="one_pack_a_seq")],
            },
        ),
        migrations.AddField(
            model_name="game",
            name="packed",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("finished__isnull", False), ("packed", False)),
                fields=["finished"],
                name="games_to_pack",
            ),
        ),
        # To drop an index, `AlterField` would copy every move on SQLite.
        migrations.RunSQL(
            'DROP INDEX "games_move_game_id_aca66fc5"',
            'CREATE INDEX "games_move_game_id_aca66fc5" ON "games_move" ("game_id")',
            state_operations=[
                migrations.AlterField(
                    model_name="move",
                    name="game",
                    field=models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="moves",
                        to="games.game",
                        verbose_name="game",
                    ),
                ),
            ],
        ),
    ]
