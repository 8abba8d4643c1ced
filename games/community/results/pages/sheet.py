"""The form for a game at the real table. Without `results/sheet.js`, each tap sends it and gets it back."""

import secrets
from dataclasses import dataclass, field
from datetime import date, timedelta
from hashlib import sha256
from typing import NamedTuple, Self

from django.db.models import Count, Q
from django.http import QueryDict
from django.utils import timezone
from django.utils.translation import gettext as _

from games.community.results import players
from games.community.results.entries import Entry, Finisher
from games.community.results.models import Place
from games.community.results.past_games import GroupResult
from games.engine import GAMES
from games.models import Group
from games.problems import bad_request
from games.services import group_access

LATELY = timedelta(days=90)


class Choice(NamedTuple):
    """Somebody who can be tapped."""

    key: str
    """A player's id, or `@` and the name of a member."""
    name: str
    has_account: bool
    player_id: int | None


def choices(group: Group, first: GroupResult | None = None, *, keep: bool = False) -> list[Choice]:
    """Return the players of the game `first`, then the usual crowd. `keep` offers even those who left."""
    first_ids = {each.player.id for each in first.places} if first else set()
    named = players.by_id(group, unplayed=True)
    id_of = {each.name: each.id for each in named.values() if each.role == "member"}
    members = group_access.members(group).values_list("username", flat=True)
    found = [Choice(f"@{name}", name, True, id_of.get(name)) for name in members]
    offered = {each.player_id for each in found}
    found += [
        Choice(str(each.id), each.name, each.role != "no_account", each.id)
        for each in named.values()
        if each.id not in offered and (each.role == "no_account" or (keep and each.id in first_ids))
    ]
    real = Place.objects.filter(result__group=group, result__real=True).values("player")
    recent = Count("pk", filter=Q(result__created__gte=timezone.now() - LATELY))
    counts = real.annotate(recent=recent, ever=Count("pk")).values_list("player", "recent", "ever")
    usual = {player: (-lately, -ever) for player, lately, ever in counts}
    return sorted(
        found,
        key=lambda each: (
            each.player_id not in first_ids,
            usual.get(each.player_id or 0, (0, 0)),
            each.name.casefold(),
        ),
    )


@dataclass
class Sheet:
    game: str
    day: str
    order: list[list[str]] = field(default_factory=list)
    """The keys of those who have been tapped, in a list for each place."""
    shuffler: str = ""
    token: str = field(default_factory=lambda: secrets.token_hex(12))

    @classmethod
    def sent(cls, data: QueryDict) -> Self:
        """Read the form, whose `order` has spaces between places, and commas within one."""
        order = [place.split(",") for place in data.get("order", "").split()]
        return cls(
            data.get("game", ""), data.get("day", ""), order, data.get("shuffler", ""), data.get("token", "")
        )

    @classmethod
    def of(cls, result: GroupResult, offered: list[Choice]) -> Self:
        keys = {each.player_id: each.key for each in offered}
        by_place: dict[int, list[str]] = {}
        for each in result.places:
            by_place.setdefault(each.place, []).append(keys[each.player.id])
        order = list(by_place.values())
        shuffler = next(keys[each.player.id] for each in result.places if each.shuffles)
        return cls(result.game, result.day.isoformat(), order, "" if order[-1] == [shuffler] else shuffler)

    @property
    def written_order(self) -> str:
        return " ".join(map(",".join, self.order))

    @property
    def places(self) -> dict[str, int]:
        places: dict[str, int] = {}
        for keys in self.order:
            places |= dict.fromkeys(keys, len(places) + 1)
        return places

    def tap(self, key: str, *, tied: bool) -> None:
        """Give a player the next place, or the last one again if `tied`. A second tap takes them out."""
        if key in self.places:
            self.keep_only(self.places.keys() - {key})
        elif tied and self.order:
            self.order[-1].append(key)
        else:
            self.order.append([key])

    def keep_only(self, keys: set[str]) -> None:
        self.order = [kept for place in self.order if (kept := [key for key in place if key in keys])]
        self.shuffler = self.shuffler if self.shuffler in self.places else ""

    def entry(self) -> Entry:
        if self.game not in GAMES:
            raise bad_request("game", _("Choose the game."))
        try:
            day = date.fromisoformat(self.day)
        except ValueError as error:
            raise bad_request("day", _("Enter a valid date.")) from error
        finishers = [
            Finisher(key[1:] if key.startswith("@") else int(key), place, key == self.shuffler)
            for key, place in self.places.items()
        ]
        return Entry(self.game, day, finishers)

    def idempotency_key(self) -> str:
        """Return a key for all that is filled in, since Back can bring up a used form for another game."""
        return sha256(repr(self).encode()).hexdigest()
