"""The compiled hot loops. Where no compiler was at hand, Python does their work more slowly,
but for the proof of the best Boggle board.

words/ has the trie, boggle/ the walks on a grid, endgame/ Alphabear's exact search, and rollout/
its sampled games. A game may add more from a kernel/ folder of its own. Each folder's bind.cpp
says what Python sees of it. A public function is described in its header, and a private one where
it is defined.

symbol   a number from 0 to 31 that stands for a letter, or for a part of a rare one
poll     counts a loop's *work* or *effort*, and now and then asks whether to stop. A number that is
         spent on it, or added to `work`, is a rough cost in units of about ten nanoseconds
kind     the letters on a tile. Tiles of one kind are *copies*
lane     in boggle/, one of the paths that a processor's vector instructions follow side by side
usage    the kinds that a word takes, in no order; anagrams share one

In endgame/ (models/pricing.md has the argument):

role     a place that a word has for a tile: a kind, and how it scores. A *slot* is a role on a turn
layer    a way for a tile to score: under some multiplier, and perhaps only at timer 1 (*due*)
steady   said of a copy that adds the same to a plan on whichever turn it is played
move     the roles that one turn fills. A *pair* is a move on a turn
rack     the words played so far, and the tiles that they leave
price    any number given to a role on a turn. Prices give a *bound*, which no plan beats
pool     the pairs that could still be in a plan of the score that is sought

In rollout/ (alphabear/midgame/__init__.py has more):

rollout  a game played to its end on a *deal*, which is a seed for the hidden letters
policy   the quick way to choose each *step*, which is a word or one use of a bear's action
merit    a rough rating of a word, by which the policy shortlists words for the network
prospect the final score that the network expects, plus a bonus for the chance of clearing
gift     what bears give a word: a multiplier and a bonus
variant  one of the anagrams on a set of letters, kept because bears score it differently
hope     the largest rectangle without a stone, which play can still clear
"""

import os
from importlib.util import find_spec


def available() -> bool:
    """Say whether to use the kernel. Setting WORDPLAN_NO_KERNEL forces the slow path."""
    return _BUILT and not os.environ.get("WORDPLAN_NO_KERNEL")


_BUILT = find_spec(f"{__name__}._native") is not None
