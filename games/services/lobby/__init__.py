"""Opening a game, filling its seats, and taking it away again."""
