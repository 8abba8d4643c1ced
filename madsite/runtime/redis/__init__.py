"""What the site uses Redis for. None of it is needed for a move, so all of it gives up quickly."""
