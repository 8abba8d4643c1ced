"""Shithead in the rulebook. The tests hold each text against the engine."""
