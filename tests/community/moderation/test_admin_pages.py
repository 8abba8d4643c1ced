"""What holds for everything that an admin can do, and ending a game."""

import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Group, Permission

from games.community.chat.models import Message
from games.community.moderation.models import LegalPage, Report, SignUp, SignUpCode, Suspension
from games.formats.records.record import read as read_record
from games.formats.records.verify import verify
from games.models import Game
from tests.community.chat.test_chat import say
from tests.support.local import ok, refusal, start_game

DEEDS = {
    "close_report": ("do/close-report/{report}/", {}),
    "remove_message": ("do/remove-message/{message}/", {}),
    "suspend_account": ("do/suspend/{ben}/", {"reason": "rude"}),
    "lift_suspension": ("do/lift/{suspension}/", {}),
    "end_game": ("do/end-game/{game}/", {}),
    "switch_signup": ("signup/", {"invite_only": "True"}),
    "add_signupcode": ("signupcode/add/", {"uses_left": 1, "expires_0": "2030-01-01", "expires_1": "12:00"}),
    "delete_signupcode": ("signupcode/{code}/delete/", {"post": "yes"}),
    "change_legalpage": ("legalpage/{page}/change/", {"text_en": "Ours"}),
}
LISTS = ["chat/message", "admin/logentry"] + [
    f"moderation/{model}" for model in ("report", "suspension", "signup", "signupcode", "legalpage")
]


@pytest.fixture
def things(people):
    ada, ben, _, dot = people
    game = start_game([ada, ben])
    message = ok(say(ben, game, "rude"))["id"]
    dot.user.is_active = False
    dot.user.save()
    return {
        "ben": ben.user.pk,
        "game": game,
        "message": message,
        "report": ok(ada.post("reports/", {"reason": "abuse", "message": message}))["id"],
        "suspension": Suspension.objects.create(user=dot.user, reason="spam").pk,
        "code": SignUpCode.objects.create().pk,
        "page": LegalPage.objects.get(kind="imprint").pk,
    }


def state():
    models = (Game, Message, Report, Suspension, SignUp, SignUpCode, LegalPage, LogEntry)
    return [list(model.objects.values()) for model in models]


@pytest.mark.parametrize("permission", DEEDS)
def test_a_deed_needs_its_own_permission_asks_first_and_is_logged(permission, things, staff):
    path, form = DEEDS[permission]
    path = f"/admin/moderation/{path.format(**things)}"
    allowed = staff(permission)
    other = staff(*Permission.objects.exclude(codename=permission).values_list("codename", flat=True))
    before = state()
    assert (other.get(path).status_code, other.post(path, form).status_code) == (403, 403)
    assert allowed.get(path).status_code == 200
    assert state() == before

    assert allowed.post(path, form).status_code == 302
    assert state()[:-1] != before[:-1]
    assert [entry.user for entry in LogEntry.objects.all()] == [allowed.user]


def test_rule_editors_and_players_can_do_and_see_none_of_it(things, people, client, admin_client):
    paths = [f"/admin/moderation/{path.format(**things)}" for path, _form in DEEDS.values()]
    lists = [f"/admin/{model}/" for model in LISTS]
    assert {admin_client.get(path).status_code for path in lists} == {200}
    paths += [*lists, "/admin/moderation/do/suspend/"]
    client.force_login(people[0].user)
    assert {client.post(path).status_code for path in paths} == {302}
    people[0].user.groups.add(Group.objects.get(name="rule editors"))
    assert {send(path).status_code for path in paths for send in (client.get, client.post)} == {403}
    assert "report" not in client.get("/admin/").text.lower()
    assert not LogEntry.objects.exists()


@pytest.mark.parametrize("variant", ["mad", "shithead"])
def test_an_ended_game_has_no_winner_no_rating_and_a_sound_record(people, admin_client, client, variant):
    ada, ben = people[:2]
    game = start_game([ada, ben], variant=variant, rated=True, pace="correspondence")
    path = f"/admin/moderation/do/end-game/{game}/"
    assert path in admin_client.get(f"/admin/games/game/{game}/change/").text
    admin_client.post(path, {"why": "for the log"})

    view = ben.view(game)
    assert (view["status"], view["waiting_for"]) == ("finished", [])
    assert [view["result"][key] for key in ("ending", "winner", "loser")] == ["stopped", None, None]
    assert ben.events(game)[-1]["text"] == "An admin has ended the game. Nobody wins."
    assert not ada.user.ratings.exists()
    assert verify(read_record(ben.get(f"games/{game}/record/").content)).fault is None
    client.force_login(ben.user)
    assert "Ended by an admin" in client.get("/games/").text
    assert "for the log" in admin_client.get("/admin/admin/logentry/").text
    assert "already over" in admin_client.post(path).text
    assert LogEntry.objects.count() == 1


def test_a_table_that_has_not_started_is_cleared_away(people, admin_client):
    game = people[0].open()["id"]
    response = admin_client.post(f"/admin/moderation/do/end-game/{game}/?next=//elsewhere.example/")
    assert response["Location"] == "/admin/"
    assert refusal(people[0].get(f"games/{game}/")) == (404, "not_found")
