"""Who is spoken to where several readers share one loaded game, and in a replay."""

from games.models import Game
from games.services.views import history
from games.services.views.loaded import LoadedGame
from tests.support.local import ok, play, start_game, start_mad

HANDS = {"A": "wollig blue-1", "B": "red-1 red-2", "C": "red-4", "D": "red-5"}


def attacked(people, **options):
    game = start_mad(people, hands=HANDS, pile="red-3", **options)
    return game, ok(people[0].move(game, play("wollig", target="B", colour="red")))["seq"]


def test_a_move_is_worded_once_for_all_whom_it_does_not_name(people):
    game, seq = attacked(people)
    loaded = LoadedGame(Game.objects.get(pk=game))
    cem, ben, dot = (history.moves_after(loaded, people[at].user, seq - 1)[seq] for at in (2, 1, 3))
    assert cem is dot
    assert ("aimed at ben" in cem[-1]["text"], "aimed at you" in ben[-1]["text"]) == (True, True)


def test_the_recap_speaks_to_its_reader(people):
    game, seq = attacked(people, pace="correspondence")
    (move,) = ok(people[1].get(f"games/{game}/replay/?after={seq - 1}"))["moves"]
    assert move["events"][-1]["text"] == "ada plays Wollig (aimed at you, wishes red)."
    assert (move["table"]["you"], move["table"]["forecast"][0]["text"]) == (None, "You draw 3")


def test_a_replay_speaks_to_its_reader_only_in_their_own_seat(people):
    ben, game = people[1], start_game(people[:2], variant="shithead")
    ok(ben.act(game, "resign"))

    def told(sight):
        deal, *_, end = ok(ben.get(f"games/{game}/positions/?seat={sight}"))["moves"]
        return deal["table"]["question"]["text"].split(".")[0], end["events"][0]["text"]

    assert told("B") == ("Choose three cards to lay face up", "You resign.")
    assert told("all") == ("Waiting for a choice from you and ada", "You resign.")
    assert told("A") == told("public") == ("Waiting for a choice from ada and ben", "ben resigns.")
