"""A stand-in push service on loopback, which checks VAPID and decrypts with code of its own."""

import json
import os
import ssl
import threading
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from ipaddress import ip_address

from cryptography import x509
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

CURVE = ec.SECP256R1()


def encode(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


def decode(text):
    return urlsafe_b64decode(text + "==")


def decrypt(body, key, auth):
    """RFC 8291, for a message of one record."""
    salt, theirs, record = body[:16], body[21 : 21 + body[20]], body[21 + body[20] :]
    shared = key.exchange(ec.ECDH(), ec.EllipticCurvePublicKey.from_encoded_point(CURVE, theirs))
    secret = HKDF(SHA256(), 32, auth, b"WebPush: info\0" + _point(key) + theirs).derive(shared)
    content_key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
    nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
    padded = AESGCM(content_key).decrypt(nonce, record, None).rstrip(b"\0")
    assert padded[-1] == 2
    return padded[:-1]


def verify(authorization):
    """RFC 8292. Returns the token's claims, and the key that signed it."""
    scheme, _, rest = authorization.partition(" ")
    parts = dict(each.strip().split("=", 1) for each in rest.split(","))
    signed, _, signature = parts["t"].rpartition(".")
    header, claims = (json.loads(decode(each)) for each in signed.split("."))
    assert (scheme, header["alg"]) == ("vapid", "ES256")
    r, s = (int.from_bytes(each) for each in (decode(signature)[:32], decode(signature)[32:]))
    key = ec.EllipticCurvePublicKey.from_encoded_point(CURVE, decode(parts["k"]))
    key.verify(encode_dss_signature(r, s), signed.encode(), ec.ECDSA(SHA256()))
    assert 0 < claims["exp"] - time.time() <= 24 * 3600
    return claims, parts["k"]


def _point(key):
    point = serialization.PublicFormat.UncompressedPoint
    return key.public_key().public_bytes(serialization.Encoding.X962, point)


class Device:
    """One subscription, and what has come for it."""

    def __init__(self, endpoint):
        self.endpoint, self.key, self.auth = (
            endpoint,
            ec.generate_private_key(CURVE),
            os.urandom(16),
        )
        self.keys = {"p256dh": encode(_point(self.key)), "auth": encode(self.auth)}
        # The next answers, each a status and headers, or None for no answer. Then 201.
        self.answers = []
        self.requests = []

    @property
    def subscription(self):
        return {"endpoint": self.endpoint, "keys": self.keys}

    @property
    def payloads(self):
        return [each["payload"] for each in self.requests]


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_POST(self):
        service = self.server
        body = self.rfile.read(int(self.headers["Content-Length"]))
        device = service.devices[f"https://{service.host}{self.path}"]
        claims, key = verify(self.headers["Authorization"])
        assert claims["aud"] == f"https://{service.host}"
        assert self.headers["Content-Encoding"] == "aes128gcm"
        assert len(body) <= 4096
        payload = json.loads(decrypt(body, device.key, device.auth))
        answer = device.answers.pop(0) if device.answers else (201, {})
        device.requests.append({"payload": payload, "headers": self.headers, "key": key, **claims})
        if answer is None:
            service.stopping.wait()
            self.close_connection = True
            return
        self.send_response(answer[0])
        for name, value in {**answer[1], "Content-Length": "0"}.items():
            self.send_header(name, value)
        self.end_headers()

    def handle(self):
        # A club that is killed drops its connections.
        with suppress(OSError):
            super().handle()

    def log_message(self, *_):
        pass


class PushService(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, certificate):
        super().__init__(("127.0.0.1", 0), _Handler)
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(certificate)
        self.socket = context.wrap_socket(self.socket, True, do_handshake_on_connect=False)
        self.host, self.devices = f"127.0.0.1:{self.server_port}", {}
        self.stopping = threading.Event()
        # With these a club trusts the service, and reaches it through no proxy.
        self.env = {"SSL_CERT_FILE": str(certificate), "NO_PROXY": "*", "no_proxy": "*"}

    def device(self):
        device = Device(f"https://{self.host}/send/{os.urandom(8).hex()}")
        self.devices[device.endpoint] = device
        return device


def _certificate(file):
    key, now = ec.generate_private_key(CURVE), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string("CN=Stand-in push service")
    address = x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))])
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1).not_valid_before(
        now - timedelta(1)
    )
    made = builder.not_valid_after(now + timedelta(1)).add_extension(address, critical=False)
    pem, plain = serialization.Encoding.PEM, serialization.NoEncryption()
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, plain)
    file.write_bytes(made.sign(key, SHA256()).public_bytes(pem) + private)


@contextmanager
def push_service(folder):
    """Services of one folder share their certificate."""
    if not (certificate := folder / "push.pem").exists():
        _certificate(certificate)
    with PushService(certificate) as service:
        threading.Thread(target=service.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield service
        finally:
            service.stopping.set()
            service.shutdown()
