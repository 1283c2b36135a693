"""Random ids, tokens and codes."""

import hashlib
import secrets

# No 0, O, 1, I or L, which are misread.
_CODE_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
_CODE_LENGTH = 6


def new_id() -> str:
    # The id is the only key to a private table. Hexadecimal survives any chat app.
    return secrets.token_hex(12)


def new_secret() -> str:
    """The secret from which a table's shuffles are derived."""
    return secrets.token_hex(32)


def new_token() -> str:
    return secrets.token_urlsafe(32)


def new_code() -> str:
    """A short code that can be read aloud."""
    return "".join(secrets.choice(_CODE_ALPHABET) for _ in range(_CODE_LENGTH))


def hash_secret(secret: str) -> str:
    # Each secret has at least 100 random bits, so a plain hash is as good as a slow one.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
