"""Making a Boggle or Squaredle board that holds given words."""

import random
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Annotated, Any, Literal, get_args

from wordplan.boggle.arguments import DrawSeed, SizeSource
from wordplan.boggle.puzzles.filling import Filler, OtherWords
from wordplan.boggle.puzzles.orders import GridOrder, traced
from wordplan.boggle.puzzles.shapes import as_shape
from wordplan.boggle.rules.board import Board, without_empty
from wordplan.boggle.rules.scoring import ScoringSource
from wordplan.boggle.solving.solution import Word
from wordplan.core.clock import Clock, Stop
from wordplan.core.errors import unknown
from wordplan.core.lexicon import WordSource
from wordplan.core.lexicon.typed import TypedWords
from wordplan.core.questions import Setting

if TYPE_CHECKING:
    from wordplan.boggle.puzzles.search import ShapeSearch

SIZING_SECONDS = 10  # to look for a smaller size where none is given, or for one that works


@dataclass(frozen=True)
class GridPuzzle:
    """A board that holds the maker's words, or why there is none."""

    # "impossible" is proved, and "unknown" ran out of time.
    status: Literal["found", "impossible", "unknown"]
    seed: int
    board: Board | None = None
    words: tuple[Word, ...] = ()  # the maker's own, each with a path
    others: tuple[Word, ...] = ()  # the list's other words on the board, less the unsuitable
    # Offensive words that lie within the maker's own, so that every board has them.
    unavoidable: tuple[str, ...] = ()
    conflict: tuple[str, ...] = ()  # words that no board of this shape holds together
    minimal: bool = False  # proved: without any one of those, the others fit
    only_offensive: bool = False  # boards hold them all, but each has an offensive word
    sensitive: tuple[str, ...] = ()  # sensitive words that the search did not get off the board
    working_size: str = ""  # where there is no board: a size at which this seed has found a board

    def to_json(self) -> dict[str, Any]:
        """Give the grid and its words as JSON or, with no grid, the words that conflict."""
        data: dict[str, Any] = {"status": self.status, "seed": self.seed, "board": None}
        if self.board:
            data |= self.board.to_json()
            data["words"] = [{"word": x.word, "path": x.paths[0]} for x in self.words]
            data["others"] = [one.word for one in self.others]
        elif self.conflict:
            data |= {"conflict": self.conflict, "minimal": self.minimal}
        flagged = "unavoidable", "only_offensive", "sensitive", "working_size"
        return data | without_empty({name: getattr(self, name) for name in flagged})


def make_grid(
    shape: SizeSource | None,
    words: TypedWords,
    lexicon: WordSource = None,
    scoring: ScoringSource = None,
    *,
    others: Annotated[OtherWords, Setting("How many other words to aim at.")] = "any",
    seed: DrawSeed = None,
    time_limit: Annotated[float | None, Setting("Give up after this long.", "SECONDS")] = 60,
    stop: Stop | None = None,
) -> GridPuzzle:
    """Make a board of a size, or of a shape like "_xx_/xxxx/_xx_", that has a path for every word.

    If the shape is None, it is the smallest that is found in 10 s. The words need not be in the
    list, which by default is the common words. Each cell has one letter, so Q is a plain Q.
    """
    return grid_for(GridOrder(words, lexicon, scoring), shape, others, seed, time_limit, stop)


def grid_for(
    order: GridOrder,
    shape: SizeSource | None,
    others: OtherWords,
    seed: int | None,
    time_limit: float | None,
    stop: Stop | None,
    shrinking: float = SIZING_SECONDS,
) -> GridPuzzle:
    """Make a board as `make_grid` does, with `shrinking` seconds to find a smaller size."""
    # Imported here because it loads NumPy, which `--help` should not wait for.
    from wordplan.boggle.puzzles.search import ShapeSearch, roomy_search, smallest_search

    if others not in get_args(OtherWords):
        raise unknown("others", others, get_args(OtherWords))
    seed = random.randrange(10**6) if seed is None else seed
    filler, clock = Filler(order), Clock(time_limit, stop)
    if shape is None:
        search = smallest_search(order, filler, seed, clock, shrinking)
    else:
        search = ShapeSearch(order, filler, as_shape(shape), seed).run(clock)
    if search.board:
        if others != "any":
            search.aim_at(others, clock)
        board, own = search.board, traced(search.board, order.own)
        rest = tuple(x for x in order.words_on(board, order.lexicon) if x.word not in order.own)
        return GridPuzzle(
            "found", seed, board, own, rest, order.unavoidable, sensitive=search.sensitive
        )
    why = _impossible(order, search, seed, clock) if search.exhausted else None
    # The size that works may be a smaller one, since a Squaredle must use every tile.
    if shape is not None or not why:
        search = roomy_search(order, filler, seed, Clock(SIZING_SECONDS, stop), search.shape)
    size = str(search.shape) if search.board else ""
    return replace(why or GridPuzzle("unknown", seed), working_size=size)


def _impossible(order: GridOrder, search: "ShapeSearch", seed: int, clock: Clock) -> GridPuzzle:
    """Name the words that conflict, after a search has proved that there is no board."""
    from wordplan.boggle.puzzles.placing import conflict  # late, since it loads OR-Tools

    if search.placed:
        return GridPuzzle("impossible", seed, conflict=tuple(order.own), only_offensive=True)
    core, minimal = conflict(search.shape, [*order.own.keys], clock)
    named = tuple(order.own.spellings(key)[0] for key in core)
    return GridPuzzle("impossible", seed, conflict=named, minimal=minimal)
