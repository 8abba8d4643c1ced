"""A trial's report as bar charts. Each is an HTML table, so that a screen reader can read it."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from statistics import median

import msgspec
from django.utils.formats import number_format
from django.utils.translation import gettext, ngettext, pgettext
from django.utils.translation import gettext_lazy as _

from games import engine
from games.text.cards import card_texts
from games.workshop.models import Trial
from games.workshop.trials.process import Report

MOST_BARS = 10
ENDINGS = {
    "out": _("Players went out"),
    "count": _("A card ended it, and hands were counted"),
    "stalemate": _("Nobody could go on"),
    "max_turns": _("Stopped at the limit of turns"),
}


@dataclass(frozen=True)
class Bar:
    label: str
    count: int
    note: str
    marked: bool = False


@dataclass(frozen=True)
class Chart:
    name: str
    title: str
    summary: str
    headings: tuple[str, str, str]
    """Over the labels, the counts and the notes."""
    bars: list[Bar]

    @cached_property
    def longest(self) -> int:
        return max(bar.count for bar in self.bars)


def charts(trial: Trial) -> list[Chart]:
    report = msgspec.convert(trial.report, Report)
    rules = trial.rules.for_seats(trial.seats)
    return [_length(report), _waits(report), _losses(report), _endings(report), _cards(report, rules)]


def _decimal(value: float, places: int = 2) -> str:
    return number_format(f"{value:.{places}f}", places)


def _percent(share: float) -> str:
    return gettext("%(number)s%%") % {"number": round(100 * share)}


def _by_games(name: str, title: str, summary: str, heading: str, rows: Sequence[tuple[str, int]]) -> Chart:
    games = sum(number for _label, number in rows)
    bars = [Bar(label, number, _percent(number / games)) for label, number in rows]
    return Chart(name, title, summary, (heading, gettext("Games"), pgettext("of the games", "Share")), bars)


def histogram(values: Sequence[int], show: Callable[[int], str] = str) -> list[tuple[str, int]]:
    """Count by ranges of a round width. The top twentieth may share one, or it would hide the rest."""
    ordered = sorted(values)
    low, high = ordered[0], ordered[len(ordered) * 19 // 20]
    widths = (digit * 10**power for power in count() for digit in (1, 2, 5))
    width = next(each for each in widths if high // each - low // each < MOST_BARS)
    first, last = low // width, high // width
    counts = Counter(min(value // width, last + 1) for value in values)
    rows = [
        (show(at) if width == 1 else f"{show(at * width)}\N{EN DASH}{show((at + 1) * width - 1)}", counts[at])
        for at in range(first, last + 1)
    ]
    if counts[last + 1]:
        rows.append((gettext("%(number)s or more") % {"number": show((last + 1) * width)}, counts[last + 1]))
    return rows


def _length(report: Report) -> Chart:
    turns = report.turns
    summary = gettext("The median is %(median)d turns. The shortest took %(least)d, the longest %(most)d.")
    summary %= {"median": round(median(turns)), "least": min(turns), "most": max(turns)}
    if max(deals := report.deals, default=1) > 1:
        sentence = gettext("A match took %(least)d to %(most)d deals, with a median of %(median)d.")
        summary += " " + sentence % {"median": round(median(deals)), "least": min(deals), "most": max(deals)}
    return _by_games("length", gettext("Game length"), summary, gettext("Turns"), histogram(turns))


def _waits(report: Report) -> Chart:
    title, games = gettext("Waits per turn"), zip(report.waits, report.turns, strict=True)
    summary = gettext(
        "%(mean)s on average. A wait is a card or question that holds the table up for somebody else. "
        "By correspondence each can take hours."
    ) % {"mean": _decimal(sum(report.waits) / max(sum(report.turns), 1))}
    hundredths = [100 * waits // max(turns, 1) for waits, turns in games]
    return _by_games("waits", title, summary, title, histogram(hundredths, lambda each: _decimal(each / 100)))


def _losses(report: Report) -> Chart:
    rows = [(gettext("Dealer"), report.losses[0])]
    for seat, losses in enumerate(report.losses[1:], 1):
        rows.append((ngettext("%d seat on", "%d seats on", seat) % seat, losses))
    if undecided := len(report.turns) - sum(report.losses):
        rows.append((gettext("No loser"), undecided))
    summary = gettext("Seats count clockwise from the dealer. In a fair game each loses about %(share)s.") % {
        "share": _percent(sum(report.losses) / len(report.turns) / len(report.losses))
    }
    return _by_games("losses", gettext("Losses by seat"), summary, gettext("Seat"), rows)


def _endings(report: Report) -> Chart:
    stuck = report.endings.get("max_turns", 0)
    summary = gettext("Every game ended by the rules.")
    if stuck:
        summary = ngettext(
            "%d game didn't end by itself. This variant can drag on.",
            "%d games didn't end by themselves. This variant can drag on.",
            stuck,
        )
        summary %= stuck
    rows = [(str(ENDINGS[ending]), games) for ending, games in Counter(report.endings).most_common()]
    return _by_games("endings", gettext("How games ended"), summary, gettext("Ending"), rows)


def _cards(report: Report, rules: engine.Variant) -> Chart:
    texts, games = card_texts(rules), len(report.turns)
    new = {card for kind, each in rules.new_cards.items() for card in each.ids(kind)}
    laid = {card: report.laid.get(card, 0) for card in rules.deck}
    bars = [
        Bar(texts[card]["name"], laid[card], _decimal(laid[card] / games / rules.copies(card)), card in new)
        for card in sorted(laid, key=lambda card: (card not in new, -laid[card]))
    ]
    idle = [bar.label for bar in bars if not bar.count]
    summary = (
        gettext("Never played: %(cards)s.") % {"cards": ", ".join(idle)}
        if idle
        else gettext("Every card was played.")
    )
    headings = (gettext("Card"), gettext("Played"), gettext("Per copy and game"))
    return Chart("cards", gettext("How often each card was played"), summary, headings, bars)
