"""The commands for researchers."""

from __future__ import annotations

import os
import re
from collections import Counter
from pathlib import Path
from typing import Annotated, Literal, get_args

import typer

from wordplan.alphabear.commands.options import POSITION_HELP, read_position
from wordplan.alphabear.questions import AllowStones, MaxTurns, MinLength, NoRepeats, Require
from wordplan.core.errors import InputError, quoted, unknown
from wordplan.core.files import write_outputs
from wordplan.core.lexicon import Vocabulary
from wordplan.core.lexicon.typed import typed_words
from wordplan.core.terminal.command import command
from wordplan.core.terminal.lists import open_lexicon
from wordplan.core.terminal.options import (
    Dictionary,
    EncodingOption,
    Offensive,
    SchedulerOption,
    SeedOption,
    WordOptions,
    WorkerCount,
    time_limit_option,
)
from wordplan.core.terminal.talking import progress_bar, remark, stoppable
from wordplan.core.terminal.text import print_table
from wordplan.research.theorem_commands import decode, foresee, pairs, reduce, remark_left_out

app = typer.Typer(
    no_args_is_help=True, rich_markup_mode=None, help="Reductions, exports and sweeps."
)

for function in reduce, decode, pairs, foresee:
    app.command()(function)


@app.command()
@command()
def export(
    words: WordOptions,
    position: Annotated[str, typer.Argument(help=POSITION_HELP)],
    out: Annotated[
        Path, typer.Option(metavar="FILE", help="A .cnf, .wcnf, .mps, .lp, .pbtxt or .pb file.")
    ],
    form: Annotated[
        Literal["dimacs", "wcnf", "mps", "lp", "cpsat"] | None,
        typer.Option("--format", help="By default, from the file's name."),
    ] = None,
    score: Annotated[
        int | None, typer.Option(help="DIMACS: also ask for at least this score.")
    ] = None,
    allow_stones: AllowStones = False,
    require: Require = (),
    max_turns: MaxTurns = None,
    no_repeats: NoRepeats = False,
    min_length: MinLength = None,
) -> None:
    """Write a position's whole model, for other solvers.

    \b
    Examples:
      wordplan research export "C2 A2 T1 S2" --out tiny.cnf
      wordplan research export "C2 A2 T1 S2" --out tiny.pbtxt --allow-stones
      wordplan research export "C2 A2 T1 S2" --out tiny.mps --no-repeats
    """
    from wordplan.alphabear.endgame.constraints import Constraints, with_required
    from wordplan.alphabear.endgame.export import (
        export_dimacs,
        export_model,
        export_wcnf,
    )
    from wordplan.alphabear.session.sources import source_of

    kind = _format_of(out, form)
    constraints = Constraints(tuple(typed_words(require)), max_turns, no_repeats, min_length)
    if allow_stones if kind == "dimacs" else score is not None:
        raise InputError("--score is for DIMACS, and --allow-stones for the other formats")
    if constraints and kind in ("dimacs", "wcnf"):
        raise InputError("side constraints go into a CP-SAT model, an MPS file or an LP file")
    given = read_position(source_of(position)).position
    lexicon = with_required(words.lexicon(personal=False), constraints)
    if kind == "dimacs":
        export_dimacs(given, lexicon, out, score)
    elif kind == "wcnf":
        export_wcnf(given, lexicon, out, allow_stones)
    else:
        export_model(given, lexicon, out, kind, allow_stones, constraints)
    remark(f"wrote {out}")
    remark_left_out("the model", given, lexicon)


def _format_of(out: Path, asked: str | None) -> str:
    """`--format` is for a name that claims no format. Other solvers go by the name."""
    from wordplan.alphabear.endgame.export import FORMATS

    suffix = out.suffix.lower()
    named = FORMATS.get(suffix, asked if suffix in ("", ".txt", ".out") else None)
    if named is None:
        raise InputError(
            f"{out}: the formats are .cnf (DIMACS), .wcnf, .mps, .lp, and a CP-SAT model as text "
            "(.pbtxt) or binary (.pb); a name with .txt, .out or no suffix needs --format"
        )
    if asked not in (None, named):
        raise InputError(f"{out}: that name is for --format {named}, not {asked}")
    return named


@app.command()
def sweep(
    out: Annotated[Path, typer.Option(metavar="FILE", help="The CSV to write, or to resume.")],
    tiles: Annotated[str, typer.Option(help="Tile counts, like 10,20,30.")] = "10,20,30",
    slack: Annotated[str, typer.Option(help="Timers run from 1 to slack + 1; like 0-6.")] = "0-6",
    vocabulary: Annotated[str, typer.Option(help="Vocabularies, with commas.")] = "everyday,all",
    samples: Annotated[int, typer.Option(min=1, help="Endgames for each combination.")] = 20,
    seed: SeedOption = 0,
    time_limit: Annotated[float, time_limit_option("For each endgame.")] = 20,
    plot: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also draw it (extra: plot).")
    ] = None,
    positions: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help="Also write each position and its answer, as JSON lines."
        ),
    ] = None,
    dictionary: Dictionary = None,
    encoding: EncodingOption = None,
    offensive: Offensive = False,
    workers: WorkerCount = None,
    scheduler: SchedulerOption = None,
) -> None:
    """Measure how often random endgames clear, and the effort to solve them.

    Run the same command again to resume.

    \b
    Example:
      wordplan research sweep --out sweep.csv --tiles 10,20 --slack 0-4 --samples 10
    """
    from wordplan.research import plot as plotting
    from wordplan.research import sweep as sweeping

    grid = _numbers("--tiles", tiles), _numbers("--slack", slack), _vocabularies(vocabulary)
    lexicon = open_lexicon(dictionary, offensive=offensive, encoding=encoding)
    files = [os.path.realpath(file) for file in (out, plot, positions) if file]
    if len(set(files)) < len(files):
        raise InputError("two of --out, --plot and --positions name the same file")
    if plot:
        plotting.check_plot(plot)
    wanted, rows = sweeping.draws(lexicon, *grid, samples, seed), []
    with stoppable() as stop:
        with progress_bar("Solving") as advance:
            for row in sweeping.sweep(
                wanted, lexicon, out, time_limit, stop.workers(workers, scheduler)
            ):
                rows.append(row)
                advance(len(rows), len(wanted))
        drawn = Counter((row.vocabulary, row.tiles, row.slack) for row in rows)
        cleared = Counter((r.vocabulary, r.tiles, r.slack) for r in rows if r.clearable == "yes")
        shares = {point: f"{cleared[point] / count:.0%}" for point, count in drawn.items()}
        print("Endgames shown to clear, by slack:")
        print_table(
            ["Vocabulary", ">Tiles", *(f">{s}" for s in grid[1])],
            (
                [v, n, *(shares.get((v, n, s), "") for s in grid[1])]
                for v in grid[2]
                for n in grid[0]
            ),
        )
        undecided = sum(row.clearable == "unknown" for row in rows)
        remark(
            f"{len(rows):,} of {len(wanted):,} rows are in {out}; {undecided:,} undecided in time"
        )
        if lexicon.held_back:
            remark("note: no plan uses an offensive word; --offensive allows them")
        outputs = {positions: sweeping.benchmark_set(rows)} if positions and rows else {}
        write_outputs(outputs | ({plot: plotting.plot(rows, plot)} if plot and rows else {}))


def _numbers(option: str, text: str) -> list[int]:
    numbers: list[int] = []
    for part in text.replace(",", " ").split() or [""]:
        if not (match := re.fullmatch(r"([0-9]{1,5})(?:-([0-9]{1,5}))?", part)):
            raise InputError(
                f"{option}: cannot read {quoted(part)}; give numbers like 10,20 or 0-6"
            )
        low, high = sorted((int(match[1]), int(match[2] or match[1])))
        numbers += range(low, high + 1)
    return list(dict.fromkeys(numbers))


def _vocabularies(text: str) -> list[Vocabulary]:
    known = {name: name for name in get_args(Vocabulary)}
    for name in (names := text.lower().replace(",", " ").split()):
        if name not in known:
            raise unknown("vocabulary", name, known)
    return [known[name] for name in dict.fromkeys(names)]
