"""The routes of the core. Features bring their own. A method's docstring is published."""
