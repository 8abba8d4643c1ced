"""The pages that lead up to a game. Playing happens in the browser, through the API."""
