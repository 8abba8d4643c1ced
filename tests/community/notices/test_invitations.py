import pytest
from django.template import Context, Template

from accounts.models import User
from games.community.notices.models import Notice
from tests.community.notices.support import DAY, HOUR, change, later, prefer
from tests.support.local import LocalPlayer, ok, refusal

TOO_MANY = (409, "too_many_invitations")


def table(host):
    return host.open(seats=3, private=True)["id"]


def invite(host, game, name):
    return host.act(game, "invitations", {"name": name})


def listed(player):
    return Template("{% load club %}{% open_invitations %}").render(Context({"user": player.user})).strip()


def test_an_invitee_is_told_once_and_can_join(people, time, mailoutbox):
    ada, ben = people[:2]
    game = table(ada)
    assert refusal(ben.act(game, "join")) == (404, "not_found")
    assert invite(ada, game, " BEN ").status_code == 204
    assert later(time, 120) == {"ben": f"invited:{game}"}
    assert "ada invites you to play.\nPace: live." in mailoutbox[0].body
    assert invite(ada, game, "ben").status_code == 204
    assert later(time, 900) == {}
    assert f'href="/games/{game}/"' in listed(ben)
    ok(ben.act(game, "join"))
    assert listed(ben) == ""


@pytest.mark.parametrize("who", [(1,), (2, 3)], ids=["joined", "full"])
def test_an_invitation_that_is_overtaken_is_not_sent(people, time, who):
    game = people[0].open(seats=3)["id"]
    invite(people[0], game, "ben")
    for index in who:
        ok(people[index].act(game, "join"))
    assert later(time, 120) == {}


def test_invitations_can_be_silenced(people, time):
    prefer(people[1], invitations=False)
    invite(people[0], table(people[0]), "ben")
    assert later(time, 120) == {}
    assert "ada invites you" in listed(people[1])


def test_what_is_wrong_with_an_invitation_is_named(people):
    ada, ben, cem, dot = people
    game = ada.open(seats=3)["id"]
    change(dot, is_active=False)
    assert refusal(invite(ben, table(ada), "cem")) == (404, "not_found")
    assert refusal(invite(ben, game, "cem")) == (403, "not_seated")
    assert (
        refusal(invite(ada, game, "nobody")) == refusal(invite(ada, game, "dot")) == (404, "no_such_player")
    )
    assert refusal(invite(ada, game, "ada")) == (409, "already_seated")
    for name in ("", "x" * 41, ["ben"], "b\0n"):
        assert refusal(invite(ada, game, name)) == (400, "bad_request")
    ok(ben.act(game, "join"))
    ok(ada.delete(f"games/{game}/seats/B/"))
    assert refusal(invite(ada, game, "ben")) == (403, "removed")
    ok(cem.act(game, "join"))
    ok(ada.act(game, "start"))
    assert refusal(invite(ada, game, "ben")) == (409, "already_started")


def test_one_invitee_is_invited_three_times_a_day_even_if_the_tables_are_gone(people, time):
    ada = people[0]
    for _ in range(3):
        game = table(ada)
        assert invite(ada, game, "ben").status_code == 204
        assert ada.act(game, "leave").status_code == 204
    time.skip(DAY - HOUR)
    assert refusal(invite(ada, table(ada), "ben")) == TOO_MANY
    time.skip(HOUR)
    assert invite(ada, table(ada), "ben").status_code == 204


def test_accepted_invitations_count_against_neither_the_three_nor_the_ten(people, time):
    ada, ben = people[:2]
    for _ in range(11):
        game = table(ada)
        assert invite(ada, game, "ben").status_code == 204
        assert Notice.objects.filter(game=game, user=ben.user).exists()
        ok(ben.act(game, "join"))
    declined, left, ignored = table(ada), table(ada), table(ada)
    for game in (declined, left, ignored):
        assert invite(ada, game, "ben").status_code == 204
    ben.act(declined, "decline")
    ok(ben.act(left, "join"))
    ben.act(left, "leave")
    assert refusal(invite(ada, table(ada), "ben")) == TOO_MANY


def test_a_player_sends_thirty_a_day(people):
    game = table(people[0])
    for number in range(30):
        assert (
            invite(people[0], game, User.objects.create(username=f"invitee{number}").username).status_code
            == 204
        )
    assert refusal(invite(people[0], game, "ben")) == TOO_MANY


def test_many_accounts_cannot_flood_one_invitee(people):
    for number in range(12):
        host = LocalPlayer(f"host{number}")
        assert invite(host, table(host), "ben").status_code == 204
    assert Notice.objects.filter(channel="mail").count() == 10
    assert listed(people[1]).count("<li") == 12
