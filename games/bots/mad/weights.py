"""What the strong level believes, beside `worth`. The unit is a card: an ordinary number weighs 1."""

# The burden of a card in hand. The heaviest goes first, so the lightest is kept for when it matters.
NUMBER = 0.86
PER_POINT = 0.04  # High numbers go first, since most games that are counted end by a Joker.
COLOURED = 1.0  # It fits about as often as a number.
WILD = -0.1  # It takes a turn like any card, but it always fits, and so saves a draw.
SURPLUS = 0.4  # The least that a wild weighs once there are more of them than other cards.
UNSEEN = 0.25  # Added to the average of the cards that it can't see: no plan can be made with one.
SATED = 0.8  # Each further card in reserve is worth this share of the one before.
MOST_POINTS = 25  # A number that counts more is still only one card to get rid of.
RARELY_FITS = 2.4  # Purple 7, Potz Blitz, and a card that waits for a weekday which has come.
DEAD = 5.0  # 666 and spoiled cards. Nobody goes out while holding one.
COMES_BACK = 1.3  # A card that must take or trade cards can't be the last one.
BLITZABLE = 0.1  # Taken off a wild that needn't wait for a turn.
ANSWERS = {  # Taken off a wild for what it can answer.
    "verteidiger": 1.0,  # Stops nearly everything, both Jokers too.
    "whys": 0.3,
    "blitzableiter": 0.8,
    "hmpf": 0.2,  # Hurts the attacker, but saves nobody.
    "x-mal": 0.1,
    "na-gut": 0.1,
}
ANY_CARD = 2.2  # Taken off Ba, which is each of these.

# What a chain does, beside moving cards.
TURN = 0.4  # For all rivals playing before my next turn.
LOOK = 0.1  # For a rival's look at the hand.
PURGED = 0.15  # For each unknown card of a hand whose specials are traded in.
FACTOR = 2.5  # The number that X-Mal can expect.
GOING_OUT = 6.0
COMEBACK = 1.0  # For an attack on a rival who is known to hold a Verteidiger.
DRAWING = 0.7  # It draws by choice if each card that fits costs more than this, as its last defence does.
DRAWING_AHEAD = 1.8  # The same while no rival has fewer cards. Who is ahead should go out fast.
DRAWING_ON = 1.5  # What it costs besides, where it must go on until a card fits.
PASSING = 0.3  # The same for a card that it has just drawn.
RESTRAINT = 0.1  # The least that an answer out of turn must gain.

# Rivals, and colours. All rivals together count as much as the seat itself.
CLOSENESS = 2.0  # A rival counts as 1 / (its cards + this).
COLOUR_STAYS = 0.6  # The chance that a colour outlasts one rival's turn.
FOLLOWING = 1.2  # Of the burden of a card that will fit at my next turn.
BACKING = 0.05  # For each more card of that colour.
STUCK = 1.2  # For a rival who can't follow: it draws, or spends a wild.
NEARLY_OUT = 2  # Cards. Such a rival is worth a wish for purple.
STILL_LACKS = 0.8  # The chance that a rival who passed on a colour can't follow it now.

# Ending the game.
LOSING = 32.0  # Losing the game, against all of the above.
LUCK = 6.0  # A hand that is heavier by this much is e times as likely to be the last one left.
AMBUSH = 0.024  # The chance that one unseen Joker ends the game while a seat gets rid of one card.
AMBUSH_CARDS = 5  # It doesn't look further ahead than so many cards.
BOLDNESS = 0.45  # It ends the game only at this share of the risk of playing on: a better moment may come.
BOLDNESS_IN_A_MATCH = 0.9  # One deal seldom changes the risk by much, and a Joker doesn't keep.
ENDGAME_CARDS = 4  # It keeps its Joker until some hand is this small: a game of two rounds is no fun.
PATIENCE = 150  # Turns. After so many it takes any chance to end the game.
