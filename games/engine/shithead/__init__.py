"""Shithead: get rid of your hand, then of the cards face up, then of the blind ones."""
