"""Which words some tiles spell: one walk through the trie of a word list, for every game.

A game supplies a `Source`, which says what tiles may come next. `Bag` and `Grid` are two.

A *trail* is the tiles of a word, by number, in spelling order. Its *usage* is the same in no order.
"""

from wordplan.core.candidates.bag import Bag
from wordplan.core.candidates.dfs import Source, Trail, walk
from wordplan.core.candidates.grid import Grid

__all__ = ["Bag", "Grid", "Source", "Trail", "walk"]
