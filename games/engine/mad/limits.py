"""Bounds that keep every move quick, whatever a variant's deck is stuffed with. No preset reaches them."""

LONGEST_CHAIN = 60
"""Once a chain is this long, no card can be blitzed or laid as a defence."""
MOST_SHARES = 120
"""Nor once it is aimed at a seat so many times, which cards that hit everybody bring about sooner."""
MOST_OWED = 100
"""The skips, the demands or the returns of a wish that can lie on one seat."""
MOST_TERMS = 40
"""An amount that came about in more steps is told as one sum. Answers can double their number."""
MOST_TIMES_HIT = 500
"""More would change nothing, since no deck has more cards."""
MOST_EVENTS = 1000
"""Once a move has told so many, Du Arsch and Mischt mal stop repeating."""
