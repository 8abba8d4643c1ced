"""MAD for the computer. docs/developers/engine.md says how each level plays."""

from games.bots.mad import easy, harm, hidden, memory, orders, plans, strong

__all__ = ["easy", "harm", "hidden", "memory", "orders", "plans", "strong"]
