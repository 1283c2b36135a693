"""The proof of a fair deal. docs/fair-deals.md specifies it, so version 1 may not change."""

import hashlib
import hmac
from collections.abc import Sequence
from dataclasses import dataclass

from hayya.games.shuffle import Shuffler

VERSION = 1


@dataclass(frozen=True, slots=True)
class Proof:
    version: int
    # Both in hexadecimal.
    commitment: str
    secret: str
    # Each seat's own randomness; empty where it gave none.
    entropy: tuple[str, ...]


def commit(secret: str) -> str:
    return hashlib.sha256(bytes.fromhex(secret)).hexdigest()


def mix(secret: str, entropy: Sequence[str]) -> Shuffler:
    # Each text is hashed first, so that no two lists of texts run together the same way.
    hashes = b"".join(hashlib.sha256(text.encode()).digest() for text in entropy)
    return Shuffler(hmac.digest(bytes.fromhex(secret), b"hayya/1" + hashes, "sha256"))
