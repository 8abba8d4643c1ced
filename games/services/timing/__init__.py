"""Clocks, the times in which they stand still, and when a deadline may be acted on."""
