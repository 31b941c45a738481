"""The HTTP API, the page, and the server that offers them."""
