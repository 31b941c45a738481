"""A browser tells the server where to post its alerts, so only known push services are allowed."""

import re
from collections.abc import Iterable

from cubebag.core.errors import BadInput, quoted

ORIGIN = r"https?://[a-z0-9-]+(?:\.[a-z0-9-]+)*(?::[1-9][0-9]{0,4})?"
ENDPOINT = re.compile(rf"({ORIGIN})/[\w.~%!$&'()*+,;=:@/?-]*", re.ASCII)
"""This form is so plain that no library can read another host out of it."""
MAKERS = re.compile(
    r"https://(fcm\.googleapis\.com|jmt17\.google\.com"
    r"|[a-z0-9.-]+\.(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com))"
)
"""These are the push services of Chrome, Chromium, Firefox, Safari and Edge."""


class PushHosts:
    def __init__(self, named: Iterable[str] = ()) -> None:
        """The owner may name more hosts. Each uses https, unless it begins with http://."""
        self._named = set(map(_origin_named, named))

    def origin_of(self, endpoint: str) -> str | None:
        """Give a subscription's scheme and host, or None if the server may not post there."""
        found = ENDPOINT.fullmatch(endpoint)
        allowed = found and (found[1] in self._named or MAKERS.fullmatch(found[1]))
        return found[1] if found and allowed else None


def _origin_named(host: str) -> str:
    origin = (host if "://" in host else f"https://{host}").lower().removesuffix("/")
    if not re.fullmatch(ORIGIN, origin):
        raise BadInput(f"A push host must look like push.example.org, not {quoted(host)}.")
    return origin
