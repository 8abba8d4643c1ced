"""Games in the admin. Admins play too, so it shows what an onlooker would see, and edits no game."""

import json
from typing import Any

from django.contrib import admin
from django.db.models import Model
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from accounts.admin import NeverEdited
from games import engine
from games.models import Game, Home, Move, Pack, Seat, Status
from games.services import packs


def _as_block(data: object) -> str:
    return format_html("<pre>{}</pre>", json.dumps(data, indent=2, ensure_ascii=False, default=str))


class ReadOnly(NeverEdited):
    def has_delete_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False


class OnlyListedLookups:
    """Allows only the list's own filters. Django takes any column from the URL, even one of hidden cards."""

    def lookup_allowed(self, lookup: str, value: Any, request: HttpRequest | None = None) -> bool:
        listed = (
            "status__exact",
            "pace__exact",
            "private__exact",
            "variant__id__exact",
            "cause__exact",
            "game",
        )
        return lookup in listed


class OfTheSite(admin.RelatedFieldListFilter):
    """Offers the site's variants alone. The players' are unlisted, and too many."""

    def field_choices(self, field: Any, request: HttpRequest, model_admin: Any) -> Any:
        return field.get_choices(include_blank=False, limit_choices_to={"home": Home.SITE})


class SeatInline(ReadOnly, admin.TabularInline[Seat, Game]):
    model = Seat
    fields = ("letter", "user", "bot_name", "bot_level", "held_by_computer", "deadline")


@admin.register(Game)
class GameAdmin(ReadOnly, OnlyListedLookups, admin.ModelAdmin[Game]):
    list_display = ("__str__", "variant", "status", "pace", "host", "private", "seq", "created")
    list_filter = ("status", "pace", "private", ("variant", OfTheSite))
    list_select_related = ("variant", "host")
    search_fields = ("seats__user__username",)
    inlines = (SeatInline,)
    view_on_site = False  # A private table is closed to admins too.
    fields = (
        *("rules", "status", "pace", "size", "clock", "time_zone", "host", "private"),
        *("created", "started", "finished", "result", "secret_hash", "history", "table"),
    )

    @admin.display(description=_("variant"))
    def rules(self, game: Game) -> str:
        """Link to its own page, since the admin has none for a player's variant."""
        return format_html('<a href="{}">{}</a>', game.variant.get_absolute_url(), game.variant)

    @admin.display(description=_("history"))
    def history(self, game: Game) -> str:
        url = reverse("admin:games_pack_changelist" if game.packed else "admin:games_move_changelist")
        return format_html('<a href="{}?game={}">{}</a>', url, game.pk, _("Moves: %d") % game.seq)

    @admin.display(description=_("table"))
    def table(self, game: Game) -> str:
        if not game.snapshot:
            return self.get_empty_value_display()
        over = game.status == Status.FINISHED
        return _as_block(game.snapshot if over else engine.load(game.snapshot).view(None)["table"])


@admin.register(Move)
class MoveAdmin(ReadOnly, OnlyListedLookups, admin.ModelAdmin[Move]):
    list_display = ("__str__", "time", "cause", "seat", "event_types")
    list_filter = ("cause",)
    fields = ("game", "seq", "time", "cause", "seat", "what_happened")

    @admin.display(description=_("event types"))
    def event_types(self, move: Move) -> str:
        return format_html("<code>{}</code>", ", ".join(event["type"] for event in move.seen_by(None)))

    @admin.display(description=_("what happened"))
    def what_happened(self, move: Move) -> str:
        return _as_block(move.events if move.game.status == Status.FINISHED else move.seen_by(None))


@admin.register(Pack)
class PackAdmin(ReadOnly, OnlyListedLookups, admin.ModelAdmin[Pack]):
    fields = ("game", "what_happened")

    def has_view_permission(self, request: HttpRequest, obj: Pack | None = None) -> bool:
        return request.user.has_perm("games.view_move")

    @admin.display(description=_("what happened"))
    def what_happened(self, pack: Pack) -> str:
        moves, shown = (
            packs.unpack(pack.game_id, pack.first - 1, pack.last),
            ("seq", "time", "cause", "seat", "events"),
        )
        return _as_block([{key: getattr(move, key) for key in shown} for move in moves])
