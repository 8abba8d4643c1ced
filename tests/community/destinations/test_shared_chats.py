"""What a group's or table's chat is told, and when."""

from datetime import time as hour
from datetime import timedelta

import pytest

from games.community.competitions.cups import organising
from games.community.destinations import tasks
from games.community.nights import planning, reminders
from games.community.notices.models import Destination
from games.models import Game
from games.services import kept
from tests.community.club.support import lose, rematch
from tests.community.competitions.seasons.support import League
from tests.community.destinations.support import connect, later
from tests.community.notices.support import DAY, HOUR, MINUTE, change, start
from tests.support.cups import stored_cup
from tests.support.groups import found
from tests.support.local import begin, ok, play, start_game

BEN, CEM = "100000000000000002", "100000000000000003"


class Chat:
    """The Discord of a group of ada, ben and cem, in which ben has given his handle."""

    def __init__(self, people, time, server):
        self.people, self.server, self.lines = people[:3], server, server.lines
        self.group = found(*(each.user for each in self.people))
        self.path = connect(people[0], server, time, f"groups/{self.group.pk}")
        ok(people[1].put(f"{self.path}handle/", {"handle": f"<@{BEN}>"}))

    def start(self, **changes):
        game = start(self.people, **changes)
        Game.objects.filter(pk=game).update(group=self.group)
        kept.forget(game)
        return game


@pytest.fixture
def chat(people, time, stand_in):
    return Chat(people, time, stand_in("discord"))


def test_a_wait_is_one_line_that_mentions_who_has_given_a_handle_and_names_no_card(people, time, chat):
    ada, ben = people[:2]
    game = chat.start()
    ok(ada.move(game, play("red-zieh-eine")))
    later(time, 59)
    assert chat.lines() == []
    later(time, 1)
    line = "MAD with ada, ben and cem: ben is attacked. The clock runs until Thursday, 2 January, 12:01 UTC."
    assert chat.server.messages() == [([f"{line} http://127.0.0.1:8000/games/{game}/"], {BEN})]
    later(time, HOUR)
    assert chat.lines() == []

    later(time, 17 * HOUR)
    [(lines, rings)] = chat.server.messages()
    assert ("Time is running out for ben." in lines[0], rings) == (True, {BEN})
    assert ben.delete(f"{chat.path}handle/").status_code == 204
    ok(ben.move(game, {"type": "pass"}))
    later(time, MINUTE)
    later(time, MINUTE)
    assert [rings for _lines, rings in chat.server.messages()] == [set()]


def test_other_news_takes_no_wait_along_before_its_minute(people, time, chat):
    chat.start()
    ok(people[3].post(f"groups/invites/{chat.group.invite_code}/"))
    later(time, 15)
    assert chat.lines() == ["dot has joined the group."]


def test_a_wait_that_is_over_in_time_gets_no_line(people, time, chat):
    game = chat.start()
    ok(people[0].move(game, play("red-zieh-eine")))
    ok(people[1].act(begin(game), "resign"))
    later(time, MINUTE)
    assert not any("ben is" in line for line in chat.lines())


def test_a_line_gives_away_neither_presence_nor_a_players_own_choice_of_notices(people, time, chat):
    game = chat.start()
    ok(people[1].patch("me/notices/", {"mail": "never", "push": False, "reminders": False}))
    ok(people[0].move(game, play("red-zieh-eine")))
    time.skip(59)
    people[1].view(game)
    later(time, 1)
    assert len(chat.lines()) == 1


def test_nobody_is_called_in_their_quiet_hours_and_other_news_waits_for_the_chats_own(people, time, chat):
    ada, ben, _cem, dot = people
    ok(ben.put("me/quiet-hours/", {"from": "12:00", "until": "15:00"}))
    ok(ada.patch(chat.path, {"quiet_hours": {"from": "11:00", "until": "13:00"}}))
    ok(ada.move(chat.start(), play("red-zieh-eine")))
    ok(dot.post(f"groups/invites/{chat.group.invite_code}/"))
    heard = []
    for _ in range(7):
        later(time, 30 * MINUTE)
        heard += [(time.now.hour, line[:30]) for line in chat.lines()]
    assert heard == [(13, "dot has joined the group."), (15, "MAD with ada, ben and cem: ben")]


def test_a_chat_can_do_without_waits_and_speak_german(people, time, chat):
    ok(people[0].patch(chat.path, {"waits": False, "language": "de"}))
    game = chat.start()
    ok(people[0].move(game, play("red-zieh-eine")))
    later(time, MINUTE)
    assert chat.lines() == []
    lose(game, people[1], people[2])
    later(time, MINUTE)
    assert chat.lines() == ["MAD mit ada, ben und cem: ada gewinnt."]


def test_tables_and_real_games_have_one_line_each(people, time, chat):
    ada, ben, _cem, _dot = people
    results, places = f"groups/{chat.group.pk}/results/", [{"name": "ben"}, {"name": "ada"}]
    ben.open(group=chat.group.pk, seats=3, pace="correspondence")
    ok(ben.act(ada.open(group=chat.group.pk, seats=2)["id"], "join"))
    entered = ok(ada.post(results, {"game": "mad", "places": places}))
    later(time, 15)
    [message] = chat.server.messages()
    assert [line.rpartition(" ")[0] for line in message.lines] == [
        "ben has opened a table for Shithead, by correspondence. 2 seats are free.",
        "MAD at the real table, Jan. 1, 2025: 1. ben, 2. ada",
    ]
    ok(ada.put(f"{results}{entered['id']}/", {"game": "mad", "places": places[::-1]}))
    later(time, MINUTE)
    assert "Corrected: MAD at the real table, Jan. 1, 2025: 1. ada, 2. ben" in chat.lines()


def test_a_seasons_round_results_and_champion(people, time, chat):
    ok(people[0].patch(chat.path, {"waits": False}))
    league = League(chat.people, time, chat.group, planned_rounds=1, table_size=3, variant="mad")
    league.wait()
    later(time, MINUTE)
    assert chat.lines() == ["League: round 1 is dealt."]
    league.finish("cem", "ada", "ben")
    later(time, MINUTE)
    over, champion = chat.lines()
    assert (over.endswith(": cem wins."), champion) == (True, "League is over. cem is the champion.")


def test_a_live_cup_calls_its_players_even_in_quiet_hours(people, time, chat):
    ada, ben, cem, _ = (each.user for each in people)
    planned = stored_cup(chat.group, ada)
    later(time, 15)
    assert chat.lines() == ["The cup Winter cup starts on Wednesday, January 1, at 13:01."]
    organising.cancel(ada, planned)
    later(time, MINUTE)
    assert chat.lines() == ["Winter cup is called off."]
    ok(people[0].patch(chat.path, {"quiet_hours": {"from": "11:00", "until": "13:00"}}))
    stored_cup(chat.group, ada, ben, cem)
    later(time, 15)
    [(lines, rings)] = chat.server.messages()
    assert (len(lines), lines[0][:29], rings) == (1, "Winter cup: round 1 is dealt.", {BEN})


def test_a_game_night_is_announced_and_reminded_of(people, time, chat):
    planning.create(
        people[0].user, chat.group, name="@everyone **now**", starts=time.now + timedelta(hours=5)
    )
    later(time, 15)
    assert chat.lines() == [
        "@everyone **now**: Wednesday, January 1, at 17:01. It takes place once. Say whether you are coming."
    ]
    time.skip(4 * HOUR)
    reminders.remind()
    later(time, 15)
    assert chat.lines() == ["@everyone **now** starts at 17:01. Open its page then, and ask to be dealt in."]


def test_a_chat_that_is_added_late_still_warns(people, time, stand_in):
    game = start(people[:2])
    connect(people[1], shared := stand_in("slack"), time, f"games/{game}")
    connect(people[0], own := stand_in("ntfy"), time)
    later(time, 36 * HOUR)
    assert [line[:52] for line in shared.lines()] == ["MAD with ada and ben: Time is running out for ada. T"]
    assert [line[:34] for line in own.lines()] == ["Time is running out: MAD with ben."]


def test_a_tables_chat_follows_the_rematches_of_whoever_added_it_and_then_goes(people, time, stand_in):
    ada, ben, cem, _ = people
    first = start_game([ada, ben])
    path = connect(ben, server := stand_in("matrix"), time, f"games/{first}")
    lose(first, ben)
    second = lose(rematch(first, ada, ben), ada)
    later(time, 15)
    assert [line.partition(": ")[2] for line in server.lines()] == ["ada wins.", "ben wins."]
    assert len(ok(ada.get(f"games/{second}/messengers/"))["messengers"]) == 1
    assert cem.get(path).status_code == 404
    for days, left in ((29, 1), (2, 0)):
        time.skip(days * DAY)
        tasks.clean_up()
        assert Destination.objects.count() == left


def test_a_tables_chat_goes_when_its_player_leaves_the_table(people, time, stand_in):
    ada, ben, cem, dot = people
    game = ada.open(seats=3, pace="correspondence")["id"]
    ok(ben.act(game, "join"))
    connect(ben, server := stand_in("ntfy"), time, f"games/{game}")
    assert ben.act(game, "leave").status_code < 300
    ok(cem.act(game, "join"))
    ok(dot.act(game, "join"))
    later(time, HOUR)
    assert (server.lines(), Destination.objects.count()) == ([], 0)


def test_a_new_chat_takes_the_night_of_whoever_adds_it(people, time, stand_in):
    change(people[0], quiet_from=hour(22), quiet_until=hour(7))
    path = connect(people[0], stand_in("ntfy"), time, f"groups/{found(people[0].user).pk}")
    assert ok(people[0].get(path))["quiet_hours"] == {"from": "22:00", "until": "07:00"}
