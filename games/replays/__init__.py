"""The replay page, and the download of a record. The page is a client of the API, like the table."""
