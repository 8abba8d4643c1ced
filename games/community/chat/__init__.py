"""What the players of a table say to each other. docs/chat.md is its contract."""
