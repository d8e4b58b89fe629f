"""From a request to a route's function, and its answer as JSON. Nothing here knows of sockets.

A route's parameters say where they come from: `call` is the `Call`, `body` is the JSON and `upload`
the raw bytes. Any other is in the path if the path names it, and otherwise in the query.
"""

import json
import logging
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, NamedTuple, TypeVar, get_type_hints

import msgspec

from wordplan.core.errors import Conflict, InputError, NoBoard, NotFound, OptionError
from wordplan.core.files import decode
from wordplan.core.lexicon.personal import PlayerWords
from wordplan.core.schema import parse_json, record
from wordplan.core.store import Store

Function = TypeVar("Function", bound=Callable[..., object])

FAULT = "wordplan failed at that, through no fault of yours; the game is kept"
MAX_BODY = 64 << 10  # bytes in a request, unless its route sets another limit
MAX_PICTURE = 20 << 20  # the most bytes in an uploaded picture
MAX_SECONDS = 60  # for any work


class Call(NamedTuple):
    """What a route is given besides its arguments: the player's files, and a way to stop."""

    words: PlayerWords
    stop: Any = None  # for work: its `is_set()` says that the best so far is wanted now
    say: Callable[[object], None] = print  # for a stream: send a line
    memory_mb: int | None = None  # for a solve, where that is less than a computer has

    @property
    def store(self) -> Store:
        return self.words.store

    @property
    def limits(self) -> dict[str, Any]:
        """The keywords that hold a solve to this request's time and memory."""
        return {"stop": self.stop} | ({"memory_mb": self.memory_mb} if self.memory_mb else {})


class Stream(NamedTuple):
    """How a route answers a line at a time."""

    line: type  # what each line is
    check: Callable[[Call, Mapping[str, Any]], object]  # raises if the arguments are to be refused


Kind = Literal["quick", "slow"] | Stream  # slow work can be stopped, and a stream is slow


class Reply(NamedTuple):
    """An answer that is ready to send."""

    status: int
    content: bytes = b""
    filename: str = ""  # for a download


@dataclass(frozen=True)
class Route:
    """One method and path of the API, with the function that answers it."""

    method: str
    path: str  # under /api, with a {name} for each part that varies
    function: Callable[..., object]
    kind: Kind
    max_bytes: int

    @cached_property
    def types(self) -> dict[str, Any]:
        """The types of the function's parameters by name, and its result's under "return"."""
        hints = get_type_hints(self.function, include_extras=True)
        return {name: hint for name, hint in hints.items() if name != "call"}

    def parts(self, path: str) -> dict[str, str] | None:
        """Give the varying parts of a path, or None if the path is not this route's."""
        found = re.fullmatch(re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", self.path), path)
        return found.groupdict() if found else None

    def answer(self, call: Call, given: Mapping[str, str], body: bytes) -> Reply:
        """Run the function on a request. `given` has the path's parts and the query.

        Any error becomes a refusal, which a stream sends as its last line.
        """
        try:
            result = self.function(call, **self._arguments(given, body))
        except Exception as error:
            return refusal(error)
        if isinstance(result, Reply):
            return result
        return Reply(204) if result is None else Reply(200, as_json(result))

    def check(self, call: Call, given: Mapping[str, str], body: bytes) -> Reply | None:
        """Give any refusal that a stream earns before it begins, while it can have a status."""
        try:
            if isinstance(self.kind, Stream):
                self.kind.check(call, self._arguments(given, body))
        except InputError as error:
            return refusal(error)
        return None

    def _arguments(self, given: Mapping[str, str], body: bytes) -> dict[str, Any]:
        """Check and convert the function's arguments."""
        arguments: dict[str, Any] = {"upload": body} if "upload" in self.types else {}
        if "body" in self.types:
            data = parse_json(decode(body or b"{}"))
            arguments["body"] = record(self.types["body"], data, "request")
        for name in (self.types.keys() & given.keys()) - {"body", "upload", "return"}:
            arguments[name] = record(self.types[name], given[name], name)
        if missing := self.required - arguments.keys():
            raise InputError(f"{min(missing)} is missing")
        return arguments

    @cached_property
    def required(self) -> set[str]:
        """The parameters that have no default."""
        names = [name for name in self.types if name != "return"]
        return set(names[: len(names) - len(self.function.__defaults__ or ())])


ROUTES: list[Route] = []


def route(
    method: str, path: str, kind: Kind = "quick", max_bytes: int = MAX_BODY
) -> Callable[[Function], Function]:
    """Make a function answer a method and a path. Its docstring goes into the API's description."""

    def add(function: Function) -> Function:
        ROUTES.append(Route(method, path, function, kind, max_bytes))
        return function

    return add


def refusal(error: Exception) -> Reply:
    """Turn an error into a reply. One that is not the user's doing is logged, and not shown."""
    if isinstance(error, TimeoutError):
        return problem(400, "that was stopped before it had an answer")
    if not isinstance(error, InputError):
        logging.getLogger(__name__).error("a request failed", exc_info=error)
        return problem(500, FAULT)
    if isinstance(error, NoBoard):
        return Reply(400, as_json({"error": str(error), "no_board": True}))
    statuses: dict[type, int] = {NotFound: 404, Conflict: 409}
    message = error.worded("the {}".format) if isinstance(error, OptionError) else str(error)
    return problem(statuses.get(type(error), 400), message)


def problem(status: int, message: str) -> Reply:
    """Make the reply that refuses a request."""
    return Reply(status, as_json({"error": message}))


def as_json(value: object) -> bytes:
    """Encode a result in ASCII, since text may hold half a character, which UTF-8 cannot."""
    return json.dumps(msgspec.to_builtins(value)).encode()
