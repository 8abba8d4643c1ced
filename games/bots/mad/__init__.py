"""MAD for the computer. docs/developers/engine.md says how each level plays."""

from games.bots.mad import ahead, easy, hidden, memory, orders, strong

__all__ = ["ahead", "easy", "hidden", "memory", "orders", "strong"]
