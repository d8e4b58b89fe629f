"""Word lists: reading, compiling, caching, and narrowing to a player's vocabulary."""

from wordplan.lexicon.lexicon import Lexicon, Vocabulary, load_lexicon

__all__ = ["Lexicon", "Vocabulary", "load_lexicon"]
