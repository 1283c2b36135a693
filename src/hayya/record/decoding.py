"""Decodes a saved record to JSON values, in any common encoding."""

import json
import re
from typing import Any

from hayya.games.errors import quote
from hayya.record.model import RecordError, bad_record

# A series of a hundred games takes a tenth of this.
MAX_BYTES = 2_000_000
_STARTS_AS_OBJECT = re.compile(r"[\s\ufeff]*\{")


def read_json(saved: str | bytes) -> dict[str, Any]:
    if not isinstance(saved, str | bytes):
        raise bad_record("not_a_record", f"A record is text, not {type(saved).__name__}.")
    if len(saved) > MAX_BYTES:
        message = f"This is too large for a record: the limit is {MAX_BYTES:,} bytes."
        raise bad_record("not_a_record", message)
    text = saved if isinstance(saved, str) else _decode(saved)
    # Editors start a file with a byte order mark, and old ones end it with Ctrl-Z.
    text = text.lstrip("\ufeff").rstrip("\x1a")
    if not text.strip():
        raise bad_record("empty", "The record is empty.")
    try:
        data = json.loads(text, object_pairs_hook=_fields, parse_float=_number)
    except json.JSONDecodeError as error:
        raise _syntax_error(text, error) from None
    except RecordError:
        raise
    except (ValueError, RecursionError):
        message = "The record is nested too deeply, or has an endless number."
        raise bad_record("not_a_record", message) from None
    if not isinstance(data, dict):
        message = "A record is a JSON object, with format, game, decks and moves."
        raise bad_record("not_a_record", message)
    return data


def _syntax_error(text: str, error: json.JSONDecodeError) -> RecordError:
    message = (
        f"The record is not valid JSON at line {error.lineno}, column {error.colno}: {error.msg}."
    )
    if not _STARTS_AS_OBJECT.match(text):
        return bad_record("not_a_record", f"This does not begin as a record does. {message}")
    if error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated string"):
        return bad_record("cut_short", message)
    return bad_record("syntax", message, line=error.lineno, column=error.colno)


def _decode(saved: bytes) -> str:
    encoding = json.detect_encoding(saved)
    try:
        return saved.decode(encoding)
    except UnicodeDecodeError as error:
        if not _STARTS_AS_OBJECT.match(saved[:1000].decode(encoding, "replace")):
            message = "This is no record, but another kind of file, such as a picture or a PDF."
            raise bad_record("not_a_record", message) from None
        message = (
            f"The record is not {encoding.upper()} text at byte {error.start}: save it as UTF-8."
        )
        raise bad_record("encoding", message) from None


def _number(text: str) -> int | float:
    """JSON has one kind of number, and some programs write 21 as 21.0."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _fields(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in pairs:
        name = name.strip().lower()
        if name in fields:
            raise bad_record("duplicate", f"The record gives {quote(name)} twice.", field=name[:40])
        fields[name] = value
    return fields
