"""The backends for SQLite and PostgreSQL, and what the apps use of either beside the ORM."""
