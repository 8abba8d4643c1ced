"""What a process needs whatever the game: the server and its limits, workers, layers and databases."""
