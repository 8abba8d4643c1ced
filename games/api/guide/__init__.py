"""The pages at /api/docs/: the reference, and the clients' guide with all of the manual that it links to."""
