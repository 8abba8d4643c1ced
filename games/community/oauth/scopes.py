"""What an app can ask for, and how the consent page puts it."""

from collections.abc import Collection

from django.utils.translation import gettext_lazy as _
from oauthlib.oauth2.rfc6749.errors import InvalidScopeError

from accounts.models import Scope
from games.pages.forms import Tile

_WORDS = (
    Tile(
        Scope.PLAY.value,
        _("Play in your name"),
        _(
            "It sees all that you see, also the cards in your hand and your chats, and can do almost all "
            "that you can: move, resign, chat, change your preferences, add messengers and webhooks, and "
            "change or delete your groups and variants."
        ),
    ),
    Tile(
        Scope.READ.value,
        _("See your games, cards and chats"),
        _(
            "It sees your name, the cards in your hand, your orders and plans, your chats, groups and "
            "preferences, and the invite links of your tables. It can have news sent to an address of its "
            "own. It can't move, or change anything of yours."
        ),
    ),
    Tile(
        Scope.NOTICES.value,
        _("Get your notices"),
        _(
            "It learns your name, your games with their players and results, why one waits for you, and "
            "your invitations. It can have this news sent to an address of its own. It sees no card and no "
            "chat, and can't move."
        ),
    ),
    Tile("openid", _("Recognise you"), _("It learns your account's number, which never changes.")),
    Tile("profile", _("See your name"), _("It learns the name under which you play here.")),
)
ALL = [words.name for words in _WORDS]
_NEVER_GIVEN = {"email", "address", "phone", "offline_access"}
"""OpenID Connect's other scopes. Libraries ask for them by default, so they are left out and not refused."""


def asked_for(parameter: str) -> str:
    """Return a request's `scope` as django-allauth should see it. By default an app learns who logs in."""
    names = [name for name in dict.fromkeys(parameter.split()) if name not in _NEVER_GIVEN]
    if not set(names) <= set(ALL):
        raise InvalidScopeError(f"The scopes are: {' '.join(ALL)}.")
    if "profile" in names and "openid" not in names:
        names.append("openid")
    return " ".join(names) or "openid profile"


def for_the_api(names: Collection[str]) -> str:
    """Return the widest `Scope` among them, or an empty string if they only say who the player is."""
    return next((name for name in Scope.values if name in names), "")


def in_words(names: Collection[str]) -> list[Tile]:
    """Describe each, except those that a wider one includes."""
    shown = {for_the_api(names), *(name for name in names if name not in Scope.values)}
    return [words for words in _WORDS if words.name in shown]
