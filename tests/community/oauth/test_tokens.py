"""What an app's tokens reach, how long they last, and what ends them."""

import pytest
from allauth.idp.oidc.models import Token
from django.core.cache import cache
from django.test import Client

from accounts.models import ApiToken, User
from games.api.sockets import handshake
from games.community.moderation import suspensions
from games.community.moderation.models import Suspension
from games.community.notices.models import Preferences, Subscription
from games.community.oauth import endpoints, grants, own_apps, signing, tasks
from games.community.oauth.models import SigningKey
from games.community.privacy import deletion
from games.problems import Problem
from tests.community.oauth.support import LocalApp, api, error, signed_in

OK, DEAD, INVALID = (200, None), (401, "bad_token"), (400, "invalid_grant")
DAY = 24 * 3600


def logins():
    return ApiToken.objects.exclude(app=None)


def userinfo(tokens):
    return Client().get("/oauth/userinfo/", headers={"Authorization": f"Bearer {tokens['access_token']}"})


@pytest.mark.parametrize(
    ("scope", "reading", "writing"),
    [
        ("openid profile", (403, "insufficient_scope"), (403, "insufficient_scope")),
        ("notices", (403, "insufficient_scope"), (403, "insufficient_scope")),
        ("notices read", OK, (403, "read_only")),
        ("read play", OK, (201, None)),
    ],
)
def test_a_token_has_the_widest_scope_that_was_allowed(app, ada, scope, reading, writing):
    tokens = app.log_in(ada, scope)
    assert (api(tokens, "games/"), api(tokens, "games/", "POST")) == (reading, writing)


def test_a_login_that_only_says_who_the_player_is_reaches_no_route(app, ada):
    tokens = app.log_in(ada, "")
    assert userinfo(tokens).json() == {"sub": str(ada.pk), "name": "ada", "preferred_username": "ada"}
    assert api(tokens, "me/") == (403, "insufficient_scope")


def test_no_app_reaches_the_download_or_the_apps(app, ada):
    tokens = app.log_in(ada)
    own = f"me/apps/{LocalApp(ada).id}/"
    routes = [("me/export/", "GET"), ("me/consents/", "GET"), (f"me/consents/{app.id}/", "DELETE")]
    routes += [("me/apps/", "GET"), ("me/apps/", "POST"), (own, "GET"), (own, "PATCH"), (own, "DELETE")]
    assert {api(tokens, *route) for route in routes} == {(403, "not_for_apps")}
    assert api({"access_token": tokens["refresh_token"]}) == DEAD


def test_a_refused_mail_does_not_tell_an_app_the_address(app, people, settings, time):
    settings.HAS_MAIL_SERVER, cem = True, people[2]
    User.objects.filter(pk=cem.user.pk).update(email="cem@example.org")
    refusal = {"time": time.now.isoformat(), "answer": "550", "stops": True, "given": "cem@example.org"}
    tokens = app.log_in(cem.user)
    Preferences.objects.update_or_create(user=cem.user, defaults={"mail_refusal": refusal})
    of_the_app = cem.get("me/notices/", Authorization=f"Bearer {tokens['access_token']}")
    answers = [cem.get("me/notices/"), cem.with_scope("read").get("me/notices/"), of_the_app]
    assert ["cem@" in answer.json()["troubles"][0]["text"] for answer in answers] == [True, False, False]


def test_a_socket_needs_a_valid_access_token_only_at_its_start(app, ada, time, rf):
    headers = {"Sec-WebSocket-Protocol": f"madsite.v1, bearer.{app.log_in(ada, 'read')['access_token']}"}
    early, late = (rf.get("/ws/v1/me/", headers=headers) for _ in "12")
    before = handshake.credentials(early)
    time.skip(3600)
    assert handshake.credentials(early) == before == (ada, "read", logins().get().expires)
    with pytest.raises(Problem, match="expired"):
        handshake.credentials(late)
    time.skip(90 * DAY)
    with pytest.raises(Problem, match="expired"):
        handshake.credentials(early)


def test_a_refresh_keeps_the_row_its_scope_and_what_hangs_on_it(app, ada, time):
    first = app.log_in(ada, "read")
    Subscription.objects.create(user=ada, endpoint="https://push.invalid/1", token=logins().get())
    time.skip(3600)
    assert api(first) == (401, "token_expired")
    time.skip(89 * DAY)
    tasks.clean_up()
    second = app.refresh(first, scope="play").json()
    time.skip(60)
    third = app.refresh(second).json()
    assert (third["scope"], api(third), api(second)) == ("read", OK, DEAD)
    assert Subscription.objects.get().token == logins().get()
    assert Token.objects.count() == 2
    time.skip(90 * DAY)
    assert error(app.refresh(third)) == INVALID
    tasks.clean_up()
    assert (logins().count(), Token.objects.count(), Subscription.objects.count()) == (0, 0, 0)


def test_a_refresh_whose_answer_was_lost_can_be_repeated(app, ada):
    first = app.log_in(ada)
    lost = app.refresh(first).json()
    assert (error(LocalApp(ada).refresh(first)), app.refresh(first).json()) == (INVALID, lost)
    for _ in range(2):
        cache.clear()
        second = app.refresh(first).json()
        assert (api(second), api(lost)) == (OK, DEAD)
    assert api(app.refresh(second).json()) == OK


@pytest.mark.parametrize("thief_is_first", [True, False])
def test_a_refresh_token_that_two_go_on_with_ends_its_login(app, ada, thief_is_first):
    first = app.log_in(ada)
    second = app.refresh(first).json()
    cache.clear()
    stale, newest = (second, app.refresh(first)) if thief_is_first else (first, app.refresh(second))
    assert (error(app.refresh(stale)), api(newest.json())) == (INVALID, DEAD)


def test_an_app_keeps_one_webhook_for_an_address_across_its_logins_and_has_only_a_few(app, ada):
    def add(tokens, path=""):
        headers = {"Authorization": f"Bearer {tokens['access_token']}"}
        body = {"url": f"https://bridge.invalid/{path}"}
        return Client().post("/api/v1/me/webhooks/", body, "application/json", headers=headers).json()

    first, second = (app.log_in(ada, "notices") for _ in range(2))
    before, after = add(first), add(second)
    assert (before["id"] == after["id"], before["secret"] == after["secret"]) == (True, False)
    assert [add(second, path).get("code") for path in "abc"] == [None, None, "too_many_destinations"]
    logins().earliest("pk").delete()
    assert ada.destinations.count() == 3
    logins().delete()
    assert not ada.destinations.exists()


def test_a_post_that_lost_its_slash_is_told_so(db):
    answer = Client().post("/oauth/token", {"grant_type": "refresh_token"}, follow=True)
    assert (error(answer), "slash" in answer.json()["error_description"]) == ((400, "invalid_request"), True)


def test_a_code_needs_its_verifier_and_works_once_within_a_minute(app, ada, time):
    code, late = app.code(ada), app.code(ada)
    assert error(app.redeem(code, code_verifier="w" * 43)) == INVALID
    assert error(app.redeem(code, code_verifier="")) == (400, "invalid_request")
    assert error(LocalApp(ada).redeem(code)) == INVALID
    tokens = app.redeem(code).json()
    assert api(tokens) == OK
    assert (error(app.redeem(code)), api(tokens)) == (INVALID, DEAD)
    time.skip(61)
    assert error(app.redeem(late)) == INVALID


def new_password(user):
    user.set_password("another-table-43")
    user.save()


def suspend_and_lift(user):
    boss = User.objects.create_superuser("boss")
    suspensions.suspend(boss, user, "Rude")
    suspensions.lift(boss, Suspension.objects.get())


ENDS = {
    "revoking": lambda app, user: grants.revoke(user, app.id),
    "a new password": lambda app, user: new_password(user),
    "a suspension": lambda app, user: suspend_and_lift(user),
    "the account's deletion": lambda app, user: deletion.delete(user),
    "the app's deletion": lambda app, user: own_apps.delete(app.row.owner, app.id),
    "its owner's suspension": lambda app, user: suspend_and_lift(app.row.owner),
    "its owner's deletion": lambda app, user: deletion.delete(app.row.owner),
}


@pytest.mark.parametrize("end", ENDS)
def test_what_ends_a_login_ends_its_pending_codes_too(app, ada, people, end):
    tokens, code, device = app.log_in(ada, "openid play"), app.code(ada), app.device(ada)
    other = LocalApp(people[2].user).log_in(people[2].user)
    ENDS[end](app, ada)
    assert (api(tokens), userinfo(tokens).status_code, api(other)) == (DEAD, 401, OK)
    for answer in (app.refresh(tokens), app.redeem(code), app.poll(device)):
        assert error(answer)[1] in ("invalid_grant", "invalid_client", "access_denied")
    assert not Token.objects.filter(client=app.id).exists()


@pytest.mark.parametrize("kind", ["access_token", "refresh_token"])
def test_an_app_revokes_one_login_by_either_token(app, ada, time, kind):
    tokens, other = app.log_in(ada), app.log_in(ada)
    assert LocalApp(ada).post("revoke", token=tokens[kind]).status_code == 200
    assert api(tokens) == OK
    time.skip(3601)
    assert app.post("revoke", token=tokens[kind]).status_code == 200
    assert (error(app.refresh(tokens)), app.refresh(other).status_code) == (INVALID, 200)


def test_an_app_cannot_revoke_a_pasted_token(app, ada):
    pasted = {"access_token": ApiToken.issue(ada)}
    assert (app.post("revoke", token=pasted["access_token"]).status_code, api(pasted)) == (200, OK)


def test_one_login_too_many_ends_the_one_that_was_unused_longest(app, ada, time, monkeypatch):
    monkeypatch.setattr(grants, "MOST_LOGINS", 2)
    used, unused = app.log_in(ada), app.log_in(ada)
    time.skip(61)
    api(used)
    assert (api(app.log_in(ada)), api(used), api(unused)) == (OK, OK, DEAD)


@pytest.mark.usefixtures("app")
def test_a_confidential_app_needs_its_present_secret(ada):
    server = LocalApp(ada, confidential=True)
    tokens = server.log_in(ada)
    secret = own_apps.renew_secret(server.row)
    for wrong in ({}, {"client_secret": ""}):
        assert error(server.refresh(tokens, **wrong)) == (401, "invalid_client")
        assert error(server.post("revoke", token=tokens["refresh_token"], **wrong)) == (401, "invalid_client")
    assert server.refresh(tokens, client_secret=secret).status_code == 200
    assert error(server.post("device-code"))[1] == "unauthorized_client"


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"grant_type": "password", "username": "ada", "password": "x"}, "unsupported_grant_type"),
        ({"grant_type": "client_credentials"}, "unsupported_grant_type"),
        ({}, "unsupported_grant_type"),
        ({"grant_type": "authorization_code"}, "invalid_request"),
        ({"grant_type": "authorization_code", "code": ["1", "2"]}, "invalid_request"),
        ({"grant_type": "refresh_token", "refresh_token": "\0"}, "invalid_request"),
        ({"grant_type": "refresh_token", "refresh_token": "ä.ö", "resource": "x"}, "invalid_grant"),
        ({"grant_type": "refresh_token", "refresh_token": "x", "client_id": "nobody"}, "invalid_client"),
    ],
)
def test_a_bad_request_gets_oauths_own_error(app, fields, why):
    assert error(app.post("token", **fields))[1] == why


def test_parameters_in_the_query_or_as_json_are_refused_in_words(app):
    for response in (
        Client().post("/oauth/token/?a=%zz"),
        Client().post("/oauth/token/", {}, "application/json"),
    ):
        assert "as a form" in response.json()["error_description"]


def test_device_codes_have_a_rate(app, monkeypatch):
    monkeypatch.setattr(endpoints, "DEVICE_CODES_PER_MINUTE", 1)
    monkeypatch.setattr("games.services.limits.time.time", lambda: 1_800_000_000.0)
    app.device()
    refused = app.post("device-code")
    assert (*error(refused), refused["Retry-After"]) == (429, "slow_down", "60")


def test_every_address_follows_the_sites_own_and_all_but_the_consent_are_open_to_pages(app, ada, settings):
    settings.SITE_URL = "https://cards.example.org"
    assert app.device()["verification_uri"] == "https://cards.example.org/device/"
    discovery = f"{settings.SITE_URL}/.well-known/openid-configuration"
    found = Client().get(discovery).json()
    addresses = [value for key, value in found.items() if key.endswith(("_endpoint", "_uri"))]
    assert {address.split("/")[2] for address in [found["issuer"], *addresses]} == {"cards.example.org"}
    asking = {"Origin": "https://app.example.org", "Access-Control-Request-Method": "POST"}
    answers = {each: signed_in(ada).options(each, headers=asking) for each in [discovery, *addresses]}
    closed = [each for each, answer in answers.items() if "Access-Control-Allow-Origin" not in answer]
    assert closed == [found["authorization_endpoint"]]


def test_the_signing_key_is_stored_encrypted_and_replaced_with_the_secret_key(db, settings):
    first = signing.private_key()
    assert signing.private_key() == first
    assert SigningKey.objects.get().pem.startswith("-----BEGIN ENCRYPTED PRIVATE KEY")
    settings.SECRET_KEY = "another"
    assert first != signing.private_key() == signing.private_key()
