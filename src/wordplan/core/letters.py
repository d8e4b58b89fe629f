"""What counts as a letter, and when two spellings are the same.

Where a function's `language` is left out, it is the one being spoken; see languages.py.
"""

import re
import unicodedata
from functools import cache

from wordplan.core.languages import DOTLESS, OWN_LETTERS, spoken

# Letters whose accent is not a combining mark in Unicode, and those that are read as two.
_PLAIN = str.maketrans(
    {"ß": "ss", "œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "ħ": "h", "ı": "i", "ŀ": "l"}
)
# Only these marks are accents; others, such as Devanagari vowel signs, are part of the letter.
_ACCENTS = dict.fromkeys(range(0x300, 0x370))
_HEBREW_FINALS = str.maketrans("ךםןףץ", "כמנפצ")
# Unicode has these only for the sake of older encodings: each is two letters, as ĳ is i and j.
# Case folding takes apart the rest of their kind, such as ﬁ.
_LIGATURES = {
    ord(x): unicodedata.normalize("NFKC", x)
    for x in "ĳǆǉǌǳ\ufb4f\ufef5\ufef6\ufef7\ufef8\ufef9\ufefa\ufefb\ufefc"
}
# The dot of Catalan's l·l is no letter, and yet l·l is not ll. Compared as ŀl, it is two letters.
DOTTED_L = re.compile("[lL][·‧•∙](?=[lL])")


def is_letters(text: str) -> bool:
    """Say whether text is one or more letters of any script, with their combining marks."""
    if text.isalpha() or text.isascii():
        return text.isalpha()
    return all(unicodedata.category(char)[0] in "LM" for char in DOTTED_L.sub("ŀ", text))


def lower(text: str, language: str | None = None) -> str:
    """Put text in the form in which words are shown: lower case, with accents composed (NFC)."""
    if "I" in text and (spoken() if language is None else language) in DOTLESS:
        text = unicodedata.normalize("NFC", text).replace("I", "ı")
    if text.isascii():
        return text.lower()
    # Plain lower() turns the Turkish dotted capital into two characters.
    return unicodedata.normalize("NFC", text.lower().replace("i\u0307", "i"))


def upper(text: str) -> str:
    """Put text in capitals, but keep ß, which str.upper() would respell."""
    text = text.replace("i", "İ") if spoken() in DOTLESS else text
    return "ß".join(unicodedata.normalize("NFC", part.upper()) for part in text.split("ß"))


def fold(text: str, accents: bool = False, language: str | None = None) -> str:
    """Put text in the form in which words and tiles are compared; `accents` drops those too."""
    if (text := lower(text, language)).isascii():
        return text
    text = "ß".join(part.casefold() for part in text.split("ß")).translate(_HEBREW_FINALS)
    text = unicodedata.normalize("NFC", DOTTED_L.sub("ŀ", text).translate(_LIGATURES))
    if not accents:
        return text
    plain = _without_accents(spoken() if language is None else language)
    return unicodedata.normalize("NFC", text.translate(plain))


class _Unaccented(dict[int, str]):
    """A language's table for str.translate, filled as characters are met."""

    def __init__(self, language: str) -> None:
        super().__init__({ord(letter): letter for letter in OWN_LETTERS.get(language, "")})

    def __missing__(self, code: int) -> str:
        self[code] = unicodedata.normalize("NFD", chr(code)).translate(_ACCENTS).translate(_PLAIN)
        return self[code]


_without_accents = cache(_Unaccented)


def split_letters(text: str) -> list[str]:
    """Split typed letters into tiles of one letter each, but keep QU as one tile."""
    return [*map(fold, re.findall(r"qu|ŀl|[^\s,]", DOTTED_L.sub("ŀ", lower(text))))]
