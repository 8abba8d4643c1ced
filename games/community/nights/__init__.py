"""A group's game nights."""
