"""Checks on what people type. Any script is welcome, and nothing is read as markup."""

import unicodedata

from hayya.club.errors import Invalid

LONGEST_NAME = 32
LONGEST_CHAT = 200
LONGEST_ENTROPY = 256

# These would reorder the text around them.
_DIRECTION_CONTROLS = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
# Unicode counts these as letters and symbols, but they draw nothing.
_BLANKS = set("\u115f\u1160\u2800\u3164\uffa0")


def clean_name(text: str) -> str:
    return _clean(text, "bad_name", "A name", LONGEST_NAME)


def clean_chat(text: str) -> str:
    return _clean(text, "bad_chat", "A message", LONGEST_CHAT)


def clean_entropy(text: str | None) -> str:
    # Never tidied: its owner looks for exactly this text in the proof.
    if text and (len(text) > LONGEST_ENTROPY or not text.isprintable()):
        message = f"Entropy is text of at most {LONGEST_ENTROPY} printable characters."
        raise Invalid("bad_entropy", message, longest=LONGEST_ENTROPY)
    return text or ""


def folded(text: str) -> str:
    """For searching: without case, accents or vowel marks."""
    signs = unicodedata.normalize("NFKD", text.casefold())
    return "".join(sign for sign in signs if not unicodedata.combining(sign))


def plain_code(typed: str) -> str:
    """A code in capitals, whatever the spacing and the script of its digits."""
    signs = filter(str.isalnum, unicodedata.normalize("NFKC", typed).upper())
    return "".join(str(unicodedata.digit(sign, sign)) for sign in signs)


def _clean(text: str, code: str, what: str, longest: int) -> str:
    text = "".join(each for each in text if each not in _DIRECTION_CONTROLS)
    text = unicodedata.normalize("NFC", " ".join(text.split()))
    kinds = {unicodedata.category(each) for each in text if each not in _BLANKS}
    visible = kinds - {"Cf", "Mn", "Me", "Zs"}
    if not visible or len(text) > longest or kinds & {"Cc", "Cs"}:
        message = f"{what} has 1 to {longest} characters, none of them a control character."
        raise Invalid(code, message, longest=longest)
    return text
