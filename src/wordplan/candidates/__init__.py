"""Which words some tiles spell: one trie DFS, over a bag or over a grid."""

from wordplan.candidates.bag import Bag
from wordplan.candidates.dfs import Source, Trail, walk
from wordplan.candidates.grid import Grid

__all__ = ["Bag", "Grid", "Source", "Trail", "walk"]
