"""The arguments that several of the public functions share, and how they are checked."""

from operator import index
from typing import Annotated, Any

from wordplan.core.errors import OptionError
from wordplan.core.lexicon.typed import TypedWords
from wordplan.core.questions import Setting
from wordplan.core.rows.notation import Q
from wordplan.core.sizes import parse_size

FoundWords = Annotated[
    TypedWords,
    Setting("Words that you have, or a file of them. Repeatable.", "WORDS", form=list[str]),
]
QChoice = Annotated[Q | None, Setting("What Q stands for. Default: Qu, but plain in a CSV.")]
DrawSeed = Annotated[int | None, Setting("The same seed gives the same draws.")]
SizeSource = tuple[int, int] | str | int  # (4, 5), "4x5", or 4 for a square


def as_size(given: SizeSource) -> tuple[int, int]:
    """Give the numbers of rows and of columns that a size stands for."""
    return parse_size("x".join(map(str, given)) if isinstance(given, tuple | list) else str(given))


def whole_number(name: str, given: Any, least: int) -> int:
    """Refuse the option called `name` unless it is a whole number, `least` or more."""
    if not hasattr(given, "__index__") or index(given) < least:
        raise OptionError(f"`{name}` must be a whole number, {least} or more")
    return index(given)
