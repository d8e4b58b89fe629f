"""How typer is adjusted for the commands that must start quickly."""

import re
from functools import partial
from pathlib import Path
from typing import Any

from typer.core import TyperCommand

# The parameters whose values need no check.
_ANY_TEXT = "board", "position", "bear", "file", "word", "words", "cells"


class QuickCommand(TyperCommand):
    """A command that spares its values the slow checks, and takes a board that opens with -."""

    def get_params(self, ctx: Any) -> list[Any]:
        return quick_to_check(super().get_params(ctx))

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """Take a `board` whose first cell is a hole, like -re/tap/os-, for no option."""
        if any(parameter.name == "board" for parameter in self.params):
            args = ["_" + x[1:] if _is_dashed_board(x) else x for x in args]
        return super().parse_args(ctx, args)


def quick_to_check(parameters: list[Any]) -> list[Any]:
    """Make parameters skip the checks of our own defaults, and of values that need none.

    Typer checks values with pydantic, which takes longer to load than a board does to solve.
    """
    for parameter in parameters:
        parameter.process_value = partial(_checked, parameter)
    return parameters


def _checked(parameter: Any, ctx: Any, value: Any) -> Any:
    """Convert a value here if that is plain, and otherwise hand it to typer."""
    if value is None and parameter.required:
        return type(parameter).process_value(parameter, ctx, value)
    if value is None or ctx.get_parameter_source(parameter.name).name == "DEFAULT":
        return value
    if parameter.name in _ANY_TEXT:
        return value if isinstance(value, str) else tuple(value)
    if parameter.name == "dictionary":
        return Path(value)
    if value is True and not parameter.callback:
        return value
    if parameter.name == "time_limit" and re.fullmatch(r"[0-9]*\.?[0-9]+", value):
        return float(value)
    return type(parameter).process_value(parameter, ctx, value)


def _is_dashed_board(argument: str) -> bool:
    """Say whether an argument that starts with - is a board, and not an option such as -d."""
    rows = re.split("[/ ]", argument.lower().replace("qu", "q"))
    even = len(rows) > 1 and len(set(map(len, rows))) == 1 and not re.search(r"[\d=]", argument)
    # As in -dwords.txt. Only 200 characters are looked at, since a file's name has a limit.
    attached = argument.startswith("-d") and Path(argument[2:200]).exists()
    return argument.startswith("-") and not attached and (even or argument[1:2] in (" ", ","))
