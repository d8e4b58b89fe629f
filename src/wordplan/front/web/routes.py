"""Every route of every game, and finding the one that a request is for."""

from collections.abc import Callable, Iterator
from functools import cache
from importlib import import_module

from wordplan.core.games import games
from wordplan.core.lexicon.personal import PlayerWords
from wordplan.core.routing import MAX_BODY, ROUTES, Reply, Route, problem

OWN_ROUTES = "backup", "openapi", "pictures", "words"  # the modules here, for all the games


@cache
def all_routes() -> list[Route]:
    """Import the modules that define routes, which add themselves to the list."""
    for entry in games():
        for module in entry.routes:
            entry.load(module)
    for module in OWN_ROUTES:
        import_module(f"wordplan.front.web.{module}")
    return ROUTES


def find(method: str, path: str, size: int) -> tuple[Route, dict[str, str]] | Reply:
    """Find the route for a request of `size` bytes, with the path's parts, or give the refusal."""
    fitting = [(one, parts) for one in all_routes() if (parts := one.parts(path)) is not None]
    for one, parts in fitting:
        if one.method == method and size > one.max_bytes:
            limit = f"{one.max_bytes >> 20} MB" if one.max_bytes >> 20 else f"{MAX_BODY >> 10} kB"
            return problem(413, f"that is larger than the limit of {limit}")
        if one.method == method:
            return one, parts
    return problem(405, "that method is not allowed") if fitting else problem(404, "not found")


def warming(words: PlayerWords, wanted: Callable[[str], bool] = bool) -> Iterator[None]:
    """Load what the first requests will need, for each game whose folder is `wanted`.

    It yields between steps, to let a request in.
    """
    for entry in games():
        if entry.warming and wanted(entry.folder):
            yield from entry.load(entry.warming)(words)
