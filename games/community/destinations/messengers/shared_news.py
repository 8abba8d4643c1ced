"""A group's or table's news in one line each. It tells only what an onlooker sees, and names no card."""

from collections.abc import Callable, Iterable, Sequence

from django.conf import settings
from django.urls import reverse
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.community.competitions.cups import news as cup_news
from games.community.competitions.models import Competition, Kind, Phase, Round, Score
from games.community.competitions.seasons import news as season_news
from games.community.destinations.messengers.lines import Line, Mention, mentions_of
from games.community.nights import news as night_news
from games.community.nights.models import Attendance, Night
from games.community.notices.group_news import Told
from games.community.notices.models import Destination, Notice, Topic
from games.community.notices.sending import wording
from games.community.results.models import Player, Result
from games.models import Game, Member, Pace, Seat, Status, WaitReason
from games.pages.by_game import BY_GAME
from games.services import access
from games.services.views.own_rules import own_rules
from games.text.isolation import isolated
from games.text.words import listed

MOST_MENTIONS = 30


def of_waits(chat: Destination, game: Game, seats: Sequence[Seat], *, hurry: bool) -> Line:
    names, count = {"names": listed(isolated(seat.name) for seat in seats)}, len(seats)
    reasons = {seat.wait_reason for seat in seats}
    if hurry:
        text = _("Time is running out for %(names)s.")
    elif reasons == {WaitReason.TURN}:
        text = _("It is the turn of %(names)s.")
    elif reasons == {WaitReason.ATTACKED}:
        text = ngettext("%(names)s is attacked.", "%(names)s are attacked.", count)
    else:
        text = _("The table waits for %(names)s.")
    deadline = min(seat.deadline for seat in seats if seat.deadline)
    until = _("The clock runs until %(time)s.") % {"time": wording.deadline_text(deadline)}
    mentions = _mentions(chat, [seat.user_id for seat in seats])
    return Line(f"{wording.game_title(game)}: {text % names} {until}", _url(game), mentions, urgent=hurry)


def of(chat: Destination, notice: Notice) -> Line | None:
    """Return the line for any other notice, or None if it is no longer news."""
    return notice.content(lambda: _LINES[notice.topic](chat, notice))


def _opened(chat: Destination, notice: Notice) -> Line | None:
    game = access.with_seats().filter(pk=notice.about, group=chat.group_id, status=Status.OPEN).first()
    if not (game and game.host):
        return None
    free = game.size - len(game.seats.all())
    text = ngettext(
        "%(name)s has opened a table for %(game)s, %(pace)s. %(free)d seat is free.",
        "%(name)s has opened a table for %(game)s, %(pace)s. %(free)d seats are free.",
        free,
    )
    words = {"name": isolated(game.host.username), "game": isolated(own_rules(game).title), "free": free}
    return Line(text % (words | {"pace": game.get_pace_display()}), _url(game))


def _over(chat: Destination, notice: Notice) -> Line | None:
    if not (game := notice.game):
        return None
    return Line(" ".join([f"{wording.game_title(game)}:", *wording.result(game, None)]), _url(game))


def _real_game(chat: Destination, notice: Notice) -> Line | None:
    """A game on the site has had its line as it ended."""
    if not (result := Result.objects.filter(pk=notice.about, real=True).first()):
        return None
    return Line(result_text(result), _url(result))


def result_text(result: Result) -> str:
    places = result.places.select_related("player__user").order_by("place", "pk")
    order = ", ".join(f"{each.place}. {isolated((each.player or Player()).name)}" for each in places)
    text = _("%(game)s at the real table, %(day)s: %(places)s") if result.real else "%(game)s: %(places)s"
    text %= {"game": BY_GAME[result.kind].title, "day": date_format(result.day), "places": order}
    return _("Corrected: %s") % text if result.changed else text


def _joined(chat: Destination, notice: Notice) -> Line | None:
    if not (member := Member.objects.filter(pk=notice.about, user__is_active=True).first()):
        return None
    text = _("%(name)s has joined the group.") % {"name": isolated(member.user.username)}
    return Line(text, settings.SITE_URL + reverse("group-members", args=[member.group_id]))


def _planned(chat: Destination, notice: Notice) -> Line | None:
    competition = Competition.objects.filter(
        pk=notice.about, phase__in=(Phase.PLANNED, Phase.CANCELLED)
    ).first()
    if not competition:
        return None
    words = {"name": isolated(competition.name), "time": night_news.when(competition.starts)}
    if competition.phase == Phase.CANCELLED:
        return Line(_("%(name)s is called off.") % words, _url(competition))
    if competition.kind == Kind.SEASON:
        return Line(_("The season %(name)s starts on %(time)s.") % words, _url(competition))
    if competition.cup.reminded:
        return _of_told(cup_news.told_of_start(competition))
    return Line(_("The cup %(name)s starts on %(time)s.") % words, _url(competition))


def _round(chat: Destination, notice: Notice) -> Line | None:
    dealt = Round.objects.filter(pk=notice.about, competition__phase=Phase.RUNNING).first()
    if not (dealt and (seated := Score.objects.filter(fixture__round=dealt, fixture__outcome="")).exists()):
        return None
    is_live = dealt.competition.pace == Pace.LIVE
    # By correspondence each is mentioned once their table waits for them.
    mentions = _mentions(chat, seated.values_list("entrant__user", flat=True)) if is_live else ()
    return Line(round_text(dealt), _url(dealt.competition), mentions, urgent=is_live)


def round_text(dealt: Round) -> str:
    is_final = dealt.number > dealt.competition.planned_rounds
    text = _("%(name)s: the final is dealt.") if is_final else _("%(name)s: round %(number)d is dealt.")
    return text % {"name": isolated(dealt.competition.name), "number": dealt.number}


def _champion(chat: Destination, notice: Notice) -> Line | None:
    competition = Competition.objects.filter(pk=notice.about).first()
    return Line(end_text(competition), _url(competition)) if competition else None


def end_text(competition: Competition) -> str:
    over = _("%(name)s is over.") % {"name": isolated(competition.name)}
    return f"{over} {season_news.champions_text(competition)}"


def _night(chat: Destination, notice: Notice) -> Line | None:
    night = Night.objects.filter(pk=notice.about).first()
    return _of_told(night_news.told_of_change(night, Attendance.objects.all())) if night else None


def _reminder(chat: Destination, notice: Notice) -> Line | None:
    evening = night_news.near_evening(Night.objects.all(), notice.about)
    return _of_told(night_news.told_of_start(evening, urgent=True)) if evening else None


def _of_told(told: Told | None) -> Line | None:
    if not told:
        return None
    return Line(
        " ".join([f"{told.headline}.", *told.lines]), settings.SITE_URL + told.path, urgent=told.urgent
    )


def _mentions(chat: Destination, user_ids: Iterable[int | None]) -> tuple[Mention, ...]:
    return mentions_of(chat.handles.filter(user__in=list(user_ids)).order_by("pk")[:MOST_MENTIONS])


def _url(thing: Game | Competition | Result) -> str:
    return settings.SITE_URL + thing.get_absolute_url()


_LINES: dict[str, Callable[[Destination, Notice], Line | None]] = {
    Topic.OPENED: _opened,
    Topic.OVER: _over,
    Topic.RESULT: _real_game,
    Topic.JOINED: _joined,
    Topic.PLANNED: _planned,
    Topic.ROUND: _round,
    Topic.CHAMPION: _champion,
    Topic.NIGHT: _night,
    Topic.REMINDER: _reminder,
}
