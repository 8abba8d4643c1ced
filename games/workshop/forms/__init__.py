"""The forms of the workshop. `editor` puts the parts of a variant together."""
