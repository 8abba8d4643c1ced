"""Queueing what happens at a table for webhooks and shared messengers. Waits in a chat are `notices`' own."""

from typing import Any

from django.utils import timezone

from games.community.notices import group_news
from games.community.notices.deciding import fresh
from games.community.notices.models import Destination, Notice, Outcome, Topic
from games.community.notices.sending import outbox
from games.models import Game, Seat, WaitReason
from games.services.play.play import Play
from games.services.timing.timers import Timers

OF_A_WAIT = (Topic.TURN, Topic.ATTACKED)


def after_save(play: Play, before: Timers, **signal: Any) -> None:
    """Call the webhooks of those whom a move has made the game wait for. With none, it takes no query."""
    game = play.game
    hooked = [seat for seat in game.taken_seats if seat.user and seat.user.has_webhooks]
    if not (hooked and play.moves):
        return
    events = [event for move in play.moves for event in move.seen_by(None)]
    if all(event["type"] == "new_day" for event in events):
        return
    # These make a game wait for somebody on a clock that was already set.
    arrived = {event["seat"] for event in events if event["type"] in ("returned", "took_over")}
    resumed = any(event["type"] == "resumed" for event in events)
    for seat in hooked:
        if (
            resumed
            or seat.letter in arrived
            or play.timers.deadlines.get(seat.letter) != before.deadlines.get(seat.letter)
        ):
            outdated = Notice.objects.filter(user=seat.user_id, game=game, topic__in=OF_A_WAIT, outcome="")
            outbox.close(outdated, Outcome.NEEDLESS)
            if seat.deadline:
                topic = Topic.ATTACKED if seat.wait_reason == WaitReason.ATTACKED else Topic.TURN
                webhooks = Destination.objects.on().webhooks().filter(user=seat.user_id)
                fresh.add_for(webhooks, topic, play.now, game=game, about=game.seq)


def after_end(sender: Game, **signal: Any) -> None:
    hooked = [seat.user_id for seat in sender.taken_seats if seat.user and seat.user.has_webhooks]
    webhooks = Destination.objects.on().webhooks().filter(user__in=hooked)
    fresh.add_for(
        [*webhooks, *Destination.objects.following(sender)], Topic.OVER, timezone.now(), game=sender
    )


def after_sitting_down(sender: Game, seat: Seat, **signal: Any) -> None:
    """Tell a group of a new table. A rematch keeps its seats for those who played."""
    if sender.group_id and sender.number == 1 and seat.user_id and seat.user_id == sender.host_id:
        group_news.publish(Topic.OPENED, sender.group_id, sender.pk)
