"""The command `alphabear`, which plans one position or a batch of them.

Most of its options are the settings of `solve`, in ../questions.py, and arrive as `**settings`.
"""

import sys
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer

from wordplan.alphabear.commands.options import POSITION_HELP, LevelOptions, read_position
from wordplan.alphabear.questions import Solved, solve
from wordplan.alphabear.rules.position import Position
from wordplan.alphabear.session.setup import Setup
from wordplan.alphabear.session.sources import source_of, typed_source
from wordplan.core.clock import Clock, Stop
from wordplan.core.errors import InputError
from wordplan.core.files import (
    MAX_INPUT_BYTES,
    by_lines,
    encode,
    file_text,
    naming,
    streaming,
    write_outputs,
)
from wordplan.core.lexicon import Lexicon
from wordplan.core.terminal.command import command
from wordplan.core.terminal.options import Json, WordOptions
from wordplan.core.terminal.talking import explained, joined, print_json, remark, stoppable, ticker

# The settings that ask more of a plan than the rules do.
SIDE_CONSTRAINTS = "require", "max_turns", "no_repeats", "min_length"


@command(solve)
def alphabear(
    words: WordOptions,
    level: LevelOptions,
    position: Annotated[
        list[str] | None, typer.Argument(help=POSITION_HELP, show_default=False)
    ] = None,
    as_json: Json = False,
    batch: Annotated[
        bool, typer.Option("--batch", help="A position a line in, JSON a line out.")
    ] = False,
    svg: Annotated[Path | None, typer.Option(metavar="FILE", help="Also draw the plan.")] = None,
    proof: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="If nothing clears, write a CNF and its DRAT proof here."),
    ] = None,
    **settings: Any,
) -> None:
    """Plan an Alphabear endgame, or advise on the next word.

    The answer is the highest-scoring plan that clears every tile or, if there is none, the best
    one with stones. It takes about a second unless you ask for --optimal. While cells are hidden,
    the answer is the word with the best expected final score.

    \b
    Examples:
      wordplan alphabear examples/endgame.json --optimal
      wordplan alphabear "W4 O4 R4 D2 S1 A3 T3" --vocabulary common --top 3
      wordplan alphabear examples/endgame.json --require worship --no-repeats --count
      wordplan alphabear examples/midgame.json --time-limit 0.25
    """
    if proof and any(settings[name] for name in SIDE_CONSTRAINTS):
        raise InputError("--proof is about the position itself, so it takes no side constraint")
    if batch:
        if svg or proof:
            raise InputError("--svg and --proof are for one position, not for --batch")
        _batch(joined(position or ["-"]), words.lexicon(game="alphabear"), level.setup(), settings)
        return
    if not position:
        raise InputError(f"missing POSITION. {POSITION_HELP}")
    given = read_position(source_of(joined(position)), level.setup())
    with stoppable() as stop:
        lexicon = words.lexicon(game="alphabear")
        with ticker() as tell:
            result = solve(given, lexicon, progress=_reporter(tell), stop=stop, **settings)
        if as_json:
            print_json(result.to_json())
        else:
            _show(result, stop)
        proved = _proof(result, proof, stop) if proof else {}
        write_outputs(proved | ({svg: encode(result._repr_svg_())} if svg else {}))
        if proved:
            remark(f"wrote {' and '.join(map(str, proved))}")


def _reporter(tell: Callable[[str], None]) -> Callable[[int | None, int], None]:
    """Make the function that shows the best score so far, and the most that is still possible."""
    highest = 0

    def progress(score: int | None, bound: int) -> None:
        nonlocal highest
        best = "no plan yet" if score is None else f"best so far {score}"
        if score is not None and score < (highest := max(highest, score)):
            best += f" (the plan of {highest} left stones)"  # one that clears comes first
        tell(f"{best}, at most {bound} possible (Ctrl-C to stop here)")

    return progress


def _show(result: Solved, stop: Stop) -> None:
    """Print the answer at once, and then look for a plan in familiar words to set beside it."""
    from wordplan.alphabear.endgame.answer import in_familiar_words
    from wordplan.alphabear.views.plan import show_familiar_plan, show_result

    position, lexicon, options = result.position, result.lexicon, replace(result.options, stop=stop)
    show_result(position, result, lexicon, options)
    sys.stdout.flush()
    show_familiar_plan(position, result, in_familiar_words(position, lexicon, options, result))


def _batch(source: str, lexicon: Lexicon, setup: Setup, settings: dict[str, Any]) -> None:
    """Answer each line of a file with a line of JSON. A bad line does not end the run."""
    # Solving an empty position refuses faulty options once, at the start.
    solve(Position(()), lexicon, **settings)
    for number, line in enumerate(_lines(source), 1):
        with stoppable() as stop:
            try:
                if len(line) > MAX_INPUT_BYTES:
                    raise InputError(f"longer than the limit of {MAX_INPUT_BYTES >> 20} MB")
                if text := file_text(line).strip():
                    position = typed_source(text).position(setup)
                    print_json(solve(position, lexicon, stop=stop, **settings).to_json())
            except InputError as error:
                print_json({"error": f"line {number}: {explained(error)}"})


def _lines(source: str) -> Iterator[bytes]:
    """Yield a file's lines as they come. One that is over the limit is cut just past the limit."""
    with streaming(source) as file:
        stream = by_lines(file)
        while line := stream.readline(MAX_INPUT_BYTES + 1):
            yield from line.splitlines() if len(line) <= MAX_INPUT_BYTES else [line]
            while line and not line.endswith(b"\n"):  # skip the rest of a line that was cut
                line = stream.readline(MAX_INPUT_BYTES)


def _proof(result: Solved, folder: Path, stop: Stop) -> dict[Path, bytes]:
    """Return the files of a proof that nothing clears, or remark on why there are none."""
    from wordplan.alphabear.endgame.engines.sat.prover import refute
    from wordplan.alphabear.endgame.export import proof_files
    from wordplan.alphabear.endgame.held_back import left_out
    from wordplan.alphabear.endgame.problem.whole import require_settled

    position, lexicon = result.position, result.lexicon
    require_settled(position)
    if result.clearable:
        remark("note: no proof written, because the position can be cleared")
    elif result.doubtful:
        remark("note: no proof written, because the screenshot is in doubt")
    elif refutation := refute(position, lexicon, Clock(result.options.time_limit, stop)):
        with naming(folder):
            folder.mkdir(parents=True, exist_ok=True)
        if note := left_out(position, lexicon):
            remark(f"note: the proof {note}")
        files = proof_files(position, lexicon, refutation.cnf, refutation.drat)
        return {folder / name: data for name, data in files.items()}
    else:
        remark("note: no proof written: the SAT solver found none")
    return {}
