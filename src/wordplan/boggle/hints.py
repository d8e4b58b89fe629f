"""Help that stops short of the answer, as a Squaredle player wants it."""

import re
from collections import Counter
from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Any

from wordplan.boggle.claims import Claim, judge
from wordplan.boggle.drawing import board_lines
from wordplan.boggle.notation.arguments import BoardSource, Have
from wordplan.boggle.rules.board import Board
from wordplan.boggle.rules.referee import path_score
from wordplan.boggle.rules.scoring import Scoring, ScoringSource, words_and_scoring
from wordplan.boggle.solving.solution import Note, Word, word_set_json
from wordplan.boggle.solving.words import Flag, solve_boggle, suggestible
from wordplan.core.errors import InputError, OptionError, quoted
from wordplan.core.languages import speaking
from wordplan.core.letters import upper
from wordplan.core.lexicon import Lexicon, WordSource
from wordplan.core.lexicon.typed import typed_words
from wordplan.core.questions import Setting
from wordplan.core.text import counted

COUNTS, FIRST_LETTERS, ONE_WORD = LEVELS = 1, 2, 3
MAX_COUNT = 9999  # of required words of one length; far more than any puzzle has

# The game's number of required words by their length, or the same typed like "4=14,5=5".
Counts = Mapping[int, int] | str
_COUNTS_SETTING = Setting(
    "The game's own number of required words of each length, like 4=14,5=5.",
    metavar="LENGTH=WORDS,...",
    form=str | None,
)


@dataclass(frozen=True)
class Hints:
    """About the words that are left. It holds nothing that its level does not give away."""

    board: Board
    found: tuple[str, ...]  # of the player's words, those that count
    refused: tuple[Claim, ...]  # and those that do not
    by_length: dict[int, int]
    by_start: tuple[int, ...]  # by cell. A word counts on each cell that it can start from
    rarer: int  # further words that are left, outside the vocabulary or the game's counts
    first_letters: tuple[str, ...] = ()  # of each word, like "ra___"
    word: Word | None = None
    notes: tuple[Note, ...] = ()
    estimated: bool = True  # whether the counts are ours, because the game's were not given
    bonus: tuple[str, ...] = ()  # found words that are not among those counted
    unknown: int = 0  # of the words left by the game's counts, those that the list does not have

    @property
    def left(self) -> int:
        return sum(self.by_length.values())

    @property
    def caveats(self) -> list[str]:
        """Sentences that tell the player how far to trust the counts."""
        caveats = []
        if self.estimated:
            caveats.append("The count is our estimate, and the game's own may differ.")
        elif self.bonus:
            caveats.append(f"Taken for bonus words: {', '.join(map(upper, self.bonus))}.")
        if self.unknown:
            caveats.append(
                f"The word list lacks {self.unknown:,} of the words that the game asks for: "
                "check the board and the counts."
            )
        return caveats

    def __str__(self) -> str:
        return "\n".join(self._lines())

    def _lines(self) -> Iterator[str]:
        rarer = f", and {counted(self.rarer, 'rarer word')}" * bool(self.rarer)
        found, left = counted(len(self.found), "word"), counted(self.left, "word")
        yield f"You have {found}. Left: {left}{rarer}."
        yield from self.caveats
        for length, count in self.by_length.items():
            shapes = Counter(upper(x) for x in self.first_letters if len(x) == length)
            named = "".join(f"  {x}{f' x{n}' * (n > 1)}" for x, n in shapes.items())
            yield f"{length:>4} letters: {count}{named}"
        if any(self.by_start):
            yield from ("", "By the cell that they start from:")
            counts = tuple(count or None for count in self.by_start)
            yield from board_lines(replace(self.board, values=counts, multipliers=()))
        if self.word:
            yield from ("", f"One word: {upper(self.word.word)}")
            yield from board_lines(self.board, self.word.paths[0])

    def to_json(self) -> dict[str, Any]:
        data = {
            "found": [*self.found],
            "left": self.left,
            "estimated": self.estimated,
            "bonus": [*self.bonus],
            "unknown": self.unknown,
            "rarer": self.rarer,
            "by_length": {str(length): count for length, count in self.by_length.items()},
            "by_start": [[*row] for row in self.board.in_rows(self.by_start)],
            "refused": [{"word": x.word, "reason": x.refusal} for x in self.refused],
        }
        data |= {"first_letters": [*self.first_letters]} if self.first_letters else {}
        data |= word_set_json(self.notes)
        return data | ({"word": self.word.to_json()} if self.word else {}) | self.board.to_json()


def give_hints(
    board: BoardSource,
    have: Have = (),
    lexicon: WordSource = "common",
    scoring: ScoringSource = "squaredle",
    *,
    level: Annotated[int, Setting("1: counts. 2: first letters too. 3: one word too.")] = COUNTS,
    counts: Annotated[Counts | None, _COUNTS_SETTING] = None,
    stop: Flag | None = None,
) -> Hints:
    """Say what is left to find besides the words that you `have`.

    Level 1 gives counts, level 2 adds each word's first letters, and level 3 names one word.
    `counts` has the game's own number of required words of each length, like {4: 14, 5: 5} or
    "4=14,5=5". That many of the likeliest words are then counted, and not the vocabulary's.
    """
    if level not in LEVELS:
        raise OptionError("`level` is 1 for counts, 2 for first letters or 3 for a word")
    lexicon, scoring = words_and_scoring(lexicon, scoring)
    wanted = _read_counts(counts)
    solution = solve_boggle(board, lexicon.unlimited, scoring, all_paths=True, stop=stop)
    if solution.truncated:
        raise InputError("the board has too many paths to count where its words start")
    board = solution.board
    with speaking(lexicon.language):
        typed = {lexicon.key(word): word for word in typed_words(have)}
        claims = judge(board, typed.values(), lexicon, scoring)
    found = {lexicon.key(claim.word): claim.word for claim in claims if not claim.refusal}
    words = {lexicon.key(one.word): one for one in suggestible(solution, lexicon)}
    _check_lengths(wanted, board, scoring)
    required = (
        _likeliest(words, wanted, found, lexicon) if wanted else {*filter(lexicon.counts, words)}
    )
    unknown = wanted - Counter(map(len, required))
    left = [one for key, one in words.items() if key in required and key not in found]
    keys = sorted((lexicon.key(one.word) for one in left), key=lambda key: (len(key), key))
    starts = Counter(cell for one in left for cell in {path[0] for path in one.paths})
    easiest = min(left, key=lambda one: (lexicon.level(one.word), len(one.word)), default=None)
    if word := easiest.on_first_path() if easiest and level >= ONE_WORD else None:
        path_score(board, lexicon, scoring, word.paths[0], word.spelled(board, lexicon.key))
    return Hints(
        board,
        found=tuple(found.values()),
        refused=tuple(claim for claim in claims if claim.refusal),
        by_length=dict(sorted((Counter(map(len, keys)) + unknown).items())),
        by_start=tuple(starts[divmod(cell, board.width)] for cell in range(len(board.tiles))),
        rarer=len(words.keys() - found) - len(left),
        first_letters=tuple(map(_first_letters, keys if level >= FIRST_LETTERS else ())),
        word=word,
        notes=solution.notes,
        estimated=not wanted,
        bonus=tuple(word for key, word in found.items() if key not in required),
        unknown=unknown.total(),
    )


def _read_counts(given: Counts | None) -> Counter[int]:
    """The number of required words by length. It is empty if no counts were given."""
    if isinstance(given, Mapping):
        given = ",".join(f"{length}={count}" for length, count in given.items())
    text = "" if given is None else str(given)
    counts = Counter[int]()
    for entry in re.findall(r"[^,;\s]+", re.sub(" ?[=:] ?", "=", " ".join(text.split()))):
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
    for length in +counts:
        asked = f"`counts` has words of {counted(length, 'letter')}"
        if not scoring.lists(length):
            raise OptionError(f"{asked}, which these rules do not count")
        if length > letters:
            raise OptionError(f"{asked}, but the board has only {letters}")


def _likeliest(
    keys: Iterable[str], counts: Counter[int], found: Container[str], lexicon: Lexicon
) -> set[str]:
    """Guess which words the game requires: of each length, as many as it says, the most familiar.

    Of equally familiar words, those that were found come first, since players find the required
    words sooner than the bonus words.
    """
    ranked = sorted(keys, key=lambda key: (lexicon.level(key), key not in found))
    return {key for n in counts for key in [x for x in ranked if len(x) == n][: counts[n]]}


def _first_letters(key: str) -> str:
    """About a third of the word."""
    return key[: (len(key) + 1) // 3].ljust(len(key), "_")
