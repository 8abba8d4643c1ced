"""A group's seasons: leagues that deal their rounds by themselves."""
