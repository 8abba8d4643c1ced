"""All that can be done with games, and the only code that writes them."""
