"""The form for a variant. `editor` puts its parts together."""
