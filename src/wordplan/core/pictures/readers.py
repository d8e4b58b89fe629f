"""Finding out which game a picture shows, by asking each game's reader in turn.

A game names its reader in its entry: see `PictureReader` in core/games.py.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from string import ascii_lowercase
from typing import TYPE_CHECKING, Any, NamedTuple

from wordplan.core.arrays import Array
from wordplan.core.errors import NoBoard
from wordplan.core.games import GameEntry, PictureReader, picture_readers
from wordplan.core.lexicon import Lexicon
from wordplan.core.pictures.opening import Picture, naming_picture, open_picture
from wordplan.core.store import Store
from wordplan.core.text import with_and

if TYPE_CHECKING:
    from wordplan.core.pictures.letter_grid.finding import FoundGrid

SAMPLE = 50_000  # characters of a word list, which are enough to show how common its letters are


@dataclass(frozen=True)
class Clues:
    """What a game's reader is given."""

    pixels: Array
    store: Store | None  # where to find what the player has taught it, if not in the usual store
    alphabet: Iterable[str]  # the letters that the board may have, commonest first
    game: str | None  # the folder of the game whose board is wanted, unless any game's will do

    @cached_property
    def grids(self) -> "tuple[FoundGrid | None, FoundGrid | None]":
        """Find the best grid of letters, and any second one, once for all the readers that ask.

        Raises InputError if the alphabet is in a script that the grid reader does not know.
        """
        from wordplan.core.pictures.letter_grid.finding import find_grids
        from wordplan.core.pictures.letter_grid.spelling import ShapeLetters

        return find_grids(self.pixels, ShapeLetters(self.alphabet))


class Strength(IntEnum):
    """How sure a reader is that a picture is of its own game."""

    WEAK = 1  # most of what it found is doubtful
    LIKELY = 2  # it found a board, of a kind that another game might have too
    CERTAIN = 3  # no other reader need be asked


class Sighting(NamedTuple):
    """A reader's answer when it finds its game's board."""

    read: Callable[[], Any]  # gives the reading, which may take time that a loser can be spared
    strength: Strength


def read_board(
    picture: Picture,
    store: Store | None = None,
    alphabet: Iterable[str] = ascii_lowercase,
    game: str | None = None,
    among: Collection[str] = (),
) -> tuple[GameEntry, PictureReader, Any]:
    """Read the board in a picture, and return its game's entry and reader, and the reading.

    The surest sighting wins. If one `game` is wanted, even a weak sighting of it will do, and
    another game's picture is refused with the name of the command that takes it. If there are
    games `among` which to choose, no other game's reader is asked.
    """
    clues = Clues(open_picture(picture), store, alphabet, game)
    readers = [(entry, x) for entry, x in picture_readers() if entry.folder in among or not among]
    sightings = []
    with naming_picture(picture):
        for entry, reader in readers:
            if seen := entry.load(reader.find)(clues):
                if entry.folder == game:
                    return entry, reader, seen.read()
                sightings.append((seen, entry, reader))
                if seen.strength is Strength.CERTAIN:
                    break
        wanted = [reader for entry, reader in readers if game in (None, entry.folder)]
        refusal = [f"{with_and(f'no {x.sought}' for x in wanted)} was found in the picture"]
        if sightings:
            seen, entry, reader = max(sightings, key=lambda found: found[0].strength)
            if game is None:
                return entry, reader, seen.read()
            if seen.strength > Strength.WEAK:
                refusal += reader.referral, *(x.teaching for x in wanted if x.teaching)
        raise NoBoard(". ".join(refusal))


def alphabet_of(lexicon: Lexicon) -> list[str]:
    """List a word list's letters, commonest first, which settles if a P is Latin or Cyrillic."""
    keys = lexicon.compiled.keys
    counts = Counter(keys[:: len(keys) // SAMPLE + 1])
    return sorted(set(keys) - {"\n"}, key=lambda letter: (-counts[letter], letter))
