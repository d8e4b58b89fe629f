"""The questions that can be asked about Alphabear, in Python, the terminal and HTTP.

Each is defined here once; see core/questions.py. The commands' help reads these signatures, so the
planner, the session and the views, which are slow to load, are imported where they are used.

A *look* is one of the short solves behind a verdict. An *obstacle* is a set of tiles that no plan
can all play. *Loose* tiles have no board.
"""

import math
import random
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, fields, replace
from typing import TYPE_CHECKING, Annotated, Literal

from wordplan.alphabear.endgame.constraints import Constraints, with_required
from wordplan.alphabear.endgame.memory import DEFAULT_MB
from wordplan.alphabear.endgame.result import Engine, Options, Result
from wordplan.alphabear.inputs import (
    BearSource,
    NewTimer,
    PointsSoFar,
    Posed,
    PositionSource,
    RowColumn,
    SecondsLeft,
    TargetScore,
    WhichEdition,
    as_setup,
    as_string,
    places_named,
    posed,
)
from wordplan.alphabear.rules.position import Position
from wordplan.alphabear.session.setup import Setup
from wordplan.core.clock import Stop
from wordplan.core.errors import InputError, OptionError, listed, unknown
from wordplan.core.languages import speaking
from wordplan.core.lexicon.lexicon import Lexicon, Vocabulary, WordSource, as_lexicon
from wordplan.core.lexicon.personal import PlayerWords, WordChoice
from wordplan.core.lexicon.typed import TypedWords, typed_words
from wordplan.core.questions import SeedSetting, Setting
from wordplan.core.store import MemoryStore

if TYPE_CHECKING:
    from wordplan.alphabear.endgame.model import EndgameModel
    from wordplan.alphabear.puzzles import EndgamePuzzle
    from wordplan.alphabear.session.coach_shapes import Verdict, WordsFound
    from wordplan.alphabear.session.review import Review
    from wordplan.alphabear.session.session import Session

SCREENSHOT_SECONDS = 0.15  # for advice: more buys next to nothing, and a player is waiting
# For each look of `check` at an endgame. A look ends with its proof, which seldom takes this long,
# and only a proved verdict is sure to be the one that `review` gives.
PROOF_SECONDS = 5
PUZZLE_TILES = range(5, 31)  # the sizes of puzzle that can be asked for

AllowStones = Annotated[bool, Setting("The highest score, whether or not the plan clears.")]
Require = Annotated[
    TypedWords, Setting("Only plans with this word. Repeatable.", "WORD", form=list[str])
]
MaxTurns = Annotated[int | None, Setting("Only plans of at most N words.", "N")]
NoRepeats = Annotated[bool, Setting("Only plans with no word twice.")]
MinLength = Annotated[int | None, Setting("No word of under N letters.", "N")]
RolloutCount = Annotated[
    int | None, Setting("Judge each move by N sample games instead of by the clock.", "N")
]


@dataclass(frozen=True, kw_only=True)
class Solved(Result):
    """A result that knows what was asked, and so can print and draw itself."""

    position: Position = field(repr=False, compare=False)
    lexicon: Lexicon = field(repr=False, compare=False)
    options: Options = field(repr=False, compare=False)

    def __str__(self) -> str:
        """Give the text that the terminal prints for this result."""
        from wordplan.alphabear.views.plan import show_result
        from wordplan.core.terminal.text import as_text

        with speaking(self.lexicon.language):
            return as_text(lambda: show_result(self.position, self, self.lexicon, self.options))

    def _repr_svg_(self) -> str:
        """Draw the plan on its board, for a notebook."""
        from wordplan.alphabear.views.diagram import plan_diagram
        from wordplan.alphabear.views.svg import plan_svg

        with speaking(self.lexicon.language):
            return plan_svg(plan_diagram(self.position, self.turns, self.lexicon, self.plans[:1]))


def solve(
    position: PositionSource,
    lexicon: WordSource = None,
    *,
    optimal: Annotated[bool, Setting("Go on until the plan is proved best.")] = False,
    allow_stones: AllowStones = False,
    must_clear: Annotated[bool, Setting("Only plans that play every tile.")] = False,
    time_limit: Annotated[
        float | None, Setting("Stop with the best plan so far.", "SECONDS")
    ] = None,
    engine: Annotated[Engine, Setting("The method; auto is the fastest.")] = "auto",
    top: Annotated[int, Setting("The K best plans, with anagrams.", "K")] = 1,
    seed: SeedSetting = 0,
    rollouts: RolloutCount = None,
    explain: bool = True,
    progress: Callable[[int | None, int], None] | None = None,
    stop: Stop | None = None,
    memory_mb: int = DEFAULT_MB,
    require: Require = (),
    max_turns: MaxTurns = None,
    no_repeats: NoRepeats = False,
    min_length: MinLength = None,
    count: Annotated[bool, Setting("Also count the sequences of words that clear.")] = False,
    bears: BearSource = (),
    vocabulary: Vocabulary | None = None,
    target: TargetScore = None,
    points: PointsSoFar = None,
    seconds: SecondsLeft = None,
    new_timer: NewTimer = None,
    game: WhichEdition = None,
) -> Solved:
    """Find the best plan or, while cells are hidden, the best next word.

    The keywords are the options of `wordplan alphabear`. Without `optimal` or `time_limit` it takes
    about a second. `progress` is told the best score and the bound as they move; setting `stop`, a
    `threading.Event`, ends the solve with the best plan so far; `explain=False` skips the search
    for an obstacle; `memory_mb` is about the most that the process may take for a plan.
    """
    from wordplan.alphabear.midgame.answer import answer

    constraints = Constraints(tuple(typed_words(require)), max_turns, no_repeats, min_length)
    options = Options(optimal, allow_stones, must_clear, time_limit, engine, top, seed, rollouts)
    options = replace(options, constraints=constraints, count=count, memory_mb=memory_mb)
    words = with_required(as_lexicon(lexicon, vocabulary), constraints)
    given = _read(position, words, as_setup(bears, new_timer, target, seconds, points, game))
    unlimited = time_limit is None and rollouts is None
    if given.reading and given.position.has_hidden and unlimited:
        options = replace(options, time_limit=SCREENSHOT_SECONDS)
    running = replace(options, explain=explain, progress=progress, stop=stop)
    result = answer(given.position, words, running)
    result = result.in_doubt() if given.in_doubt else result
    found = {one.name: getattr(result, one.name) for one in fields(result)}
    return Solved(**found, position=given.position, lexicon=words, options=options)


def endgame_model(
    position: PositionSource,
    lexicon: WordSource = None,
    *,
    allow_stones: bool = False,
    bears: BearSource = (),
    vocabulary: Vocabulary | None = None,
) -> "EndgameModel":
    """Build the position's whole CP-SAT model, to which you can add your own constraints."""
    from wordplan.alphabear.endgame.model import EndgameModel

    words = as_lexicon(lexicon, vocabulary)
    if (given := _read(position, words, as_setup(bears))).in_doubt:
        raise InputError("the screenshot is in doubt: check its position, and give that instead")
    return EndgameModel(given.position, words, allow_stones)


def review(
    position: PositionSource,
    words: Iterable[str],
    lexicon: WordSource = None,
    *,
    allow_stones: Annotated[bool, Setting("Do not say when a word gave up clearing.")] = False,
    time_limit: Annotated[
        float | None, Setting("For each word. Default: none, or 0.5 for a saved game.", "SECONDS")
    ] = None,
    stop: Stop | None = None,
    memory_mb: int = DEFAULT_MB,
    bears: BearSource = (),
    vocabulary: Vocabulary | None = None,
    target: TargetScore = None,
    points: PointsSoFar = None,
    seconds: SecondsLeft = None,
    new_timer: NewTimer = None,
    game: WhichEdition = None,
) -> "Review":
    """Say what each of the words that you played cost against best play, with every tile open.

    The answer is a list with a verdict for each word. Each is judged as `check` judges one, against
    the highest score whether or not that clears, so `allow_stones` changes only the command's text.
    """
    from wordplan.alphabear.session.review import review_words

    # Not `optimal`, whose second proof would load CP-SAT and could name another word than `check`.
    limit = math.inf if time_limit is None else time_limit
    options = Options(time_limit=limit, stop=stop, memory_mb=memory_mb)
    lexicon = as_lexicon(lexicon, vocabulary)
    given = _read(position, lexicon, as_setup(bears, new_timer, target, seconds, points, game))
    played = [*map(as_string, listed("words", words))]
    with speaking(lexicon.language):
        return review_words(given.position, played, lexicon, options, given.in_doubt)


def check(
    position: PositionSource,
    word: str,
    lexicon: WordSource = None,
    *,
    at: Iterable[str | RowColumn] = (),
    time_limit: Annotated[
        float | None, Setting("For each look. Default: 0.5, or 5 in an endgame.", "SECONDS")
    ] = None,
    rollouts: RolloutCount = None,
    seed: SeedSetting = 0,
    stop: Stop | None = None,
    memory_mb: int = DEFAULT_MB,
    bears: BearSource = (),
    vocabulary: Vocabulary | None = None,
    target: TargetScore = None,
    points: PointsSoFar = None,
    seconds: SecondsLeft = None,
    new_timer: NewTimer = None,
    game: WhichEdition = None,
) -> "Verdict":
    """Say what a word would cost against best play, and why.

    `at` has cells to play it on, each a (row, column) from 0 or typed like "2,3" from 1. Loose
    tiles are the whole endgame here, whereas a `Game` of loose tiles expects more letters.
    """
    options = Options(
        time_limit=time_limit, seed=seed, rollouts=rollouts, stop=stop, memory_mb=memory_mb
    )
    lexicon = as_lexicon(lexicon, vocabulary)
    given = _read(position, lexicon, as_setup(bears, new_timer, target, seconds, points, game))
    if time_limit is None and not (given.saved or given.position.has_chance):
        options = replace(options, time_limit=PROOF_SECONDS)
    with speaking(lexicon.language):
        places = places_named(given.position, at)
        return _session(given, lexicon).check(as_string(word), places, options, given.in_doubt)


def words_using(
    position: PositionSource,
    tiles: Iterable[str | RowColumn] = (),
    lexicon: WordSource = None,
    *,
    bears: BearSource = (),
    vocabulary: Vocabulary | None = None,
    game: WhichEdition = None,
) -> "WordsFound":
    """List the words that use all of these tiles, the highest scoring first.

    A tile is given by its letters, as a (row, column) from 0, or typed like "2,3" from 1.
    """
    lexicon = as_lexicon(lexicon, vocabulary)
    given = _read(position, lexicon, as_setup(bears, game=game))
    with speaking(lexicon.language):
        return _session(given, lexicon).words_using(places_named(given.position, tiles))


def make_endgame(
    tiles: Annotated[int, Setting("From 5 to 30.", "N")] = 15,
    lexicon: WordSource = "common",
    *,
    difficulty: Annotated[
        Literal["easy", "medium", "hard"] | None,
        Setting("Default: medium, or easy under 10 tiles."),
    ] = None,
    seed: Annotated[int | None, Setting("The same seed gives the same draws.")] = None,
) -> "EndgamePuzzle":
    """Make an endgame that only one set of the list's words clears, offensive ones included.

    By default it is `medium`, or `easy` under 10 tiles. Raises InputError if none is found.
    """
    from wordplan.alphabear.puzzles import FALSE_STARTS, find_puzzle

    if tiles not in PUZZLE_TILES:
        raise OptionError(f"`tiles` must be from {PUZZLE_TILES[0]} to {PUZZLE_TILES[-1]}")
    if (difficulty := difficulty or ("medium" if tiles >= 10 else "easy")) not in FALSE_STARTS:
        raise unknown("difficulty", difficulty, FALSE_STARTS)
    seed = random.randrange(10**6) if seed is None else seed  # short enough to type again
    return find_puzzle(tiles, as_lexicon(lexicon), difficulty, seed)


def _read(position: PositionSource, lexicon: Lexicon, setup: Setup) -> Posed:
    """Read a position, whose letters take their capitals from the word list's language."""
    with speaking(lexicon.language):
        return posed(position, setup)


def _session(given: Posed, lexicon: Lexicon) -> "Session":
    """Open a game at the position, with just the words of `lexicon` and none struck out."""
    from wordplan.alphabear.session.session import Session
    from wordplan.alphabear.session.starting import new_history

    choice = WordChoice(language=lexicon.language)
    history = given.saved or new_history(given.position, choice, more_to_come=False)
    return Session(history.changed(struck=()), PlayerWords(MemoryStore(), lambda _: lexicon))
