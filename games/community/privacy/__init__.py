"""A player's hold on their account: two-factor login, the download of their data, and deletion."""
