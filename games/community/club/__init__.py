"""What ties players together beyond one game: blocks, ratings and profiles."""
