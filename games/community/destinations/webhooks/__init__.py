"""Signed events for programs."""
