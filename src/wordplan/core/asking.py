"""A question as the route `POST /ask/NAME`, which answers with the JSON of `wordplan NAME`."""

import re
from collections.abc import Callable
from functools import reduce
from inspect import Parameter, getdoc, signature
from operator import or_
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from msgspec import Meta, Struct, defstruct, field

from wordplan.core.errors import InputError
from wordplan.core.questions import Offered, settings_of
from wordplan.core.routing import Call, route

Question = Callable[..., Any]
NOT_IN_THE_APP = "ortools", "pysat"  # solvers that have no build for a browser


class Subject(Struct, kw_only=True, forbid_unknown_fields=True):
    """What a game's questions are about, such as a board and its words, as a request gives it.

    A request must never name a file, so it has only typed text and the names of presets.
    """

    def arguments(self, call: Call, question: Question) -> dict[str, Any]:
        """Turn the fields into the question's first arguments."""
        return {}


def offer_question(name: str, question: Question, subject: type[Subject] = Subject) -> None:
    """Add the route that answers a question with its result's own JSON."""

    def as_json(result: Any, body: Subject) -> dict[str, Any]:
        return dict(result.to_json())

    summary = (getdoc(question) or "").partition("\n")[0]
    as_json.__doc__ = f"The JSON of `wordplan {name}`. {summary}"
    offer_view(f"/ask/{name}", question, subject, as_json)


def offer_view(path: str, question: Question, subject: type[Subject], view: Question) -> None:
    """Add a route that asks a question, and answers with `view(result, request)`.

    The request has the subject's fields, and those of the question's settings that are not
    among them.
    """
    settings = [x for x in settings_of(question) if x.name not in subject.__struct_fields__]
    title, known = re.sub(r"\W", "", path.title()), signature(question).parameters
    request = defstruct(f"{title}Request", [*map(_field, settings)], bases=(subject,), kw_only=True)

    def ask(call: Call, body: Any) -> Any:
        """Put a request's settings to the question, within the front end's limits."""
        asked = {one.name: getattr(body, one.name) for one in settings}
        limits = {key: value for key, value in call.limits.items() if key in known}
        try:
            return view(question(**asked | limits | body.arguments(call, question)), body)
        except ModuleNotFoundError as missing:
            if (missing.name or "").partition(".")[0] not in NOT_IN_THE_APP:
                raise
            raise InputError("that needs a solver which the app lacks; ask the command") from None

    ask.__annotations__ |= {"body": request, "return": view.__annotations__["return"]}
    ask.__doc__ = view.__doc__
    route("POST", path, "slow")(ask)


def _field(one: Offered) -> tuple[Any, ...]:
    """Make a setting's field. Its limits bind the type itself, and not a None beside it."""
    setting, (first, *others) = one.setting, _alternatives(one.form)
    kind: Any = Annotated[first, Meta(description=setting.help, ge=setting.least, le=setting.most)]
    kind = reduce(or_, others, kind)
    return (
        (one.name, kind)
        if one.default is Parameter.empty
        else (one.name, kind, field(default=one.default))
    )


def _alternatives(form: Any) -> tuple[Any, ...]:
    return get_args(form) if get_origin(form) in (Union, UnionType) else (form,)
