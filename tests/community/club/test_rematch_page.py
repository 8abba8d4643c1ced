"""A rematch brings the players of a game to one new table."""

from games.community.club import invitations
from games.models import Game
from tests.support.local import ok, start_game


def finish(game_id, players):
    for player in players:
        if player.view(game_id)["status"] == "running":
            ok(player.act(game_id, "resign"))


def again(browser, game_id):
    response = browser.post(f"/games/{game_id}/again/")
    assert response.status_code == 302, response.text
    return int(response["Location"].split("/")[2])


def test_everybody_lands_at_one_table_on_the_same_terms(people, browser_of):
    ada, ben, *_ = people
    first = start_game([ada, ben], bots=1, pace="correspondence", clock={"turn": 86400})
    finish(first, [ada, ben])
    second = again(browser_of(ben), first)
    assert again(browser_of(ben), first) == second
    assert [each.game_id for each in invitations.open_for(ada.user)] == [second]
    assert again(browser_of(ada), first) == second

    old, new = ada.view(first), ada.view(second)
    assert (new["status"], new["private"]) == ("running", True)
    assert [seat["name"] for seat in new["seats"]] == ["ben", "ada", old["seats"][2]["name"]]
    assert all(new[term] == old[term] for term in ("variant", "pace", "clock"))


def test_an_evening_of_games_outlasts_the_limit_on_invitations(people, browser_of):
    ada, ben, *_ = people
    games = [start_game([ada, ben])]
    for _ in range(invitations.MOST_TO_ONE_INVITEE + 2):
        finish(games[-1], [ada])
        # Ada still has the page of the first game open.
        games.append(again(browser_of(ada), games[0]))
        assert again(browser_of(ben), games[-2]) == games[-1]
    assert len(set(games)) == len(games) == Game.objects.count()


def test_an_onlooker_gets_no_seat(people, browser_of):
    ada, ben, cem, _ = people
    game_id = start_game([ada, ben])
    finish(game_id, [ada])
    assert browser_of(cem).post(f"/games/{game_id}/again/").status_code == 403
    assert Game.objects.count() == 1
