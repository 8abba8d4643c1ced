"""Telling players by email and Web Push what waits for them. See docs/players/playing.md."""
