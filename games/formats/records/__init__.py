"""Games read back from their events, in plain Python. No rule is run here, so no change of the rules can
strand a stored game. docs/clients/records.md describes replays and records."""
