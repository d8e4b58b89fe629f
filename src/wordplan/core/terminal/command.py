"""Making a command from a function, with bundles of options and the settings of its question."""

from collections.abc import Callable
from contextlib import nullcontext
from functools import wraps
from inspect import Parameter, signature
from pathlib import Path
from typing import Annotated, Any

import typer

from wordplan.core.errors import OptionError
from wordplan.core.files import assuming_encoding
from wordplan.core.questions import offered
from wordplan.core.terminal.options import checked_seconds

Command = Callable[..., None]


def command(question: Callable[..., object] | None = None) -> Callable[[Command], Command]:
    """Give typer the options that a function's parameters stand for.

    A parameter whose type is a NamedTuple is a *bundle*, and each of its fields is an option
    or another bundle.
    `**settings` stands for all the settings of `question`, but for any that the function lists.
    """

    def expanded(function: Command) -> Command:
        """Wrap a command in a signature that lists each of its options, for typer to read."""
        parameters = signature(function, eval_str=True).parameters.values()
        own = [x for x in parameters if x.kind is not x.VAR_KEYWORD]
        listed = [x for one in own for x in _unbundled(one)]
        asked = filter(offered, signature(question).parameters.values()) if question else ()
        settings = [x for x in asked if x.name not in {one.name for one in listed}]
        options = [*map(_for_typer, settings + listed)]

        @wraps(function)
        def run(**given: Any) -> None:
            for name, value in given.items():
                if isinstance(value, Path) and str(value).startswith("--"):
                    raise OptionError(f"`{name}` needs a file's name, and was given {value}")
            with assuming_encoding(given["encoding"]) if "encoding" in given else nullcontext():
                function(**{x.name: _taken(x, given) for x in own}, **given)

        run.__signature__ = signature(function).replace(parameters=options)  # type: ignore[attr-defined]
        run.__annotations__ = {x.name: x.annotation for x in options}
        return run

    return expanded


def _fields(parameter: Parameter) -> list[Parameter]:
    """List the fields of a bundle. Any other parameter has none."""
    is_bundle = hasattr(parameter.annotation, "_fields")
    return [*signature(parameter.annotation).parameters.values()] if is_bundle else []


def _unbundled(parameter: Parameter) -> list[Parameter]:
    """List the options that a parameter stands for."""
    return [x for one in _fields(parameter) for x in _unbundled(one)] or [parameter]


def _taken(parameter: Parameter, given: dict[str, Any]) -> Any:
    """Take a parameter's value out of what typer gives, gathering a bundle from its options."""
    fields = [_taken(one, given) for one in _fields(parameter)]
    return parameter.annotation(*fields) if fields else given.pop(parameter.name)


def _for_typer(parameter: Parameter) -> Parameter:
    """Turn a setting into typer's kind of option. Any other parameter is typer's already."""
    parameter = parameter.replace(kind=Parameter.KEYWORD_ONLY)
    if not (one := offered(parameter)):
        return parameter
    setting, flag = one.setting, f"--{one.name.replace('_', '-')}"
    option = typer.Option(
        *(setting.flags or [flag]),
        help=setting.help,
        metavar=setting.metavar,
        min=setting.least,
        max=setting.most,
        case_sensitive=False,
        callback=checked_seconds if one.name == "time_limit" else None,
    )
    return parameter.replace(annotation=Annotated[one.form, option])
