"""Games played with no people and no database: to measure the engine, and to find its faults."""
