"""What a player sets for games that take days: orders, pace and time off."""
