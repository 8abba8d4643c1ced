"""The events that a webhook can take. Each is built when it is sent, from what its player may see then."""

from collections.abc import Callable
from typing import Annotated, Literal, NamedTuple

from django.conf import settings
from django.utils.translation import gettext as _
from msgspec import Struct, defstruct

from accounts.models import Scope, User
from games.community.chat import muting, reading, rooms
from games.community.chat.models import Message
from games.community.competitions import shapes as competitions
from games.community.competitions.models import Competition, Round
from games.community.destinations.messengers import shared_news
from games.community.destinations.webhooks import payloads
from games.community.destinations.webhooks.payloads import WebhookData, WebhookGame, WebhookGroup
from games.community.notices.deciding import relevance
from games.community.notices.models import Invitation, Notice, Topic
from games.community.notices.sending import wording
from games.community.results import past_games
from games.community.results.models import Result
from games.engine.shapes import doc
from games.models import Game, Group, Member
from games.services.shapes import Time
from games.text.isolation import isolated


class EventType(NamedTuple):
    name: str
    topic: Topic
    scope: Scope
    """The least that the webhook's token needs."""
    data: type[WebhookData]
    build: Callable[[Notice, User], WebhookData | None]
    """Returns None for what is no longer true, or no longer the player's to see."""
    description: str

    @property
    def payload(self) -> type[Struct]:
        words = self.name.title().replace(".", "")
        happened = Annotated[Time, doc("When it happened.")]
        fields = [("type", Literal[self.name]), ("timestamp", happened), ("data", self.data)]
        return defstruct(f"{words}Webhook", fields)


def _wait(notice: Notice, user: User) -> payloads.WaitData | None:
    game = notice.game
    if not (game and (seat := game.seat_of(user)) and seat.deadline):
        return None
    text = _headline(seat.wait_reason, game, user)
    return payloads.WaitData(user.username, text, _game(game, user), seat.wait_reason, seat.deadline)


def _over(notice: Notice, user: User) -> payloads.EndData | None:
    game = notice.game
    if not (game and game.result and (seat := game.seat_of(user))):
        return None
    winner = game.result["winner"]
    place = game.result["places"].index(seat.letter) + 1 if winner else None
    text = " ".join([f"{_headline('over', game, user)}.", *wording.result(game, seat.letter)])
    return payloads.EndData(
        user.username, text, _game(game, user), place, game.names().get(winner), bool(game.void)
    )


def _invited(notice: Notice, user: User) -> payloads.InvitationData | None:
    game, invitation = notice.game, Invitation.objects.filter(pk=notice.about).first()
    if not (game and invitation and relevance.is_invited(game, user)):
        return None
    text, sender = _headline("invited", game, user), invitation.sender.username
    return payloads.InvitationData(user.username, text, _game(game, user), sender, invitation.rematch)


def _chat(notice: Notice, user: User) -> payloads.ChatData | None:
    game, group, message = notice.game, notice.group, Message.objects.filter(pk=notice.about).first()
    if not (message and (room := game or group) and not message.removed and rooms.may_read(user, message)):
        return None
    if not reading.unmuted(room, muting.muted_in(user, room)).filter(pk=message.pk).exists():
        return None
    shown = reading.shown(message)
    where = (_game(game, user) if game else None), (_group(group) if group else None)
    text = f"{isolated(shown.name or '')}: {isolated(message.text)}"
    return payloads.ChatData(user.username, text, *where, shown)


def _round(notice: Notice, user: User) -> payloads.RoundData | None:
    dealt = Round.objects.filter(pk=notice.about).first()
    member, summary = _member(notice, user), _summary(dealt.competition_id, user) if dealt else None
    if not (dealt and member and summary):
        return None
    [shown] = competitions.rounds_of(dealt.competition, user, is_member=True, only=dealt.number)
    return payloads.RoundData(
        user.username, shared_news.round_text(dealt), _group(member.group), summary, shown
    )


def _result(notice: Notice, user: User) -> payloads.ResultData | None:
    result = Result.objects.filter(pk=notice.about).first()
    if not (result and (member := _member(notice, user))):
        return None
    shown = past_games.one(user, member.group, member, result.pk)
    return payloads.ResultData(user.username, shared_news.result_text(result), _group(member.group), shown)


def _champion(notice: Notice, user: User) -> payloads.ChampionData | None:
    competition = Competition.objects.filter(pk=notice.about).first()
    if not (
        competition and (member := _member(notice, user)) and (summary := _summary(competition.pk, user))
    ):
        return None
    return payloads.ChampionData(
        user.username, shared_news.end_text(competition), _group(member.group), summary
    )


def _test(notice: Notice, user: User) -> WebhookData:
    return WebhookData(user.username, _("This is a test. Notices from madsite will arrive here."))


def _headline(kind: str, game: Game, user: User) -> str:
    return f"{_(wording.HEADLINES[kind])}: {wording.game_title(game, user.pk)}"


def _game(game: Game, user: User) -> WebhookGame:
    url = settings.SITE_URL + game.get_absolute_url()
    return WebhookGame(game.pk, url, wording.game_title(game, user.pk), game.pace, game.group_id)


def _group(group: Group) -> WebhookGroup:
    return WebhookGroup(group.pk, group.url, group.name)


def _member(notice: Notice, user: User) -> Member | None:
    return user.memberships.filter(group=notice.group_id).first()


def _summary(competition_id: int, user: User) -> competitions.CompetitionSummary | None:
    found = competitions.for_summaries(Competition.objects.filter(pk=competition_id)).first()
    return competitions.summary(found, user) if found else None


EVENTS = (
    EventType(
        *("game.turn", Topic.TURN, Scope.NOTICES, payloads.WaitData, _wait),
        "A game waits for you\nFor your turn, an answer or a choice, but not under attack.",
    ),
    EventType("game.attacked", Topic.ATTACKED, Scope.NOTICES, payloads.WaitData, _wait, "You are attacked"),
    EventType("game.over", Topic.OVER, Scope.NOTICES, payloads.EndData, _over, "A game of yours is over"),
    EventType(
        "game.invited", Topic.INVITED, Scope.NOTICES, payloads.InvitationData, _invited, "You are invited"
    ),
    EventType(
        *("chat.message", Topic.CHAT, Scope.READ, payloads.ChatData, _chat),
        "Somebody else has written\nAt a table where you sit, or in a group of yours.",
    ),
    EventType(
        "group.round",
        Topic.ROUND,
        Scope.READ,
        payloads.RoundData,
        _round,
        "A season or cup has dealt a round",
    ),
    EventType(
        *("group.result", Topic.RESULT, Scope.READ, payloads.ResultData, _result),
        "A group has a new result\nIt comes again if a game at the real table is corrected.",
    ),
    EventType(
        "group.champion",
        Topic.CHAMPION,
        Scope.READ,
        payloads.ChampionData,
        _champion,
        "A season or cup is decided",
    ),
)
TEST = EventType("test", Topic.TEST, Scope.NOTICES, WebhookData, _test, "You have asked for a test")
BY_NAME = {event.name: event for event in EVENTS}
BY_TOPIC: dict[str, EventType] = {event.topic: event for event in (*EVENTS, TEST)}
