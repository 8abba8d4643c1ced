"""Which addresses the site may call, and how it keeps them."""

import re
from collections.abc import Sequence
from ipaddress import IPv4Network, IPv6Network, ip_address
from urllib.parse import SplitResult, urlsplit

import msgspec
from apprise.utils.http import is_public_ip_address
from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import validate_domain_name
from django.utils.translation import gettext as _

from games.community.notices.models import Destination
from games.problems import Problem, bad_request
from madsite.runtime import sealing

LONGEST = 2000
_LOCAL_NAME = re.compile(r"[^.]+|.*\.(localhost|local|internal|home\.arpa)")

Networks = Sequence[IPv4Network | IPv6Network]


class Address(msgspec.Struct, frozen=True):
    """All that a call needs. Any part of it can be a secret."""

    url: str = ""
    token: str = ""
    """For a webhook, the secret that signs its calls."""
    chat: str = ""

    def seal(self) -> str:
        return sealing.encrypt(msgspec.json.encode(self).decode())

    @staticmethod
    def of(destination: Destination) -> "Address | None":
        """Return None if the site's secret key has changed since it was stored."""
        plain = sealing.decrypt(destination.sealed)
        return msgspec.json.decode(plain, type=Address) if plain else None


def may_connect(ip: str, *, https: bool, allowed: Networks) -> bool:
    """Whether the site may connect there. Outside the `allowed` networks it must be public HTTPS."""
    address = ip_address(ip)
    return any(address in network for network in allowed) or (https and bool(is_public_ip_address(ip)))  # type: ignore[no-untyped-call]


def checked_url(typed: str) -> SplitResult:
    """Return an address as it was pasted, or raise a `Problem` for the field `url`.

    This only spares the player a failure. Where a name leads is checked at each call.
    """
    text = typed.strip()
    if not text:
        raise _refusal(_("Enter the address."))
    try:
        url = urlsplit(text if "://" in text else f"https://{text}")._replace(fragment="")
        is_sound = url.port != 0 and text.isprintable() and not re.search(r"[ \\]", text)
    except ValueError:
        raise _malformed() from None
    host, https, allowed = (
        (url.hostname or "").removesuffix("."),
        url.scheme == "https",
        settings.PRIVATE_NETWORKS,
    )
    if not (is_sound and host):
        raise _malformed()
    if not (https or (allowed and url.scheme == "http")):
        raise _no_https()
    if url.username is not None:
        raise _refusal(_("Leave the name and password out of the address."))
    if not _may_lead_somewhere(host, https=https, allowed=allowed):
        raise _refusal(_("This site calls only public addresses.")) if https else _no_https()
    return url


def _may_lead_somewhere(host: str, *, https: bool, allowed: Networks) -> bool:
    try:
        return may_connect(host, https=https, allowed=allowed)
    except ValueError:
        if _LOCAL_NAME.fullmatch(host) and not allowed:
            return False
    try:
        # Django wants a last label of letters, which a name in the operator's network may lack.
        validate_domain_name(f"{host.replace('_', '-')}.test")
    except ValidationError:
        raise _malformed() from None
    return True


def _malformed() -> Problem:
    return _refusal(_("That isn't a web address. Copy it again, whole and with nothing round it."))


def _no_https() -> Problem:
    return _refusal(_("The address must begin with https://."))


def _refusal(text: str) -> Problem:
    return bad_request("url", text)
