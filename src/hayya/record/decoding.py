"""Decodes a saved record to JSON values, in any common encoding."""

import json
from typing import Any

from hayya.games.errors import quote
from hayya.record.model import RecordError

# A series of a hundred games takes a tenth of this.
MAX_BYTES = 2_000_000


def read_json(saved: str | bytes) -> dict[str, Any]:
    if not isinstance(saved, str | bytes):
        raise RecordError(f"A record is text, not {type(saved).__name__}.")
    if len(saved) > MAX_BYTES:
        raise RecordError(f"This is too large for a record: the limit is {MAX_BYTES:,} bytes.")
    text = saved if isinstance(saved, str) else _decode(saved)
    # Editors start a file with a byte order mark, and old ones end it with Ctrl-Z.
    text = text.lstrip("\ufeff").rstrip("\x1a")
    if not text.strip():
        raise RecordError("The record is empty.")
    try:
        data = json.loads(text, object_pairs_hook=_fields, parse_float=_number)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise RecordError(f"The record is not valid JSON at {where}: {error.msg}.") from None
    except RecordError:
        raise
    except (ValueError, RecursionError):
        raise RecordError("The record is nested too deeply, or has an endless number.") from None
    if not isinstance(data, dict):
        raise RecordError("A record is a JSON object, with format, game, decks and moves.")
    return data


def _decode(saved: bytes) -> str:
    encoding = json.detect_encoding(saved)
    try:
        return saved.decode(encoding)
    except UnicodeDecodeError as error:
        raise RecordError(
            f"The record is not {encoding.upper()} text at byte {error.start}: save it as UTF-8."
        ) from None


def _number(text: str) -> int | float:
    """JSON has one kind of number, and some programs write 21 as 21.0."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _fields(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in pairs:
        name = name.strip().lower()
        if name in fields:
            raise RecordError(f"The record gives {quote(name)} twice.")
        fields[name] = value
    return fields
