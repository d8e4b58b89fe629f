"""Side constraints: a player's own limits on a plan's words."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from wordplan.core.errors import InputError, OptionError, quoted
from wordplan.core.letters import upper
from wordplan.core.lexicon import Lexicon
from wordplan.core.text import counted, with_and


@dataclass(frozen=True)
class Constraints:
    """A player's limits on a plan's words. Under any, a plan may end while a word is left."""

    require: tuple[str, ...] = ()
    max_turns: int | None = None
    no_repeats: bool = False
    min_length: int | None = None

    def __post_init__(self) -> None:
        for name in "max_turns", "min_length":
            value = getattr(self, name)
            if value is not None and not (type(value) is int and value > 0):
                raise OptionError(f"`{name}` must be a whole number, 1 or more")

    def __bool__(self) -> bool:
        """Say whether anything is constrained."""
        return self != UNCONSTRAINED

    @property
    def name_words(self) -> bool:
        """Say whether they tell one anagram from another, so that every word must be a move."""
        return bool(self.require or self.no_repeats)

    def folded(self, key: Callable[[str], str]) -> "Constraints":
        """Spell the required words as the lexicon's keys, each once."""
        return replace(self, require=tuple(dict.fromkeys(map(key, self.require))))

    def allow(self, words: Sequence[str]) -> bool:
        """Say whether a plan may start with these words, folded like the required ones."""
        return (
            len(words) <= (self.max_turns or len(words))
            and all(len(word) >= (self.min_length or 0) for word in words)
            and not (self.no_repeats and len(set(words)) < len(words))
        )

    def met_by(self, words: Sequence[str]) -> bool:
        """Say whether a whole plan of these words keeps every constraint."""
        return self.allow(words) and set(self.require).issubset(words)

    def __str__(self) -> str:
        """Describe the constraints, in words that can follow "a plan"."""
        parts = (
            self.require and f"playing {with_and(dict.fromkeys(map(upper, self.require)))}",
            self.max_turns and f"of at most {counted(self.max_turns, 'word')}",
            self.no_repeats and "with no word twice",
            self.min_length and f"with no word under {counted(self.min_length, 'letter')}",
        )
        return ", ".join(part for part in parts if part and isinstance(part, str))


UNCONSTRAINED = Constraints()


def with_required(lexicon: Lexicon, constraints: Constraints) -> Lexicon:
    """Add the required words to a lexicon. They may be outside the vocabulary, but not the list."""
    for word in constraints.require:
        if not lexicon.unlimited.counts(word):
            cause = "left out" if lexicon.key(word) in lexicon.struck else "not in the word list"
            raise InputError(f"the required word {quoted(word)} is {cause}")
    return lexicon.including(word for word in constraints.require if word not in lexicon)
