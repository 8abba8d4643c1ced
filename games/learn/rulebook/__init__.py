"""The rulebook: a variant's rules for people. See docs/rulebook.md."""
