"""Ratings are fair: no points without play, no trap in the clocks, and places that agree with the points."""

from importlib import import_module
from itertools import combinations
from random import Random

import pytest
from django.apps import apps
from django.core import mail
from django.db import transaction

from games.community.club.models import Rating
from games.community.privacy import deletion
from games.formats.records.record import read
from games.formats.records.verify import verify
from games.models import Game, Seat, Variant
from games.services import access, places
from games.services.lobby import interventions
from games.services.play import moves, seat_changes
from games.services.play.play import Play
from tests.community.club.support import invite, rematch
from tests.community.club.test_ratings import gains, go_out_by_stand_in, hand_over
from tests.community.notices.support import DAY, HOUR, change, later, signed_in
from tests.support.groups import found
from tests.support.local import begin, ok, play, refusal, start_game
from tests.support.usual_positions import MAD, for_seats

upgrade = import_module("games.migrations.0017_fair_ratings")
BY_MAIL = {"pace": "correspondence", "rated": True}
DRAW, PASS = {"type": "draw"}, {"type": "pass"}


@pytest.fixture(autouse=True)
def _mail_server(settings):
    settings.HAS_MAIL_SERVER = True


def swap(game, *players):
    """Each makes the first move of Shithead."""
    for player in players:
        ok(player.move(game, {"type": "choose", "cards": player.view(game)["hand"][:3]}))


def resign(game, *players):
    return [ok(player.act(game, "resign")) for player in players][-1]


def why_void(view):
    return view["void"] and view["void"]["code"]


def page(player, path):
    return signed_in(player).get(path).text


def rate(player, mu, sigma=4, game="shithead"):
    fields = {"mu": mu, "sigma": sigma, "points": round(500 + 40 * mu)}
    Rating.objects.update_or_create(user=player.user, game=game, defaults=fields)


def test_a_host_who_has_gone_loses_nothing(people, time):
    ada, ben, *_ = people
    game = ada.open(seats=2, rated=True)["id"]
    time.skip(20 * HOUR)
    ok(ben.act(game, "join"))
    swap(game, ben)
    time.run(300)
    moves.as_player(ada.user, game, seat_changes.hand_over)
    while (view := ben.view(game))["status"] == "running":
        time.run(60)
    assert (why_void(view), gains(ben, game), Rating.objects.count()) == ("unplayed", [None, None], 0)
    assert places.counted(access.load(game)) == []


@pytest.mark.parametrize("movers", [(), (0,), (1,)])
def test_resigning_before_all_have_moved_earns_nothing_and_is_no_loss(people, time, movers):
    ada, ben, *_ = people
    change(ada, email="ada@example.org")
    game = start_game([ada, ben], **BY_MAIL)
    swap(game, *(people[each] for each in movers))
    time.skip(60)
    view = resign(game, ben)
    assert (why_void(view), Rating.objects.count()) == ("unplayed", 0)
    assert ada.events(game)[-1]["text"] == view["void"]["text"]
    assert all("Doesn't count" in page(ada, path) for path in ("/games/", "/@ada/"))
    assert "You won" not in page(ada, "/games/")
    later(time, HOUR)
    assert "doesn't count" in mail.outbox[-1].body
    assert "You win" not in mail.outbox[-1].body
    second = rematch(game, ada, ben)
    assert ada.view(second)["series"]["losses"] == {"A": 0, "B": 0}
    swap(second, ada, ben)
    assert resign(second, ben)["series"]["losses"] == {"A": 0, "B": 1}
    assert gains(ada, second) == [105, -105]


@pytest.mark.parametrize("leave", [resign, hand_over])
def test_leaving_is_free_until_the_last_has_moved_even_if_the_others_play_on(people, leave):
    ada, ben, cem, dot = people
    game = start_game(people, rated=True)
    swap(game, ada, ben, cem)
    leave(game, ada)
    swap(game, dot)
    view = resign(game, ben, cem, *[dot] * (leave is hand_over))
    assert (view["status"], why_void(view), Rating.objects.count()) == ("finished", "unplayed", 0)


def suspend(game, player):
    interventions.withdraw(player.user)


def delete(game, player):
    deletion.delete(player.user)


@pytest.mark.parametrize("leave", [hand_over, suspend, delete])
def test_the_others_learn_at_once_that_an_early_stand_in_has_spoilt_the_game(people, leave):
    ada, ben, cem, _ = people
    game = start_game([ada, ben, cem], rated=True)
    swap(game, ada, ben)
    leave(game, ada)
    view = ben.view(game)
    assert (view["status"], why_void(view)) == ("running", "unplayed")


def test_who_stays_away_cannot_come_back_to_a_good_hand_for_points(people, time):
    ada, ben, *_ = people
    game = start_game([ada, ben], for_seats(MAD, 2), variant="mad", rated=True)
    while not (view := ben.view(game))["seats"][0]["stand_in"]:
        if "B" in time.left(view):
            ok(ben.move(game, next(each["move"] for each in view["offers"] if each["move"] in (DRAW, PASS))))
        else:
            time.run(41)
    ok(ada.act(game, "return"))
    assert (why_void(resign(begin(game), ben)), Rating.objects.count()) == ("unplayed", 0)


def test_a_standing_order_is_no_move_of_ones_own(people, time):
    ada, ben, *_ = people
    ok(ben.put("me/orders/", {"at_once": {"small_attack": []}}))
    game = start_game([ada, ben], for_seats(MAD, 2), variant="mad", **BY_MAIL)
    ok(ada.move(game, play("red-zieh-eine")))
    time.run(10)
    assert any(event.get("prepared") == "order" for event in ben.events(game))
    assert why_void(resign(game, ada)) == "unplayed"


@pytest.mark.parametrize(("looks", "changes"), [(True, [105, -105]), (False, [None, None])])
def test_a_game_that_ends_before_somebodys_turn_counts_if_they_were_there(people, time, looks, changes):
    ada, ben, *_ = people
    position = {"hands": {"A": "9", "B": "6 7"}, "pile": "5", "stock": "", "direction": "clockwise"}
    game = start_game([ada, ben], position, rated=True)
    if not looks:
        Seat.objects.filter(user=ben.user).update(seen=None)
    ok(ada.move(game, play("9")))
    assert (ada.view(game)["status"], gains(ada, game)) == ("finished", changes)


@pytest.mark.parametrize(
    ("pace", "name", "seconds"),
    [
        ("correspondence", "turn", 0.1),
        ("correspondence", "turn", 600),
        ("correspondence", "answer", 60),
        ("correspondence", "guard", HOUR),
        ("live", "turn", 2),
        ("live", "turn", DAY),
        ("live", "answer", 0.5),
        ("live", "guard", 0),
    ],
)
def test_a_rated_table_has_a_playable_clock(people, pace, name, seconds):
    terms = {"pace": pace, "clock": {name: seconds}}
    answer = people[0].post("games/", terms | {"rated": True})
    assert (refusal(answer), answer.json()["field"]) == ((400, "bad_request"), f"clock.{name}")
    assert people[0].open(**terms)["clock"][name] == seconds


def test_the_form_names_the_least_clock_at_its_field(people):
    form = {"variant": "mad", "pace": "live", "seats": 2, "bots": 0, "rated": "on", "turn_seconds": 2}
    errors = signed_in(people[0]).post("/games/new/", form).context["form"].errors
    assert errors == {
        "turn_seconds": ["A rated table at this pace allows from 10 seconds to 1 hour for a turn."]
    }


def test_no_variant_rematch_or_older_table_brings_in_a_trap(people):
    ada, ben, *_ = people
    trap, least = {"guard": 0, "answer": 0.1, "turn": 0.1}, {"guard": 1, "answer": 3, "turn": 10}
    Variant.objects.update(clocks={"live": trap})
    stored = ada.open(rated=True)
    assert stored["clock"] == least
    game = start_game([ada, ben], **BY_MAIL)
    assert [ok(each.put(f"games/{game}/pace/", {"pace": "live"})) for each in (ada, ben)][1]["clock"] == least
    Game.objects.update(clock=trap, home_clock=trap)
    resign(game, ben)
    assert ok(ada.act(game, "rematch"))["clock"] == {"guard": 1, "answer": HOUR, "turn": DAY}
    upgrade.mend_clocks(apps, None)
    assert ben.view(stored["id"])["clock"] == least


def test_an_older_game_that_is_running_gets_time_enough_and_loses_none(people):
    game = start_game(people[:2], **BY_MAIL)
    Game.objects.update(clock={"guard": 0, "answer": 0.1, "turn": 0.1})
    upgrade.mend_clocks(apps, None)
    assert people[0].view(game)["clock"] == {"guard": 0, "answer": HOUR, "turn": DAY}
    Game.objects.update(pace="live", clock={"guard": 2, "answer": 1, "turn": DAY})
    upgrade.mend_clocks(apps, None)
    assert people[0].view(game)["clock"] == {"guard": 2, "answer": 3, "turn": DAY}


@pytest.mark.parametrize(("rated", "by_mail", "live"), [(True, DAY, 10), (False, 60, 2)])
def test_a_groups_clocks_hold_at_both_paces_and_going_live_names_its_own(people, rated, by_mail, live):
    ada, ben, *_ = people
    group = found(ada.user, ben.user, clocks={"live": {"turn": 2}, "correspondence": {"turn": 60}})
    game = start_game([ada, ben], pace="correspondence", rated=rated, group=group.pk)
    view = ada.view(game)
    assert (view["clock"]["turn"], view["going_live"]["clock"]["turn"]) == (by_mail, live)
    assert f"a turn takes {live} seconds at most" in page(ada, f"/games/{game}/")
    for player in (ada, ben):
        ok(player.put(f"games/{game}/pace/", {"pace": "live"}))
    assert ada.view(game)["clock"] == view["going_live"]["clock"]


def test_every_invitation_and_list_shows_the_clock(people, time):
    ada, ben, cem, _ = people
    change(ben, email="ben@example.org")
    table = ada.open(pace="correspondence", clock={"turn": 3 * DAY, "answer": 5 * HOUR})
    invite(ada, table["id"], ben)
    listed = [*ok(cem.get("games/"))["games"], *ok(ada.get("me/games/"))["games"]]
    listed += [each["game"] for each in ok(ben.get("me/invitations/"))["invitations"]]
    assert [each["clock"] for each in listed] == [table["clock"]] * 3
    later(time, HOUR)
    for text in (page(cem, "/games/open/"), page(ada, "/games/"), page(ben, "/games/"), mail.outbox[-1].body):
        assert "3 days a turn, 5 hours to answer" in text


def test_nobody_on_vacation_sits_down_at_a_rated_table_by_correspondence(people):
    ada, ben, *_ = people
    over, table = start_game([ada, ben], **BY_MAIL), ada.open(**BY_MAIL)["id"]
    resign(over, ada)
    ok(ben.post("me/vacation/", {"days": 30}))
    answers = [ben.act(table, "join"), ben.post("games/", BY_MAIL), ben.act(over, "rematch")]
    assert {refusal(answer) for answer in answers} == {(409, "on_vacation")}
    barred = page(ben, f"/games/{table}/")
    assert "End it before you sit down" in barred
    assert ("/preferences/#vacation" in barred, "Complete my account" in barred) == (True, False)
    assert ben.open(rated=True)["rated"]


def test_a_hosts_vacation_shows_before_anybody_joins(people):
    ada, ben, *_ = people
    ada.open(**BY_MAIL)
    until = ok(ada.post("me/vacation/", {"days": 30}))["vacation_until"]
    assert ok(ben.get("games/"))["games"][0]["seats"][0]["vacation_until"] == until
    assert "on vacation until January 31" in page(ben, "/games/open/")


@pytest.mark.parametrize(("days", "who", "why"), [(30, 0, "vacation"), (30, 1, None), (2, 0, None)])
def test_the_others_can_leave_one_who_moves_and_goes_on_a_long_vacation(people, days, who, why):
    game = start_game(people[:2], **BY_MAIL)
    swap(game, *people[:2])
    ok(people[1].post("me/vacation/", {"days": days}))
    assert (why_void(resign(game, people[who])), Rating.objects.count()) == (why, 0 if why else 2)


def test_short_vacations_in_a_row_add_up(people, time):
    ada, ben, *_ = people
    game = start_game([ada, ben], clock={"turn": 14 * DAY}, **BY_MAIL)
    swap(game, ada, ben)
    ok(ben.post("me/vacation/", {"days": 2}))
    time.run(2 * DAY)
    ok(ben.post("me/vacation/", {"days": 2}))
    assert why_void(resign(game, ada)) == "vacation"


def test_a_vacation_in_a_game_that_is_under_way_lets_no_loser_off(people, time):
    ada, ben, *_ = people
    game = start_game([ada, ben], for_seats(MAD, 2), variant="mad", **BY_MAIL)
    for player in (ada, ben) * 3:
        for verb in ("draw", "pass"):
            ok(player.move(game, {"type": verb}))
    ok(ben.post("me/vacation/", {"days": 30}))
    assert (why_void(resign(game, ada)), gains(ada, game)) == (None, [-105, 105])


def test_a_stand_in_that_goes_out_first_is_shown_behind_the_people(people, time):
    ada, ben, cem, _ = people
    game = go_out_by_stand_in(people, time)
    assert [event["place"] for event in ben.events(game) if event["type"] == "went_out"] == [3]
    result = resign(game, cem)["result"]
    assert (result["places"], result["winner"], result["loser"]) == (["B", "A", "C"], "B", "C")
    assert [each["seat"] for each in ok(ben.get(f"games/{game}/summary/"))["placings"]] == result["places"]
    assert ben.events(game)[-1]["text"].startswith("The game is over. You win")
    assert "You won" in page(ben, "/games/")
    assert "Place 2 of 3" in page(ben, "/@ada/")
    by_the_rules = ok(ada.get(f"games/{game}/record/"))["result"]
    assert by_the_rules["winner"] == "A"
    Game.objects.update(result=by_the_rules)
    upgrade.mend_places(apps, None)
    assert ben.view(game)["result"] == result


def test_the_upgrade_moves_a_loss_in_the_series_with_the_place(people):
    ada, ben, *_ = people
    game = begin(start_game([ada, ben], rated=True))
    hand_over(game, ada)
    end_now(game)
    Game.objects.update(result=ok(ada.get(f"games/{game}/record/"))["result"])
    second = rematch(game, ada, ben)
    assert ada.view(second)["series"]["losses"] == {"A": 0, "B": 1}
    upgrade.mend_places(apps, None)
    assert [ada.view(each)["series"]["losses"] for each in (game, second)] == [{"A": 1, "B": 0}] * 2


def test_a_profile_explains_points_lost_in_a_game_with_no_winner(people):
    ada, ben, cem, _ = people
    game = begin(start_game([ada, ben, cem], rated=True))
    resign(game, ben)
    hand_over(game, ada, cem)
    assert ["Left, so counted as last" in page(ada, path) for path in ("/@ada/", "/@ben/")] == [False, True]


def test_place_and_rating_never_contradict_each_other(people, time):
    dice, endings = Random(5), set()
    for number in range(25):
        seated = dice.sample(people, dice.randint(2, 4))
        for player in seated:
            rate(player, dice.choice([12, 25, 25, 38]), dice.choice([1, 8]))
        game = start_game(seated, rated=True)
        swap(game, *seated)
        if number % 2:
            for player in dice.sample(seated, dice.randint(1, len(seated))):
                if seated[0].view(game)["status"] == "running":
                    dice.choice([resign, hand_over])(game, player)
        end_now(game, dice.shuffle)
        view = seated[0].view(game)
        by_seat = {seat["seat"]: seat for seat in view["seats"]}
        ranked = [by_seat[letter] for letter in view["result"]["places"]]
        rated = [(each["rating"]["before"], each["rating"]["after"]) for each in ranked if each["rating"]]
        for (before, after), (behind, behind_after) in combinations(rated, 2):
            assert not after - before < 0 < behind_after - behind
            assert before != behind or after >= behind_after
        gain = dict(zip(by_seat, (each or 0 for each in gains(seated[0], game)), strict=True))
        assert gain[ranked[0]["seat"]] >= 0 >= gain[ranked[-1]["seat"]]
        assert all(
            gain[seat] <= 0
            for seat in by_seat
            if by_seat[seat]["stand_in"] or seat in view["table"]["resigned"]
        )
        endings.add(view["result"]["ending"])
    assert endings == {"max_turns", "resigned", "abandoned"}


@transaction.atomic
def end_now(game, shuffle=list):
    """Places the seats that are still in: clockwise, unless they are shuffled."""
    running = Play(access.load(game, lock=True))
    state = running.table.state

    def finish():
        shuffle(ranked := state.seats_in())
        state.finish("max_turns", ranked, ranked[-1])
        return running.table.take_events()

    if not state.result:
        running.step("clock", finish)
        running.save()


def test_the_record_of_a_game_whose_places_were_changed_verifies(people):
    ada, ben, cem, _ = people
    game = start_game([ada, ben, cem], rated=True)
    swap(game, ada, ben, cem)
    hand_over(game, ada)
    resign(game, ben)
    end_now(game)
    record = ada.get(f"games/{game}/record/")
    assert (record.json()["result"]["winner"], ada.view(game)["result"]["winner"]) == ("A", "C")
    verify(read(record.content))


def test_a_deleted_account_is_rated_against_with_its_strength(people):
    ada, ben, cem, dot = people
    games = []
    for strong, *others in ([ada, ben], [cem, dot]):
        rate(strong, 40)
        games.append(begin(start_game([strong, *others], rated=True)))
    deletion.delete(ada.user)
    hand_over(games[1], cem)
    for game in games:
        end_now(game)
    assert gains(ben, games[0]) == [None, gains(dot, games[1])[1]]
    assert gains(ben, games[0])[1] > 105
    assert not Seat.objects.filter(strength__isnull=False)
