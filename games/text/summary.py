"""The sentences of a finished game's summary."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from django.utils.translation import gettext, ngettext, pgettext
from django.utils.translation import gettext_noop as _

from games.engine import Seat
from games.engine.mad.cards import ANTIJOKER
from games.text.cards import card_names
from games.text.sentences import Sentence, tell
from games.text.words import Names, cards, listed, say

_MOST_LOSE = Sentence(
    _("%(name)s ended the game with %(card)s: the most points lose."),
    name=_("You ended the game with %(card)s: the most points lose."),
)
_FEWEST_LOSE = Sentence(
    _("%(name)s ended the game with the Antijoker: the fewest points lose."),
    name=_("You ended the game with the Antijoker: the fewest points lose."),
)
_LOST_TIE = {
    "ender": Sentence(
        _("A tie on points: %(name)s ended the game, and so loses."),
        name=_("A tie on points: you ended the game, and so you lose."),
    ),
    "cards": Sentence(
        _("A tie on points: the number of cards decides against %(name)s."),
        name=_("A tie on points: the number of cards decides against you."),
    ),
    "drawn": Sentence(
        _("A tie on points and cards: drawing from the stock decides against %(name)s."),
        name=_("A tie on points and cards: drawing from the stock decides against you."),
    ),
    "taken": Sentence(
        _("A tie on points and cards: giving up cards unseen decides against %(name)s."),
        name=_("A tie on points and cards: giving up cards unseen decides against you."),
    ),
    "lot": Sentence(
        _("A tie on points and cards: the lot decides against %(name)s."),
        name=_("A tie on points and cards: the lot decides against you."),
    ),
}
_LEVEL = {
    "cards": _("Equally many cards left: %(names)s. The order of play decides the places."),
    "score": _("Level on score: %(names)s. The last deal decides the places."),
    "points": _("Level on points: %(names)s. Cards decide the places, then the order of play."),
    "points and cards": _("Level on points and cards: %(names)s. The order of play decides the places."),
}
_STAND_IN_WINS = Sentence(
    _("The game is over. The computer wins for %(name)s."),
    name=_("The game is over. The computer wins for you."),
)
_LOSES = Sentence(_("%(name)s loses."), name=_("You lose this one."))
_TOOK = Sentence(_("%(name)s had to take %(cards)s."), name=_("You had to take %(cards)s."))
_MISSED = Sentence(_("%(name)s was made to miss %(turns)s."), name=_("You were made to miss %(turns)s."))
_PICKED_UP = Sentence(_("%(name)s picked up %(cards)s at once."), name=_("You picked up %(cards)s at once."))
_BURNT = Sentence(_("%(name)s burnt %(cards)s at once."), name=_("You burnt %(cards)s at once."))


@dataclass(frozen=True)
class Reader:
    """Words a summary for the player in seat `you`, or for an onlooker."""

    names: Names
    you: Seat | None

    def ended_with(self, seat: Seat, card: str) -> str:
        if card == ANTIJOKER:
            return self._say(_FEWEST_LOSE, seat)
        # A variant's new card can end the game too.
        name = (
            pgettext("ended the game with", "the Joker")
            if card == "joker"
            else card_names([card], self.names)
        )
        return self._say(_MOST_LOSE, seat, card=name)

    def lost_tie(self, loser: Seat, by: str) -> str:
        return self._say(_LOST_TIE[by], loser)

    def level(self, seats: Iterable[Seat], on: str) -> str:
        names = (gettext("you") if seat == self.you else self.names[seat] for seat in seats)
        return say(_LEVEL[on], names=listed(names))

    def stand_in_wins(self, winner: Seat, loser: Seat | None) -> str:
        wins = self._say(_STAND_IN_WINS, winner)
        return f"{wins} {self._say(_LOSES, loser)}" if loser else wins

    def chain(self, length: int, took: Mapping[Seat, int], skips: Mapping[Seat, int]) -> str:
        row = ngettext("Just %(count)d card.", "%(count)d cards in a row.", length) % {"count": length}
        taking = (self._say(_TOOK, seat, cards=cards(count)) for seat, count in took.items())
        missing = (self._say(_MISSED, seat, turns=_turns(count)) for seat, count in skips.items())
        return " ".join([row, *taking, *missing])

    def pile(self, seat: Seat, size: int, *, burnt: bool) -> str:
        return self._say(_BURNT if burnt else _PICKED_UP, seat, cards=cards(size))

    def _say(self, sentence: Sentence, seat: Seat, **values: str) -> str:
        blanks = {"name": self.names[seat], **values}
        return tell(sentence, {"name": seat}, self.names, self.you, blanks.__getitem__)


def _turns(count: int) -> str:
    return ngettext("%(count)d turn", "%(count)d turns", count) % {"count": count}
