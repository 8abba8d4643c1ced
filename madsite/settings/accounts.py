"""The mail server, signing up, signing in, and logging in to apps."""

from urllib.parse import urlsplit

from django.conf import global_settings

from madsite.runtime import environment
from madsite.settings.security import PROXIES, SITE_URL

HAS_MAIL_SERVER = bool(environment.text("MADSITE_SMTP_URL"))
globals().update(environment.mail_server("MADSITE_SMTP_URL"))
EMAIL_TIMEOUT = 10
_site_host = urlsplit(SITE_URL).hostname or ""
DEFAULT_FROM_EMAIL = environment.sender(
    "MADSITE_MAIL_FROM", f"madsite@{'localhost' if _site_host in environment.LOOPBACK_HOSTS else _site_host}"
)

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
SESSION_ENGINE = "accounts.logins"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
PASSWORD_HASHERS = [*global_settings.PASSWORD_HASHERS, "games.community.oauth.hashers.AppSecretHasher"]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "home"
ACCOUNT_ADAPTER = "accounts.adapter.AccountAdapter"
ACCOUNT_SIGNUP_FORM_CLASS = "accounts.forms.SignupExtras"
ACCOUNT_FORMS = {
    "signup": "games.community.moderation.signup.SignupForm",
    "login": "accounts.password_forms.SignIn",
    "change_password": "accounts.password_forms.ChangePassword",
}
ACCOUNT_SIGNUP_FIELDS = ["username*", "email*", "password1*"]
ACCOUNT_LOGIN_METHODS = {"username", "email"}
ACCOUNT_CHANGE_EMAIL = True
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_LOGIN_ON_EMAIL_CONFIRMATION = True
ACCOUNT_EMAIL_SUBJECT_PREFIX = "[madsite] "
# accounts.stages decides who has to confirm an address.
ACCOUNT_EMAIL_VERIFICATION = "optional"
# An unconfirmed claim to an address mustn't keep its owner from signing up with it.
ACCOUNT_PREVENT_ENUMERATION = "strict"
ACCOUNT_REAUTHENTICATION_REQUIRED = True
# No code by mail: the mailbox already gives a new password, and mustn't end two-factor login too.
ACCOUNT_REAUTHENTICATION_METHODS = ["password", "mfa"]
ACCOUNT_REAUTHENTICATION_TIMEOUT = 300
ACCOUNT_RATE_LIMITS = {"wrong_password": "5/5m/user", "confirm_email": "3/10m/key"}
# Without this, all visitors behind a proxy would share one allowance of logins.
ALLAUTH_TRUSTED_PROXY_COUNT = PROXIES
MFA_TOTP_ISSUER = "madsite"
# A phone's clock can be half a minute off.
MFA_TOTP_TOLERANCE = 1
# Else nobody could turn it on without a mail server, or change their address once it is on.
MFA_ALLOW_UNVERIFIED_EMAIL = True
MFA_ADAPTER = "games.community.privacy.encryption.Adapter"
MFA_FORMS = {
    "authenticate": "games.community.privacy.forms.SignIn",
    "reauthenticate": "games.community.privacy.forms.Confirm",
    "activate_totp": "games.community.privacy.forms.TurnOn",
}

IDP_OIDC_ADAPTER = "games.community.oauth.adapter.Adapter"
IDP_OIDC_REFRESH_TOKEN_EXPIRES_IN = 90 * 24 * 3600
# Time enough to sign up first.
IDP_OIDC_DEVICE_CODE_EXPIRES_IN = 600
IDP_OIDC_DEVICE_CODE_INTERVAL = 3
IDP_OIDC_RATE_LIMITS = {"device_user_code": "15/m/user,60/m/ip"}
