"""Choosing which way a found word runs, since its bars look the same from either end."""

from typing import NamedTuple

from wordplan.core.lexicon import Lexicon, load_lexicon

# A reading costs the sum of its pieces. A word costs its level, from 10 for the most familiar to
# 95, and this much more, so that a few long words beat many short ones.
PIECE = 60
STRAY_LETTER = 150  # for a letter that is in no word; about as much as the rarest word
SHORT, SHORT_LEVEL = 3, 35  # rarer words as short as this turn up in any run of letters by chance
OBSCURE = 85  # a word of a higher level may well be a name written backwards, as NATS is
# Phrases often have these words, which a list for word games leaves out.
UNLISTED = "a", "i", "im", "ive", "dont", "isnt", "thats", "whats", "youre"
CLEAR_LEAD = 50  # a phrase that is cheaper by less than this may really run the other way


class Directed(NamedTuple):
    """A path's letters in their likelier order."""

    word: str
    note: str = ""  # for the player, if the other order is possible too


def directed(paths: list[str]) -> list[Directed]:
    """Turn each path's letters the right way round. The word list is loaded only if needed."""
    if not paths:
        return []
    lexicon = load_lexicon()
    return [_directed(letters, lexicon) for letters in paths]


def _directed(letters: str, lexicon: Lexicon) -> Directed:
    """Give the likelier of a path's two readings, and a note for the player unless it is plain."""
    word, back = sorted((letters, letters[::-1]), key=lambda x: _cheapest(x, lexicon))
    (cost, strays), (back_cost, back_strays) = _cheapest(word, lexicon), _cheapest(back, lexicon)
    if word == back:
        return Directed(word)
    if strays or (lexicon.counts(word) and lexicon.level(word) > OBSCURE):
        why = "neither is a word or phrase that we know well"
    elif lexicon.counts(back) or not (
        lexicon.counts(word) or back_strays or back_cost - cost >= CLEAR_LEAD
    ):
        why = "both can be read"
    else:
        return Directed(word)
    return Directed(
        word, f"{word.upper()} may be {back.upper()}: its path runs either way, and {why}."
    )


def _cheapest(text: str, lexicon: Lexicon) -> tuple[int, int]:
    """Part a text into words as cheaply as can be, and give the cost and the letters left over."""
    best = [(0, 0)]  # for each beginning of the text, by its length
    for end in range(1, len(text) + 1):
        ways = [(best[-1][0] + STRAY_LETTER, best[-1][1] + 1)]
        for start, (cost, strays) in enumerate(best):
            if level := _level(text[start:end], lexicon):
                ways.append((cost + PIECE + level, strays))
        best.append(min(ways))
    return best[-1]


def _level(piece: str, lexicon: Lexicon) -> int | None:
    """Say how rare a word is, if it is one that a phrase might have."""
    if piece in UNLISTED:
        return SHORT_LEVEL
    if not lexicon.counts(piece):
        return None
    level = lexicon.level(piece)
    return level if len(piece) > SHORT or level <= SHORT_LEVEL else None
