"""The addresses to which a login may lead back (RFC 8252 and RFC 9700). The site never calls them."""

import re
from urllib.parse import urlsplit

from django.utils.translation import gettext as _
from oauthlib.uri_validate import is_absolute_uri

from madsite.runtime.environment import LOOPBACK_HOSTS

LONGEST = 300
_LOOPBACK_PORT = re.compile(r"^(http://(?:127\.0\.0\.1|\[::1\]|localhost)):[0-9]{1,5}(?=[/?]|$)")


def flaw(address: str) -> str:
    """Return why an address can't be registered, or an empty string."""
    if len(address) > LONGEST:
        return _("It is longer than %d characters.") % LONGEST
    if "#" in address or "*" in address:
        return _("It can't hold # or *. Give each address in full.")
    if re.match(r"[^/]*//[^/?]*@", address):
        return _("It can't hold a name or password.")
    if not _is_well_formed(address):
        return _("That is no whole address. Write it in ASCII, like https://example.org/callback.")
    parts = urlsplit(address)
    if parts.scheme == "http" and parts.hostname not in LOOPBACK_HOSTS:
        return _("Use https. Plain http works only for 127.0.0.1, [::1] and localhost.")
    if parts.scheme not in ("http", "https") and "." not in parts.scheme:
        return _("An app's own scheme needs a dot, like org.example.app:/callback.")
    return ""


def _is_well_formed(address: str) -> bool:
    try:
        parts = urlsplit(address)
        is_whole = parts.port != 0 and (parts.hostname or parts.scheme not in ("http", "https"))
    except ValueError:
        return False
    return bool(is_whole and address.isprintable() and is_absolute_uri(address))


def is_among(address: str, registered: list[str]) -> bool:
    """Whether it is registered letter for letter. django-allauth alone would let a query be added.

    A native app takes whichever port is free, so on loopback that is left to django-allauth.
    """
    return _LOOPBACK_PORT.sub(r"\1", address) in [_LOOPBACK_PORT.sub(r"\1", each) for each in registered]


def destination(address: str) -> str:
    """Return the host that a player would arrive at, or an empty string for a program on their device."""
    parts = urlsplit(address)
    return parts.netloc if parts.scheme == "https" and parts.hostname not in LOOPBACK_HOSTS else ""
