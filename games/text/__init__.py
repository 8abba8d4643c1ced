"""The games in words, in the active language. The sentences are plain text, never markup."""
