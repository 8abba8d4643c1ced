"""Putting notices into words, and handing them to a mail server or a push service."""
