import pytest
from openskill.models import PlackettLuce

from games.community.club.models import PROVISIONAL_GAMES, Rating
from games.models import Seat
from games.services import signals
from games.services.lobby import interventions
from games.services.play import moves, seat_changes, waking
from tests.community.club.support import duel, invite, lose, names
from tests.community.notices.support import change
from tests.support.local import begin, ok, refusal, start_game
from tests.support.usual_positions import MAD, for_seats

DAY = 86400


def gains(player, game_id):
    changes = [seat["rating"] for seat in player.view(game_id)["seats"]]
    return [change and change["after"] - change["before"] for change in changes]


def standings(player):
    return ok(player.get(f"players/{player.user.username}/"))["ratings"]


def test_a_game_is_rated_once_by_openskill_and_only_in_its_own_kind(people, time):
    ada, ben, *_ = people
    game = duel(ada, ben, rated=True)
    ben.act(game, "resign")
    waking.wake(game)
    time.run(DAY)
    model = PlackettLuce()
    (won,), (lost,) = model.rate([[model.rating()], [model.rating()]])
    assert list(Rating.objects.order_by("-mu").values_list("user", "game", "mu", "sigma", "games")) == [
        (ada.user.pk, "shithead", won.mu, won.sigma, 1),
        (ben.user.pk, "shithead", lost.mu, lost.sigma, 1),
    ]
    assert gains(ada, game) == [105, -105]
    assert standings(ada) == [
        {"game": "shithead", "rating": 1605, "games": 1, "provisional": True, "rank": None}
    ]
    assert gains(ada, duel(ada, ben, rated=True, variant="mad")) == [105, -105]
    assert gains(ada, duel(ada, ben)) == [None, None]


def test_a_failed_ending_rates_nobody(people):
    game = begin(start_game(people[:2], rated=True))

    def fail(**signal):
        raise ZeroDivisionError

    signals.game_saved.connect(fail)
    try:
        assert people[1].act(game, "resign").status_code == 500
    finally:
        signals.game_saved.disconnect(fail)
    assert (people[0].view(game)["status"], Rating.objects.count()) == ("running", 0)


def test_each_who_resigns_counts_as_last(people):
    game = lose(start_game(people, rated=True), *people[1:])
    won, *lost = gains(people[0], game)
    assert won > 0 > lost[0] == lost[1] == lost[2]


def test_the_weakest_gains_nothing_by_resigning_after_the_strongest(people):
    for player, mu in zip(people, (25, 40, 10), strict=False):
        Rating.objects.create(user=player.user, game="shithead", mu=mu, sigma=4, points=500 + 40 * mu)
    game = lose(start_game(people[:3], rated=True), people[1], people[2])
    assert max(gains(people[0], game)[1:]) < 0


def go_out_by_stand_in(people, time):
    """A's stand-in lays the last card, and the others play on."""
    position = for_seats(MAD, 3, hands={"A": "red-6"})
    game = begin(start_game(people[:3], position, variant="mad", rated=True, clock={"turn": 600}))
    Seat.objects.filter(game=game, letter="A").update(held_by_computer=True)
    for _ in range(8):
        moves.as_player(people[1].user, game, lambda *_: None)
        time.run(10)
    return game


def test_a_place_won_by_a_stand_in_counts_as_last(people, time):
    ada, ben, cem, _ = people
    game = go_out_by_stand_in(people, time)
    ada.act(game, "return")
    if ben.view(game)["status"] == "running":
        lose(game, cem)
    assert ben.view(game)["result"]["places"][0] == "B"
    assert gains(ben, game)[0] < 0 < gains(ben, game)[1]


def test_who_returns_in_time_keeps_their_place(people):
    ada, ben, *_ = people
    game = begin(start_game([ada, ben], rated=True))
    moves.as_player(ada.user, game, seat_changes.hand_over)
    assert not ok(ada.act(game, "return"))["seats"][0]["stand_in"]
    assert gains(ada, lose(game, ben)) == [105, -105]


@pytest.mark.parametrize("ending", ["abandoned", "stopped"])
def test_a_game_with_no_result_is_not_rated(people, ending):
    game = begin(start_game(people[:2], rated=True))
    if ending == "stopped":
        interventions.stop(game)
    else:
        hand_over(game, *people[:2])
    assert (people[0].view(game)["result"]["ending"], Rating.objects.count()) == (ending, 0)


def hand_over(game, *players):
    for player in players:
        moves.as_player(player.user, game, seat_changes.hand_over)


def test_a_resignation_counts_though_the_others_abandon_the_game(people):
    ada, ben, cem, _ = people
    game = begin(start_game([ada, ben, cem], rated=True))
    ok(ben.act(game, "resign"))
    hand_over(game, ada, cem)
    assert ada.view(game)["result"]["ending"] == "abandoned"
    assert [gain and gain < 0 for gain in gains(ada, game)] == [None, True, None]
    assert list(Rating.objects.values_list("user", "games")) == [(ben.user.pk, 1)]


@pytest.mark.parametrize(("returns", "changes"), [(False, [None, -105]), (True, [None, None])])
def test_who_walks_out_while_another_plays_on_is_last_in_an_abandoned_game(people, returns, changes):
    ada, ben, *_ = people
    game = begin(start_game([ada, ben], for_seats(MAD, 2), variant="mad", rated=True))
    ok(ada.move(game, {"type": "draw"}))
    hand_over(game, ben)
    ok(ada.move(game, {"type": "pass"}))
    if returns:
        ok(ben.act(game, "return"))
    hand_over(game, ada, ben)
    assert (ada.view(game)["result"]["ending"], gains(ada, game)) == ("abandoned", changes)


def test_a_rated_table_is_for_people_only(people):
    ada, ben, cem, _ = people
    change(ben, is_bot=True)
    table = ada.open(rated=True)["id"]
    assert [game["rated"] for game in ok(cem.get("games/"))["games"]] == [True]
    answers = [
        ada.post("games/", {"rated": True, "bots": 1}),
        ada.act(table, "bots"),
        invite(ada, table, ben),
        ben.act(table, "join"),
        ben.post("games/", {"rated": True}),
    ]
    assert {refusal(answer) for answer in answers} == {(409, "people_only")}


def test_the_leaderboard_has_only_settled_ratings_of_active_people(people):
    ada, ben, cem, dan = people
    for player, points, games in [(ada, 1600, 0), (ben, 1700, 0), (cem, 1700, 3), (dan, 1900, -1)]:
        fields = {"points": points, "games": PROVISIONAL_GAMES + games}
        Rating.objects.create(user=player.user, game="mad", mu=25, sigma=5, **fields)
    first = ok(ada.get("leaderboards/mad/?limit=2"))
    rest = ok(ada.get(f"leaderboards/mad/?cursor={first['next']}"))
    ranks = [(each["name"], each["rank"]) for each in first["players"] + rest["players"]]
    assert ranks == [("cem", 1), ("ben", 1), ("ada", 3)]
    assert (standings(ada)[0]["rank"], standings(dan)[0]["rank"]) == (3, None)
    change(ben, is_active=False)
    change(cem, is_bot=True)
    assert (names(ada, "leaderboards/mad/"), standings(ada)[0]["rank"]) == (["ada"], 1)
    assert names(ada, "leaderboards/shithead/") == []
    assert refusal(ada.get("leaderboards/chess/")) == (404, "not_found")
