"""The rulebook: a variant's rules for people."""
