"""Settings. What an operator can change comes from the environment: see docs/running.md."""

from urllib.parse import urlsplit

import django_stubs_ext

from madsite import environment
from madsite.settings.backends import *  # noqa: F403
from madsite.settings.folders import DATA_DIR as DATA_DIR
from madsite.settings.folders import SOURCE_DIR as SOURCE_DIR
from madsite.settings.logs import *  # noqa: F403
from madsite.settings.security import *  # noqa: F403
from madsite.settings.security import PROXIES as PROXIES
from madsite.settings.security import SITE_URL as SITE_URL

# Lets annotations such as ModelAdmin[Game] work at run time.
django_stubs_ext.monkeypatch()

INSTALLED_APPS = [
    "accounts",
    "games",
    "games.club",
    "games.apidocs",
    "games.notices",
    "games.chat",
    "games.moderation",
    "games.lab",
    "games.privacy",
    "games.replays",
    "games.rulebook",
    "games.tutorial",
    "games.workshop",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "allauth",
    "allauth.account",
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
    "madsite.health.probes",
    "madsite.https.as_visited",
    "django.middleware.security.SecurityMiddleware",
    "madsite.https.plain_on_loopback",
    "games.pages.assets.middleware",
    "madsite.compression.static_files",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "corsheaders.middleware.CorsMiddleware",
    "madsite.compression.Answers",
    "madsite.middleware.content_security_policy",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "accounts.preferences.middleware",
    "madsite.middleware.refuse_large_forms",
    "games.moderation.shut_out.middleware",
]

ROOT_URLCONF = "madsite.urls"
ASGI_APPLICATION = "madsite.asgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [SOURCE_DIR / "madsite" / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.i18n",
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("de", "Deutsch")]
# `make messages` puts the strings of the templates and scripts into the first.
LOCALE_PATHS = [SOURCE_DIR / "games" / "pages" / "locale", SOURCE_DIR / "games" / "telling" / "locale"]
TIME_ZONE = "UTC"

# Files are served from where they lie, with no collectstatic step. See games/pages/assets.py for caching.
STATIC_URL = "/static/"
STORAGES = {"staticfiles": {"BACKEND": "games.pages.assets.Storage"}}
WHITENOISE_USE_FINDERS = True
WHITENOISE_MAX_AGE = 0

globals().update(environment.mail_server("MADSITE_SMTP_URL"))
EMAIL_TIMEOUT = 10
_site_host = urlsplit(SITE_URL).hostname or ""
DEFAULT_FROM_EMAIL = environment.text(
    "MADSITE_MAIL_FROM", f"madsite@{'localhost' if _site_host in environment.LOOPBACK_HOSTS else _site_host}"
)

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "home"
ACCOUNT_ADAPTER = "accounts.adapter.AccountAdapter"
ACCOUNT_SIGNUP_FORM_CLASS = "accounts.forms.SignupExtras"
ACCOUNT_FORMS = {"signup": "games.moderation.signup.SignupForm"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "email*", "password1*"]
ACCOUNT_LOGIN_METHODS = {"username", "email"}
ACCOUNT_CHANGE_EMAIL = True
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_LOGIN_ON_EMAIL_CONFIRMATION = True
ACCOUNT_EMAIL_SUBJECT_PREFIX = "[madsite] "
# Mail that only reaches the console must not lock anybody out.
ACCOUNT_EMAIL_VERIFICATION = "mandatory" if environment.text("MADSITE_SMTP_URL") else "optional"
# Without this, all visitors behind a proxy would share one allowance of logins.
ALLAUTH_TRUSTED_PROXY_COUNT = PROXIES
MFA_TOTP_ISSUER = "madsite"
# A phone's clock can be half a minute off.
MFA_TOTP_TOLERANCE = 1
# Else nobody could turn it on without a mail server, or change their address once it is on.
MFA_ALLOW_UNVERIFIED_EMAIL = True
MFA_ADAPTER = "games.privacy.sealing.Adapter"
MFA_FORMS = {
    "authenticate": "games.privacy.codes.SignIn",
    "reauthenticate": "games.privacy.codes.Confirm",
    "activate_totp": "games.privacy.codes.TurnOn",
}

MAX_MESSAGE_BYTES = 16 * 1024
MAX_FORM_BYTES = 1024 * 1024
REQUESTS_PER_SECOND = 100
VISITS_PER_MINUTE = 300
HANDSHAKES_PER_MINUTE = 600
HEARINGS_PER_MINUTE = 120
MAX_NESTING = 32
MAX_SOCKETS = 200
MAX_TOKENS = 50
MAX_OPEN_TABLES = 100
EXPORTS_PER_HOUR = 5
MAX_UNFINISHED_GAMES = 500

# Any page may use the API with a token. Credentials stay off, so no browser lets it use the site's login.
CORS_URLS_REGEX = r"^/api/"
CORS_ALLOW_ALL_ORIGINS = True
CORS_ALLOW_HEADERS = ["authorization", "content-type", "idempotency-key", "if-none-match"]
CORS_EXPOSE_HEADERS = ["ETag", "Retry-After"]

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "games.api.authentication.BearerAuthentication",
        "games.api.authentication.LoginAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_RENDERER_CLASSES": ["games.api.responses.JsonRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "games.api.responses.AlwaysJson",
    "EXCEPTION_HANDLER": "games.api.responses.handle_exception",
    "DEFAULT_SCHEMA_CLASS": "games.apidocs.operations.DeclaredSchema",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "madsite",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "COMPONENT_SPLIT_PATCH": False,
    # The site's login is for its own pages.
    "AUTHENTICATION_WHITELIST": ["games.api.authentication.BearerAuthentication"],
    "POSTPROCESSING_HOOKS": ["games.apidocs.document.complete"],
}
