"""One route that takes a picture of any game."""

from collections.abc import Iterator
from inspect import signature
from typing import Any

from msgspec import defstruct

from wordplan.core.errors import InputError, quoted
from wordplan.core.games import picture_readers
from wordplan.core.lexicon.personal import WordChoice
from wordplan.core.routing import MAX_PICTURE, Call, route
from wordplan.core.text import with_and

# Each game's function from its reading to what the page needs, by the game's folder.
FOR_PAGE = {entry.folder: entry.load(reader.for_page) for entry, reader in picture_readers()}
Pictured: Any = defstruct(
    "Pictured",
    [(game, signature(make).return_annotation | None, None) for game, make in FOR_PAGE.items()],
    namespace={"__doc__": "The board, under the name of its game. The other games' are null."},
)


@route("POST", "/pictures", max_bytes=MAX_PICTURE)
def read_any(call: Call, upload: bytes, game: str | None = None) -> Pictured:
    """Read the board of any game in a picture or, if the player says which, only that game's."""
    from wordplan.core.pictures.readers import alphabet_of, read_board

    def alphabet() -> Iterator[str]:
        """Load the word list only when a reader asks for its letters, since that takes time."""
        yield from alphabet_of(call.words.lexicon(WordChoice(), game=None))

    if game not in (None, *FOR_PAGE):
        raise InputError(f"we read pictures of {with_and(FOR_PAGE)}, and not of {quoted(game)}")
    entry, _, reading = read_board(upload, call.store, alphabet(), game)
    return Pictured(**{entry.folder: FOR_PAGE[entry.folder](call, reading)})
