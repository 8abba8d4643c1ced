"""The pages of a group's results."""
