"""Print the OpenAPI description of the public routes."""

import json
import tomllib
from pathlib import Path

from sqlalchemy import create_engine

from hayya.server.app import make_app
from hayya.server.openapi import describe

# Not the installed version, which an editable install keeps after the checkout's has changed.
_PROJECT = Path(__file__).parents[1] / "pyproject.toml"
VERSION = tomllib.loads(_PROJECT.read_text(encoding="utf-8"))["project"]["version"]

if __name__ == "__main__":
    print(json.dumps(describe(make_app(create_engine("sqlite://"), None), VERSION), indent=1))
