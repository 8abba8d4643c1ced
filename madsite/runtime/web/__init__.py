"""The web server with its limits, and the middleware that every site needs."""
