"""The lessons of MAD."""

from django.utils.translation import gettext_noop as _

from games.formats.cases.format import Case
from games.learn.tutorial.lesson import Course, Lesson, Step

_STOCK = "green-1 yellow-3 blue-5 red-4 green-6 yellow-2 blue-1 red-2 green-3 yellow-5 blue-6 red-6"


def _position(a: str, b: str, c: str, *, pile: str, turn: str = "A", next_draw: str = "") -> Case:
    hands = {"A": a, "B": b, "C": c}
    return Case(
        variant="mad", seats="A B C", hands=hands, pile=pile, turn=turn, stock=f"{next_draw} {_STOCK}"
    )


TURN = Lesson(
    title=_("Match or draw"),
    position=_position(
        "red-5 blue-2 yellow-1 yellow-4",
        "green-5 blue-6 red-1 red-2 green-4",
        "green-2 blue-3 yellow-6 red-4 green-1",
        pile="red-3",
        next_draw="zu-toll",
    ),
    steps=(
        Step(
            say=_("Welcome, %(A)s! Your aim is to get rid of your cards. Red goes on red: play your red 5."),
            move="play red-5",
        ),
        Step(
            before=("settle", "B play green-5", "settle", "C play green-2", "settle"),
            say=_("You have no green, but a number goes on the same number. Play your blue 2."),
            move="play blue-2",
        ),
        Step(
            before=("settle", "B play blue-6", "settle", "C play blue-3", "settle"),
            say=_("No blue and no 3: nothing fits. Draw a card."),
            move="draw",
        ),
        Step(
            say=_("Lucky! A black card goes on anything. Play it, and wish a colour that you hold."),
            move="play zu-toll",
        ),
    ),
    after=("settle",),
    summary=_("That's a turn: match or draw. Whoever is left holding cards at the end loses."),
)

BLITZ = Lesson(
    title=_("Blitz"),
    position=_position(
        "blue-4 green-6 red-1 yellow-2",
        "blue-4 blue-1 red-5 green-3 yellow-5",
        "blue-1 green-2 yellow-6 red-3",
        pile="blue-2",
        turn="B",
    ),
    steps=(
        Step(
            before=("B play blue-4",),
            say=_("It isn't your turn, but you hold the twin of that blue 4. Throw it in: that's a blitz!"),
            move="blitz blue-4",
        ),
    ),
    after=("settle",),
    summary=_(
        "Play goes on after you, so %(C)s loses out. In a live game be quick: "
        "watch for the lightning on your cards."
    ),
)

DEFENCE = Lesson(
    title=_("Attack and defence"),
    position=_position(
        "wollig green-2 blue-5",
        "wollig red-1 yellow-4 green-5",
        "red-zieh-eine blue-3 yellow-1",
        pile="red-6",
        turn="C",
        next_draw="verteidiger",
    ),
    steps=(
        Step(
            before=("C play red-zieh-eine",),
            say=_(
                "%(C)s wants you to draw one. An attack waits for your answer. You have none: let it happen."
            ),
            move="pass",
        ),
        Step(
            before=("settle",),
            say=_(
                "Time for revenge. Wollig makes somebody draw three. Play it, and pick a victim and a colour."
            ),
            move="play wollig",
        ),
        Step(
            before=("settle", "B play wollig target=A colour=yellow"),
            say=_("A Wollig for you! But you drew a Verteidiger, which turns an attack round. Play it."),
            move="defend verteidiger",
            astray=_("With the Verteidiger, those three cards would have gone to %(B)s."),
        ),
    ),
    after=("settle",),
    summary=_("%(B)s draws the three instead. A shield on a card means that it can defend you right now."),
)

CHAIN = Lesson(
    title=_("The chain"),
    position=_position(
        "blitzableiter whys red-2 green-4",
        "wollig blue-3 yellow-4 red-5 green-5",
        "wollig blue-1 yellow-6",
        pile="green-2",
        turn="B",
    ),
    steps=(
        Step(
            before=("B play wollig target=A colour=blue",),
            say=_(
                "An attack can be turned elsewhere. Blitz your Blitzableiter, and aim this Wollig at %(C)s."
            ),
            move="blitz blitzableiter target=C",
            astray=_("This time, send it to %(C)s and see what comes back."),
        ),
        Step(
            before=("C defend wollig colour=yellow",),
            say=_(
                "Now it's a chain, and the bubble says how it stands: six for you! Pass them on with Whys."
            ),
            move="defend whys",
            astray=_("Whys would have passed all six on to %(B)s."),
        ),
    ),
    after=("settle", "B choose colour=red"),
    summary=_(
        "Six for %(B)s, who started it! You needn't learn the cards by heart: "
        "hold or point at one, and it tells you what it does."
    ),
)

JOKER = Lesson(
    title=_("The Joker"),
    position=_position(
        "joker red-1 blue-2",
        "wollig blue-6 yellow-4 red-5 green-5",
        "green-3 yellow-6 red-4",
        pile="green-4",
    ),
    steps=(
        Step(
            say=_(
                "The Joker can end the game at once. Then the most points in hand lose, "
                "and you'd have only 3. Play it, and end the game."
            ),
            move="play joker",
            without=("plain",),
            astray=_("With so few points, ending the game is a safe win."),
        ),
    ),
    after=("settle",),
    summary=_("You win! Numbers count their value and special cards 5. And exactly 33 never loses."),
)

COURSE = Course(
    label=_("Learn MAD"),
    cover_cards="blue-4 wollig verteidiger",
    finale_cards="blue-4 joker wollig",
    lessons={"turn": TURN, "blitz": BLITZ, "defence": DEFENCE, "chain": CHAIN, "joker": JOKER},
)
