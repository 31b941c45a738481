"""Encrypt, sign and post Web Push messages. This is imported only once someone wants alerts."""

import asyncio
import time

import httpx
import jwt
from webpush import WebPush
from webpush.types import WebPushSubscription
from webpush.vapid import VAPID

from cubebag.service.store.server_rows import Subscription

TIMEOUT_SECONDS = 10
KEPT_SECONDS = 7 * 24 * 3600
"""A push service keeps a message this long for a phone that is switched off."""
SIGNED_SECONDS = 12 * 3600


def new_keys() -> str:
    """Make the server's private key and its public key, with a blank line between them."""
    private, public, _ = VAPID.generate_keys()
    return f"{private.decode()}\n{public.decode()}"


class Pusher:
    def __init__(self, keys: str, contact: str) -> None:
        """`contact` is an https address, by which a push service knows who is sending."""
        self._private, public = (pem.encode() for pem in keys.split("\n\n"))
        self._contact = contact
        self._library = WebPush(self._private, public, subscriber=contact)
        self.public_key: str = VAPID.get_application_server_key(self._library.vapid.public_key)
        self._tls = httpx.create_ssl_context()

    def encrypt(self, text: str, to: Subscription) -> bytes:
        """Encrypt a message for one browser, or raise `ValueError` if its keys are not real."""
        keys = {"p256dh": to.p256dh, "auth": to.auth}
        subscription = WebPushSubscription.model_validate({"endpoint": to.endpoint, "keys": keys})
        return bytes(self._library.get(text, subscription).encrypted)

    async def post(self, text: str, to: Subscription, origin: str) -> int | None:
        """Give the push service's status, or None if it gave none in time.

        No redirect is followed, and the answer's body is never read.
        """
        # The library's own signature can give only an email address as the contact.
        claims = {"aud": origin, "sub": self._contact, "exp": int(time.time()) + SIGNED_SECONDS}
        signature = jwt.encode(claims, self._private, "ES256")
        headers = {
            "Authorization": f"vapid t={signature}, k={self.public_key}",
            "Content-Encoding": "aes128gcm",
            "TTL": str(KEPT_SECONDS),
            "Urgency": "high",
        }
        body = self.encrypt(text, to)
        try:
            async with (
                asyncio.timeout(TIMEOUT_SECONDS),
                httpx.AsyncClient(
                    verify=self._tls, trust_env=False, follow_redirects=False, timeout=None
                ) as client,
                client.stream("POST", to.endpoint, content=body, headers=headers) as answer,
            ):
                return answer.status_code
        except (TimeoutError, httpx.HTTPError):
            return None
