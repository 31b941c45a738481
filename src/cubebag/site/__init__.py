"""A front end: the service inside a browser, on Pyodide, for the page with no server.

`page/` is what the page adds, and `workers/` starts Python. `make site` puts them together.
"""
