"""Backing a site up, restoring it, and moving it from SQLite to PostgreSQL. See docs/backups.md."""
