"""What became of a plan, in words. They go into notices too, so they name no card that is still in a hand."""

from collections import Counter

from django.utils.translation import gettext
from django.utils.translation import gettext_noop as _

from games.bots.away import Away, Dropped
from games.bots.order_types import Stop
from games.bots.plans import Progress
from games.text.cards import card_names
from games.text.words import Names, cards, listed, say, times

MOST_NAMED = 6

_STOPS: dict[Stop, str] = {
    "unranked": _("Your plan has stopped: only a card that isn't in it fits."),
    "choice": _("Your plan has stopped: this turn needs a choice that it doesn't have."),
    "stuck": _("Your plan has stopped: no card fits."),
    "blind": _("Your plan has stopped: it is time for a face-down card."),
    "rival": _("Your plan has stopped: somebody is nearly out."),
    "own": _("Your plan has stopped: you are nearly out."),
    "stalled": _("Your plan has stopped: the game is going round in circles."),
    "swapped": _("Your plan has ended: your hand was swapped."),
    "mixed": _("Your plan has ended: your hand was mixed."),
    "grown": _("Your plan has ended: your hand has grown a lot."),
    "deal": _("Your plan has ended with the deal that it was made for."),
}
_DEEDS = {
    "draw": _("drew %(times)s"),
    "choose": _("gave cards away %(times)s"),
    "gamble": _("gambled %(times)s"),
    "flip": _("turned a face-down card %(times)s"),
    "pickup": _("took the pile %(times)s"),
}
_DROPPED = {
    "unfit": _("The card that you handed in didn't fit, so you still have it."),
    "unasked": _("The answer that you handed in wasn't needed, or no longer fitted."),
    "live": _("The move that you handed in was withdrawn when the game went live."),
    "stand_in": _("The move that you handed in was withdrawn when the computer took your seat."),
    "deal": _("The move that you handed in was withdrawn when the deal ended."),
    "live plan": _("Your plan was withdrawn when the game went live."),
    "missed plan": _("Your plan was withdrawn when your time ran out."),
    "stand_in plan": _("Your plan was withdrawn when the computer took your seat."),
}


def report(away: Away, names: Names) -> list[str]:
    """What the plan has done since its player last moved, why it has stopped, and what has lapsed."""
    lines = []
    if progress := away.progress:
        lines += [_deeds(progress, names), gettext(_STOPS[progress.stopped]) if progress.stopped else ""]
    return list(dict.fromkeys(filter(None, [*lines, *map(_dropped, away.dropped)])))


def _deeds(progress: Progress, names: Names) -> str:
    laid = [card for move in progress.done if move["type"] == "play" for card in move["cards"]]
    counts = Counter(move["type"] for move in progress.done)
    deeds = [say(sentence, times=times(counts[verb])) for verb, sentence in _DEEDS.items() if counts[verb]]
    lines = []
    if laid:
        sentence = (
            _("Your plan laid %(count)s.")
            if len(laid) > MOST_NAMED
            else _("Your plan laid %(count)s: %(cards)s.")
        )
        lines.append(say(sentence, count=cards(len(laid)), cards=card_names(laid, names)))
    if deeds:
        lines.append(say(_("It also %(deeds)s.") if laid else _("Your plan %(deeds)s."), deeds=listed(deeds)))
    return " ".join(lines)


def _dropped(dropped: Dropped) -> str:
    return gettext(_DROPPED[dropped.why if dropped.move else f"{dropped.why} plan"])
