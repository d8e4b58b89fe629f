"""The player's own words, which the game rejected or took, and the word list that heeds them."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from wordplan.core.errors import InputError, quoted
from wordplan.core.files import encode
from wordplan.core.games import games
from wordplan.core.letters import fold, is_letters, lower
from wordplan.core.lexicon.lexicon import Lexicon, Vocabulary, load_lexicon
from wordplan.core.lexicon.sources import lines
from wordplan.core.store import Store, as_text

Standing = Literal["rejected", "accepted", "ordinary"]
# Each game's name, as its entry gives it. Where a `game` may be None, that stands for every game.
GAME_NAMES = tuple(name for entry in games() for name in entry.strike_names)
_SAVING = [name for entry in games() if entry.saves_strikes for name in entry.strike_names]

REJECTED, ACCEPTED = "rejected.txt", "accepted.txt"
# A saved game keeps its own list of struck words. This file tells it which have been allowed since.
FORGIVEN = "forgiven.txt"


def rejected_file(game: str | None) -> str:
    """Name the file of one game's rejected words, or with None the file for every game."""
    return f"rejected-{game}.txt" if game else REJECTED


def forgiven_file(game: str | None) -> str:
    """Name the file of the words that a game has been allowed again. A restore heeds it."""
    return FORGIVEN if game in (None, *_SAVING) else f"forgiven-{game}.txt"


def game_named(name: str) -> str | None:
    """Find the game that a player means by "Word Hunt", say. A rules file names no game."""
    meant = {entry.folder: entry.strike_names[0] for entry in games() if entry.strike_names}
    meant |= {game.replace("-", ""): game for game in GAME_NAMES}
    return meant.get(re.sub("[-_ ]", "", name.lower()))


class WordChoice(NamedTuple):
    """Which word list, and how it is read. The fields are `load_lexicon`'s."""

    dictionary: str | None = None
    vocabulary: Vocabulary = "all"
    fold_accents: bool = False
    language: str = ""
    skip_capitalised: bool = False
    offensive: bool = False
    encoding: str | None = None

    def load(self) -> Lexicon:
        """Load the list that these choices describe."""
        options = self._asdict()
        return load_lexicon(options.pop("dictionary"), **options)


def load_shipped(choice: WordChoice) -> Lexicon:
    """Load our own list, whatever file is named. A game from a stranger could name any file."""
    return choice._replace(dictionary=None, encoding=None).load()


@dataclass
class PlayerWords:
    """The player's files of rejected and accepted words, in a store, and the lists that heed them.

    The files are read afresh each time, since the player or another process may have edited them.
    """

    store: Store
    load: Callable[[WordChoice], Lexicon] = WordChoice.load

    def __post_init__(self) -> None:
        # A list builds its indexes on first use, so the last few are worth keeping.
        self.loaded = lru_cache(2)(self.load)
        self._heeding = lru_cache(3)(self._heed)

    def lexicon(
        self,
        choice: WordChoice,
        struck: Iterable[str] = (),
        exclude: Iterable[str] = (),
        *,
        game: str | None,
    ) -> Lexicon:
        """Give the chosen list with the accepted words, and without those that `game` refuses.

        `struck` are a saved game's words, which may have been forgiven; `exclude` never are.
        """
        forgiven = set(map(fold, self.forgiven())) if struck else set()
        left_out = {*self.refused_in(game), *exclude}
        left_out.update(word for word in struck if fold(word) not in forgiven)
        return self._heeding(choice, frozenset(left_out), frozenset(self.accepted()))

    def _heed(self, choice: WordChoice, out: frozenset[str], own: frozenset[str]) -> Lexicon:
        """Load a list, add the player's `own` words, and strike some `out`."""
        return self.loaded(choice).including(own).without(out)

    def rejected(self, game: str | None = None) -> list[str]:
        """Read one game's own list of rejected words, or the list for every game."""
        return self.listed(rejected_file(game))

    def rejected_by_game(self) -> dict[str, list[str]]:
        """Read the list of each game that has rejected words of its own."""
        return {game: words for game in GAME_NAMES if (words := self.rejected(game))}

    def refused_in(self, game: str | None) -> list[str]:
        """List the words that are left out of a game: its own rejected words, and every game's."""
        return [*dict.fromkeys(self.rejected() + (self.rejected(game) if game else []))]

    def accepted(self) -> list[str]:
        """Read the words that a game took though the list lacks them."""
        return [word for word in self.listed(ACCEPTED) if is_letters(word)]

    def forgiven(self) -> list[str]:
        """Read the words that are allowed again in the saved games that struck them."""
        return self.listed(FORGIVEN)

    def standing(self, word: str, game: str | None) -> Standing:
        """Say whether a word is rejected in a game, accepted, or neither."""
        if fold(word) in map(fold, self.refused_in(game)):
            return "rejected"
        return "accepted" if fold(word) in map(fold, self.accepted()) else "ordinary"

    def mark(self, words: Iterable[str], standing: Standing, game: str | None = None) -> None:
        """Record what words are from now on, in every game or in just one.

        One game's refusal leaves a word on the accepted list, since another game took it.
        """
        words = [checked_word(word) for word in words]
        if standing == "rejected":
            self.add(rejected_file(game), words)
            self._remove(forgiven_file(game), words)
        else:
            self.forgive(words, game)
        if standing == "accepted":
            self.add(ACCEPTED, words)
        elif not game:
            self.withdraw(words)

    def forgive(self, words: Iterable[str], game: str | None = None) -> None:
        """Take words off one game's rejected list, or off the list for every game.

        Where no game is named, saved games have them back too, so their games' lists lose them.
        """
        words = list(words)
        for one in [game] if game else [None, *_SAVING]:
            self._remove(rejected_file(one), words)
        self.add(forgiven_file(game), list(filter(is_letters, words)))

    def forgive_everywhere(self, words: Iterable[str]) -> None:
        """Take words off every rejected list."""
        words = list(words)
        for game in None, *self.rejected_by_game():
            self.forgive(words, game)

    def unforgive(self, words: Iterable[str]) -> None:
        """Let saved games strike these words again."""
        self._remove(FORGIVEN, words)

    def withdraw(self, words: Iterable[str]) -> None:
        """Take words off the accepted list."""
        self._remove(ACCEPTED, words)

    def listed(self, name: str) -> list[str]:
        """Read the words of one of the player's files."""
        with as_text(self.store, name, self.store.read(name)) as text:
            return lines(text)

    def add(self, name: str, words: Iterable[str]) -> None:
        """Add words to one of the player's files, and leave the others as they are."""

        def longer(rows: list[str]) -> list[str]:
            """Append the words that the rows do not have yet."""
            known = set(map(fold, lines("\n".join(rows))))
            return [*rows, *dict.fromkeys(lower(x) for x in words if fold(x) not in known)]

        self._edit(name, longer)

    def _remove(self, name: str, words: Iterable[str]) -> None:
        """Take words out of one of the player's files."""
        gone = set(map(fold, words))
        self._edit(name, lambda rows: [x for x in rows if gone.isdisjoint(map(fold, lines(x)))])

    def _edit(self, name: str, change: Callable[[list[str]], list[str]]) -> None:
        """Change one of the player's files row by row, so that the player's own comments stay."""

        def edit(data: bytes | None) -> bytes | None:
            with as_text(self.store, name, data) as text:
                rows = change(before := text.splitlines())
            return data if rows == before else encode("".join(f"{row}\n" for row in rows))

        self.store.change(name, edit)


def checked_word(word: str) -> str:
    """Put a word in lower case, or refuse it if it is not all letters."""
    if not is_letters(word):
        raise InputError(f"{quoted(word)} is not a word: it must be all letters")
    return lower(word)
