import pytest
from django.contrib.auth.models import Permission

from accounts.models import User
from games.models import Game, Move, Pack
from games.services import packs
from tests.support.local import ok, start_mad, stored


@pytest.fixture
def game(people):
    """Only A knows that it holds purple-7 and has drawn murks-3."""
    game = start_mad(people[:2], hands={"A": "purple-7 red-5"}, stock="murks-3 666")
    ok(people[0].move(game, {"type": "draw"}))
    return game


def pages(game):
    moves = Move.objects.filter(game=game, seq__gt=1).values_list("pk", flat=True)
    return [
        "/admin/games/game/",
        "/admin/games/game/?q=ada&status__exact=running",
        f"/admin/games/game/{game}/change/",
        f"/admin/games/move/?game={game}",
        *(f"/admin/games/move/{move}/change/" for move in moves),
    ]


def read(admin_client, game):
    responses = [admin_client.get(page) for page in pages(game)]
    assert {response.status_code for response in responses} == {200}
    return "".join(response.text for response in responses)


def test_hidden_cards_and_the_secret_show_only_after_the_end(admin_client, people, game):
    record = Game.objects.get(pk=game)
    secrets = ["purple-7", "murks-3", record.snapshot["state"]["secret"]]
    running = read(admin_client, game)
    assert "red-1" in running
    assert [secret for secret in [*secrets, record.invite_code] if secret in running] == []
    people[1].act(game, "resign")
    finished = read(admin_client, game)
    assert all(secret in finished for secret in secrets)


def test_packed_moves_show_to_whoever_may_see_moves(admin_client, client, people, game):
    people[1].act(game, "resign")
    packs.pack(Game.objects.get(pk=game))
    listed, page = f"/admin/games/pack/?game={game}", f"/admin/games/pack/{Pack.objects.get().pk}/change/"
    assert listed in admin_client.get(f"/admin/games/game/{game}/change/").text
    assert page in admin_client.get(listed).text
    helper = User.objects.create(username="helper", is_staff=True)
    client.force_login(helper)
    assert client.get(page).status_code == 403
    helper.user_permissions.add(Permission.objects.get(codename="view_move"))
    assert "murks-3" in client.get(page).text


@pytest.mark.parametrize(
    "query",
    ["game/?snapshot__icontains=purple-7", "game/?wake_at__isnull=1", "move/?events__icontains=murks"],
)
def test_a_list_cannot_be_filtered_by_what_is_hidden(admin_client, game, query):
    assert admin_client.get(f"/admin/games/{query}").status_code == 400


def test_the_admin_changes_no_game(admin_client, game):
    before = stored(game)
    for page in (f"game/{game}", f"move/{Move.objects.first().pk}"):
        for action in ("change", "delete"):
            assert admin_client.post(f"/admin/games/{page}/{action}/", {"post": "yes"}).status_code == 403
    assert stored(game) == before


def test_variants_accounts_and_tokens_have_their_pages(admin_client, people):
    for model in ("games/variant", "accounts/user", "accounts/apitoken"):
        first = admin_client.get(f"/admin/{model}/").context["cl"].result_list[0]
        assert admin_client.get(f"/admin/{model}/{first.pk}/change/", follow=True).status_code == 200


def test_deleting_an_account_leaves_its_games_going(admin_client, people, game):
    ada, ben, _, _ = people
    assert (
        admin_client.post(f"/admin/accounts/user/{ben.user.pk}/delete/", {"post": "yes"}).status_code == 302
    )
    view = ok(ada.move(game, {"type": "pass"}))
    assert [seat["name"] for seat in view["seats"]] == ["ada", "Former player"]
