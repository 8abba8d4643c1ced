"""MAD. docs/developers/engine.md says how it is built, and docs/players/rules.md has the rulings."""
