"""Cases: a position, some moves, and what must come of them. docs/cases.md has the format."""
