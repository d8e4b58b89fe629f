"""The question `hint`: help that stops short of the answer, as a Squaredle player wants it.

That game has *required* words, which finish the puzzle, and rarer *bonus* words. Its list is not
ours, so which words are required is our guess.
"""

import re
from collections import Counter
from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal

from wordplan.boggle.arguments import FoundWords
from wordplan.boggle.claims import WordClaim, judge, refusals_json
from wordplan.boggle.drawing import board_lines
from wordplan.boggle.notation.boards import BoardSource
from wordplan.boggle.rules.board import Board, without_empty
from wordplan.boggle.rules.referee import path_score
from wordplan.boggle.rules.scoring import Scoring, ScoringSource, words_and_scoring
from wordplan.boggle.solving.notes import BoardNote, word_set_json
from wordplan.boggle.solving.solution import Word
from wordplan.boggle.solving.words import solve_boggle, suggestible
from wordplan.core.clock import Stop
from wordplan.core.errors import InputError, OptionError, quoted
from wordplan.core.letters import upper
from wordplan.core.lexicon import Lexicon, WordSource
from wordplan.core.lexicon.typed import typed_words
from wordplan.core.questions import Setting
from wordplan.core.text import counted

FIRST_LETTERS, ONE_WORD = 2, 3  # the levels above bare counts
MAX_COUNT = 9999  # of required words of one length; far more than any puzzle has

HintLevel = Annotated[Literal[1, 2, 3], Setting("1: counts. 2: first letters too. 3: a word too.")]
_COUNTS_HELP = "The game's own number of required words of each length, like 4=14,5=5."
_COUNTS = Setting(_COUNTS_HELP, metavar="LENGTH=WORDS,...", form=str | None)
RequiredCounts = Annotated[Mapping[int, int] | str | None, _COUNTS]


@dataclass(frozen=True)
class Hints:
    """What is told of the words that are left. It holds nothing that its level keeps back."""

    board: Board
    found: tuple[str, ...]  # of the player's words, those that count
    refused: tuple[WordClaim, ...]  # and those that do not
    by_length: dict[int, int]  # how many words are left, by their number of letters
    by_start: tuple[int, ...]  # the same by cell; a word counts on each that it can start from
    rarer: int  # further words that are left, outside the vocabulary or the game's counts
    first_letters: tuple[str, ...] = ()  # of each word, like "ra___"
    word: Word | None = None
    notes: tuple[BoardNote, ...] = ()
    estimated: bool = True  # whether the counts are ours, because the game's were not given
    bonus: tuple[str, ...] = ()  # found words that are not among those counted
    unknown: int = 0  # of the words left by the game's counts, those that the list does not have

    @property
    def left(self) -> int:
        return sum(self.by_length.values())

    @property
    def caveats(self) -> list[str]:
        """List the sentences that tell the player how far to trust the counts."""
        caveats = []
        if self.estimated:
            caveats.append("The count is our estimate, and the game's own may differ.")
        elif self.bonus:
            caveats.append(f"Taken for bonus words: {', '.join(map(upper, self.bonus))}.")
        if self.unknown:
            lacking = f"The word list lacks {self.unknown:,} of the words that the game asks for"
            caveats.append(f"{lacking}: check the board and the counts.")
        return caveats

    def beginnings(self, length: int) -> list[str]:
        """List the first letters of the words of one length, like "RA___"."""
        return [upper(one) for one in self.first_letters if len(one) == length]

    def __str__(self) -> str:
        """Give the hints as the terminal prints them."""
        rarer = f", and {counted(self.rarer, 'rarer word')}" if self.rarer else ""
        found, left = counted(len(self.found), "word"), counted(self.left, "word")
        lines = [f"You have {found}. Left: {left}{rarer}.", *self.caveats]
        for length, count in self.by_length.items():
            alike = Counter(self.beginnings(length)).items()
            named = "".join(f"  {one} x{n}" if n > 1 else f"  {one}" for one, n in alike)
            lines.append(f"{length:>4} letters: {count}{named}")
        if any(self.by_start):  # each count is drawn where a tile's value would be
            counts = tuple(count or None for count in self.by_start)
            lines += ["", "By the cell that they start from:"]
            lines += board_lines(replace(self.board, values=counts, multipliers=()))
        if word := self.word:
            lines += ["", f"One word: {upper(word.word)}", *board_lines(self.board, word.paths[0])]
        return "\n".join(lines)

    def to_json(self) -> dict[str, Any]:
        """Give the hints as JSON, with the board."""
        data = {
            "found": [*self.found],
            "left": self.left,
            "estimated": self.estimated,
            "bonus": [*self.bonus],
            "unknown": self.unknown,
            "rarer": self.rarer,
            "by_length": {str(length): count for length, count in self.by_length.items()},
            "by_start": [[*row] for row in self.board.in_rows(self.by_start)],
            "refused": refusals_json(self.refused),
        }
        more = {"first_letters": [*self.first_letters], "word": self.word and self.word.to_json()}
        return data | without_empty(more) | word_set_json(self.notes) | self.board.to_json()


def give_hints(
    board: BoardSource,
    have: FoundWords = (),
    lexicon: WordSource = "common",
    scoring: ScoringSource = "squaredle",
    *,
    level: HintLevel = 1,
    counts: RequiredCounts = None,
    stop: Stop | None = None,
) -> Hints:
    """Say what is left to find besides the words that you `have`.

    Level 1 gives counts, level 2 adds each word's first letters, and level 3 names one word.
    `counts` has the game's own number of required words of each length, like {4: 14, 5: 5} or
    "4=14,5=5". That many of the likeliest words are then counted, and not the vocabulary's.
    """
    if level not in (1, FIRST_LETTERS, ONE_WORD):
        raise OptionError("`level` is 1 for counts, 2 for first letters or 3 for a word")
    lexicon, scoring = words_and_scoring(lexicon, scoring)
    wanted = _read_counts(counts)
    solution = solve_boggle(board, lexicon.unlimited, scoring, all_paths=True, stop=stop)
    if solution.truncated:
        raise InputError("the board has too many paths to count where its words start")
    board, words = solution.board, suggestible(solution, lexicon)
    _check_lengths(wanted, board, scoring)
    once_each = {lexicon.key(word): word for word in typed_words(have)}.values()
    claims = judge(board, once_each, lexicon, scoring)
    found = {lexicon.key(claim.word): claim.word for claim in claims if not claim.refusal}
    required = _required(words, wanted, found, lexicon)
    unknown = wanted - Counter(map(len, required))
    left = {key: one for key, one in words.items() if key in required and key not in found}
    starts = Counter(cell for one in left.values() for cell in {path[0] for path in one.paths})
    begun = map(_first_letters, sorted(left, key=len) if level >= FIRST_LETTERS else ())
    named = [*left.values()] if level >= ONE_WORD else []
    return Hints(
        board,
        found=tuple(found.values()),
        refused=tuple(claim for claim in claims if claim.refusal),
        by_length=dict(sorted((Counter(map(len, left)) + unknown).items())),
        by_start=tuple(starts[divmod(cell, board.width)] for cell in range(len(board.tiles))),
        rarer=len(words.keys() - found) - len(left),
        first_letters=tuple(begun),
        word=_easiest(named, board, lexicon, scoring) if named else None,
        notes=solution.notes,
        estimated=not wanted,
        bonus=tuple(word for key, word in found.items() if key not in required),
        unknown=unknown.total(),
    )


def _read_counts(given: RequiredCounts) -> Counter[int]:
    """Read the number of required words by length. It is empty if no counts were given."""
    if isinstance(given, Mapping):
        given = ",".join(f"{length}={count}" for length, count in given.items())
    text, counts = "" if given is None else " ".join(str(given).split()), Counter[int]()
    for entry in re.findall(r"[^,;\s]+", re.sub(" ?[=:] ?", "=", text)):
        if not (pair := re.fullmatch("([0-9]{1,9})=([0-9]{1,9})", entry)):
            raise OptionError(f"`counts` must be like 4=14,5=5, and {quoted(entry)} is not")
        length, count = map(int, pair.groups())
        if length in counts:
            raise OptionError(f"`counts` has the words of {counted(length, 'letter')} twice")
        if count > MAX_COUNT:
            raise OptionError(f"`counts` has {count:,} words, over the limit of {MAX_COUNT:,}")
        counts[length] = count
    return counts


def _check_lengths(counts: Counter[int], board: Board, scoring: Scoring) -> None:
    """Refuse a count of words that these rules or this board cannot have."""
    letters = sum(map(len, board.tiles))
    for length in +counts:  # a count of 0 is always possible
        asked = f"`counts` cannot have words of {counted(length, 'letter')}"
        if not scoring.lists(length):
            raise OptionError(f"{asked}, which these rules do not count")
        if length > letters:
            raise OptionError(f"{asked}, since the board has only {letters}")


def _required(
    keys: Iterable[str], counts: Counter[int], found: Container[str], lexicon: Lexicon
) -> set[str]:
    """Guess which words the game requires: the vocabulary's, or as many as it says of each length.

    Those are the most familiar. Of equally familiar words, those that were found come first, since
    players find the required words sooner than the bonus words.
    """
    if not counts:
        return set(filter(lexicon.counts, keys))
    ranked = sorted(keys, key=lambda key: (lexicon.level(key), key not in found))
    return {key for n in counts for key in [x for x in ranked if len(x) == n][: counts[n]]}


def _easiest(words: Iterable[Word], board: Board, lexicon: Lexicon, scoring: Scoring) -> Word:
    """Choose the most familiar word to give away, with just one path, which the referee checks."""
    word = min(words, key=lambda one: (lexicon.level(one.word), len(one.word)))
    path_score(board, lexicon.unlimited, scoring, word.paths[0], word.spelled(board, lexicon.key))
    return replace(word, paths=word.paths[:1], letters=word.letters[:1], path_scores=())


def _first_letters(key: str) -> str:
    """Show about a third of a word, with a blank for each further letter."""
    return key[: (len(key) + 1) // 3].ljust(len(key), "_")
