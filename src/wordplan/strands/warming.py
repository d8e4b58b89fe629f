"""Loading what a first hint needs, while the player is still giving the board."""

from collections.abc import Iterator
from importlib import import_module

from wordplan.core.lexicon.personal import PlayerWords


def warming(words: PlayerWords) -> Iterator[None]:
    """Load the solver, the table of words and the picture reader, and yield between them."""
    import_module("wordplan.strands.solving")
    yield
    from wordplan.strands.word_table import word_table

    word_table()
    yield
    import_module("wordplan.strands.picture.reading")
