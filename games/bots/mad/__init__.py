"""MAD for the computer. docs/developers/engine.md says how each level plays."""

from games.bots.mad import easy, hidden, memory, orders, strong

__all__ = ["easy", "hidden", "memory", "orders", "strong"]
