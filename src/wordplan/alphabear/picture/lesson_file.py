"""The lessons that a player has taught the reader, and the file that keeps them.

A *look* is how one game draws its board: see looks.py. A lesson holds only what it adds to one
look. A *patch* is a small picture of a cell. The *store* is where the player's files are kept.
"""

from collections.abc import Sequence
from hashlib import sha256

import msgspec

from wordplan.alphabear.picture.looks import ALPHABEAR1, INK, PATCH, Look, alphabear1, difference
from wordplan.alphabear.rules.notation import parse_cell, parse_tile
from wordplan.core.errors import InputError, quoted
from wordplan.core.schema import check_version, parse_json
from wordplan.core.store import Store, as_text, user_store

FILE, FORMAT, VERSION = "looks.json", "wordplan looks", 2
MOST_LESSONS = 100  # which keeps the file small enough for a browser's storage
# A patch shows one of our built-in cells if less than this share of it differs: from the hidden
# cell, and from any other.
LIKE_HIDDEN, LIKE_OTHER = 0.08, 0.3


class Lesson(msgspec.Struct, frozen=True):
    """What the reader learned from one correction or one taught screenshot. It can be undone."""

    id: str
    summary: str  # in a player's words
    adds: Look  # to the look of the same name

    @staticmethod
    def of(summary: str, adds: Look) -> "Lesson":
        """Make a lesson whose ID comes from its content, so that teaching it twice keeps one."""
        return Lesson(sha256(msgspec.json.encode(adds)).hexdigest()[:6], summary, adds)

    def __repr__(self) -> str:
        return f"Lesson({self.id!r}, {self.summary!r})"


def lessons(store: Store | None = None) -> list[Lesson]:
    """List all that the reader was taught, oldest first."""
    store = store or user_store()
    return _parsed(store, store.read(FILE))


def unlearn(id: str, store: Store | None = None) -> None:
    """Undo one lesson. The others stay."""
    chosen = store or user_store()

    def without(data: bytes | None) -> bytes | None:
        old = _parsed(chosen, data)
        if len(kept := [lesson for lesson in old if lesson.id != id]) == len(old):
            raise InputError(f"there is no lesson {quoted(id)}")
        return _encoded(kept)

    chosen.change(FILE, without)


def forget_lessons(store: Store | None = None) -> None:
    """Undo every lesson, even if their file is damaged."""
    (store or user_store()).change(FILE, lambda _: None)


def add_lessons(new: Sequence[Lesson], store: Store) -> None:
    """Keep some lessons after the others."""

    def longer(data: bytes | None) -> bytes | None:
        by_id = {lesson.id: lesson for lesson in (*_parsed(store, data), *new)}
        if len(by_id) > MOST_LESSONS:
            raise InputError(f"the reader keeps at most {MOST_LESSONS} lessons; undo some first")
        return _encoded(list(by_id.values()))

    store.change(FILE, longer)


def known_looks(store: Store | None = None) -> list[Look]:
    """List the look of Alphabear 1 and then any others, each with its lessons added."""
    looks = {ALPHABEAR1: alphabear1()}
    for more in (lesson.adds for lesson in lessons(store)):
        looks[more.name] = looks.get(more.name, more.emptied()).plus(more)
    return list(looks.values())


def _encoded(kept: list[Lesson]) -> bytes | None:
    """Write the file's content. With no lessons there is to be no file."""
    data = {"format": FORMAT, "version": VERSION, "lessons": kept}
    return msgspec.json.encode(data) if kept else None


def _parsed(store: Store, content: bytes | None) -> list[Lesson]:
    """Read the file's content, of either version."""
    if content is None:
        return []
    with as_text(store, FILE, content) as text:
        data = parse_json(text)
        version = data.get("version") if isinstance(data, dict) else None
        check_version("file of looks", version, VERSION)
        try:
            if version == 1:
                looks = msgspec.convert(data.get("looks"), list[Look])
                return [_from_version_1(_checked(look)) for look in looks]
            found = msgspec.convert(data.get("lessons"), list[Lesson])
            return [Lesson(x.id, x.summary, _checked(x.adds)) for x in found]
        except (msgspec.ValidationError, InputError) as error:
            raise InputError(f"damaged ({error}); delete it to start again") from None


def _checked(look: Look) -> Look:
    """Refuse a stored look that the reader could not use."""
    for samples, parse, size in (
        (look.cells, parse_cell, 3 * PATCH**2),
        (look.tiles, parse_tile, INK**2),
    ):
        for sample in samples:
            parse(sample.cell)
            if len(sample.pixels) != size:
                raise InputError(f"the picture of {quoted(sample.cell)} has the wrong size")
    if not (look.letters and look.timers and min(*look.top_size, look.squareness) > 0):
        raise InputError("a look lacks its lettering or its sizes")
    return look


def _from_version_1(look: Look) -> Lesson:
    """Turn a whole look, which is what version 1 kept, into a lesson.

    That version let a wrong correction rename a cell that it knew, so such patches are dropped.
    """
    if not look.built_in:
        return Lesson.of(f"a new look, '{look.name}'", look)
    ours = alphabear1()
    cells = tuple(
        sample
        for sample in look.cells
        if sample.cell not in ("?", "*", "#")
        and difference(ours.cells[0].patch, sample.patch) > LIKE_HIDDEN
        and all(difference(known.patch, sample.patch) > LIKE_OTHER for known in ours.cells[1:])
    )
    ice = tuple(top for top in look.tile_colours if top.iced)
    adds = msgspec.structs.replace(ours.emptied(), cells=cells, tiles=look.tiles, tile_colours=ice)
    return Lesson.of("earlier corrections to pictures of Alphabear 1", adds)
