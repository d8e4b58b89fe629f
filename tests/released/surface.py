"""What a program can see of a function, a class or the command, as plain data."""

import inspect
from typing import get_args, get_type_hints

import typer


def parameters(function):
    """Such as ["position", "lexicon=None", "*", "optimal=False"]; an opaque default is `...`."""
    listed = []
    for one in inspect.signature(function).parameters.values():
        if one.kind is one.KEYWORD_ONLY and "*" not in listed:
            listed.append("*")
        plain = one.default is None or isinstance(one.default, str | int | float)
        default = repr(one.default) if plain else "..."
        listed.append(one.name if one.default is one.empty else f"{one.name}={default}")
    return listed


def members(cls):
    """The parameters of each public method; None for any other public attribute."""
    found = {name: getattr(cls, name) for name in vars(cls) if not name.startswith("_")}
    return {name: parameters(x) if inspect.isfunction(x) else None for name, x in found.items()}


def choices(hint):
    """The strings of any Literal in a type."""
    return [hint] if isinstance(hint, str) else [x for a in get_args(hint) for x in choices(a)]


def commands(app):
    """For each command, its flags, and its arguments in order as <name> or [name]."""

    def visit(path, command):
        listed, hints = [], get_type_hints(command.callback) if command.callback else {}
        for one in command.params:
            name = f"<{one.name}>" if one.required else f"[{one.name}]"
            listed += one.opts if one.param_type_name == "option" else [name]
            listed += [f"{one.opts[-1]}={choice}" for choice in choices(hints.get(one.name))]
        yield path, listed
        for name, below in getattr(command, "commands", {}).items():
            yield from visit(f"{path} {name}", below)

    return dict(visit("wordplan", typer.main.get_command(app)))
