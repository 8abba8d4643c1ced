from datetime import time as clock_time

import pytest
from django.db import connection, transaction

from games.community.notices import tasks
from games.community.notices.models import Notice
from games.community.notices.sending import delivery
from games.models import Seat
from games.services.play import moves
from games.services.timing import downtime
from tests.community.notices.support import DAY, HOUR, MINUTE, change, later, prefer, start
from tests.support.local import ok, play, start_mad

ATTACK = play("red-zieh-eine")


def test_a_turn_is_told_once_and_then_warned_of_once(people, time):
    game = start(people[:3])
    assert later(time, 119) == {}
    assert later(time, 1) == {"ada": f"turn:{game}"}
    assert later(time, 36 * HOUR - 121) == {}
    assert later(time, 1) == {"ada": f"hurry:{game}"}
    assert later(time, 11 * HOUR) == {}


def test_a_victim_is_told_of_the_attack_and_warned_by_the_shorter_clock(people, time):
    game = start(people[:3])
    ok(people[0].move(game, ATTACK))
    assert later(time, 2 * MINUTE) == {"ben": f"attacked:{game}"}
    assert later(time, 17 * HOUR) == {}
    assert later(time, HOUR) == {"ben": f"hurry:{game}"}


def test_a_window_that_hits_nobody_is_not_called_an_attack(people, time):
    game = start(people[:3], hands={"A": "red-5"})
    ok(people[0].move(game, play("red-5")))
    assert later(time, 2 * MINUTE) == {"ben": f"window:{game}", "cem": f"window:{game}"}


def test_a_question_is_told(people, time):
    game = start(people[:3])
    ok(people[0].move(game, play("red-gib-zwei", target="B")))
    ok(people[1].move(game, {"type": "pass"}))
    time.run(11)
    assert later(time, 2 * MINUTE) == {"ada": f"question:{game}"}


def test_one_who_is_no_longer_waited_for_is_not_told(people, time):
    game = start(people[:3])
    time.skip(MINUTE)
    ok(people[0].move(game, play("red-5")))
    time.run(11)
    assert later(time, 5 * MINUTE) == {"ben": f"turn:{game}"}


def test_the_need_is_checked_again_when_sending(people, time):
    start(people[:3])
    Seat.objects.update(deadline=None)
    assert later(time, 5 * MINUTE) == {}
    assert Notice.objects.get(topic="waited", channel="mail").outcome == "needless"


def test_one_at_the_table_is_told_only_after_leaving(people, time):
    game = start(people[:3])
    for _ in range(10):
        people[0].view(game)
        assert later(time, 30) == {}
    assert later(time, 31) == {"ada": f"turn:{game}"}


def test_a_table_that_is_left_open_holds_the_notice_for_ten_minutes_and_the_warning_not_at_all(people, time):
    game = start(people[:3], clock={"turn": HOUR})
    told = {}
    for minute in range(1, 60):
        time.skip(30)
        people[0].view(game)
        told[minute] = later(time, 30).get("ada")
    assert {minute: news for minute, news in told.items() if news} == {
        10: f"turn:{game}",
        45: f"hurry:{game}",
    }


def test_one_whose_order_is_about_to_answer_is_not_told(people, time):
    game = start(people[:3], clock={"guard": HOUR}, hands={"B": "blue-1 blue-2"})
    orders = {"accept_without_answer": True}
    ok(people[1].client.put(f"/api/v1/games/{game}/orders/", orders, "application/json"))
    ok(people[0].move(game, ATTACK))
    assert [later(time, 5 * MINUTE) for _ in range(11)] == [{}] * 11


def test_one_who_withdraws_that_order_is_told_after_all(people, time):
    game = start(people[:3], clock={"guard": HOUR}, hands={"B": "blue-1 blue-2"})
    address = f"/api/v1/games/{game}/orders/"
    ok(people[1].client.put(address, {"accept_without_answer": True}, "application/json"))
    ok(people[0].move(game, ATTACK))
    assert later(time, 5 * MINUTE) == {}
    ok(people[1].client.put(address, {}, "application/json"))
    assert later(time, 2 * MINUTE) == {"ben": f"attacked:{game}"}


def test_a_burst_is_one_mail_and_the_next_waits_ten_minutes(people, time, mailoutbox):
    first = start(people[:2])
    time.skip(MINUTE)
    second = start(people[:3])
    assert later(time, MINUTE) == {"ada": f"turn:{first} turn:{second}"}
    assert mailoutbox[0].subject == "[madsite] It's your turn, and news of 1 more game"
    third = start(people[:2])
    assert later(time, 9 * MINUTE) == {}
    assert later(time, MINUTE) == {"ada": f"turn:{third}"}


def test_a_digest_comes_at_the_players_hour(people, time):
    change(people[0], time_zone="Europe/Berlin")
    prefer(people[0], mail="daily", digest_hour=18)
    first = start(people[:2])
    assert later(time, 2 * HOUR) == {}
    second = start(people[:2])
    assert later(time, 3 * HOUR - 1) == {}
    assert later(time, 1) == {"ada": f"turn:{first} turn:{second}"}
    third = start(people[:2])
    assert later(time, 23 * HOUR) == {}
    assert later(time, HOUR) == {"ada": f"turn:{third}"}


@pytest.mark.parametrize("reminders", [True, False])
def test_a_warning_does_not_wait_for_the_digest(people, time, reminders):
    prefer(people[1], mail="daily", digest_hour=11, reminders=reminders)
    game = start(people[:3])
    ok(people[0].move(game, ATTACK))
    assert later(time, HOUR) == {}
    assert later(time, 17 * HOUR) == ({"ben": f"hurry:{game}"} if reminders else {})
    assert later(time, 5 * HOUR) == ({} if reminders else {"ben": f"attacked:{game}"})


def test_nothing_comes_in_quiet_hours(people, time, push_service):
    change(people[0], time_zone="Asia/Tokyo", quiet_from=clock_time(20), quiet_until=clock_time(7))
    browser = push_service.browser(people[0])
    game = start(people[:2])
    assert [later(time, HOUR) for _ in range(9)] == [{}] * 9
    assert not browser.messages
    assert later(time, HOUR) == {"ada": f"turn:{game}"}
    assert len(browser.messages) == 1


def test_a_warning_leaves_its_time_before_quiet_hours(people, time):
    """The clock ends at 9:00, an hour after a night. A quarter of it is left at 15:45 the day before."""
    time.skip(11 * HOUR)
    change(people[0], quiet_from=clock_time(22), quiet_until=clock_time(8))
    game = start(people[:2], clock={"turn": 29 * HOUR})
    assert time.left(people[1].view(game)) == {"A": 58 * HOUR}
    assert later(time, 9 * HOUR) == {"ada": f"turn:{game}"}
    assert later(time, 31 * HOUR + 44 * MINUTE) == {}
    assert later(time, MINUTE) == {"ada": f"hurry:{game}"}


def test_a_vacation_holds_the_warning_and_does_not_repeat_the_turn(people, time):
    game = start(people[:2])
    assert later(time, DAY) == {"ada": f"turn:{game}"}
    ok(people[0].post("me/vacation/", {"days": 3}))
    assert [later(time, 6 * HOUR) for _ in range(13)] == [{}] * 13
    assert later(time, 6 * HOUR) == {"ada": f"hurry:{game}"}


def test_a_warning_from_before_a_vacation_comes_again_when_the_clock_goes_on(people, time):
    game = start(people[:2])
    assert later(time, 37 * HOUR) == {"ada": f"hurry:{game}"}
    ok(people[0].post("me/vacation/", {"days": 8}))
    assert [later(time, DAY) for _ in range(7)] == [{}] * 7
    assert people[1].view(game)["waiting_for"][0]["seconds_left"] == 11 * HOUR
    assert later(time, DAY) == {"ada": f"hurry:{game}"}
    assert "seconds_left" not in people[1].view(game)["waiting_for"][0]


def test_a_plan_is_silent_while_it_plays_and_then_says_what_it_did_and_why_it_stopped(
    people, time, mailoutbox
):
    ada, ben = people[:2]
    game = start([ada, ben], hands={"A": "red-2 red-4 green-1", "B": "red-3 wollig blue-1"})
    ok(ben.put(f"games/{game}/plan/", ben.view(game)["plan"]["suggested"]))
    ok(ada.move(game, play("red-2")))
    time.stay_up(40)
    ok(ada.move(game, play("red-4")))
    time.stay_up(40)
    assert later(time, 2 * MINUTE) == {"ben": f"turn:{game}"}
    (message,) = mailoutbox
    assert "Your plan laid 1 card: red 3." in message.body
    assert "only a card that isn't in it fits" in message.body
    assert "Wollig" not in message.body


@pytest.mark.parametrize("renews", [False, True])
def test_a_plan_that_stops_for_good_calls_before_the_turn(people, time, mailoutbox, renews):
    ada, _, cem = people[:3]
    game = start(people[:3])
    ok(cem.put("me/orders/", {"at_once": {"hand": []}}))
    ok(cem.put(f"games/{game}/plan/", cem.view(game)["plan"]["suggested"]))
    ok(ada.move(game, play("tauschen", target="C", colour="red")))
    time.stay_up(11)
    if renews:
        ok(cem.put(f"games/{game}/plan/", {}))
    assert later(time, 2 * MINUTE).get("cem") == (None if renews else f"stopped:{game}")
    assert any("your hand was swapped" in message.body for message in mailoutbox) != renews


def test_one_who_goes_out_is_told_their_place(people, time, mailoutbox):
    game = start(people[:3], hands={"A": "red-5"})
    ok(people[0].move(game, play("red-5")))
    time.skip(HOUR)
    for player in people[1:3]:
        ok(player.move(game, {"type": "pass"}))
    assert later(time, 2 * MINUTE)["ada"] == f"out:{game}"
    assert any("you take place 1" in message.body for message in mailoutbox)


def test_a_vacation_cut_short_frees_what_it_held(people, time):
    ok(people[0].post("me/vacation/", {"days": 7}))
    game = start(people[:2])
    assert later(time, DAY) == {}
    ok(people[0].delete("me/vacation/"))
    assert later(time, HOUR) == {"ada": f"turn:{game}"}


def test_no_warning_comes_for_time_that_is_given_back(people, time, mailoutbox):
    downtime.resume()
    game = start(people[:2])
    time.skip(40 * HOUR)
    downtime.resume()
    tasks.send("mail")
    assert [later(time, 15) for _ in range(3)] == [{}, {"ada": f"turn:{game}"}, {}]
    assert len(mailoutbox) == 1
    assert "until Sunday, 5 January, 04:00" in mailoutbox[0].body


def test_the_owner_hears_of_a_stand_in_and_then_no_more(people, time):
    game = start(people[:2])
    Seat.objects.filter(letter="A").update(missed_turns=1)
    time.run(2 * DAY)
    assert later(time, 2 * MINUTE)["ada"] == f"stood_in:{game}"
    assert not any("ada" in later(time, 6 * HOUR) for _ in range(7))


def test_a_turn_is_told_once_a_table_is_back_from_live(people, time):
    game = start(people[:2])

    def choose(player, pace):
        return ok(player.client.put(f"/api/v1/games/{game}/pace/", {"pace": pace}, "application/json"))[
            "pace"
        ]

    assert [choose(player, "live") for player in people[:2]][-1] == "live"
    time.skip(10)
    choose(people[1], "correspondence")
    assert later(time, 2 * MINUTE) == {"ada": f"turn:{game}"}


def test_the_end_is_told_to_those_who_did_not_see_it(people, time):
    game = start(people[:3])
    ok(people[2].act(game, "resign"))
    time.skip(MINUTE)
    ok(people[0].act(game, "resign"))
    time.skip(30)
    people[2].view(game)
    assert later(time, 2 * MINUTE) == {"ben": f"over:{game}"}
    assert later(time, 2 * DAY) == {}


def test_a_live_game_sends_no_mail(people, time):
    game = start_mad(people[:3], clock={"turn": 600})
    assert [later(time, 4 * MINUTE) for _ in range(4)] == [{}] * 4
    ok(people[0].act(game, "resign"))
    ok(people[1].act(game, "resign"))
    assert later(time, HOUR) == {}
    assert not Notice.objects.exists()


def test_one_who_missed_a_live_start_gets_a_push(people, time, push_service):
    browser = push_service.browser(people[0])
    game = people[0].open(seats=2)["id"]
    time.skip(10 * MINUTE)
    ok(people[1].act(game, "join"))
    assert later(time, 1) == {}
    assert [message["path"] for message in browser.messages] == [f"/games/{game}/"]


@pytest.mark.parametrize(("choice", "mails", "pushes"), [({"mail": "never"}, 0, 1), ({"push": False}, 1, 0)])
def test_a_channel_can_be_turned_off(people, time, push_service, choice, mails, pushes):
    browser = push_service.browser(people[0])
    prefer(people[0], **choice)
    start(people[:2])
    assert (len(later(time, HOUR)), len(browser.messages)) == (mails, pushes)


def test_a_closed_account_is_told_nothing(people, time):
    start(people[:2])
    change(people[0], is_active=False)
    assert later(time, HOUR) == {}


def test_notices_stand_and_fall_with_their_move(people, time):
    game = start(people[:3])
    with transaction.atomic():
        moves.make_move(people[0].user, game, ATTACK | {"at": people[0].view(game)["at"]})
        assert set(Notice.objects.values_list("user__username", flat=True)) == {"ben"}
        transaction.set_rollback(True)
    assert later(time, HOUR) == {"ada": f"turn:{game}"}


def test_the_look_for_due_notices_is_one_query_by_index(people, time, django_assert_num_queries):
    start(people[:2])
    with django_assert_num_queries(1):
        tasks.send("mail")
    if connection.vendor == "postgresql":
        # It would rather read so small a table whole.
        connection.cursor().execute("SET LOCAL enable_seqscan = off")
    plan = delivery.due("mail", time.now).explain()
    assert "due_notices" in plan
    assert "TEMP B-TREE" not in plan


def test_only_old_closed_notices_are_cleaned_up(people, time):
    start(people[:2])
    later(time, HOUR)
    time.skip(29 * DAY)
    tasks.clean_up()
    assert Notice.objects.count() == 4
    time.skip(2 * DAY)
    tasks.clean_up()
    assert list(Notice.objects.values_list("topic", "outcome")) == [("hurry", "")] * 2
