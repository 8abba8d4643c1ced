"""Settings. What an operator can change comes from the environment: see docs/operators/settings.md."""

import django_stubs_ext

from madsite.settings.accounts import *  # noqa: F403
from madsite.settings.backends import *  # noqa: F403
from madsite.settings.folders import DATA_DIR as DATA_DIR
from madsite.settings.folders import MANUAL_DIR as MANUAL_DIR
from madsite.settings.folders import SOURCE_DIR as SOURCE_DIR
from madsite.settings.folders import STATIC_DIR as STATIC_DIR
from madsite.settings.folders import TEMPLATE_DIR
from madsite.settings.logs import *  # noqa: F403
from madsite.settings.security import *  # noqa: F403
from madsite.settings.security import PROXIES as PROXIES
from madsite.settings.security import SITE_URL as SITE_URL

# Lets annotations such as ModelAdmin[Game] work at run time.
django_stubs_ext.monkeypatch()

INSTALLED_APPS = [
    "accounts",
    "games",
    "games.community.club",
    "games.community.notices",
    "games.community.chat",
    "games.community.groups",
    "games.community.results",
    "games.community.competitions",
    "games.community.competitions.cups",
    "games.community.competitions.seasons",
    "games.community.nights",
    "games.community.destinations",
    "games.community.moderation",
    "games.community.oauth",
    "games.community.privacy",
    "games.workshop",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "allauth",
    "allauth.account",
    "allauth.idp.oidc",
    "allauth.mfa",
    "games.workshop.apps.AdminConfig",
    "corsheaders",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
]

MIDDLEWARE = [
    "madsite.operations.health.probes",
    "madsite.runtime.web.middleware.as_visited",
    "madsite.runtime.web.static.trim_headers",
    "django.middleware.security.SecurityMiddleware",
    "madsite.runtime.web.middleware.plain_on_loopback",
    "madsite.runtime.web.static.Middleware",
    "corsheaders.middleware.CorsMiddleware",
    "madsite.runtime.web.middleware.Compression",
    "madsite.runtime.web.middleware.content_security_policy",
    "games.pages.faults.middleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "accounts.logins.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "games.community.privacy.deletion_races.Middleware",
    "allauth.account.middleware.AccountMiddleware",
    "accounts.preferences.middleware",
    "accounts.guest_logins.Middleware",
    "madsite.runtime.web.middleware.refuse_large_forms",
    "games.community.moderation.suspended_players.middleware",
    "games.pages.dead_ends.middleware",
]

ROOT_URLCONF = "madsite.urls"
ASGI_APPLICATION = "madsite.asgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [TEMPLATE_DIR],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "games.templatetags.builtins",
            ],
            "context_processors": [
                "django.template.context_processors.i18n",
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("de", "Deutsch")]
LOCALE_PATHS = [SOURCE_DIR / "madsite" / "locale"]
TIME_ZONE = "UTC"

# madsite.runtime.web.static collects the files at the start, into STATIC_DIR.
STATIC_URL = "/static/"
STORAGES = {"staticfiles": {"BACKEND": "madsite.runtime.web.static.Storage"}}
WHITENOISE_USE_FINDERS = True
WHITENOISE_MAX_AGE = 0

MAX_MESSAGE_BYTES = 16 * 1024
MAX_FORM_BYTES = 1024 * 1024
REQUESTS_PER_SECOND = 100
# For each account or address and each budget, in one web process: see madsite.runtime.shares.
CPU_SHARE = 0.2
CPU_BURST_SECONDS = 3
# A club logs in from one address, and each password takes a third of a second.
CPU_BURST_SECONDS_OF_AN_ADDRESS = 15
MAX_RUNNING = 3
MAX_IN_FLIGHT = 256
VISITS_PER_MINUTE = 300
HANDSHAKES_PER_MINUTE = 600
REFEREE_REQUESTS_PER_MINUTE = 120
MAX_NESTING = 32
MAX_SOCKETS = 200
MAX_TOKENS = 50
MAX_OPEN_GAMES = 100
EXPORTS_PER_HOUR = 5
# From one address. Nine friends on one Wi-Fi can each take a new name every ten minutes.
GUESTS_PER_HOUR = 60
MAX_UNFINISHED_GAMES = 500

# Any page may use the API with a token. Credentials stay off, so no browser lets it use the site's login.
CORS_URLS_REGEX = r"^/(api/|\.well-known/|oauth/(?!authorize/))"
CORS_ALLOW_ALL_ORIGINS = True
CORS_ALLOW_HEADERS = ["authorization", "content-type", "idempotency-key", "if-none-match"]
CORS_EXPOSE_HEADERS = ["ETag", "Retry-After", "WWW-Authenticate"]

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "games.api.authentication.BearerAuthentication",
        "games.api.authentication.LoginAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_RENDERER_CLASSES": ["games.api.responses.JsonRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "games.api.responses.AlwaysJson",
    "EXCEPTION_HANDLER": "games.community.privacy.deletion_races.handle_exception",
    "DEFAULT_SCHEMA_CLASS": "games.api.schema.operations.DeclaredSchema",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "madsite",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "COMPONENT_SPLIT_PATCH": False,
    "ENUM_GENERATE_CHOICE_DESCRIPTION": False,
    # The site's login is for its own pages.
    "AUTHENTICATION_WHITELIST": ["games.api.authentication.BearerAuthentication"],
    "POSTPROCESSING_HOOKS": ["games.api.schema.names.refuse_clashes", "games.api.schema.document.complete"],
}
