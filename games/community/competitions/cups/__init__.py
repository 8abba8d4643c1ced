"""Cups: Swiss rounds, and a final whose order decides."""
