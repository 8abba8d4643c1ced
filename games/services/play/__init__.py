"""A running game: moves by people, computer players, orders and clocks."""
