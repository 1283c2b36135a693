"""Models that several features share. The client's types are generated from all models."""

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
