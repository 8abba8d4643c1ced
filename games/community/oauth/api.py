"""The caller's apps and consents. No app's token reaches them, or it could outlast its own consent."""

from typing import Annotated

from msgspec import Struct
from msgspec.structs import asdict
from rest_framework import serializers

from games.api.inputs import Input
from games.api.router import Call, Router
from games.community.oauth import grants, own_apps
from games.community.oauth.own_apps import OwnApp
from games.engine.shapes import doc

route = Router("apps")


class Consents(Struct):
    consents: list[grants.Consent]


@route("GET", "me/consents/", for_apps=False)
def list_consents(call: Call) -> Consents:
    """List the apps that you have let in."""
    return Consents(grants.consents(call.player))


@route("DELETE", "me/consents/<slug:client_id>/", for_apps=False)
def revoke_consent(call: Call, client_id: str) -> None:
    """Revoke an app.

    All its logins to your account end at once, with their tokens and sockets.
    """
    grants.revoke(call.player, client_id)


class OwnApps(Struct):
    apps: list[OwnApp]


@route("GET", "me/apps/", for_apps=False)
def list_apps(call: Call) -> OwnApps:
    """List the apps that you have registered."""
    return OwnApps([own_apps.describe(app) for app in own_apps.listed(call.player)])


class AppChanges(Input):
    name = serializers.CharField(max_length=own_apps.LONGEST_NAME, required=False)
    redirect_uris = serializers.ListField(
        child=serializers.CharField(),
        required=False,
        help_text="Each is `https`, `http` on loopback, or a native app's scheme with a dot in it.",
    )
    device_code = serializers.BooleanField(required=False, help_text="Only for an app with no secret.")


class AppInput(AppChanges):
    name = serializers.CharField(max_length=own_apps.LONGEST_NAME)
    confidential = serializers.BooleanField(required=False, help_text="It gets a secret. This never changes.")


class RegisteredApp(OwnApp):
    client_secret: Annotated[str | None, doc("It is shown once. Null for a public app.")]


_EXAMPLE = {"name": "Kitchen screen", "redirect_uris": ["http://127.0.0.1/callback"]}


@route("POST", "me/apps/", body=AppInput, example=_EXAMPLE, status=201, for_apps=False)
def register_app(call: Call) -> RegisteredApp:
    """Register an app.

    It needs `redirect_uris` or `device_code`. Problems: `too_many_apps`, `account_needed`, `password_needed`.
    """
    asked = AppInput.read(call.body())
    call.require_proof()
    app, secret = own_apps.register(call.player, **asked)
    return RegisteredApp(**asdict(own_apps.describe(app)), client_secret=secret)


@route("GET", "me/apps/<slug:client_id>/", for_apps=False)
def get_app(call: Call, client_id: str) -> OwnApp:
    """See an app of yours."""
    return own_apps.describe(own_apps.find(call.player, client_id))


@route("PATCH", "me/apps/<slug:client_id>/", body=AppChanges, for_apps=False)
def change_app(call: Call, client_id: str) -> OwnApp:
    """Change an app of yours.

    A key left out stays as it is, and so do the app's logins. Problems: `password_needed`.
    """
    asked = AppChanges.read(call.body())
    call.require_proof()
    return own_apps.describe(own_apps.change(call.player, client_id, **asked))


@route("DELETE", "me/apps/<slug:client_id>/", for_apps=False)
def delete_app(call: Call, client_id: str) -> None:
    """Delete an app of yours.

    Every player's logins in it end at once. Problems: `password_needed`.
    """
    call.require_proof()
    own_apps.delete(call.player, client_id)
