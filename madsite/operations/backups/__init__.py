"""Backups, restores, and the move from SQLite to PostgreSQL. See docs/operators/backups.md."""
