"""What a puzzle's maker asks for, and the referee's checks of a board against that."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import cached_property, reduce
from itertools import accumulate
from operator import or_

from wordplan.boggle.bulk import BoardScorer
from wordplan.boggle.rules.board import Board
from wordplan.boggle.rules.scoring import Scoring, ScoringSource, words_and_scoring
from wordplan.boggle.rules.tables import ScoreTable
from wordplan.boggle.solving.solution import Word
from wordplan.boggle.solving.words import MAX_PATHS, find_words
from wordplan.core.errors import InputError, quoted
from wordplan.core.letters import is_letters
from wordplan.core.lexicon import Lexicon, WordSource
from wordplan.core.lexicon.lexicon import offensive_words, unsuitable_words
from wordplan.core.lexicon.typed import Entry, TypedWords, listed_entries

MOST_LETTERS = 1000  # in all the maker's words together
SHORTEST_AVOIDED = 3  # letters, as of the shortest offensive word
ANY_LENGTH = Scoring(min_length=1)

Measure = Callable[[list[str], int], float]  # of a board's tiles and its width; never below 0


class GridOrder:
    """The maker's own words, the list in which other words count, and the words to keep off."""

    def __init__(self, words: TypedWords, lexicon: WordSource, scoring: ScoringSource) -> None:
        listed = "common" if lexicon is None else lexicon
        self.lexicon, self.scoring = words_and_scoring(listed, scoring)
        self.entries = _own_entries(words, self.lexicon)
        reading = self.lexicon.compiled.fold_accents, self.lexicon.language or None
        self.own = Lexicon.from_words([entry.word for entry in self.entries], *reading)
        self.unsuitable = unsuitable_words(self.lexicon)
        offensive = self.unsuitable & offensive_words()
        # A word that lies within one of the maker's own cannot be kept off the board.
        own = [*self.own.keys]
        inside = {word for word in self.unsuitable if is_within(word, own)}
        self.unavoidable = tuple(sorted((inside & offensive).difference(own)))
        self.offensive = Lexicon.from_words(offensive - inside)
        # A board without RAPE has no RAPED either, and fewer words are quicker to look for.
        apart = {word for word in self.unsuitable - inside if len(word) >= SHORTEST_AVOIDED}
        self.avoided = Lexicon.from_words(x for x in apart if apart.isdisjoint(accumulate(x[:-1])))

    @cached_property
    def familiar(self) -> Lexicon:
        """The words that keep a tile from being dead: the common ones, and the maker's."""
        common = self.lexicon.familiar if self.lexicon.is_english else self.lexicon
        return common.including(self.own)

    def words_on(self, board: Board, lexicon: Lexicon, paths: int = 0) -> list[Word]:
        """List a board's words that the rules take, but no unsuitable one unless it is own."""
        hidden = self.unsuitable.difference(self.own.keys)
        found = find_words(board, lexicon, self.scoring, paths).words
        return [one for one in found if lexicon.key(one.word) not in hidden]

    def is_met_by(self, board: Board) -> bool:
        """Say whether a board has every own word, no offensive one, and no tile wrongly dead."""
        if len(traced(board, self.own)) < len(self.own) or traced(board, self.offensive):
            return False
        if not self.scoring.table.every_tile_used:
            return True
        words = self.words_on(board, self.familiar, MAX_PATHS)
        used = {at for one in words for path in one.paths for at in path}
        return len(used) == sum(map(bool, board.tiles))


def traced(board: Board, words: Lexicon) -> tuple[Word, ...]:
    """Find which of some words a board has, however short, each with a path."""
    return find_words(board, words, ANY_LENGTH).words


def word_counter(words: Lexicon, rules: Scoring | None = None) -> Measure:
    """Make the measure of how many of some words a board has, of the lengths that `rules` take."""
    lengths = (rules.shortest, rules.max_length) if rules else (1, None)
    return BoardScorer(words, Scoring(ScoreTable({1: 1}), *lengths)).keys


def is_within(word: str, others: Iterable[str]) -> bool:
    """Say whether a word lies along one of the others, so that any board with them has it too."""
    return any(word in other or word in other[::-1] for other in others)


def letters_needed(words: Iterable[str]) -> Counter[str]:
    """Count the copies of each letter that some one word needs, and so that a board must have."""
    return reduce(or_, map(Counter, words), Counter())


def _own_entries(given: TypedWords, lexicon: Lexicon) -> tuple[Entry, ...]:
    """Read the maker's words, each once, and refuse an entry that a board cannot spell."""
    entries: dict[str, Entry] = {}
    for word, clue, place in listed_entries(given, for_puzzle=True):
        if not is_letters(word):
            advice = "a grid holds nothing else, so leave it out"
            if is_letters(joined := word.replace(" ", "").replace("-", "")):
                advice = f"write it as {quoted(joined)}"
            if " " in word:
                advice += ", or put a comma between words, and a colon before a clue"
            raise InputError(f"{place and place + ': '}{quoted(word)} is not all letters; {advice}")
        first = entries.get(key := lexicon.key(word), Entry(word, clue, place))
        entries[key] = first._replace(clue=first.clue or clue)
    if not entries:
        raise InputError("give the words that the board should hold")
    if sum(map(len, entries)) > MOST_LETTERS:
        raise InputError(f"the words have more than the limit of {MOST_LETTERS:,} letters in all")
    return tuple(entries.values())
