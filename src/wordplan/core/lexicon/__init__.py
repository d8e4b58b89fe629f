"""Word lists: reading, compiling, caching, and narrowing to a player's vocabulary.

entry       a line of a list, as it is written. One that is not all letters is *skipped*
key         a word as it is compared: lower case, and without accents if those are folded
number      a key's place in sorted order; the kernel knows a word only by this
level       how familiar a word is, by SCOWL's sizes: 10 is the most familiar, 95 the least
vocabulary  the words up to some level: everyday, common, broad or all
word set    the part of our list that a game takes: all of it, or the North American words
struck      left out by the player; *known*, added by the player
marked      labelled obscene or a slur. It *counts* when played, but is *held back* from advice
sensitive   labelled as about sex, drugs or cruelty, or coarse. Only made puzzles leave it out
allowed     in the vocabulary or known, and neither struck nor held back: it may be suggested
"""

from wordplan.core.lexicon.lexicon import Lexicon, Vocabulary, WordSource, as_lexicon, load_lexicon

__all__ = ["Lexicon", "Vocabulary", "WordSource", "as_lexicon", "load_lexicon"]
