"""Models that several features share. The client's types are generated from all models."""

from typing import Annotated

from fastapi import Header
from pydantic import BaseModel, ConfigDict


class Body(BaseModel):
    # A misspelt field is refused, since ignoring it would quietly change the table.
    model_config = ConfigDict(strict=True, extra="forbid")


class TypedCode(Body):
    code: str


class ErrorInfo(BaseModel):
    code: str
    message: str
    data: dict[str, str]


# Any text, chosen at random. Repeating a request with the same one makes no second table.
IdempotencyKey = Annotated[str | None, Header(max_length=200)]
