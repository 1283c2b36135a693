"""Print the JSON Schema of the API's models, from which the client's types are generated."""

import json
from importlib import import_module
from pkgutil import walk_packages
from typing import Any

from pydantic import BaseModel, TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from hayya.club.reviews.replay import Replay
from hayya.games import GAMES
from hayya.server import api
from hayya.server.api.models import Body
from hayya.server.api.table.models import TableInfo


class Plain(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        # A title would become a type alias of its own.
        return False

    def field_is_required(self, field: Any, total: bool) -> bool:
        # The server writes every field, also those that have a default.
        return self.mode == "serialization" or super().field_is_required(field, total)

    def tuple_schema(self, schema: Any) -> Any:
        # The generator knows only the older spelling of a tuple.
        result = super().tuple_schema(schema)
        if "prefixItems" in result:
            result["items"] = result.pop("prefixItems")
        return result


def schema() -> dict[str, Any]:
    modules = [import_module(each.name) for each in walk_packages(api.__path__, f"{api.__name__}.")]
    own = [
        each
        for module in modules
        for each in vars(module).values()
        if isinstance(each, type) and issubclass(each, BaseModel)
        if each.__module__ == module.__name__ and not each.__subclasses__()
    ]
    views = [game.view for game in GAMES.values()]
    inputs: list[Any] = [
        (
            each,
            "validation" if issubclass(each, Body) else "serialization",
            TypeAdapter(each),
        )
        for each in [*own, TableInfo, Replay, *views]
    ]
    definitions = TypeAdapter.json_schemas(inputs, schema_generator=Plain)[1]["$defs"]
    definitions["View"] = {"anyOf": [{"$ref": f"#/$defs/{view.__name__}"} for view in views]}
    definitions["TableInfo"]["properties"]["view"] = {
        "anyOf": [{"$ref": "#/$defs/View"}, {"type": "null"}]
    }
    definitions["ReplayStep"]["properties"]["view"] = {"$ref": "#/$defs/View"}
    every = [{"$ref": f"#/$defs/{name}"} for name in definitions]
    return {"title": "Message", "anyOf": every, "$defs": definitions}


if __name__ == "__main__":
    print(json.dumps(schema(), indent=1))
