"""Every type of event, as `history` hands them out.

Events are stored and sent as dicts, so these rows only declare them, and tests hold them against real games.
"""

from typing import Annotated, Any, Literal, get_args

from msgspec import NODEFAULT, UNSET, Struct, UnsetType, defstruct

from games.engine import shapes
from games.engine.mad.state import DealEnd
from games.engine.shapes import Card, Colour, Direction, Seat, Weekday, doc, either
from games.services.shapes import PaceName, Time


def _key(kind: Any, description: str) -> Any:
    return Annotated[kind, doc(description)]


def _maybe(kind: Any, description: str) -> Any:
    """A key that can be missing."""
    return _key(kind, description) | UnsetType


Lasting = Literal["skip", "ban", "demand", "wish", "free"]
_OF_EVERY_EVENT = {
    "seq": _key(int, "The move that it belongs to."),
    "text": _key(str, "Plain text in your language. If it is empty, a log needs no line."),
    "time": _maybe(Time, "Missing only in the tutorial and from the referee."),
    "prepared": _maybe(
        Literal["order", "ahead", "plan", "forced", "stand_in"], "Yours alone: what made it for you."
    ),
}
_HIDDEN_CARDS = {
    "seat": Seat,
    "count": int,
    "cards": _maybe(list[Card], "Only for the seats that may see them."),
}
_PASSED_CARDS = {**_HIDDEN_CARDS, "from_": Seat}


def _event(tag: str, description: str, **own: Any) -> type[Struct]:
    """The struct for a type of event, with its own keys. That of `went_out` is called `WentOutEvent`."""
    keys = (own | _OF_EVERY_EVENT).items()
    return defstruct(
        f"{tag.title().replace('_', '')}Event",
        [(key, kind, UNSET if UnsetType in get_args(kind) else NODEFAULT) for key, kind in keys],
        namespace={"__doc__": description},
        tag=tag,
        rename={"from_": "from", "as_": "as"},
        kw_only=True,
    )


_EVENTS = (
    _event(
        "started",
        "The game begins.",
        dealer=Seat,
        secret_hash=_key(str, "SHA-256 of the secret behind all shuffles."),
        deals_as=_maybe(Literal["loser", "newcomer", "turn"], "If a series or season chose the dealer."),
        previous_game=_maybe(int, "If a series chose the dealer, the id of its last game."),
    ),
    _event(
        "shuffled",
        "Cards are shuffled.",
        what=Literal["deck", "stock", "pile", "hands"],
        count=int,
        counter=_key(int, "The stream of chance that was used."),
    ),
    _event("dealt", "A seat gets its first hand.", **_HIDDEN_CARDS),
    _event("drew", "A seat draws from the stock.", **_HIDDEN_CARDS),
    _event("timed_out", "A seat's clock has run out.", seat=Seat, during=shapes.Wait),
    _event("chose", "A seat has answered a question.", seat=Seat),
    _event("passed", "A seat passes.", seat=Seat, during=Literal["turn", "window"]),
    _event("skipped", "A seat misses its turn.", seat=Seat),
    _event("turned", "The direction of play is set.", direction=Direction),
    _event("went_out", "A seat is rid of its cards.", seat=Seat, place=int),
    _event("resigned", "A seat gives up, and its `count` cards leave the game.", seat=Seat, count=int),
    _event(
        "ended",
        "The game is over. The keys are those of a view's `result`.",
        ending=shapes.Ending,
        places=list[Seat],
        winner=Seat | None,
        loser=Seat | None,
        points=dict[Seat, int],
    ),
    _event("window_closed", "A window has closed, and nothing else has changed."),
    _event("stood_in", "A computer player holds a person's seat.", seat=Seat),
    _event("returned", "A person takes their seat back.", seat=Seat),
    _event(
        "took_over",
        "A latecomer takes over a computer player's seat.",
        seat=Seat,
        computer=_key(str, "The computer player's name."),
    ),
    _event("paused", "The people have agreed to pause a live game."),
    _event("resumed", "The pause is over."),
    _event("forfeited", "A person is missing from a cup's table. `resigned` follows.", seat=Seat),
    _event(
        "pace_changed",
        "The game goes live, or back to correspondence.",
        pace=PaceName,
        seat=_key(Seat | None, "Null if a time-out did it."),
    ),
    _event("faced_up", "Shithead: a seat's face-up cards show.", seat=Seat, cards=list[Card]),
    _event("begins", "Shithead: this seat holds the lowest card.", seat=Seat),
    _event(
        "played",
        "Shithead: a seat lays cards.",
        seat=Seat,
        cards=list[Card],
        source=Literal["hand", "up"],
        blitz=_maybe(bool, "It was out of turn."),
        joins=_maybe(bool, "The card only joins the pile that is picked up next."),
        run=_maybe(bool, "The cards are a run."),
        as_=_maybe(Card, "The rank that the wilds among them count as, except in a run."),
    ),
    _event("picked_up", "Shithead: a seat takes the pile.", seat=Seat, cards=list[Card]),
    _event("spent", "Shithead: the cards that forced a pick-up leave the game.", cards=list[Card]),
    _event("burned", "Shithead: the pile leaves the game.", seat=Seat, cards=list[Card]),
    _event(
        "gambled",
        "Shithead: a seat tries the top card of the stock.",
        seat=Seat,
        card=Card,
        fits=bool,
        special_last=_maybe(bool, "It failed only because it was the last card."),
        to_hand=_maybe(bool, "It is a wild: the seat takes it into its hand, and stays on turn."),
    ),
    _event(
        "flipped",
        "Shithead: a seat tries a face-down card.",
        seat=Seat,
        card=Card,
        fits=bool,
        special_last=_maybe(bool, "It failed only because it was the last card."),
        to_hand=_maybe(bool, "It is a wild: the seat takes it into its hand, and stays on turn."),
        slot=int,
    ),
    _event("turned_up", "The first pile.", cards=list[Card]),
    _event("turn", "MAD: a seat's turn begins.", seat=Seat),
    _event(
        "laid",
        "MAD: a seat lays a card.",
        seat=Seat,
        card=Card,
        verb=shapes.Laying,
        as_=_key(Card | None, "What a Ba stands for."),
        keys=shapes.MoveKeys,
        role=_key(str, "Its effect, such as `draw`, or what it does to the chain, such as `reflect`."),
    ),
    _event("called", "MAD: a seat calls “MAD!” for its last card.", seat=Seat),
    _event(
        "caught",
        "MAD: `from` catches `seat`, which hasn't called. The penalty is pending.",
        seat=Seat,
        from_=Seat,
    ),
    _event("cancelled", "MAD: a chain closes without the actions of these cards.", cards=list[Card]),
    _event("asked", "MAD: a question opens.", kind=shapes.QuestionKind, seats=list[Seat]),
    _event("gave", "MAD: `seat` gets some cards of `from`.", **_PASSED_CARDS),
    _event("handed", "MAD: `seat` gets the whole hand of `from`.", **_PASSED_CARDS),
    _event("shown", "MAD: `seat` sees the hand of `from`.", **_PASSED_CARDS),
    _event("purged", "MAD: a seat loses cards from its hand.", **_HIDDEN_CARDS),
    _event(
        "looked",
        "MAD: a seat looks through Na gut. What it saw is in no event.",
        seat=Seat,
        source=shapes.Source,
        hands=_key(list[Seat], "Whose cards it sees."),
    ),
    _event("declined", "MAD: a seat turns a swap down.", seat=Seat),
    _event(
        "took",
        "MAD: a seat takes cards from the pile.",
        seat=Seat,
        cards=list[Card],
        back=_key(bool, "Through Bssss."),
    ),
    _event("buried", "MAD: a seat puts a card under the pile.", seat=Seat, card=Card),
    _event("mixed", "MAD: hands are mixed, to be dealt anew.", seats=list[Seat], count=int),
    _event(
        "left_over",
        "MAD: the mixed cards don't come out even.",
        count=int,
        card=_key(Card | None, "If it is just one."),
    ),
    _event(
        "threw",
        "MAD: rock, paper, scissors for a card that is left over.",
        throws=dict[Seat, Literal["rock", "paper", "scissors"]],
    ),
    _event("got_odd_card", "MAD: a seat gets a card that was left over.", seat=Seat, card=Card),
    _event(
        "imposed",
        "MAD: something lasting is put on a seat.",
        seat=Seat,
        effect=Lasting,
        amount=int,
        colour=Colour | None,
    ),
    _event("relieved", "MAD: what `card` had put on a seat is over.", seat=Seat, card=Card, effect=Lasting),
    _event("opened", "MAD: a hand lies open from now on.", seat=Seat),
    _event("lifted", "MAD: an open hand is hidden again.", seat=Seat),
    _event(
        "spoiled",
        "MAD: a card is spoiled.",
        card=Card,
        lying=_key(Card, "The card that is put beside the pile."),
    ),
    _event("unspoiled", "MAD: a card works again.", card=Card),
    _event("wished", "MAD: a seat wishes a colour.", seat=Seat, colour=Colour),
    _event(
        "wish_returned",
        "MAD: a seat's earlier wish holds again.",
        seat=Seat,
        colour=Colour,
        free=_key(bool, "It frees the colour, as Wüll einer does."),
    ),
    _event("new_day", "MAD: the table learns what day it is.", weekday=Weekday),
    _event("wished_day", "MAD: a wished day counts from now on.", weekday=Weekday),
    _event(
        "reopened",
        "MAD: a late blitz takes back what followed the last `laid`. The keys are as they are again.",
        direction=Direction,
        weekday=Weekday,
    ),
    _event(
        "round_goes_on",
        "MAD: a late blitz has kept a round of a ban from ending. `seat` is banned for `amount` rounds.",
        seat=Seat,
        amount=int,
    ),
    _event(
        "last_call",
        "MAD: these seats have no cards left, and go out unless somebody answers.",
        seats=list[Seat],
    ),
    _event(
        "counted",
        "MAD: the hands are counted. `seat` and `card` are set if a Joker or Antijoker ended the game.",
        points=dict[Seat, int],
        hands=dict[Seat, list[Card]],
        seat=Seat | None,
        card=Card | None,
    ),
    _event(
        "tied",
        "MAD: `seats` have equal points. `seat` loses by having ended the game, or by its number of cards.",
        seat=Seat,
        seats=list[Seat],
        by=Literal["ender", "cards"],
        deal=_maybe(int, "In a match: only this deal is lost."),
    ),
    _event(
        "broke_tie",
        "MAD: a tied seat draws a card, or loses one.",
        seat=Seat,
        card=Card,
        drawn=bool,
        safe=_maybe(bool, "That makes exactly 33, so the seat doesn't lose."),
    ),
    _event(
        "deal_ended",
        "MAD: a deal of a match is scored. `ended` follows if that ends the match.",
        deal=int,
        scores=_key(dict[Seat, int], "With what this deal has added."),
        **DealEnd.__annotations__,
    ),
    _event("deal_began", "MAD: a match's next deal. All cards are shuffled again.", deal=int, dealer=Seat),
    _event("lot", "MAD: the lot makes a tied seat the loser.", seat=Seat),
)
_ABOUT = "Something that has happened. Go by `type`. Of one that you don't know, show the `text`."
Event = Annotated[Any, either("Event", _ABOUT, *_EVENTS, by="type")]
