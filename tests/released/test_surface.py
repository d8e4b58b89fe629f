"""What a release's user docs show keeps working. Never edit a release's file to make these pass.

Each file has the documented packages' `__all__`, with the parameters of their functions, and the
commands. Since 3242b88 it also has the HTTP routes, with the keys of their requests and answers.
"""

import importlib
import inspect
import json
from pathlib import Path
from typing import get_args, get_type_hints

import pytest
import typer

from wordplan.front.cli.commands import app
from wordplan.front.web.openapi import description

RELEASES = {x.stem: json.loads(x.read_text("utf-8")) for x in Path(__file__).parent.glob("*.json")}


def released(part):
    """Run a test on each entry that any release has under a heading."""
    cases = [
        pytest.param(name, entry, id=f"{release} {name}")
        for release in sorted(RELEASES)
        for name, entry in RELEASES[release].get(part, {}).items()
    ]
    return pytest.mark.parametrize(("name", "entry"), cases)


def parameters(function):
    """Such as ["position", "lexicon=...", "*", "optimal=False"]; None and objects are `...`."""
    listed = []
    for one in inspect.signature(function).parameters.values():
        if one.kind is one.KEYWORD_ONLY and "*" not in listed:
            listed.append("*")
        plain = isinstance(one.default, str | int | float)
        default = repr(one.default) if plain else "..."
        listed.append(one.name if one.default is one.empty else f"{one.name}={default}")
    return listed


def by_place(listed):
    return listed[: listed.index("*")] if "*" in listed else listed


def choices(hint):
    """The strings of any Literal in a type."""
    return [hint] if isinstance(hint, str) else [x for a in get_args(hint) for x in choices(a)]


def arguments_of(name):
    """A command's flags, and its arguments in order as <required> or [optional]."""
    command = typer.main.get_command(app)
    for word in name.split()[1:]:
        command = command.get_command(typer.Context(command), word)
    listed, hints = [], get_type_hints(command.callback) if command.callback else {}
    for one in command.params:
        argument = f"<{one.name}>" if one.required else f"[{one.name}]"
        listed += one.opts if one.param_type_name == "option" else [argument]
        listed += [f"{one.opts[-1]}={choice}" for choice in choices(hints.get(one.name))]
    return listed


def schema_keys(schema, api, path=""):
    """Yield every key of a JSON schema by its path, such as `move(do=fix).cell`.

    A key that must be there comes a second time, with `!`, and each of its choices with `=`.
    """
    if "$ref" in schema:
        schema = api["components"]["schemas"][schema["$ref"].rpartition("/")[2]]
    yield from (f"{path}={choice}" for choice in schema.get("enum", ()))
    tag = schema.get("discriminator", {}).get("propertyName")
    for value, target in schema.get("discriminator", {}).get("mapping", {}).items():
        yield from schema_keys({"$ref": target}, api, f"{path}({tag}={value})")
    inside = [schema.get("items"), schema.get("additionalProperties")]
    for inner in filter(None, inside + ([] if tag else schema.get("anyOf", []))):
        yield from schema_keys(inner, api, path)
    for key, inner in schema.get("properties", {}).items():
        yield (below := f"{path}.{key}".lstrip("."))
        if key in schema.get("required", ()):
            yield f"{below}!"
        yield from schema_keys(inner, api, below)


def route_keys(name, api):
    """List the keys of a route's request, with ? before those of its address, and of its answer."""
    method, path = name.split()
    route = api["paths"][path][method.lower()]
    address = {
        "properties": {f"?{x['name']}": x["schema"] for x in route["parameters"]},
        "required": [f"?{x['name']}" for x in route["parameters"] if x["required"]],
    }
    body, answer = (
        (part or {}).get("content", {}).get("application/json", {}).get("schema", {})
        for part in (route.get("requestBody"), route["responses"].get("200"))
    )
    request = {*schema_keys(address, api), *schema_keys(body, api)}
    return request, {key for key in schema_keys(answer, api) if not key.endswith("!")}


@pytest.fixture(scope="module")
def api():
    return description(None)


@released("names")
def test_every_public_name_is_there_and_every_call_still_binds(name, entry):
    module = importlib.import_module(name)
    for public, signature in entry.items():
        found = getattr(module, public)
        assert public in module.__all__
        if signature is not None:
            was, now = signature.split(), parameters(found)
            assert by_place(now)[: len(by_place(was))] == by_place(was), public
            assert set(was) <= set(now), public
            assert all("=" in new for new in set(now) - set(was) - {"*"}), public


@released("commands")
def test_every_command_takes_its_flags_and_needs_no_more(name, entry):
    was, now = entry.split(), arguments_of(name)
    assert {x for x in was if x[0] == "-"} <= set(now)
    before, after = ([x for x in listed if x[0] != "-"] for listed in (was, now))
    assert [x[1:-1] for x in after[: len(before)]] == [x[1:-1] for x in before]
    assert {x for x in after if x[0] == "<"} <= set(before)


@released("routes")
def test_every_route_takes_and_gives_its_keys_and_needs_no_more(name, entry, api):
    took, gave = set(entry["request"].split()), set(entry["answer"].split())
    takes, gives = route_keys(name, api)
    assert gave - gives == set()
    assert {key for key in took if not key.endswith("!")} - takes == set()
    # A key may be required inside an object that is itself new.
    old_objects = {key.rpartition(".")[0] for key in took} | {""}
    needed = {key for key in takes if key.endswith("!") and key.rpartition(".")[0] in old_objects}
    assert needed - took == set()
