"""The routes, for the app's worker: one request at a time, over files that the browser keeps.

The *app* is the page with no server: this Python runs in a web worker inside the browser. A
*stream* is a route that answers a line at a time.
"""

import gc
import random
import time
from collections.abc import Callable, Iterable
from itertools import chain
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote, urlsplit

from wordplan.core.lexicon.personal import PlayerWords, load_shipped
from wordplan.core.routing import Call, Reply, Stream, as_json
from wordplan.core.store import MemoryStore
from wordplan.front.web.routes import find, warming

# To ask whether the page wants to stop is slow. Between two askings there are at least so many
# seconds, and so many times as long as the last one took.
ASKING_SECONDS, WORK_AN_ASKING = 0.1, 15
MEMORY_MB = 300  # a phone may kill a tab that takes much more


class FileChange(NamedTuple):
    """A file that the browser has to store or delete."""

    name: str
    content: bytes | None  # None if the file is gone
    changed: float


class Leash:
    """A stop flag for a worker with no second thread to set it: it asks the page now and then.

    It has no deadline, which would give a slow phone another answer. The player has Stop.
    """

    def __init__(self, stop_wanted: Callable[[], bool]) -> None:
        self._wanted, self._due, self._set = stop_wanted, time.monotonic() + ASKING_SECONDS, False

    def is_set(self) -> bool:
        if not self._set and (now := time.monotonic()) > self._due:
            self._set = self._wanted()
            took = time.monotonic() - now
            self._due = now + took + min(max(ASKING_SECONDS, WORK_AN_ASKING * took), 1)
        return self._set


def preload() -> None:
    """Do what every start does alike, before the memory is saved: see workers/snapshot.js."""
    find("GET", "/", 0)  # which imports every route
    gc.collect()
    gc.freeze()  # so that no later collection goes through the modules


class Worker:
    """The app's stand-in for the server. workers/worker.js calls its methods."""

    def __init__(self, later: Iterable[str] = ()) -> None:
        """`later` names the games whose data is not here yet, so that they cannot warm up."""
        random.seed()  # or every start from the saved memory would have the same luck
        lacking = set(later)
        self._store, self._stored = MemoryStore(), dict[str, bytes]()
        self._words = PlayerWords(self._store, load_shipped)
        self._warming = warming(self._words, lambda game: game not in lacking)

    def load(self, files: list[tuple[str, bytes, float]]) -> None:
        """Take all the files from the browser's storage, in place of those held here."""
        self._stored = {name: bytes(content) for name, content, _ in files}
        self._store.files = dict(self._stored)
        self._store.changed = {name: changed for name, _, changed in files}

    def changes(self) -> list[FileChange]:
        """List what the browser has to store, since this was last asked."""
        old, new = self._stored, dict(self._store.files)
        self._stored = new
        names = (name for name in old | new if old.get(name) != new.get(name))
        return [FileChange(name, new.get(name), self._store.changed.get(name, 0)) for name in names]

    def answer(
        self,
        method: str,
        address: str,
        body: bytes,
        size: int,
        stop_wanted: Callable[[], bool],
        send: Callable[[str], None],
    ) -> Reply:
        """Answer one request. `size` is that of its body before any picture was decoded.

        A stream begins with an empty `send`. Lines that follow a change to the files come in the
        reply instead, to be shown only once that change is stored.
        """
        url, held = urlsplit(address), list[bytes]()
        if isinstance(found := find(method, unquote(url.path), size), Reply):
            return found
        route, given = found[0], dict(parse_qsl(url.query, keep_blank_values=True)) | found[1]

        def say(update: object) -> None:
            if self._store.files == self._stored:
                send(f"{as_json(update).decode()}\n")
            else:
                held.append(as_json(update))

        call = Call(self._words, Leash(stop_wanted), say, MEMORY_MB)
        if not isinstance(route.kind, Stream):
            return route.answer(call, given, body)
        if refused := route.check(call, given, body):
            return refused
        send("")
        refusal = route.answer(call, given, body).content
        return Reply(200, b"".join(line + b"\n" for line in (*held, refusal) if line))

    def warm_next(self, game: str) -> None:
        """Put a game whose data has just arrived first among those to get ready."""
        self._warming = chain(warming(self._words, lambda other: other == game), self._warming)

    def warm(self) -> bool:
        """Take one short step of getting ready, and say whether there was one to take."""
        return next(self._warming, False) is None
