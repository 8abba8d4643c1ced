"""The lessons of Shithead."""

from django.utils.translation import gettext_noop as _

from games.engine import AnyTable
from games.formats.cases.format import Case
from games.learn.tutorial.lesson import Course, Lesson, Step

_DOWN = {"A": "1 2 5", "B": "1 2 6"}


def _position(a: str, b: str, *, pile: str, stock: str, turn: str = "A") -> Case:
    hands, up = {"A": a, "B": b}, {"A": "9 10 star", "B": "8 and star"}
    return Case(
        variant="shithead", seats="A B", hands=hands, up=up, down=_DOWN, pile=pile, stock=stock, turn=turn
    )


def _ask_for_face_up_cards(table: AnyTable) -> None:
    table.state.chosen = {}


FACE_UP = Lesson(
    title=_("Face-up cards"),
    position=Case(
        variant="shithead",
        seats="A B",
        hands={"A": "3 5 6 9 10 star", "B": "2 5 7 8 and star"},
        down=_DOWN,
        stock="9 3 4 7 1 6",
    ),
    prepare=_ask_for_face_up_cards,
    steps=(
        Step(
            before=("B choose 8 and star",),
            say=_(
                "Welcome, %(A)s! First save your three best cards for the end: the 9, the 10 and the star."
            ),
            move="choose 9 10 star",
            astray=_("Low cards are hard to get rid of at the end."),
        ),
    ),
    summary=_("You play your hand first, then these three, then the three beneath. The first one out wins."),
)

BEATING = Lesson(
    title=_("Same or higher"),
    position=_position("3 6 9", "2 7 8", pile="5", stock="9 3 4 7 1 6"),
    steps=(
        Step(
            say=_("Play the same number as on the pile, or a higher one. Be thrifty: the 6 will do."),
            move="play 6",
            astray=_("Keep your high cards for when you need them."),
        ),
        Step(
            before=("B play 8",),
            say=_("Your hand refills to three, and you got a second 9. Equal cards go together: play both."),
            move="play 9 9",
            astray=_("Both at once gets rid of more."),
        ),
    ),
    summary=_("Two cards gone in one turn. While the stock lasts, you always hold at least three."),
)

SPECIALS = Lesson(
    title=_("Special cards"),
    position=_position("2 5 6", "4 10 10", pile="3", stock="7 invisible 3 and 8 3 6 1 7", turn="B"),
    steps=(
        Step(
            before=("B play 4",),
            say=_("A 4 turns the rule round: the next card must be a 4 or lower. Play your 2."),
            move="play 2",
        ),
        Step(
            before=("B play 10",),
            say=_("A 10! But the ghost is invisible: it always fits, and leaves the 10 to %(B)s. Play it."),
            move="play invisible",
        ),
        Step(
            before=("B play 10",),
            say=_("Another 10. The & always fits too, and gives you another go. Play it."),
            move="play and",
        ),
        Step(
            say=_("Anything goes on an &. That's the moment to lose a low card: play your 3."),
            move="play 3",
            astray=_("The 3 is the hardest of your cards to get rid of."),
        ),
    ),
    summary=_("The ghost, the & and the star always fit. Keep them for when you are stuck."),
)

BURNING = Lesson(
    title=_("Burning the pile"),
    position=_position("3 7 star", "2 7 10", pile="5 7 7", stock="6 5 8 4 9 1 3", turn="B"),
    steps=(
        Step(
            before=("B play 7",),
            say=_("Three 7s in a row. A fourth burns the pile: it leaves the game. Play your 7."),
            move="play 7",
            astray=_("The 7 burns it too, and you keep your star."),
        ),
        Step(
            say=_("Whoever burns the pile goes again, with any card. Play your 3."),
            move="play 3",
            astray=_("An empty pile is the best place for your lowest card."),
        ),
        Step(
            before=("B play 10",),
            say=_("The star burns any pile all by itself. Play it."),
            move="play star",
        ),
    ),
    summary=_("Burnt cards never come back, and it's your go again."),
)

STUCK = Lesson(
    title=_("When nothing fits"),
    position=_position("3 5 6", "2 7 invisible", pile="4 3 8", stock="9 7 1 4 6"),
    steps=(
        Step(
            say=_("Nothing beats the 8. Take the pile, or gamble that the stock's top card fits. Gamble!"),
            move="gamble",
            astray=_("A gamble might have spared you those cards."),
        ),
        Step(
            before=("B play invisible",),
            say=_(
                "That 9 fitted, but now it's yours to beat. A lost gamble costs an extra card. Take the pile."
            ),
            move="pickup",
            astray=_("A gamble that fails goes into your hand with the pile."),
        ),
    ),
    summary=_("It happens to everybody. %(B)s starts a new pile, and you have more to choose from."),
)

BLIND = Lesson(
    title=_("The blind end"),
    position=Case(
        variant="shithead", seats="A B", up={"A": "9"}, down={"A": "and star", "B": "3 6 2"}, pile="5 7"
    ),
    steps=(
        Step(
            say=_("The stock and your hand are empty, so your face-up cards are next. Play the 9."),
            move="play 9",
        ),
        Step(
            before=("B flip slot=1",),
            say=_("The last cards are played blind. %(B)s missed, and had to take the pile. Turn one over!"),
            move="flip",
        ),
        Step(say=_("It fits, and you go again. One card left…"), move="flip"),
    ),
    summary=_("You win! Whoever has the most cards left is the Shithead."),
)

COURSE = Course(
    label=_("Learn Shithead"),
    cover_cards="4 star invisible",
    finale_cards="and star invisible",
    lessons={
        "face-up": FACE_UP,
        "beating": BEATING,
        "specials": SPECIALS,
        "burning": BURNING,
        "stuck": STUCK,
        "blind": BLIND,
    },
)
