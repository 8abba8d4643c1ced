import pytest
from django.contrib.auth import SESSION_KEY
from django.test import Client

from games.community.moderation import suspensions
from games.community.moderation.models import Suspension
from games.community.notices.deciding import relevance
from games.community.notices.models import Notice, Outcome, Preferences
from games.problems import Problem
from tests.support.local import ok, refusal, start_game, start_mad, types

REASON = "<b>Rude</b> to שלום"


def suspend(client, user, reason=REASON):
    return client.post(f"/admin/moderation/do/suspend/{user.pk}/", {"reason": reason}, follow=True)


def test_the_player_is_told_why_by_the_api_on_pages_and_at_login(people, client, admin_client):
    ben = people[1]
    ben.user.set_password("a good password")
    ben.user.save()
    client.force_login(ben.user)
    suspend(admin_client, ben.user)

    for response in (ben.get("me/"), ben.post("games/", {}), client.get("/api/v1/me/")):
        assert refusal(response) == (403, "suspended")
        assert REASON in response.json()["text"]
    fresh = Client()
    signed_in = fresh.post("/accounts/login/", {"login": "ben", "password": "a good password"})
    for page in (client.get("/games/"), signed_in):
        assert page.status_code == 403
        assert "&lt;b&gt;Rude&lt;/b&gt; to שלום" in page.text
    assert SESSION_KEY not in fresh.session
    assert "Rude" not in fresh.post("/accounts/login/", {"login": "ben", "password": "a guess"}).text
    assert client.get("/rules/").status_code == 200

    admin_client.post(f"/admin/moderation/do/lift/{Suspension.objects.get().pk}/")
    assert ok(ben.get("me/"))["name"] == ok(client.get("/api/v1/me/"))["name"] == "ben"


def test_a_login_from_before_a_new_password_learns_nothing(people, client, admin_user):
    ben = people[1].user
    client.force_login(ben)
    ben.set_password("changed")
    ben.save()
    suspensions.suspend(admin_user, ben, REASON)
    assert refusal(client.get("/api/v1/me/")) == (401, "not_authenticated")


def test_nobody_waits_for_a_suspended_player_who_gets_no_notices(people, admin_user, time):
    ada, ben, cem, _ = people
    game = start_mad([ada, ben, cem], pace="correspondence")
    waiting_room = ada.open(seats=3)["id"]
    ok(ben.act(waiting_room, "join"))
    alone = start_game([ada], bots=1)
    assert time.left(ben.view(game))["A"] > 24 * 3600

    suspensions.suspend(admin_user, ada.user, REASON)
    assert types(ben.events(game))[-1] == "stood_in"
    seq = ben.view(game)["seq"]
    time.run(2)
    assert ben.events(game, seq)[0]["seat"] == "A"
    room = ben.view(waiting_room)
    assert ([seat["name"] for seat in room["seats"]], room["host"]) == ([None, "ben", None], "B")
    assert ben.view(alone)["status"] == "finished"
    ada.user.refresh_from_db()
    notices = Notice.objects.filter(user=ada.user)
    assert {relevance.judge(each, Preferences.of(ada.user), time.now) for each in notices} == {
        Outcome.UNWANTED
    }

    suspensions.lift(admin_user, Suspension.objects.get())
    assert not ok(ada.act(game, "return"))["seats"][0]["stand_in"]


@pytest.mark.parametrize(
    ("who", "reason", "answer"),
    [("self", "x", "suspend yourself"), ("boss", "x", "A superuser"), ("ada", " ", "field is required")],
)
def test_not_oneself_not_a_superuser_and_not_without_a_reason(people, staff, admin_user, who, reason, answer):
    moderator = staff("suspend_account")
    user = {"self": moderator.user, "boss": admin_user, "ada": people[0].user}[who]
    assert answer in suspend(moderator, user, reason).text
    user.refresh_from_db()
    assert user.is_active
    assert not Suspension.objects.exists()


def test_a_suspension_that_is_lifted_twice_does_not_lift_a_later_one(people, admin_user):
    ben = people[1].user
    suspensions.suspend(admin_user, ben, "Rude")
    first, stale = Suspension.objects.get(), Suspension.objects.get()
    suspensions.lift(admin_user, first)
    suspensions.suspend(admin_user, ben, "Rude again")
    with pytest.raises(Problem):
        suspensions.lift(admin_user, stale)
    assert people[1].get("me/").json()["code"] == "suspended"


def test_an_account_is_found_by_name_and_its_form_cannot_lift_the_suspension(people, admin_client):
    ben = people[1].user
    found = admin_client.post("/admin/moderation/do/suspend/", {"name": "BEN"})
    assert found["Location"] == f"/admin/moderation/do/suspend/{ben.pk}/"
    suspend(admin_client, ben)
    page = admin_client.get(f"/admin/accounts/user/{ben.pk}/change/").text
    assert "Lift the suspension" in page
    assert 'name="is_active"' not in page
