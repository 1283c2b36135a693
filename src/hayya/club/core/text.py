"""Validation of what people type. Any script is welcome, and nothing is read as markup."""

import unicodedata

import regex

from hayya.club.core.errors import Invalid
from hayya.club.core.names import is_reserved

MAX_NAME_LENGTH = 32
MAX_TITLE_LENGTH = 80
MAX_CHAT_LENGTH = 200
MAX_ENTROPY_LENGTH = 256

# These would reorder the text around them.
_DIRECTION_CONTROLS = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
# A letter, digit, punctuation or symbol that is not ignorable. The Braille blank draws nothing.
_VISIBLE = regex.compile(r"(?V1)[[\p{L}\p{N}\p{P}\p{S}]--[\p{Default_Ignorable_Code_Point}\u2800]]")
_CONTROL = regex.compile(r"[\p{Cc}\p{Cs}]")


def clean_name(text: str) -> str:
    return _clean(text, "bad_name", "A name", MAX_NAME_LENGTH)


def clean_guest_name(text: str, program: bool) -> str:
    """A program is labelled as one wherever it sits, so it may take a computer player's name."""
    if is_reserved(name := clean_name(text)) and not program:
        raise Invalid("reserved_name", "The club uses that name itself. Choose another.")
    return name


def clean_title(text: str) -> str:
    return _clean(text, "bad_name", "A name", MAX_TITLE_LENGTH)


def clean_chat(text: str) -> str:
    return _clean(text, "bad_chat", "A message", MAX_CHAT_LENGTH)


def clean_entropy(text: str | None) -> str:
    # Never normalized: its owner looks for exactly this text in the proof.
    if text and (len(text) > MAX_ENTROPY_LENGTH or not text.isprintable()):
        message = f"Entropy is text of at most {MAX_ENTROPY_LENGTH} printable characters."
        raise Invalid("bad_entropy", message, longest=MAX_ENTROPY_LENGTH)
    return text or ""


def fold_for_search(text: str) -> str:
    """For searching: without case, accents or vowel marks."""
    characters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(each for each in characters if not unicodedata.combining(each))


def normalize_code(typed: str) -> str:
    """A code in capitals, whatever the spacing and the script of its digits."""
    characters = filter(str.isalnum, unicodedata.normalize("NFKC", typed).upper())
    return "".join(str(unicodedata.digit(each, each)) for each in characters)


def _clean(text: str, code: str, what: str, longest: int) -> str:
    text = "".join(each for each in text if each not in _DIRECTION_CONTROLS)
    text = unicodedata.normalize("NFC", " ".join(text.split()))
    if not _VISIBLE.search(text) or len(text) > longest or _CONTROL.search(text):
        message = f"{what} has 1 to {longest} characters, none of them a control character."
        raise Invalid(code, message, longest=longest)
    return text
