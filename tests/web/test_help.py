"""The page's help is the manual, and every link within it leads somewhere."""

import re
from urllib.parse import urljoin

from tests.web.client import http_client


def test_every_link_in_the_help_leads_to_a_page_and_a_heading(server):
    with http_client(server) as http:
        start = http.get(f"{server.url}/help", follow_redirects=True)
        assert '<h1 id="help">Help</h1>' in start.text
        pages, waiting = {}, [str(start.url)]
        while waiting:
            url, _, heading = waiting.pop().partition("#")
            if url not in pages:
                pages[url] = http.get(url).raise_for_status().text
                links = re.findall(r'(?:href|src)="(?!http)([^"]*)"', pages[url])
                waiting += [urljoin(url, link) for link in links if "/help/" in url]
            assert not heading or f'id="{heading}"' in pages[url], (url, heading)
        assert "All the help" in pages[f"{server.url}/help/playing.html"]
        assert "All the help" not in start.text
        assert http.get(f"{server.url}/help/nothing.html").status_code == 404
