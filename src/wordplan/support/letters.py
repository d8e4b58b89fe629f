"""What counts as a letter, and when two spellings are the same."""

import re
import unicodedata

# Letters whose accent is not a combining mark in Unicode, and the one letter read as two.
_PLAIN = str.maketrans({"ß": "ss", "ø": "o", "ł": "l", "đ": "d", "ħ": "h", "ı": "i"})
# Only these marks are accents; others, such as Devanagari vowel signs, are part of the letter.
_ACCENTS = dict.fromkeys(range(0x300, 0x370))


def is_letters(text: str) -> bool:
    """Whether `text` is one or more letters of any script, with their combining marks."""
    if text.isalpha() or text.isascii():
        return text.isalpha()
    return all(unicodedata.category(char)[0] in "LM" for char in text)


def lower(text: str) -> str:
    """The form in which words are shown: lower case, NFC."""
    # Plain lower() turns the Turkish dotted capital into two characters.
    return unicodedata.normalize("NFC", text.lower().replace("i\u0307", "i"))


def upper(text: str) -> str:
    """Capitals that keep ß, which str.upper() would respell."""
    return "ß".join(unicodedata.normalize("NFC", part.upper()) for part in text.split("ß"))


def fold(text: str, accents: bool = False) -> str:
    """The form in which words and tiles are compared; `accents` folds those away too."""
    if text.isascii():
        return text.lower()
    text = "ß".join(part.casefold() for part in lower(text).split("ß"))
    if accents:
        text = unicodedata.normalize("NFD", text).translate(_ACCENTS).translate(_PLAIN)
    return unicodedata.normalize("NFC", text)


def split_letters(text: str) -> list[str]:
    """A tile a letter, but QU is one."""
    return re.findall(r"qu|[^\s,]", fold(text))
