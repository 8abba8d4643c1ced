"""What is taken down of a group's games on the site."""

from datetime import UTC, datetime

from accounts.models import User
from games.community.privacy import deletion
from games.community.results import site_games
from games.community.results.models import Result
from games.models import Game, Seat
from games.services import access
from games.services.lobby import interventions
from games.workshop import removal
from tests.community.notices.support import signed_in
from tests.community.results.support import Kitchen, places
from tests.support.database import everything
from tests.support.local import begin, ok, start_game
from tests.support.variants import players_variant


def end(game_id, order):
    """Takes the game down as if its seats had finished in this order."""
    game = access.load(begin(game_id))
    game.result = {"places": list(order), "winner": order[0], "loser": order[-1]}
    site_games.take_down(game)


def test_a_game_is_taken_down_once(people, kitchen):
    ada, ben, *_ = people
    game_id = kitchen.play(ada, ben)
    site_games.take_down(access.load(game_id))
    (result,) = kitchen.get("results/")["results"]
    assert places(result) == [("ada", 1, 100, False), ("ben", 2, 0, True)]
    assert (result["game"], result["real"], result["game_id"]) == ("shithead", False, game_id)
    assert (result["entered_by"], result["may_change"]) == (None, False)


def test_all_who_leave_are_last_and_one_of_them_shuffles(people, kitchen):
    kitchen.play(*people[:3])
    assert kitchen.table("points", "shuffles") == [("ada", 100, 0), ("ben", 0, 0), ("cem", 0, 1)]
    [result] = kitchen.get("results/")["results"]
    assert [(each["place"], each["left"]) for each in result["places"]] == [(1, False), (3, True), (3, True)]
    assert signed_in(people[0]).get(f"/{kitchen.path}results/").text.count("(left early)") == 2


def test_games_that_do_not_count(people, kitchen):
    ada, ben, *_ = people
    ok(ben.act(begin(start_game([ada, ben])), "resign"))
    ok(ben.act(kitchen.start(ada, ben), "resign"))
    interventions.stop(begin(kitchen.start(ada, ben)))
    end(kitchen.start(ada, bots=2), "ABC")
    assert not Result.objects.exists()


def test_computers_are_left_out_with_their_wins_and_losses(people, kitchen):
    ada, ben, *_ = people
    end(kitchen.start(ada, ben, bots=2), "CBAD")
    assert kitchen.table("points", "wins", "shuffles") == [("ben", 100, 0, 0), ("ada", 0, 0, 0)]
    assert kitchen.get("results/")["results"][0]["computers"] == 2


def test_a_bot_account_counts_only_as_a_member(people, kitchen):
    ada, ben, _, dot = people
    games = kitchen.start(ada, dot), kitchen.start(ada, ben)
    User.objects.filter(username__in=("ben", "dot")).update(is_bot=True)
    for game_id in games:
        end(game_id, "AB")
    assert kitchen.table("games") == [("ada", 1), ("ben", 1)]


def test_visitors_former_members_and_deleted_accounts_are_opponents_with_no_rank(people, kitchen):
    ada, ben, cem, dot = people
    end(kitchen.start(dot, cem, ben, ada), "ABCD")
    kitchen.group.members.filter(user=ben.user).delete()
    deletion.delete(cem.user)
    assert kitchen.table("rank") == [("ada", 1), ("dot", None), ("Former player", None), ("ben", None)]
    kitchen.group.members.create(user=dot.user)
    assert kitchen.table("rank")[:2] == [("dot", 1), ("ada", 2)]


def test_an_account_that_was_deleted_during_the_game_keeps_its_place(people, kitchen):
    game_id = kitchen.start(*people[:3])
    Seat.objects.filter(game=game_id, letter__in="BC").update(user=None)
    end(game_id, "BAC")
    (result,) = kitchen.get("results/")["results"]
    assert [each[0] for each in places(result)] == ["Former player", "ada", "Former player"]
    assert kitchen.table("points") == [("ada", 50)]
    assert kitchen.get(f"head-to-head/{kitchen.id_of('ada')}/")["records"] == []


def test_the_year_is_the_groups(people, time):
    time.now = datetime(2025, 12, 31, 20, tzinfo=UTC)
    kitchen = Kitchen(*people, time_zone="Asia/Tokyo")
    kitchen.play(*people[:2])
    assert kitchen.get("standings/")["years"] == [2026]


def test_an_outsider_gets_links_only_to_games_that_they_may_open(people):
    ada, ben, _, dot = people
    kitchen = Kitchen(ada, ben, private=False)
    hidden, own, public = kitchen.play(ada, ben), kitchen.play(ada, dot), kitchen.play(ada, ben)
    Game.objects.filter(pk__in=(hidden, own)).update(private=True)
    assert [each["game_id"] for each in kitchen.get("results/", dot)["results"]] == [public, own, None]
    assert [each["game_id"] for each in kitchen.get("results/", ben)["results"]] == [public, own, hidden]
    assert f'"/games/{hidden}/"' not in signed_in(dot).get(f"/{kitchen.path}results/").text


def test_a_removed_variant_leaves_the_result_and_none_of_its_words(people, kitchen):
    ada, ben, *_ = people
    variant = players_variant(ada.user, "shithead", title={"en": "Rude words"})
    kitchen.play(ada, ben, variant=variant.name)
    removal.remove(variant)
    assert "Rude words" not in str(everything())
    assert kitchen.table("wins") == [("ada", 1), ("ben", 0)]


def test_a_result_outlasts_its_game_and_goes_with_its_group(people, kitchen):
    Game.objects.filter(pk=kitchen.play(*people[:2])).delete()
    (result,) = kitchen.get("results/")["results"]
    assert (result["real"], result["game_id"]) == (False, None)
    kitchen.group.delete()
    assert not Result.objects.exists()
