"""Which words some tiles spell: one trie DFS, over a bag or over a grid."""

from wordplan.core.candidates.bag import Bag
from wordplan.core.candidates.dfs import Source, Trail, walk
from wordplan.core.candidates.grid import Grid

__all__ = ["Bag", "Grid", "Source", "Trail", "walk"]
