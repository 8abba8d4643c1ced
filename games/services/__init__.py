"""All that can be done with games. Pages, the API, sockets and tasks go through here."""
