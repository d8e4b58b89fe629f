"""Hints, which give an answer away a step at a time."""

from collections.abc import Iterable

from wordplan.core.letters import upper
from wordplan.strands.answer import ShownStrand, StrandsHint

FIRST_CELL, ALL_CELLS, THE_WORD, THE_SPANGRAM = 1, 2, 3, 4


def hint_at(
    level: int, words: Iterable[ShownStrand], spangram: ShownStrand | None
) -> StrandsHint | None:
    """Give a hint on the first word that is not found yet or, failing that, on the spangram."""
    about = [spangram] if level == THE_SPANGRAM else [*words, spangram]
    if not (strand := next((one for one in about if one and not one.found), None)):
        return None
    is_spangram, word, cells = strand is spangram, upper(strand.word), strand.path
    subject = "The spangram" if is_spangram else "A word"
    if level == FIRST_CELL:
        text, cells = f"{subject} begins at the marked cell.", cells[:1]
    elif level == ALL_CELLS:
        text, cells = f"{subject} uses the {len(cells)} marked cells.", tuple(sorted(cells))
    else:
        text = f"The spangram is {word}." if is_spangram else f"One word is {word}."
    text += "" if strand.sure else " We are not sure of that."
    named = strand.word if level >= THE_WORD else None
    return StrandsHint(level, text, cells, named, is_spangram, strand.sure)
