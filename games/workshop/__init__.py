"""The variant workshop in the admin: forms, history, trials by computer players, and files."""
