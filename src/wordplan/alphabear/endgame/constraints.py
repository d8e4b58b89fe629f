"""Side constraints: a player's own limits on a plan's words."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from wordplan.core.errors import InputError, OptionError, quoted
from wordplan.core.letters import upper
from wordplan.core.lexicon import Lexicon
from wordplan.core.text import counted


@dataclass(frozen=True)
class Constraints:
    """Under any of these, a plan may end while a word can still be spelled."""

    require: tuple[str, ...] = ()
    max_turns: int | None = None
    no_repeats: bool = False
    min_length: int | None = None

    def __post_init__(self) -> None:
        for name in "max_turns", "min_length":
            if (value := getattr(self, name)) is not None and not (
                type(value) is int and value > 0
            ):
                raise OptionError(f"`{name}` must be a whole number, 1 or more")

    def __bool__(self) -> bool:
        return self != UNCONSTRAINED

    @property
    def name_words(self) -> bool:
        """Whether they tell one anagram from another."""
        return bool(self.require or self.no_repeats)

    def folded(self, key: Callable[[str], str]) -> "Constraints":
        return replace(self, require=tuple(dict.fromkeys(map(key, self.require))))

    def allow(self, words: Sequence[str]) -> bool:
        """Whether a plan may start with these words, which are folded like the required ones."""
        return (
            len(words) <= (self.max_turns or len(words))
            and all(len(word) >= (self.min_length or 0) for word in words)
            and not (self.no_repeats and len(set(words)) < len(words))
        )

    def met_by(self, words: Sequence[str]) -> bool:
        return self.allow(words) and set(self.require).issubset(words)

    def __str__(self) -> str:
        parts = (
            self.require and f"playing {_and(map(upper, self.require))}",
            self.max_turns and f"of at most {counted(self.max_turns, 'word')}",
            self.no_repeats and "with no word twice",
            self.min_length and f"with no word under {counted(self.min_length, 'letter')}",
        )
        return ", ".join(part for part in parts if part and isinstance(part, str))


UNCONSTRAINED = Constraints()


def with_required(lexicon: Lexicon, constraints: Constraints) -> Lexicon:
    """A word that is asked for may lie outside the vocabulary, but it must be in the list."""
    for word in constraints.require:
        if not lexicon.unlimited.counts(word):
            raise InputError(f"the required word {quoted(word)} is not in the word list")
    return lexicon.including(word for word in constraints.require if word not in lexicon)


def _and(words: Iterable[str]) -> str:
    *rest, last = words
    return f"{', '.join(rest)} and {last}" if rest else last
