"""The command that searches for the best board, proves it best, or estimates that proof."""

import time
from decimal import Decimal
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import typer

from wordplan import boggle
from wordplan.boggle.commands.options import GameOptions
from wordplan.boggle.commands.remarks import remark_left_out, remark_notes
from wordplan.boggle.drawing import board_lines
from wordplan.boggle.solving.notes import word_set_notes
from wordplan.core.errors import OptionError
from wordplan.core.files import naming
from wordplan.core.lexicon.cache import cache_folder
from wordplan.core.questions import Setting, default_of
from wordplan.core.terminal.command import command
from wordplan.core.terminal.options import Json, SchedulerOption, WorkerCount, time_limit_option
from wordplan.core.terminal.talking import (
    Interruption,
    print_answer,
    print_json,
    progress_bar,
    remark,
    stoppable,
    ticker,
)
from wordplan.core.text import counted

SHOWN_TIES = 20  # a short list of words has thousands of best boards
_USUAL_SECONDS = default_of(boggle.best_board, "time_limit")
_TIME_LIMIT = time_limit_option(f"Default: {_USUAL_SECONDS}, or none with --restarts or --prove.")
_AT_LEAST = Setting("With --prove: list every board that reaches this.", "SCORE", least=0)
_RESUME = Setting("With --prove: keep the work in this file, and go on from it.", "FILE")


class ProofOptions(NamedTuple):
    """The options that only a proof, or its estimate, has a use for."""

    at_least: Annotated[int | None, _AT_LEAST] = None
    resume: Annotated[Path | None, _RESUME] = None
    workers: WorkerCount = None
    scheduler: SchedulerOption = None


@command(boggle.best_board)
def best_board(
    game: GameOptions,
    proof: ProofOptions,
    size: Annotated[str | None, typer.Argument(help="By default 4x4, or the dice's.")] = None,
    most_words: Annotated[bool, Setting("Count the words, and not their points.")] = False,
    prove: Annotated[bool, Setting("Account for every board of A to Z.")] = False,
    estimate: Annotated[bool, Setting("Only say how long --prove would take.")] = False,
    time_limit: Annotated[float | None, _TIME_LIMIT] = None,
    as_json: Json = False,
    **settings: Any,
) -> None:
    """Search for the highest-scoring Boggle board, or prove it.

    Without --prove, it prints the best board met, as CSV, at the time limit or on Ctrl-C.

    \b
    Examples:
      wordplan best-board 3x3 --time-limit 2
      wordplan best-board --dice new --time-limit 5 --seed 1
      wordplan best-board 2x3 --prove
    """
    given = settings | proof._asdict() | {"time_limit": time_limit}
    given = {name: value for name, value in given.items() if value is not None}
    _refuse_unused(given, prove, estimate)
    lexicon, scoring = game.load(boggle.best_board)
    remark_notes(word_set_notes(lexicon))
    scoring, unit = (scoring.counting_words(), "word") if most_words else (scoring, "point")
    if (prove or estimate) and not "".join(lexicon.letters).isascii():
        remark("note: a proof counts only the words in A to Z; for accents, give --fold-accents")
    given |= {"size": size or None, "lexicon": lexicon, "scoring": scoring}
    with stoppable() as stop:
        if estimate:
            _estimate(given, as_json, stop)
        else:
            found = (_prove if prove else _anneal)(given, unit, as_json, stop)
            remark_left_out(boggle.solve_boggle(found, lexicon, scoring).left_out)


def _refuse_unused(given: dict[str, Any], prove: bool, estimate: bool) -> None:
    """Refuse an option that would be ignored."""
    if "dice" in given and (prove or estimate):
        raise OptionError("a proof is of every board of A to Z, so it cannot take `dice`")
    unused, why = [*ProofOptions._fields], "needs `prove`"
    if prove or estimate:
        unused = ["restarts", "target", *["resume"] * estimate]
        why = "does not go with `estimate`" if estimate else "does not go with `prove`"
    if name := next(filter(given.__contains__, unused), None):
        raise OptionError(f"`{name}` {why}")


def _typed(board: boggle.Board) -> str:
    """Write a board on one line, as `wordplan boggle` takes it."""
    return "/".join(board_lines(board)).replace(" ", "")


def _anneal(given: dict[str, Any], unit: str, as_json: bool, stop: Interruption) -> boggle.Board:
    """Search for a good board, print it, and return it."""
    given = ({"time_limit": None} if "restarts" in given else {}) | given
    with ticker() as tell:
        given["progress"] = lambda board, score: tell(f"best so far {score:,}: {_typed(board)}")
        found, score = boggle.best_board(stop=stop, **given)
    if as_json:
        print_json({"score": score, "board": found.rows})
    else:
        print(found.to_csv(), end="", flush=True)
        remark(f"{counted(score, unit)}: the best found, not proved best")
    return found


def _prove(given: dict[str, Any], unit: str, as_json: bool, stop: Interruption) -> boggle.Board:
    """Run a proof, print its boards and how far it came, and return the best board."""
    with progress_bar("Proving") as advance:
        best = boggle.prove_best_board(progress=advance, stop=stop, **given)
    shown = best.boards if "at_least" in given else best.boards[:SHOWN_TIES]
    lines = "".join(f"{_typed(board)}\t{score}\n" for board, score in shown)
    print_answer(best, as_json, lambda _: print(lines, end="", flush=True))
    if best.lost:
        remark(f"error: {best.lost}")
        stop.end(1)
    top = f"{counted(best.score, unit)}, {_typed(best.board)}"
    if best.status == "feasible":
        remark(f"{top}: not proved best; {best.done * 1000 // 1 / 10:g}% of the work is done")
        if best.done:
            remark(f"To go on, run the same command with --resume {_kept(best, given)}")
    elif not as_json:
        remark(f"{top}: proved the best of all {best.ledger.size} boards of A to Z, with Q as Qu")
        reached = counted(given.get("at_least", best.score), unit)
        count = f"{'over ' * best.more_boards}{len(best.boards):,}"
        rest = f"; --json lists more than these {len(shown)}" * (len(shown) < len(best.boards))
        remark(f"Boards with {reached} or more, apart from turns and flips: {count}{rest}")
    return best.board


def _kept(best: "boggle.BestBoards", given: dict[str, Any]) -> Path:
    """Name the file that has an unfinished proof. If none was given, write one now."""
    if "resume" in given:
        return Path(given["resume"])
    path = cache_folder() / f"proof-{best.ledger.size}-{time.time_ns() // 10**6}.json"
    with naming(path):
        path.parent.mkdir(parents=True, exist_ok=True)
    best.ledger.save(path)
    return path


def _estimate(given: dict[str, Any], as_json: bool, stop: Interruption) -> None:
    """Time a sample of a proof, and print what the whole would take."""
    with ticker() as tell:
        given["progress"] = lambda done, _: tell(f"classes of boards timed: {done:,}")
        cost = boggle.estimate_proof(stop=stop, **given)
    unit, in_an_hour = ("hours", 1) if cost.cpu_hours >= 1 else ("seconds", 3600)
    # Two digits are all that a sample can give. A Decimal is written without an exponent.
    figures = (Decimal(f"{x * in_an_hour:.2g}") for x in (cost.cpu_hours, *cost.interval))
    about, low, high = (f"{x:,f}" for x in figures)
    sample = f"from {cost.sampled:,} of {cost.classes:,} classes, at a score of {cost.at_least:,}"
    text = f"About {about} CPU {unit} (95% interval: {low} to {high}), {sample}"
    print_answer(cost, as_json, lambda _: print(text))
