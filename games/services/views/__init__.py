"""What one player is shown of games."""
