"""The download of a player's data. Only what is named here can get into it."""

from datetime import date, time
from typing import Annotated, Any, Literal

from msgspec import Struct

from accounts.models import Scope
from games.community.competitions.models import Kind, Taking
from games.community.moderation.models import Reason
from games.community.nights.models import State
from games.community.notices.models import Channel, Mailing, Off, Outcome, Service, Topic
from games.engine import Variant
from games.engine.shapes import doc
from games.models import Prepared
from games.services.shapes import GameName, LanguageOrEmpty, Time, one_of
from games.services.views.event_types import Event
from games.services.views.lists import GameSummary
from games.workshop.models import Deed

GameId = Annotated[int | None, doc("Null if the table is gone.")]
Private = dict[str, Any] | None


class ExportedAccount(Struct):
    name: str
    email: str
    first_name: str
    last_name: str
    date_joined: Time
    last_login: Time | None
    is_staff: bool
    is_superuser: bool
    is_guest: bool
    bot_account: bool
    bot_since: Time | None
    language: LanguageOrEmpty
    time_zone: str
    shows_online: bool
    standing_orders: Private
    quiet_from: time | None
    quiet_until: time | None
    vacation_from: Time | None
    vacation_until: Time | None
    vacation_days_taken: int


class ExportedAddress(Struct):
    email: str
    verified: bool
    primary: bool


class ExportedName(Struct):
    name: str


class ExportedFactor(Struct):
    type: Literal["totp", "recovery_codes"]
    created: Time
    last_used: Time | None


class ExportedToken(Struct):
    name: str
    app: Annotated[str | None, doc("If it is a login in an app, that app's `client_id`.")]
    app_scopes: Annotated[str, doc("What that app was allowed, between spaces.")]
    scope: Annotated[str, one_of([*Scope.values, ""]), doc("Empty if an app only learns who you are.")]
    created: Time
    last_used: Time | None
    expires: Time | None


class ExportedApp(Struct):
    client_id: str
    name: str
    type: Literal["public", "confidential"]
    redirect_uris: Annotated[str, doc("One a line.")]
    created: Time


class ExportedNoticeChoices(Struct):
    mail: Annotated[str, one_of(Mailing.values)]
    digest_hour: int
    push: bool
    reminders: bool
    invitations: bool
    browser_language: str
    last_mail: Time | None
    last_push: Time | None
    mail_refusal: Private


class ExportedBrowser(Struct):
    created: Time


class ExportedDestination(Struct):
    """A messenger or webhook, without its address."""

    service: Annotated[str, one_of(Service.values)]
    name: str
    host: str
    group: int | None
    game: int | None
    created: Time
    off: Annotated[str, one_of(["", *Off.values])]
    delivered: Time | None


class ExportedHandle(Struct):
    messenger: int
    service: Annotated[str, one_of(Service.values)]
    handle: str


class ExportedRemoval(Struct):
    group: int
    created: Time


class ExportedGroupInvitation(Struct):
    group: int | None
    sender: str
    guest: str
    created: Time
    declined: bool


class ExportedMembership(Struct):
    group: int
    name: str
    organiser: bool
    joined: Time
    succeeded: Annotated[Time | None, doc("When you became an organiser because the group had none left.")]


class ExportedScore(Struct):
    """A seat of the player's in a season or cup, and what it has earned."""

    competition: int
    round: int
    game: int | None
    place: int | None
    points: float | None
    left: bool


class ExportedRound(Struct):
    competition: int
    round: int


class ExportedEntry(Struct):
    """A season or cup in which the player takes part, or took part."""

    competition: int
    kind: Annotated[str, one_of(Kind.values)]
    name: str
    state: Annotated[str, one_of(Taking.values)]
    joined: Time
    final_place: int | None


class ExportedCorrection(Struct):
    """A result that the player has set as a cup's organiser."""

    cup: int
    round: int
    table: int
    time: Time
    reason: str
    before: dict[str, int | None] | None
    after: dict[str, int | None]


class ExportedNight(ExportedName):
    night: int
    group: int


class ExportedVisit(Struct):
    """A game night to which the player has come by its link."""

    night: int
    came: Time
    removed: bool


class ExportedAnswer(Struct):
    night: int
    day: date
    coming: bool | None
    state: Annotated[str, one_of(["", *State.values]), doc("Empty for one who isn't there.")]
    here_until: Time | None


class ExportedPlace(Struct):
    """The player's place in a game that counts in a group's standings."""

    result: int
    group: int
    kind: GameName
    day: date
    real: Annotated[bool, doc("It was played at the real table.")]
    game: Annotated[int | None, doc("The game on the site, if there is one.")]
    place: int
    points: float
    won: bool
    shuffles: bool
    left: bool


class ExportedRealGame(Struct):
    """A game at the real table that the player has entered, or was the last to correct."""

    result: int
    group: int
    kind: GameName
    day: date
    time: Time


class ExportedNotice(Struct):
    game: Annotated[int | None, doc("Null for a group's news.")]
    topic: Annotated[str, one_of(Topic.values)]
    channel: Annotated[str, one_of(Channel.values)]
    created: Time
    outcome: Annotated[str, one_of(["", *Outcome.values])]


class ExportedInvitation(Struct):
    game: GameId
    sender: str
    guest: Annotated[str, doc("The player who was invited.")]
    created: Time
    rematch: bool
    declined: bool


class ExportedTable(Struct):
    game: int


class ExportedBlock(ExportedName):
    created: Time


class ExportedRating(Struct):
    game: GameName
    rating: int
    mu: float
    sigma: float
    games: int


class ExportedMessage(Struct):
    game: int | None
    group: Annotated[int | None, doc("In place of `game`, for a group's own talk.")]
    time: Time
    text: str


class ExportedReport(Struct):
    player: str
    reason: Annotated[str, one_of(Reason.values)]
    comment: str
    created: Time


class ExportedSuspension(Struct):
    reason: str
    created: Time


class ExportedVariant(Struct):
    name: str
    rules: Variant
    clocks: dict[str, dict[str, float]]
    gone: Annotated[str, doc("`deleted` or `removed` for one that is kept for its games, or else empty.")]


class ExportedChange(Struct):
    variant: str
    deed: Annotated[str, one_of(Deed.values)]
    time: Time


class ExportedDeed(Struct):
    time: Time
    kind: Annotated[str | None, doc("Of the thing that was changed.")]
    action: Annotated[int, doc("1 for adding, 2 for changing, 3 for deleting.")]


class ExportedSeat(Struct):
    seen: Time | None
    missed_turns: int
    orders: Private
    ahead: Private
    plan: Private
    rating_before: int | None
    rating_after: int | None


class ExportedMove(Struct):
    seq: int
    time: Time
    sent: Private
    prepared: Annotated[str, one_of(["", *Prepared.values]), doc("Empty for a move by hand.")]


class ExportedGame(Struct):
    game: GameSummary
    seat: ExportedSeat
    moves: Annotated[list[ExportedMove], doc("Your own.")]
    events: Annotated[list[Event], doc("As your seat got them.")]


class Export(Struct):
    """All that the site keeps about you. Within one `format`, keys are only added."""

    kind: Literal["madsite account"]
    format: int
    site: str
    made: Time
    account: ExportedAccount
    addresses: list[ExportedAddress]
    groups: list[ExportedName]
    permissions: list[ExportedName]
    two_factor: list[ExportedFactor]
    tokens: list[ExportedToken]
    apps: list[ExportedApp]
    notice_choices: list[ExportedNoticeChoices]
    push_browsers: list[ExportedBrowser]
    destinations: list[ExportedDestination]
    shared_messengers: list[ExportedDestination]
    handles: list[ExportedHandle]
    notices: list[ExportedNotice]
    invitations_sent: list[ExportedInvitation]
    invitations_received: list[ExportedInvitation]
    tables_hosted: list[ExportedTable]
    tables_invited_to: list[ExportedTable]
    tables_removed_from: list[ExportedTable]
    blocks: list[ExportedBlock]
    ratings: list[ExportedRating]
    chat: list[ExportedMessage]
    muted_players: list[ExportedName]
    muted_tables: list[ExportedTable]
    memberships: list[ExportedMembership]
    groups_removed_from: list[ExportedRemoval]
    group_invitations_sent: list[ExportedGroupInvitation]
    group_invitations_received: list[ExportedGroupInvitation]
    competitions: list[ExportedEntry]
    cup_corrections: list[ExportedCorrection]
    nights_hosted: list[ExportedNight]
    nights_visited: list[ExportedVisit]
    night_answers: list[ExportedAnswer]
    group_results: list[ExportedPlace]
    results_entered: list[ExportedRealGame]
    results_corrected: list[ExportedRealGame]
    reports: list[ExportedReport]
    suspensions: list[ExportedSuspension]
    variants: list[ExportedVariant]
    variant_changes: list[ExportedChange]
    admin_log: list[ExportedDeed]
    competition_scores: list[ExportedScore]
    cup_absences: list[ExportedRound]
    cup_byes: list[ExportedRound]
    games: list[ExportedGame]
