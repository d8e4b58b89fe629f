"""The questions that can be asked of an Alphabear position."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, fields, replace
from typing import TYPE_CHECKING

from wordplan.alphabear.endgame.constraints import Constraints, with_required
from wordplan.alphabear.endgame.memory import DEFAULT_MB
from wordplan.alphabear.endgame.result import Engine, Options, Result
from wordplan.alphabear.endgame.review import Verdict, review_words
from wordplan.alphabear.inputs import BearSource, PositionSource, as_setup, position_and_doubt
from wordplan.alphabear.midgame.answer import answer
from wordplan.alphabear.rules.position import Edition, Position
from wordplan.core.clock import Stop
from wordplan.core.errors import InputError, listed, quoted
from wordplan.core.languages import speaking
from wordplan.core.lexicon.lexicon import Lexicon, Vocabulary, WordSource, as_lexicon
from wordplan.core.lexicon.typed import TypedWords, typed_words

if TYPE_CHECKING:
    from wordplan.alphabear.endgame.model import EndgameModel

__all__ = ["Result", "endgame_model", "review", "solve"]


@dataclass(frozen=True, kw_only=True)
class Answer(Result):
    """A result that knows what was asked, and so can print and draw itself."""

    position: Position = field(repr=False, compare=False)
    lexicon: Lexicon = field(repr=False, compare=False)
    options: Options = field(repr=False, compare=False)

    def __str__(self) -> str:
        from wordplan.alphabear.views.plan import show_result
        from wordplan.core.terminal.text import as_text

        with speaking(self.lexicon.language):
            return as_text(lambda: show_result(self.position, self, self.lexicon, self.options))

    def _repr_svg_(self) -> str:
        from wordplan.alphabear.views.picture import picture_of
        from wordplan.alphabear.views.svg import plan_svg

        with speaking(self.lexicon.language):
            return plan_svg(picture_of(self.position, self.turns, self.lexicon, self.plans[:1]))


def solve(
    position: PositionSource,
    lexicon: WordSource = None,
    *,
    optimal: bool = False,
    allow_stones: bool = False,
    must_clear: bool = False,
    time_limit: float | None = None,
    engine: Engine = "auto",
    top: int = 1,
    seed: int = 0,
    rollouts: int | None = None,
    explain: bool = True,
    progress: Callable[[int | None, int], None] | None = None,
    stop: Stop | None = None,
    memory_mb: int = DEFAULT_MB,
    require: TypedWords = (),
    max_turns: int | None = None,
    no_repeats: bool = False,
    min_length: int | None = None,
    count: bool = False,
    bears: BearSource = (),
    vocabulary: Vocabulary | None = None,
    target: int | None = None,
    points: int | None = None,
    seconds: int | None = None,
    new_timer: int | None = None,
    game: Edition | None = None,
) -> Result:
    """The best plan; with hidden cells, the best next word. Raises InputError for bad input.

    The keywords are the options of `wordplan alphabear`. Without `optimal` or `time_limit` it takes
    about a second. `progress` is told the best score and the bound as they move; setting `stop`, a
    `threading.Event`, ends the solve with the best plan so far; `explain=False` skips the search
    for an obstacle; `memory_mb` is about the most that the process may take for a plan.
    """
    options = Options(optimal, allow_stones, must_clear, time_limit, engine, top, seed, rollouts)
    constraints = Constraints(tuple(typed_words(require)), max_turns, no_repeats, min_length)
    options = replace(options, constraints=constraints, count=count)
    words = with_required(as_lexicon(lexicon, vocabulary), constraints)
    with speaking(words.language):
        setup = as_setup(bears, new_timer, target, seconds, points, game)
        board, doubt = position_and_doubt(position, setup)
    asked = replace(options, explain=explain, progress=progress, stop=stop, memory_mb=memory_mb)
    result = answer(board, words, asked)
    result = result.in_doubt() if doubt else result
    found = {one.name: getattr(result, one.name) for one in fields(result)}
    return Answer(
        **found, position=board, lexicon=words, options=replace(options, memory_mb=memory_mb)
    )


def endgame_model(
    position: PositionSource,
    lexicon: WordSource = None,
    *,
    allow_stones: bool = False,
    bears: BearSource = (),
    vocabulary: Vocabulary | None = None,
) -> "EndgameModel":
    """The position's whole CP-SAT model, to which you can add constraints and an objective."""
    from wordplan.alphabear.endgame.model import EndgameModel

    words = as_lexicon(lexicon, vocabulary)
    with speaking(words.language):
        board, doubt = position_and_doubt(position, as_setup(bears))
    if doubt:
        raise InputError("the screenshot is in doubt: check its position, and give that instead")
    return EndgameModel(board, words, allow_stones)


def review(
    position: PositionSource,
    words: Iterable[str],
    lexicon: WordSource = None,
    *,
    allow_stones: bool = False,
    time_limit: float | None = None,
    bears: BearSource = (),
    vocabulary: Vocabulary | None = None,
) -> list[Verdict]:
    """What each word cost against best play. `time_limit` is for each of the solves."""
    options = Options(optimal=True, allow_stones=allow_stones, time_limit=time_limit)
    lexicon = as_lexicon(lexicon, vocabulary)
    played = listed("words", words)
    if not all(isinstance(word, str) for word in played):
        raise InputError(f"each word is a string, unlike those of {quoted(words)}")
    with speaking(lexicon.language):
        board, doubt = position_and_doubt(position)
        verdicts = review_words(as_setup(bears).applied(board), played, lexicon, options)
        return [verdict.in_doubt() if doubt else verdict for verdict in verdicts]
