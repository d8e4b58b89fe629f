"""What the user docs of a release show keeps working. Never edit 3ef9496.json to make these pass.

It has each documented package's `__all__`, with the parameters of its functions, and the commands.
"""

import importlib
import inspect
import json
from pathlib import Path
from typing import get_args, get_type_hints

import pytest
import typer

from wordplan.front.cli.commands import app

RELEASED = json.loads(Path(__file__).with_name("3ef9496.json").read_text("utf-8"))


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


@pytest.mark.parametrize("package", RELEASED["names"])
def test_every_public_name_is_there_and_every_call_still_binds(package):
    module = importlib.import_module(package)
    for name, signature in RELEASED["names"][package].items():
        found = getattr(module, name)
        assert name in module.__all__
        if signature is not None:
            was, now = signature.split(), parameters(found)
            assert by_place(now)[: len(by_place(was))] == by_place(was), name
            assert set(was) <= set(now), name
            assert all("=" in new for new in set(now) - set(was) - {"*"}), name


@pytest.mark.parametrize("name", RELEASED["commands"])
def test_every_command_takes_its_flags_and_needs_no_more(name):
    was, now = RELEASED["commands"][name].split(), arguments_of(name)
    assert {x for x in was if x[0] == "-"} <= set(now)
    before, after = ([x for x in listed if x[0] != "-"] for listed in (was, now))
    assert [x[1:-1] for x in after[: len(before)]] == [x[1:-1] for x in before]
    assert {x for x in after if x[0] == "<"} <= set(before)
