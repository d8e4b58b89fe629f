"""The question of Strands: which words, and which spangram, most likely cover this board?"""

from collections.abc import Sequence
from importlib.util import find_spec
from typing import Annotated, Literal

from msgspec.structs import replace

from wordplan import _kernel
from wordplan.core.clock import Clock, Stop
from wordplan.core.errors import InputError, OptionError, quoted
from wordplan.core.languages import speaking
from wordplan.core.lexicon import WordSource, as_lexicon
from wordplan.core.questions import Setting
from wordplan.strands.answer import StrandsResult
from wordplan.strands.given import StrandsSource, Told, likely_slips, puzzle_of, read_board
from wordplan.strands.hints import FIRST_CELL, THE_SPANGRAM, hint_at

MAX_TOP = 100

CoverEngine = Literal["auto", "search", "cpsat"]


def solve_strands(
    board: StrandsSource,
    lexicon: WordSource = None,
    *,
    count: Annotated[
        int | None, Setting("The game's number of words, with the spangram.", "N", least=1)
    ] = None,
    clue: Annotated[str | None, Setting("The day's theme.", "TEXT")] = None,
    found: Annotated[
        Sequence[str], Setting("A theme word that you found. Repeatable.", "WORD", form=list[str])
    ] = (),
    spangram: Annotated[str | None, Setting("The spangram, if you found it.", "WORD")] = None,
    without: Annotated[
        Sequence[str],
        Setting(
            "A word that is not in the answer. Repeatable.", "WORD", ("--not",), form=list[str]
        ),
    ] = (),
    top: Annotated[int, Setting("Give so many answers.", "K", least=1, most=MAX_TOP)] = 1,
    hint: Annotated[
        int | None,
        Setting(
            "Give only a hint: 1 a word's first cell, 2 its cells, 3 the word, 4 the spangram.",
            "N",
            least=FIRST_CELL,
            most=THE_SPANGRAM,
        ),
    ] = None,
    time_limit: Annotated[
        float | None, Setting("Stop with the best so far.", "SECONDS", least=0)
    ] = None,
    engine: Annotated[
        CoverEngine,
        Setting("What finds the answers. auto is the search, then CP-SAT if that finds none."),
    ] = "auto",
    stop: Stop | None = None,
) -> StrandsResult:
    """Find the likeliest answer of a Strands board, or give a hint.

    The board is typed, or is a file or a screenshot. Raises InputError for bad input.
    """
    from wordplan.strands.solving import solve  # only now, so that the help need not load NumPy

    for name, value, most in ("top", top, MAX_TOP), ("hint", hint, THE_SPANGRAM):
        if value is not None and (type(value) is not int or not 1 <= value <= most):
            raise OptionError(f"`{name}` is a whole number from 1 to {most}, not {quoted(value)}")
    lexicon = as_lexicon(lexicon)
    with speaking(lexicon.language):
        read = read_board(board, lexicon)
        puzzle = puzzle_of(read, Told(count, clue, found, spangram, without), lexicon)
        result = solve(puzzle, lexicon, _engines(engine), top, Clock(time_limit, stop))
        notes = read.beside.notes + likely_slips(puzzle)
        result = replace(result, doubtful=read.beside.doubtful, notes=notes)
        result = result if hint is None else _hinted(result, hint)
        return replace(result, rare=tuple(sorted(filter(lexicon.is_rare, result.named()))))


def _engines(engine: CoverEngine) -> list[str]:
    """List the solvers to try, in order. The app has no OR-Tools, and the slow path no search."""
    at_hand = {"search": _kernel.available(), "cpsat": bool(find_spec("ortools"))}
    if engine not in ("auto", *at_hand):
        raise InputError("the engine is auto, search or cpsat")
    if not (usable := [name for name in at_hand if at_hand[name] and engine in ("auto", name)]):
        lack = "the app has no CP-SAT" if engine == "cpsat" else "the search needs the kernel"
        raise InputError(f"{lack}; leave the engine to us")
    return usable


def _hinted(result: StrandsResult, level: int) -> StrandsResult:
    """Put a hint in place of a result's answers."""
    first = result.answers[0] if result.answers else None
    words = [*result.likely, *(first.words if first else ())]
    hint = hint_at(level, words, first.spangram if first else None)
    remark = result.remark if result.likely or not first else ""
    if first and not hint:
        remark = "You have found the spangram." if level == THE_SPANGRAM else "You have every word."
    return replace(result, answers=(), likely=(), hint=hint, is_hint=True, remark=remark)
