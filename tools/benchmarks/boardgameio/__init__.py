"""The peer: boardgame.io with its FlatFile store, and a client of its socket protocol."""
