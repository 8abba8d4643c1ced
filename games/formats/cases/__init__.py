"""Cases: a position, some moves, and what must come of them. docs/clients/cases.md has the format."""
