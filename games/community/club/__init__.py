"""What ties players together beyond one game: invitations, rematches, blocks, ratings and profiles."""
