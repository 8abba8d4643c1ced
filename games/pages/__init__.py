"""The pages. Playing happens in the browser, through the API; these views only lead up to a table."""
