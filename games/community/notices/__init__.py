"""Telling players by email and Web Push what waits for them. docs/notices.md has the rules."""
