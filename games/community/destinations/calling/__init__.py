"""Calling addresses that nobody vouches for."""
