"""Notices in Discord, Slack, Telegram, Matrix and ntfy."""
