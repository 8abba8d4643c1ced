"""The routes of the core. Features bring their own. A function's docstring is published."""
