"""A question is one Python function, from which the terminal and HTTP take their arguments.

The function's first parameters are what it is about: a board, a word list. Each front end gets
those in its own way. Every other parameter that users may set is marked as a `Setting`:

    def give_hints(board, lexicon="common", *, level: Annotated[int, Setting("How much.")] = 1)

That one line gives the terminal its option and HTTP its key, with their default and help. The
result has `to_json()`, which is the JSON of both, and `str()` gives its
text. See terminal/command.py and asking.py for the two front ends.

A module with questions cannot use `from __future__ import annotations`, which would hide the marks.
"""

from collections.abc import Callable
from dataclasses import dataclass
from inspect import Parameter, signature
from typing import Annotated, Any, NamedTuple, get_args, get_origin


@dataclass(frozen=True)
class Setting:
    """Marks a parameter that every front end offers."""

    help: str
    metavar: str | None = None  # what the terminal's help calls its value
    flags: tuple[str, ...] = ()  # in the terminal, if not just its own name
    least: float | None = None
    most: float | None = None
    form: Any = None  # its type in the terminal and in JSON, where Python also takes other forms


SeedSetting = Annotated[int, Setting("The same seed gives the same draws.")]


class Offered(NamedTuple):
    """A marked parameter, as a front end needs it."""

    name: str
    form: Any
    default: Any  # `Parameter.empty` if it must be given
    setting: Setting


def offered(parameter: Parameter) -> Offered | None:
    """Describe a parameter if it is marked as a setting."""
    if get_origin(parameter.annotation) is not Annotated:
        return None
    kind, mark, *_ = get_args(parameter.annotation)
    if not isinstance(mark, Setting):
        return None
    return Offered(parameter.name, mark.form or kind, parameter.default, mark)


def settings_of(question: Callable[..., object]) -> list[Offered]:
    """List a question's settings."""
    return [*filter(None, map(offered, signature(question).parameters.values()))]


def default_of(question: Callable[..., object], name: str) -> Any:
    """Give the value that a question takes for a parameter that is left out."""
    return signature(question).parameters[name].default
