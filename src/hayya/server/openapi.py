"""The OpenAPI description of the public routes. `./check --write` saves it in docs/."""

from typing import Any

from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi

from hayya.server.api.models import ErrorInfo

_ERROR = {
    "description": "A refusal. docs/http.md lists the statuses and codes.",
    "content": {"application/json": {"schema": {"$ref": "#/components/schemas/ErrorInfo"}}},
}


def describe(app: FastAPI, version: str) -> dict[str, Any]:
    summary = "The public routes of a Hayya club. docs/http.md also describes its WebSockets."
    api = get_openapi(title="Hayya", version=version, summary=summary, routes=app.routes)
    schemas = api["components"]["schemas"]
    # FastAPI describes its own validation errors, which this server never sends.
    del schemas["HTTPValidationError"], schemas["ValidationError"]
    schemas["ErrorInfo"] = ErrorInfo.model_json_schema()
    for path in api["paths"].values():
        for operation in path.values():
            operation["responses"] = {"200": operation["responses"]["200"], "default": _ERROR}
    api["components"]["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
    # Many routes also answer without a token.
    api["security"] = [{"token": []}, {}]
    return api
