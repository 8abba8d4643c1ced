from allauth.idp.oidc import views as provider
from django.urls import include, path

from games.community.oauth import api, code_page, device_page, discovery, endpoints, pages

# django-allauth looks this page up as idp:oidc:device_authorization.
_device_page = [path("device/", device_page.device, name="device_authorization")]

urlpatterns = [
    *api.route.urls,
    path(".well-known/openid-configuration", discovery.configuration, name="oauth-configuration"),
    path(".well-known/oauth-authorization-server", discovery.configuration, name="oauth-metadata"),
    path(".well-known/jwks.json", provider.jwks, name="oauth-keys"),
    path("oauth/authorize/", code_page.authorize, name="oauth-authorize"),
    path("oauth/device-code/", endpoints.device_code, name="oauth-device-code"),
    path("oauth/token/", endpoints.token, name="oauth-token"),
    path("oauth/revoke/", endpoints.revoke, name="oauth-revoke"),
    path("oauth/userinfo/", endpoints.userinfo, name="oauth-userinfo"),
    path("", include(([path("", include((_device_page, "oidc")))], "idp"))),
    path("apps/", pages.apps, name="apps"),
    path("apps/new/", pages.register, name="register-app"),
    path("apps/revoke/<slug:client_id>/", pages.revoke, name="revoke-app"),
    path("apps/own/<slug:client_id>/", pages.own_app, name="own-app"),
    path("apps/own/<slug:client_id>/secret/", pages.renew_secret, name="renew-app-secret"),
    path("apps/own/<slug:client_id>/delete/", pages.delete, name="delete-app"),
]
