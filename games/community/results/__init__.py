"""What a group has played, on the site and at the real table, and its standings."""
