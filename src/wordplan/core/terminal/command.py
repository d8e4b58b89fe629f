"""Making a command from a function, with bundles of options and the settings of its question."""

from collections.abc import Callable
from functools import wraps
from inspect import Parameter, signature
from typing import Annotated, Any

import typer

from wordplan.core.questions import offered

Command = Callable[..., None]


def command(question: Callable[..., object] | None = None) -> Callable[[Command], Command]:
    """Give typer the options that a function's parameters stand for.

    A parameter whose type is a NamedTuple is a *bundle*, and each of its fields is an option.
    `**settings` stands for all the settings of `question`, but for any that the function lists.
    """

    def expanded(function: Command) -> Command:
        own = signature(function, eval_str=True).parameters.values()
        bundles = {x.name: x.annotation for x in own if hasattr(x.annotation, "_fields")}
        listed = [x for x in own if x.name not in bundles and x.kind is not x.VAR_KEYWORD]
        asked = filter(offered, signature(question).parameters.values()) if question else ()
        bundled = [x for kind in bundles.values() for x in signature(kind).parameters.values()]
        taken = {x.name for x in listed + bundled}
        everything = *listed, *(x for x in asked if x.name not in taken), *bundled
        parameters = [*map(_for_typer, everything)]

        @wraps(function)
        def run(**given: Any) -> None:
            gathered = {name: kind(*map(given.pop, kind._fields)) for name, kind in bundles.items()}
            function(**gathered, **given)

        run.__signature__ = signature(function).replace(parameters=parameters)  # type: ignore[attr-defined]
        run.__annotations__ = {x.name: x.annotation for x in parameters}
        return run

    return expanded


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
    )
    return parameter.replace(annotation=Annotated[one.form, option])
