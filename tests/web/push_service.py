"""A stand-in for a browser maker's push service, on loopback, and for the browsers behind it.

It decrypts as RFC 8291 says, and checks the sender's signature as RFC 8292 says.
"""

import json
import os
import re
import threading
from base64 import urlsafe_b64decode, urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import jwt
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

CURVE = ec.SECP256R1()


def encoded(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


def point(data):
    return ec.EllipticCurvePublicKey.from_encoded_point(CURVE, data)


class Inbox:
    """One browser's subscription. Its `status` is the service's answer, or None to hang."""

    def __init__(self, origin, path, status):
        self.origin, self.status, self.posts = origin, status, []
        self._key, self._auth = ec.generate_private_key(CURVE), os.urandom(16)
        self._public = self._key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )
        self.subscription = {
            "endpoint": origin + path,
            "p256dh": encoded(self._public),
            "auth": encoded(self._auth),
        }

    @property
    def messages(self):
        return [json.loads(self._decrypted(body)) for _, body in self.posts]

    def claims(self, server_key):
        """What the latest post's signature says, once it is seen to be by this key."""
        headers, _ = self.posts[-1]
        token, key = re.fullmatch(r"vapid t=(\S+), k=(\S+)", headers["Authorization"]).groups()
        assert (key, headers["Content-Encoding"]) == (server_key, "aes128gcm")
        assert int(headers["TTL"]) > 0
        signer = point(urlsafe_b64decode(f"{key}=="))
        return jwt.decode(token, signer, ["ES256"], audience=self.origin)

    def _decrypted(self, body):
        salt, sender, sealed = body[:16], body[21 : 21 + body[20]], body[21 + body[20] :]
        shared = self._key.exchange(ec.ECDH(), point(sender))
        both = b"WebPush: info\0" + self._public + sender
        secret = HKDF(SHA256(), 32, self._auth, both).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        padded = AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0")
        assert padded.endswith(b"\2")
        return padded[:-1]


class PushService:
    def __init__(self):
        inboxes, closing = self._inboxes, self._closing = {}, threading.Event()

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                inbox = inboxes[self.path]
                body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                inbox.posts.append((self.headers, body))
                if inbox.status is None:
                    closing.wait()
                    return
                self.send_response(inbox.status)
                self.send_header("Location", "/0")
                self.send_header("Content-Length", "0")
                self.end_headers()

            do_GET = do_POST

            def log_message(self, *_):
                pass

        self._listener = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.origin = f"http://127.0.0.1:{self._listener.server_port}"
        self.redirected = self.inbox()
        """Every redirect points here."""

    def inbox(self, status=201):
        path = f"/{len(self._inboxes)}"
        self._inboxes[path] = Inbox(self.origin, path, status)
        return self._inboxes[path]

    def __enter__(self):
        threading.Thread(target=self._listener.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *error):
        self._closing.set()
        self._listener.shutdown()
        self._listener.server_close()
