"""What differs from one language to the next: its capitals, and the letters that are its own."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from wordplan.core.errors import unknown

# Each entry has the codes of some languages, and the letters that they count as their own.
_SHARED = {
    "es eu gl tl": "ñ",
    "tr az": "çğıöşü",
    "sv fi": "åäö",
    "da no nb nn": "æøå",
    "de": "äöü",
    "is": "áéíóúýæö",
    "et": "õäöüšž",
    "lv": "āčēģīķļņšūž",
    "lt": "ąčęėįšųūž",
    "pl": "ąćęłńóśźż",
    "cs": "áčďéěíňóřšťúůýž",
    "sk": "áäčďéíĺľňóôŕšťúýž",
    "hu": "áéíóöőúüű",
    "ro": "ăâîșțşţ",
    "hr bs sr": "čćđšž",
    "sl": "čšž",
    "sq": "çë",
    "mt": "ċġħż",
    "eo": "ĉĝĥĵŝŭ",
    "ru bg": "й",
    "uk": "йї",
    "be": "ёйў",
    "mk": "ѓќ",
    "en fr it pt nl ca ga cy af la el he ar fa hi id ms sw": "",
}
# Letters with a mark that a language counts as letters of their own, so that folding keeps them.
OWN_LETTERS = {code: letters for codes, letters in _SHARED.items() for code in codes.split()}
DOTLESS = ("tr", "az")  # I is the capital of the dotless i, and İ of i

_spoken = ContextVar("language", default="")


def language_code(name: str | None) -> str:
    """Turn tr, TR or tr_TR into `tr`. No name gives "", which is no language in particular."""
    code = re.split("[-_.]", str(name or "").strip().lower())[0]
    if name and code not in OWN_LETTERS:
        raise unknown("language code", str(name), sorted(OWN_LETTERS), suggest=False)
    return code


def spoken() -> str:
    """Give the language in which tiles and words are typed and shown just now."""
    return _spoken.get()


def speak(language: str | None) -> None:
    """Use a language from now until the enclosing `speaking` block ends."""
    _spoken.set(language_code(language))


@contextmanager
def speaking(language: str | None) -> Iterator[None]:
    """Use a language's capitals and letters inside this block, in this thread alone."""
    token = _spoken.set(language_code(language))
    try:
        yield
    finally:
        _spoken.reset(token)
