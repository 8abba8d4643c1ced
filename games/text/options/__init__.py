"""The options in words: `row` says what a row holds, and each game has a module of rows."""
