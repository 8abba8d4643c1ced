"""Learning the games: the rulebook, the rule lab and the tutorial."""
