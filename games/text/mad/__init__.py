"""MAD in words."""
