"""Print the OpenAPI description of the public routes."""

import json

from sqlalchemy import create_engine

from hayya.server.app import make_app
from hayya.server.openapi import describe

if __name__ == "__main__":
    print(json.dumps(describe(make_app(create_engine("sqlite://"), None)), indent=1))
