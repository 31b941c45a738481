"""This package serves the HTTP API and the page.

Start at `server`, which runs it all, and `app`, which puts `routes`, `live` and `page` behind the
`guard`. No rule of a game or a table lives here: `routes` hands each request to the service.
"""
