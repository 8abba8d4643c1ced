"""A few minutes of lessons for each game, played on the engine with no account and nothing stored."""
