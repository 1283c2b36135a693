"""The log, as text or JSON lines. Only what is known to be harmless gets into it.

An exception's message never does: they may name cards, quote a row or hold a password.
"""

import errno
import json
import logging
import re
import sys
import threading
import traceback
import warnings
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any

log = logging.getLogger(__name__)

_PASSWORD = re.compile(r"(?<=://)\S*@")
# An id's first digits are enough to tell tables apart, and far too few to open one.
_ID = re.compile(r"\b([0-9a-f]{6})[0-9a-f]{18}\b")
_TOKEN = re.compile(r"[\w-]{32,}")
# Libraries put objects into their messages, after a bracket, a colon or a quote.
_OPENING_WORDS = re.compile(r"[\w ,.%-]*")
_PLACEHOLDER = re.compile(r"%\w")


def configure(style: str, level: str) -> None:
    """Send all of this process's log output to stderr, in one style."""
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines() if style == "json" else PlainText())
    own = logging.getLevelNamesMapping()[level.upper()]
    # Below warnings, libraries log paths, headers, socket frames and SQL.
    logging.basicConfig(handlers=[handler], level=max(own, logging.WARNING), force=True)
    logging.getLogger("hayya").setLevel(own)
    # Each of these would otherwise print an exception's message by itself.
    logging.raiseExceptions = False
    sys.excepthook = lambda kind, error, frames: log.error("The server failed.", exc_info=error)
    threading.excepthook = lambda it: log.error("A thread failed.", exc_info=it.exc_value)
    sys.unraisablehook = lambda it: log.error("A clean-up failed.", exc_info=it.exc_value)
    warnings.showwarning = _warn


def fields(**values: object) -> dict[str, Any]:
    """For `extra=`: what a line carries besides its message."""
    return {"fields": values}


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return json.dumps(_entry(record))


class PlainText(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry = _entry(record)
        faults = entry.pop("faults", [])
        del entry["logger"], entry["pid"]
        words = [entry.pop("time"), entry.pop("level").upper(), entry.pop("message")]
        lines = [" ".join([*words, *(f"{name}={value}" for name, value in entry.items())])]
        for fault in faults:
            lines.append(f"  Traceback of {fault['type']}, most recent call last:")
            lines.extend(f"    {frame}" for frame in fault["frames"])
        return "\n".join(lines)


def _entry(record: logging.LogRecord) -> dict[str, Any]:
    entry: dict[str, Any] = {
        "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
        "level": record.levelname.lower(),
        "logger": record.name,
        "pid": record.process,
        "message": _message(record),
    }
    for name, value in getattr(record, "fields", {}).items():
        if value is not None:
            entry[name] = _redacted(value)
    if record.exc_info and (error := record.exc_info[1]):
        entry["faults"] = [
            {"type": _kind(each), "frames": _frames(each)} for each in _with_causes(error, set())
        ]
    return entry


def _message(record: logging.LogRecord) -> str:
    if not isinstance(record.msg, str):
        return str(_redacted(record.msg))
    if record.name.partition(".")[0] != "hayya":
        opening = _OPENING_WORDS.findall(record.msg.replace("(s)", "s"))[0].strip()
        return _scrubbed(_PLACEHOLDER.sub("...", opening))
    try:
        return _scrubbed(record.msg % tuple(map(_redacted, record.args or ())))
    except (TypeError, ValueError):
        return _scrubbed(record.msg)


def _redacted(value: object) -> object:
    if isinstance(value, int | float):
        return value
    if isinstance(value, str):
        return _scrubbed(value)
    return _kind(value)


def _scrubbed(text: str) -> str:
    text = _TOKEN.sub("...", _ID.sub(r"\1...", _PASSWORD.sub("...@", text)))
    return text if text.isprintable() else repr(text)[1:-1]


def _kind(value: object) -> str:
    """Its type, with the database's or the system's fixed code for what went wrong."""
    name = f"{type(value).__module__}.{type(value).__qualname__}".removeprefix("builtins.")
    code = getattr(value, "sqlite_errorname", None) or getattr(value, "sqlstate", None)
    if isinstance(value, OSError) and isinstance(value.errno, int):
        code = errno.errorcode.get(value.errno)
    return f"{name} ({code})" if code else name


def _with_causes(error: BaseException | None, seen: set[int]) -> Iterator[BaseException]:
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        for member in error.exceptions if isinstance(error, BaseExceptionGroup) else ():
            yield from _with_causes(member, seen)
        error = error.__cause__ or error.__context__


def _frames(error: BaseException) -> list[str]:
    return [
        f"{frame.f_globals.get('__name__')}:{line} in {frame.f_code.co_qualname}"
        for frame, line in traceback.walk_tb(error.__traceback__)
    ]


def _warn(
    message: Warning | str,
    category: type[Warning],
    filename: str,
    lineno: int,
    file: object = None,
    line: str | None = None,
) -> None:
    log.warning("%s at %s:%d", category.__name__, filename, lineno)
