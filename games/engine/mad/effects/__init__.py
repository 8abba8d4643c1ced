"""One module for each effect: the answers that it takes, how it starts, its steps and their forecast.

`planning`, `statuses`, `from_stock`, `from_pile` and `from_hands` hold what several effects share.
"""
