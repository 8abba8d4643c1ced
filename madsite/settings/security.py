"""The site's address, its secret and its cookies."""

from functools import cache
from urllib.parse import urlsplit

from django.utils.functional import lazy

from madsite import data, environment
from madsite.settings.folders import DATA_DIR

DEBUG = environment.flag("MADSITE_DEBUG")
SECRET_KEY = lazy(cache(data.secret_key), str)(DATA_DIR)

# Without MADSITE_URL, `serve` puts the address that it listens on here.
CONFIGURED_URL = environment.origin("MADSITE_URL")
SITE_URL = CONFIGURED_URL or "http://127.0.0.1:8000"
_site_host = urlsplit(SITE_URL).hostname or ""
ALLOWED_HOSTS = [environment.in_url(host) for host in (_site_host, *environment.LOOPBACK_HOSTS)]
CSRF_TRUSTED_ORIGINS = [CONFIGURED_URL] if CONFIGURED_URL else []
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SITE_URL.startswith("https:")
SESSION_COOKIE_AGE = 90 * 24 * 3600
