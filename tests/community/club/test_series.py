"""Rematches, their tally, and who deals."""

import json

import pytest
from django.core.management import call_command

from games.community.club import invitations
from games.community.notices.models import Notice
from games.formats.records.record import read
from games.formats.records.verify import verify
from games.models import Game
from games.services import announce
from games.services.lobby import interventions
from madsite.runtime.database import locks
from tests.community.club.support import duel, invite, invited_to, lose, rematch
from tests.community.notices.support import change
from tests.support.local import ok, play, refusal, start_game, start_mad


def dealer(player, game_id):
    start = player.events(game_id)[0]
    seats = {seat["seat"]: seat["name"] for seat in player.view(game_id)["seats"]}
    return seats[start["dealer"]], start.get("deals_as")


def tally(player, game_id):
    view = player.view(game_id)
    return {seat["name"]: view["series"]["losses"][seat["seat"]] for seat in view["seats"]}


def test_the_others_see_the_offer_and_onlookers_do_not(people):
    ada, ben, cem, _ = people
    first = duel(ada, ben, rated=True)
    assert ada.view(first)["rematch"] is None
    second = rematch(first, ben)
    offer = {"id": second, "status": "open", "joined": False, "seated": ["ben"], "declined": []}
    assert (ada.view(first)["rematch"], cem.view(first)["rematch"]) == (offer, None)
    assert invited_to(ada) == [second]
    assert rematch(first, ada) == second
    assert (ada.view(second)["status"], ada.view(second)["rated"], invited_to(ada)) == ("running", True, [])


def test_the_computer_players_stay_who_they_are(people):
    ada, ben, *_ = people
    first = ada.open(seats=5, bots=2)["id"]
    ok(ada.delete(f"games/{first}/seats/E/"))
    ok(ben.act(first, "join"))
    ok(ada.act(first, "bots", {"level": "strong"}))
    ok(ada.act(first, "start"))
    interventions.stop(first)
    second = rematch(first, ada, ben)
    old, new = (
        [(seat["name"], seat["level"]) for seat in ada.view(game)["seats"]] for game in (first, second)
    )
    assert old == new
    assert dealer(ada, second)[1] is None
    assert set(tally(ada, second).values()) == {0}


def test_the_loser_deals_and_the_tally_follows_people_across_seats(people):
    ada, ben, *_ = people
    games = [duel(ada, ben)]
    assert dealer(ada, games[0])[1] is None
    for opener, other, last_loser, loser in [
        (ben, ada, "ben", ben),
        (ada, ben, "ben", ada),
        (ben, ada, "ada", ben),
    ]:
        games.append(rematch(games[-1], opener, other))
        assert dealer(ada, games[-1]) == (last_loser, "loser")
        lose(games[-1], loser)
    assert ada.events(games[-1])[0]["text"] == "You lost the last game, and deal."
    assert (tally(ada, games[1]), tally(ada, games[-1])) == ({"ada": 0, "ben": 2}, {"ada": 1, "ben": 3})
    assert ada.view(games[-1])["series"]["number"] == 4


def test_a_newcomer_deals_and_one_who_sat_out_is_none(people):
    ada, ben, cem, _ = people
    first = duel(ada, ben)
    second = rematch(first, ada)
    invite(ada, second, cem)
    ok(cem.act(second, "join"))
    ok(ada.act(second, "start"))
    assert dealer(ada, second) == ("cem", "newcomer")
    assert refusal(ben.act(first, "rematch")) == (409, "played_on")
    third = rematch(lose(second, cem), ada)
    invite(ada, third, ben)
    assert rematch(first, ben) == third
    ok(ada.act(third, "start"))
    assert dealer(ada, third)[1] is None
    assert tally(ada, third) == {"ada": 0, "ben": 1}


def test_a_rematch_waits_for_the_end(people):
    assert refusal(people[0].act(start_game(people[:2]), "rematch")) == (409, "still_playing")


def test_who_declines_can_still_come(people):
    ada, ben, *_ = people
    first = duel(ada, ben)
    second = rematch(first, ada)
    assert ben.act(second, "decline").status_code == 204
    assert (ada.view(first)["rematch"]["declined"], ben.view(first)["rematch"]) == (["ben"], None)
    assert rematch(first, ben) == second


def test_no_seat_is_kept_for_a_suspended_account(people):
    ada, ben, cem, _ = people
    first = lose(start_game([ada, ben, cem]), cem, ben)
    change(cem, is_active=False)
    assert ada.view(rematch(first, ada, ben))["status"] == "running"


def test_opening_and_leaving_again_and_again_floods_nobody(people):
    ada, ben, *_ = people
    first, told = duel(ada, ben), 0
    for _ in range(invitations.MOST_TO_ONE_INVITEE + 2):
        table = rematch(first, ada)
        assert invited_to(ben) == [table]
        told += Notice.objects.filter(game=table, user=ben.user).exists()
        ada.act(table, "leave")
        assert ben.view(first)["rematch"] is None
    assert told == invitations.MOST_TO_ONE_INVITEE


@pytest.fixture
def record(people):
    ada, ben, *_ = people
    second = lose(rematch(duel(ada, ben), ada, ben), ada)
    return ok(ada.get(f"games/{second}/record/"))


def test_a_record_says_that_the_series_chose_the_dealer(record, tmp_path, capsys):
    (path := tmp_path / "record.json").write_text(json.dumps(record))
    call_command("verify", path)
    assert f"can't prove: B deals as the loser of game {record['id'] - 1}." in capsys.readouterr().out


@pytest.mark.parametrize(
    "forged",
    [
        {"deals_as": "host"},
        {"deals_as": []},
        {"previous_game": None},
        {"previous_game": 10**6},
        {"dealer": "C"},
    ],
    ids=str,
)
def test_a_senseless_reason_for_the_dealer_fails(record, forged):
    record["moves"][0]["events"][0]["public"] |= forged
    verdict = verify(read(json.dumps(record).encode()))
    assert (verdict.move, "dealer" in verdict.fault) == (1, True)


@pytest.fixture
def ada_is_out(people):
    game = start_mad(people[:3], pace="correspondence", clock={"guard": 0}, hands={"A": "red-5"})
    ok(people[0].move(game, play("red-5")))
    for player in people[1:3]:
        ok(player.move(game, {"type": "pass"}))
    return game


def test_one_who_is_out_opens_the_next_game_at_once(people, ada_is_out):
    ada, ben, cem, _ = people
    assert ok(ada.get("me/games/"))["games"][0]["place"] == 1
    assert refusal(ben.act(ada_is_out, "rematch")) == (409, "still_playing")
    second = rematch(ada_is_out, ada, ada)
    assert (ada.view(ada_is_out)["rematch"]["id"], invited_to(ben)) == (second, [second])
    ok(ben.act(second, "join"))
    assert rematch(ada_is_out, cem) == second
    assert (ada.view(second)["status"], dealer(ada, second)[1]) == ("running", None)
    assert rematch(ada_is_out, ada) == second


def test_one_who_has_resigned_need_not_wait_either(people):
    game = lose(start_mad(people[:3]), people[0])
    second = rematch(game, people[0])
    assert people[0].view(game)["rematch"]["id"] == second


def test_a_loss_counts_once_in_games_that_were_opened_before_it(people, ada_is_out):
    ada, ben, cem, _ = people
    second = rematch(ada_is_out, ada)
    ok(cem.act(second, "join"))
    lose(ada_is_out, cem)
    assert rematch(ada_is_out, ben) == second
    assert tally(ada, second) == {"ada": 0, "ben": 0, "cem": 1}
    assert dealer(ada, second) == ("cem", "loser")


def test_a_poll_of_the_running_game_sees_who_joins_the_next(
    people, ada_is_out, django_capture_on_commit_callbacks
):
    ada, ben, *_ = people
    second, path = rematch(ada_is_out, ada), f"games/{ada_is_out}/"
    known = {"If-None-Match": ada.get(path)["ETag"]}
    with django_capture_on_commit_callbacks(execute=True):
        ok(ben.act(second, "join"))
    assert ok(ada.get(path, **known))["rematch"]["seated"] == ["ada", "ben"]


def test_the_next_game_is_locked_before_the_ratings_as_its_own_end_would_do(people, monkeypatch):
    ada, ben, cem, _ = people
    first = lose(start_mad([ada, ben, cem]), ada)
    Game.objects.update(rated=True)
    second, locked = rematch(first, ada), []
    monkeypatch.setattr(announce, "changed", locked.append)
    monkeypatch.setattr(locks, "until_commit", locked.append)
    lose(first, ben)
    assert locked[:2] == [second, f"ratings of {ada.user.pk}"]
