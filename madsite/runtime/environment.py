"""Reading settings from the environment. A bad value stops the start, with a hint."""

import os
import re
from contextlib import suppress
from ipaddress import IPv4Network, IPv6Network, ip_network
from typing import Any
from urllib.parse import SplitResult, unquote_to_bytes, urlsplit

import dj_database_url
from django.core.exceptions import ImproperlyConfigured
from django.core.mail.message import sanitize_address

LOOPBACK_HOSTS = ("localhost", "127.0.0.1", "::1")
_ESCAPING = "In a password, write @ as %40, / as %2F, ? as %3F and # as %23."


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def flag(name: str) -> bool:
    value = text(name, "0").lower()
    if value not in ("0", "1", "false", "true", "no", "yes"):
        raise ImproperlyConfigured(f"{name} must be 1 or 0, not {value!r}.")
    return value in ("1", "true", "yes")


def count(name: str) -> int:
    value = text(name, "0")
    if not (value.isascii() and value.isdigit()):
        raise ImproperlyConfigured(f"{name} must be a whole number, not {value!r}.")
    return int(value)


def networks(name: str) -> list[IPv4Network | IPv6Network]:
    """Return the addresses and networks of a list with commas or spaces."""
    try:
        return [ip_network(each, strict=False) for each in text(name).replace(",", " ").split()]
    except ValueError as error:
        raise ImproperlyConfigured(
            f"{name} must list IP addresses or networks, like 127.0.0.1,192.168.1.0/24: {error}."
        ) from None


def _url(name: str, schemes: tuple[str, ...], example: str) -> SplitResult:
    with suppress(ValueError):
        url = urlsplit(text(name))
        has_server = url.scheme in schemes and (url.hostname or "").encode("idna") and url.port != 0
        if has_server and not (url.path.strip("/") or url.query or url.fragment or " " in url.netloc):
            return url
    # The message leaves the value out, since it can hold a password.
    raise ImproperlyConfigured(f"{name} must be an address like {example}, with no path.")


def in_url(host: str) -> str:
    """Return a host as it is written in a URL or a Host header."""
    return f"[{host}]" if ":" in host else host


def origin(name: str) -> str:
    """Return the address as browsers give it in an Origin header, or "" if it isn't set."""
    if not text(name):
        return ""
    url = _url(name, ("http", "https"), "https://cards.example.org or http://192.168.1.20:8000")
    usual_port = url.port in (None, 443 if url.scheme == "https" else 80)
    host = in_url((url.hostname or "").encode("idna").decode())
    return f"{url.scheme}://{host}" + ("" if usual_port else f":{url.port}")


def mail_server(name: str) -> dict[str, Any]:
    """Return Django's EMAIL_* settings. Mail to another machine is always encrypted."""
    if not text(name):
        return {"EMAIL_BACKEND": "django.core.mail.backends.dummy.EmailBackend"}
    url = _url(name, ("smtp", "smtps"), "smtp://USER:PASSWORD@mail.example.org:587")
    implicit_tls = url.scheme == "smtps"
    try:
        user, password = (unquote_to_bytes(part or "").decode() for part in (url.username, url.password))
    except UnicodeError:
        raise ImproperlyConfigured(
            f"The login in {name} must be UTF-8: write ä as it is, or as %C3%A4."
        ) from None
    return {
        "EMAIL_BACKEND": "accounts.smtp.Backend",
        "EMAIL_HOST": url.hostname,
        "EMAIL_PORT": url.port or (465 if implicit_tls else 587),
        "EMAIL_HOST_USER": user,
        "EMAIL_HOST_PASSWORD": password,
        "EMAIL_USE_SSL": implicit_tls,
        "EMAIL_USE_TLS": not implicit_tls and url.hostname not in LOOPBACK_HOSTS,
    }


def sender(name: str, default: str) -> str:
    """Return an address for the From header, with or without a name."""
    if not text(name):
        return default
    with suppress(ValueError):
        if "@" in sanitize_address(text(name), "utf-8"):
            return text(name)
    raise ImproperlyConfigured(
        f"{name} must be an address like cards@example.org or Cards <cards@example.org>."
    )


def database(name: str) -> dict[str, Any] | None:
    """Return an entry of Django's DATABASES for PostgreSQL, or None if the variable isn't set."""
    if not text(name):
        return None
    with suppress(ValueError):
        url = urlsplit(text(name))
        if (
            url.scheme in ("postgres", "postgresql")
            and re.fullmatch("/[^/@]+", url.path)
            and not url.fragment
        ):
            return dict(dj_database_url.parse(text(name)))
    raise ImproperlyConfigured(
        f"{name} must be an address like postgresql://USER:PASSWORD@db.example.org:5432/madsite, "
        f"or unset for SQLite. {_ESCAPING}"
    )


def redis_url(name: str) -> str:
    """Return the address of a Redis server, or "" if the variable isn't set."""
    if not text(name):
        return ""
    with suppress(ValueError):
        url = urlsplit(text(name))
        has_server = url.scheme in ("redis", "rediss") and url.hostname and url.port != 0
        if has_server and re.fullmatch("(/[0-9]*)?", url.path) and not (url.fragment or "@" in url.query):
            return text(name)
    raise ImproperlyConfigured(
        f"{name} must be an address like redis://:PASSWORD@redis.example.org:6379/0, or rediss:// for TLS. "
        f"{_ESCAPING}"
    )


def require_servers(what: str) -> None:
    """Refuse to run `what`, which is only a part of the site, without PostgreSQL and Redis."""
    causes = {
        "REDIS_URL": "Without Redis, tasks and the news of a move stay in the memory of one process.",
        "DATABASE_URL": "SQLite is for one process, and has no locks by which several could share the work.",
    }
    for name, cause in causes.items():
        if not text(name):
            raise ImproperlyConfigured(f"{what} needs {name}. {cause} `serve` runs all of the site in one.")
