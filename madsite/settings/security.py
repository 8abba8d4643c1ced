"""The site's address, its secret, its cookies and HTTPS."""

from functools import cache
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured
from django.utils.functional import lazy

from madsite.runtime import environment, keys
from madsite.settings.folders import DATA_DIR

DEBUG = environment.flag("MADSITE_DEBUG")
SECRET_KEY = lazy(cache(keys.SECRET.read), str)(DATA_DIR)

# Without MADSITE_URL, `serve` puts the address that it listens on here.
CONFIGURED_URL = environment.origin("MADSITE_URL")
SITE_URL = CONFIGURED_URL or "http://127.0.0.1:8000"
_site_host = urlsplit(SITE_URL).hostname or ""
ALLOWED_HOSTS = [environment.in_url(host) for host in (_site_host, *environment.LOOPBACK_HOSTS)]
CSRF_TRUSTED_ORIGINS = [CONFIGURED_URL] if CONFIGURED_URL else []
CSRF_FAILURE_VIEW = "games.pages.dead_ends.csrf_failure"
SESSION_COOKIE_AGE = 90 * 24 * 3600

PROXIES = environment.count("MADSITE_PROXIES")
_https = SITE_URL.startswith("https:")
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = _https
SECURE_SSL_HOST = urlsplit(SITE_URL).netloc
# madsite.runtime.web.middleware writes it for each request. No header can, since those begin with HTTP_.
SECURE_PROXY_SSL_HEADER = ("VISITED_BY", "https")

_hsts = environment.text("MADSITE_HSTS", "host")
if _hsts not in ("off", "host", "preload"):
    raise ImproperlyConfigured(f"MADSITE_HSTS must be off, host or preload, not {_hsts!r}.")
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if _https and _hsts != "off" else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = _hsts == "preload"
# These two ask for a promise about every other host under the site's name, which only its admin can make.
SILENCED_SYSTEM_CHECKS = [] if SECURE_HSTS_PRELOAD else ["security.W005", "security.W021"]

# For messengers and webhooks, whose addresses come from players.
PRIVATE_NETWORKS = environment.networks("MADSITE_PRIVATE_NETWORKS")
CALL_SECONDS: float = environment.count("MADSITE_CALL_SECONDS") or 10
