"""Every column that points to an account: what the download shows of its rows, and what deletion does.

A test fails on a relation to `User` that isn't listed here.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from django.apps import apps
from django.db.models import F, Q, QuerySet

from accounts.models import User


@dataclass(frozen=True)
class Relation:
    column: str
    """As `app.Model.field`."""
    section: str = ""
    """Its list in `shapes.Export`. Empty for rows that are another person's private business."""
    columns: Mapping[str, str] = field(default_factory=dict)
    """For the keys of that list's shape that aren't called like their column."""
    only: Q = field(default_factory=Q)
    """Which of the rows the download shows."""
    stays: bool = False
    """Others need the rows, so deletion only takes the account out of them."""
    instead: str = ""
    """As `app.Model.path__to__account`, if the download shows the rows that hang on these."""

    def rows(self, user: User) -> QuerySet[Any]:
        return _pointing_to(user, self.column)

    def shown(self, user: User) -> QuerySet[Any]:
        return _pointing_to(user, self.instead or self.column).filter(self.only).distinct()


def _pointing_to(user: User, column: str) -> QuerySet[Any]:
    model, _dot, name = column.rpartition(".")
    rows: QuerySet[Any] = apps.get_model(model)._base_manager.filter(**{name: user})
    return rows


_BOTH_NAMES = {"sender": "sender__username", "guest": "invitee__username"}
_ARRIVED = Q(game__invited=F("invitee")) | Q(declined=True)
"""One that was held back would tell its invitee that somebody in that game has blocked them."""

SEATS = Relation("games.Seat.user", "games", stays=True)
RELATIONS = (
    Relation("account.EmailAddress.user", "addresses"),
    Relation("accounts.User_groups.user", "groups", {"name": "group__name"}),
    Relation("accounts.User_user_permissions.user", "permissions", {"name": "permission__codename"}),
    Relation("mfa.Authenticator.user", "two_factor", {"created": "created_at", "last_used": "last_used_at"}),
    Relation("accounts.ApiToken.user", "tokens"),
    Relation("allauth_idp_oidc.Client.owner", "apps", {"client_id": "id", "created": "created_at"}),
    # Only hashes. The logins that they belong to are among the tokens.
    Relation("allauth_idp_oidc.Token.user"),
    Relation("notices.Preferences.user", "notice_choices"),
    Relation("notices.Subscription.user", "push_browsers"),
    Relation("notices.Destination.user", "destinations"),
    Relation("notices.Destination.added_by", "shared_messengers", only=Q(user=None), stays=True),
    Relation(
        "notices.Handle.user", "handles", {"messenger": "destination", "service": "destination__service"}
    ),
    Relation("notices.Notice.user", "notices"),
    Relation("notices.Invitation.sender", "invitations_sent", _BOTH_NAMES),
    Relation("notices.Invitation.invitee", "invitations_received", _BOTH_NAMES, only=_ARRIVED),
    Relation("games.Game.host", "tables_hosted", {"game": "id"}, stays=True),
    Relation("games.Game_invited.user", "tables_invited_to"),
    Relation("games.Game_removed.user", "tables_removed_from"),
    Relation("club.Block.blocker", "blocks", {"name": "blocked__username"}),
    Relation("club.Block.blocked"),
    Relation("club.Rating.user", "ratings", {"rating": "points"}),
    Relation("chat.Message.author", "chat", stays=True),
    Relation("chat.Mute.user", "muted_players", {"name": "muted__username"}),
    Relation("chat.Mute.muted"),
    Relation("chat.MutedTable.user", "muted_tables"),
    Relation("games.Member.user", "memberships", {"name": "group__name"}),
    Relation("groups.Removal.user", "groups_removed_from"),
    Relation("groups.GroupInvitation.sender", "group_invitations_sent", _BOTH_NAMES),
    Relation("groups.GroupInvitation.invitee", "group_invitations_received", _BOTH_NAMES, only=Q(held=False)),
    Relation(
        "competitions.Entrant.user",
        "competitions",
        {"name": "competition__name", "kind": "competition__kind"},
        stays=True,
    ),
    Relation(
        "cups.Correction.by",
        "cup_corrections",
        {"cup": "fixture__round__competition", "round": "fixture__round__number", "table": "fixture__number"},
        stays=True,
    ),
    Relation("nights.Night.host", "nights_hosted", {"night": "id"}, stays=True),
    Relation("nights.Visitor.user", "nights_visited"),
    Relation("nights.Attendance.user", "night_answers", {"night": "evening__night", "day": "evening__day"}),
    Relation(
        "results.Player.user",
        "group_results",
        {key: f"result__{key}" for key in ("group", "kind", "day", "real", "game")},
        stays=True,
        instead="results.Place.player__user",
    ),
    Relation("results.Result.entered_by", "results_entered", {"result": "id", "time": "created"}, stays=True),
    Relation(
        "results.Result.changed_by", "results_corrected", {"result": "id", "time": "changed"}, stays=True
    ),
    Relation("moderation.Report.reporter", "reports", {"player": "player__username"}, stays=True),
    Relation("moderation.Report.player"),
    Relation("moderation.Report.closed_by", stays=True),
    Relation("moderation.Suspension.user", "suspensions"),
    Relation("moderation.Suspension.by", stays=True),
    Relation("games.Variant.owner", "variants", {"rules": "definition"}, stays=True),
    Relation("workshop.Change.user", "variant_changes", {"variant": "variant__name"}, stays=True),
    Relation(
        "admin.LogEntry.user",
        "admin_log",
        {"time": "action_time", "kind": "content_type__model", "action": "action_flag"},
    ),
    SEATS,
)
