"""Notices in words, in the active language and time zone.

It names only cards that an onlooker has seen, so no hidden one can get in. It is plain text, never markup.
"""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from django.conf import settings
from django.utils import formats, timezone
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_noop as _

from games import engine
from games.community.notices import group_news
from games.community.notices.models import Invitation, Notice, Topic
from games.models import Game, Seat
from games.services.play import instructions
from games.services.play.wait_reasons import attacks, wait_reason
from games.services.views.overview import void_text
from games.services.views.own_rules import own_rules
from games.text import clocks
from games.text.isolation import isolated
from games.text.mad.match import standing_text
from games.text.plans import report
from games.text.table import table_with_texts
from games.text.words import listed, say

HEADLINES = {
    "hurry": _("Time is running out"),
    "attacked": _("You are attacked"),
    "window": _("The table waits for your answer"),
    "question": _("You have a choice to make"),
    "turn": _("It's your turn"),
    "stopped": _("Your plan has stopped"),
    "stood_in": _("A computer player has your seat"),
    "invited": _("You are invited"),
    "declined": _("An invitation was declined"),
    "over": _("The game is over"),
    "out": _("You are out"),
}
"""By the kind of a game's news. That of a group's is its topic."""
PRESSING = (
    *(Topic.CALLED, Topic.REMINDER, *HEADLINES),
    *(Topic.WELCOME, Topic.NIGHT, Topic.CUP, Topic.SEASON, Topic.HEIR),
)

MOST_FORECASTS = 5


class News(NamedTuple):
    kind: str
    about: int
    """The id of its game, or of its group's cup, night or the like."""
    what: str
    title: str
    lines: list[str]
    url: str

    @property
    def is_of_a_game(self) -> bool:
        return self.kind in HEADLINES

    @property
    def key(self) -> str:
        """What it has in common with the news that it outdates."""
        return f"{'game' if self.is_of_a_game else self.kind}-{self.about}"

    @property
    def headline(self) -> str:
        # It goes into a header, and only the forms check a name for line breaks.
        return " ".join(f"{self.what}: {self.title}".split())


def news_of(notices: Sequence[Notice]) -> list[News]:
    """Return one piece of news for each game or other matter, the most pressing first."""
    return [news for news, _told in news_with_notices(notices)]


def news_with_notices(notices: Sequence[Notice]) -> list[tuple[News, list[Notice]]]:
    """The same, each with the notices that it stands for."""
    found = [
        (news, each)
        for each in notices
        if (news := _of_game(each, each.game) if each.game else _of_group(each))
    ]
    by_key: dict[str, tuple[News, list[Notice]]] = {}
    for news, notice in sorted(found, key=lambda pair: PRESSING.index(pair[0].kind)):
        by_key.setdefault(news.key, (news, []))[1].append(notice)
    return list(by_key.values())


def title(news: Sequence[News]) -> str:
    if len(news) == 1:
        return news[0].headline
    more = len(news) - 1
    if all(each.is_of_a_game for each in news):
        text = ngettext(
            "%(headline)s, and news of %(count)d more game",
            "%(headline)s, and news of %(count)d more games",
            more,
        )
    else:
        text = gettext("%(headline)s, and more news")
    return " ".join((text % {"headline": news[0].what, "count": more}).split())


def game_title(game: Game, user_id: int | None = None) -> str:
    """Name a game by its variant and its players, without the one who reads it."""
    others = listed(
        isolated(seat.name) for seat in game.seats.all() if not user_id or seat.user_id != user_id
    )
    game_name = isolated(own_rules(game).title)
    return say(_("%(game)s with %(players)s"), game=game_name, players=others) if others else game_name


def deadline_text(deadline: datetime) -> str:
    return formats.date_format(timezone.localtime(deadline), gettext("l, j F, H:i T"))


def _of_group(notice: Notice) -> News | None:
    if not (told := group_news.told(notice)):
        return None
    return News(
        notice.topic, notice.about, told.headline, told.title, told.lines, settings.SITE_URL + told.path
    )


def _of_game(notice: Notice, game: Game) -> News:
    seat = game.seat_of(notice.player)
    if not seat:
        kind, lines = "invited", _invitation(notice, game)
    elif notice.topic == Topic.STOOD_IN:
        kind, lines = "stood_in", [gettext("Your time kept running out. Come back to take your seat again.")]
    elif notice.topic == Topic.DECLINED:
        kind, lines = "declined", _refusals(game)
    elif notice.topic == Topic.OVER:
        kind, lines = "over", result(game, seat.letter)
    elif notice.topic == Topic.OUT:
        text = _("Your cards are gone, and you take place %(place)s. You can start the next game now.")
        kind, lines = "out", [say(text, place=seat.place)]
    else:
        kind, lines = ("stopped", []) if notice.topic == Topic.STOPPED else _wait(game, seat)
        lines = [*report(instructions.left_by(seat), game.vocabulary()), *lines]
    kind = "hurry" if notice.topic == Topic.HURRY else kind
    url = f"{settings.SITE_URL}{game.get_absolute_url()}"
    return News(kind, game.pk, gettext(HEADLINES[kind]), game_title(game, notice.user_id), lines, url)


def _invitation(notice: Notice, game: Game) -> list[str]:
    invitation = Invitation.objects.filter(game=game, invitee=notice.player).first()
    lines = []
    if invitation:
        text = _("%(name)s wants a rematch.") if invitation.rematch else _("%(name)s invites you to play.")
        lines.append(say(text, name=isolated(invitation.sender.username)))
    lines.append(say(_("Pace: %(pace)s."), pace=game.get_pace_display()))
    lines.append(say(_("Clock: %(clock)s."), clock=clocks.terms(game.clock)))
    lines += [gettext("The game is rated.")] * game.rated
    return [*lines, *own_rules(game).differences]


def _refusals(game: Game) -> list[str]:
    declined = Invitation.objects.filter(game=game, declined=True).order_by("pk")
    names = declined.values_list("invitee__username", flat=True)
    return [say(_("%(name)s won't come."), name=isolated(name)) for name in names]


def result(game: Game, letter: str | None) -> list[str]:
    """Tell how a game has ended, to that seat or to an onlooker."""
    if (game.result or {}).get("ending") == "stopped":
        return [gettext("An admin ended it, so it has no winner.")]
    if not (game.result or {}).get("winner"):
        return [gettext("Nobody was playing any more, so it has no winner.")]
    if game.void:
        return [void_text(game)] if game.rated else [*_verdict(game, letter), void_text(game)]
    return _verdict(game, letter)


def _verdict(game: Game, letter: str | None) -> list[str]:
    winner, loser = game.result["winner"], game.result["loser"]
    stood_in = game.has_stand_in(winner)
    if winner == letter:
        return [gettext("The computer wins for you.") if stood_in else gettext("You win!")]
    text = _("The computer wins for %(name)s.") if stood_in else _("%(name)s wins.")
    lines = [say(text, name=game.vocabulary()[winner])]
    return [*lines, gettext("You lose this one.")] if letter and loser == letter else lines


def _wait(game: Game, seat: Seat) -> tuple[str, list[str]]:
    table = engine.load(game.snapshot).view(None)["table"]
    lines = []
    if table["phase"] == "window":
        told = table_with_texts(table, game.vocabulary(), seat.letter)
        forecast = told.get("forecast", [])
        hits = [entry for entry in forecast if attacks(entry, seat.letter)]
        if told["question"]:
            lines.append(told["question"]["text"])
        if shown := [*hits, *(entry for entry in forecast if entry not in hits)][:MOST_FORECASTS]:
            outlook = "; ".join(entry["text"] for entry in shown)
            lines.append(say(_("If nobody answers: %(forecast)s."), forecast=outlook))
    if "match" in table:
        lines.append(standing_text(table["match"], seat.letter))
    if seat.deadline:
        lines.append(say(_("You have until %(time)s."), time=deadline_text(seat.deadline)))
    return wait_reason(table, seat.letter).value, lines
