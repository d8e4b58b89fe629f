"""The API's description, from the routes' types and docstrings."""

import inspect
from typing import Any

import msgspec

from wordplan import __version__
from wordplan.core.routing import Call, Reply, Route, Stream, route
from wordplan.front.web.routes import all_routes

SUMMARY = "Word games. A place is a cell's number, from 0 in reading order."


class Problem(msgspec.Struct):
    error: str
    no_board: bool = False  # true if a picture was opened, and no board was found in it


@route("GET", "/openapi.json")
def description(call: Call) -> dict[str, Any]:
    """Describe every route, in the form of OpenAPI 3.1."""
    routes = [one for one in all_routes() if one.function is not description]
    kinds = [Problem, *(x for one in routes for x in _types(one).values() if x is not Reply)]
    schemas, components = msgspec.json.schema_components(
        kinds, ref_template="#/components/schemas/{name}"
    )
    schema_of = {id(kind): schema for kind, schema in zip(kinds, schemas)}
    paths: dict[str, dict[str, Any]] = {}
    for one in routes:
        by_name = {name: schema_of.get(id(kind), {}) for name, kind in _types(one).items()}
        operation = _operation(one, by_name)
        operation["responses"]["4XX"] = _json(schemas[0], "Refused, with the cause")
        paths.setdefault(f"/api{one.path}", {})[one.method.lower()] = operation
    return {
        "openapi": "3.1.0",
        "info": {"title": "wordplan", "version": __version__, "summary": SUMMARY},
        "paths": paths,
        "components": {"schemas": components},
    }


def _types(one: Route) -> dict[str, Any]:
    """Give the types of a route's parameters and of its answer, or of a stream's lines."""
    return one.types | ({"return": one.kind.line} if isinstance(one.kind, Stream) else {})


def _operation(one: Route, schemas: dict[str, Any]) -> dict[str, Any]:
    """Describe one route, given the JSON schemas of its types."""
    answer = schemas.pop("return")
    said = "One of these on each line" if isinstance(one.kind, Stream) else "Done"
    empty = answer == {"type": "null"}
    operation: dict[str, Any] = {
        "description": inspect.getdoc(one.function) or "",
        "responses": {"204": {"description": said}} if empty else {"200": _json(answer, said)},
    }
    if "body" in schemas:
        operation["requestBody"] = _json(schemas.pop("body"), "") | {"required": True}
    if schemas.pop("upload", None):
        operation["requestBody"] = {"required": True, "content": {"application/octet-stream": {}}}
    operation["parameters"] = [
        {
            "name": name,
            "in": "path" if f"{{{name}}}" in one.path else "query",
            "required": name in one.required,
            "schema": schema,
        }
        for name, schema in schemas.items()
    ]
    return operation


def _json(schema: dict[str, Any], said: str) -> dict[str, Any]:
    """Describe a JSON body by its schema, and by what is `said` of it."""
    return {"description": said, "content": {"application/json": {"schema": schema}}}
