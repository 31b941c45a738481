"""The site runs the service inside a browser, on Pyodide, so that the page needs no server.

Start at `server`. `page/` is what the site adds to the page, and `workers/` starts Python. `make
site` puts them together.
"""
