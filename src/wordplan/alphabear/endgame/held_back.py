"""Saying so when a proof or an exported model does not cover the offensive words."""

from collections.abc import Iterable

from wordplan.alphabear.rules import Position
from wordplan.core.candidates import Bag, walk
from wordplan.core.lexicon import Lexicon
from wordplan.core.text import counted


def left_out(position: Position, lexicon: Lexicon, hidden: Iterable[str] = ()) -> str:
    """Say how many held-back words the tiles spell, with any `hidden` ones; or nothing if none."""
    if lexicon.held_back is None:
        return ""
    tiles = Bag(map(lexicon.key, [*(tile.letters for tile in position.tiles), *hidden]))
    words = {word for word, _ in walk(lexicon.held_back, tiles)}
    return (
        f"leaves out {counted(len(words), 'offensive word')} that the tiles spell" if words else ""
    )
