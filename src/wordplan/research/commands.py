"""The commands for researchers. Most of them run a construction of models/complexity.md."""

import os
import re
from collections.abc import Iterable
from itertools import product
from pathlib import Path
from typing import Annotated, Literal, NamedTuple, cast, get_args

import typer

from wordplan import research
from wordplan.alphabear.commands.options import POSITION_HELP, read_position
from wordplan.alphabear.questions import AllowStones, MaxTurns, MinLength, NoRepeats, Require
from wordplan.alphabear.rules import Position, Turn
from wordplan.alphabear.rules.typed import run_of_tiles
from wordplan.alphabear.session.sources import source_of
from wordplan.core.errors import InputError, quoted, unknown
from wordplan.core.files import reading, write_outputs
from wordplan.core.letters import upper
from wordplan.core.lexicon import Lexicon, Vocabulary
from wordplan.core.lexicon.typed import typed_words
from wordplan.core.questions import Setting
from wordplan.core.schema import parse_json
from wordplan.core.terminal import options
from wordplan.core.terminal.command import command
from wordplan.core.terminal.lists import open_lexicon, split_words
from wordplan.core.terminal.talking import progress_bar, remark, stoppable
from wordplan.core.terminal.text import print_table
from wordplan.core.text import counted

app = typer.Typer(
    no_args_is_help=True, rich_markup_mode=None, help="Reductions, exports and sweeps."
)
PositionText = Annotated[str, typer.Argument(help=POSITION_HELP)]
_MATCHING_HELP = "The file has edges like '1 2' and '1 2 red'; K red ones are wanted."
_FORMAT = Setting("By default, from the file's name.", flags=("--format",))


class WholeList(NamedTuple):
    """The bundle that chooses a word list for the commands that take all of its words."""

    dictionary: options.Dictionary = None
    encoding: options.EncodingOption = None
    offensive: options.Offensive = False

    def lexicon(self) -> Lexicon:
        """Open the list. The player's own words play no part in research."""
        return open_lexicon(self.dictionary, offensive=self.offensive, encoding=self.encoding)


class ProblemFile(NamedTuple):
    """The bundle that names a problem's file, its kind, and the reduction that is wanted."""

    problem: Annotated[str, typer.Argument(help="A DIMACS formula, unless a flag says otherwise.")]
    exact_cover: Annotated[bool, Setting("The file lists elements, then a set a line.")] = False
    two_letter: Annotated[bool, Setting("Only two-letter words: for a formula or clique.")] = False
    three_letter: Annotated[bool, Setting("Only three-letter words: with --clique.")] = False
    clique: Annotated[bool, Setting("The file has lines like '1 green' and '1 2'.")] = False
    exact_matching: Annotated[int | None, Setting(_MATCHING_HELP, "K")] = None
    partition: Annotated[bool, Setting("The file has numbers, for triples of equal sum.")] = False

    def reduction(self) -> "research.Reduction":
        """Read the problem, and reduce it to an endgame."""
        kinds = {
            "--exact-cover": self.exact_cover,
            "--clique": self.clique,
            "--exact-matching": self.exact_matching is not None,
            "--partition": self.partition,
        }
        named = [flag for flag, given in kinds.items() if given]
        if len(named) > 1:
            raise InputError(f"give {named[0]} or {named[1]}, not both")
        if self.two_letter and named and not self.clique:
            raise InputError(f"--two-letter is for a formula or --clique, not for {named[0]}")
        if self.three_letter and (self.two_letter or not self.clique):
            raise InputError("--three-letter goes with --clique, and without --two-letter")
        with reading(self.problem) as text:
            if self.exact_cover:
                return research.from_exact_cover(research.parse_exact_cover(text))
            if (reds := self.exact_matching) is not None:
                return research.from_exact_matching(research.parse_red_blue_graph(text), reds)
            if self.partition:
                return research.from_three_partition(research.parse_numbers(text))
            if self.clique:
                long = research.from_coloured_graph(*research.parse_coloured_graph(text))
                if self.two_letter:
                    return research.in_two_letters(long)
                return research.in_three_letters(long) if self.three_letter else long
            build = research.from_formula_in_pairs if self.two_letter else research.from_formula
            return build(research.parse_dimacs(text))


@app.command()
@command()
def reduce(
    problem: ProblemFile,
    out: Annotated[Path, Setting("Where endgame.json and words.txt go.", "DIR")],
) -> None:
    """Write an endgame that clears exactly when a problem has a solution.

    \b
    Example:
      wordplan research reduce examples/formula.cnf --out reduced
      wordplan alphabear reduced/endgame.json -d reduced/words.txt --optimal --json > plan.json
      wordplan research decode examples/formula.cnf plan.json
    """
    reduction = problem.reduction()
    reduction.write(out)
    remark(f"wrote {counted(len(reduction.position.tiles), 'tile')} to {out / 'endgame.json'}")
    remark(f"wrote {counted(len(reduction.meanings), 'word')} to {out / 'words.txt'}")


@app.command()
@command()
def decode(
    problem: ProblemFile,
    plan: Annotated[str, typer.Argument(help="The --json answer for the reduced endgame, or -.")],
) -> None:
    """Turn a clearing plan back into true literals, or the numbers of what it chose."""
    reduction = problem.reduction()
    with reading(plan) as text:
        answer = parse_json(text)
        try:
            turns = [
                Turn(str(turn["word"]), tuple(map(int, turn.get("tiles", ()))))
                for turn in answer["turns"]
            ]
        except (KeyError, TypeError, ValueError, OverflowError):
            raise InputError("expected the output of `wordplan alphabear --json`") from None
        print(*reduction.decode_turns(turns))


@app.command()
@command()
def pairs(position: PositionText, words: WholeList, seed: options.SeedOption = 0) -> None:
    """Clear an endgame of two-letter words, by the randomised matching algorithm.

    \b
    Example:
      wordplan research pairs "C1 H2 B2 Y9"
    """
    given, lexicon = read_position(source_of(position)).position, words.lexicon()
    if (turns := research.clear_in_pairs(given, lexicon, seed)) is None:
        print("found no clearing plan; this method misses one less than once in a million runs")
        _remark_left_out("this answer", given, lexicon)
    else:
        print(*(upper(turn.word) for turn in turns), sep="\n")


@app.command()
@command()
def foresee(
    position: PositionText,
    letters: Annotated[str, typer.Argument(help="The hidden ones, in reading order. Q is QU.")],
    words: WholeList,
) -> None:
    """Clear a board whose hidden letters are known, or show that it cannot be done.

    \b
    Example:
      wordplan research foresee '{"board": ["A1 T1 ?", "? ? ?"]}' sgoo
    """
    given, hidden = read_position(source_of(position)).position, run_of_tiles(letters)
    if (turns := research.clear_known_deal(given, hidden, lexicon := words.lexicon())) is None:
        left_out = _remark_left_out("this answer", given, lexicon, hidden)
        print("cannot be cleared without offensive words" if left_out else "cannot be cleared")
    else:
        print(*(upper(turn.word) for turn in turns), sep="\n")


def _remark_left_out(
    what: str, position: Position, lexicon: Lexicon, hidden: Iterable[str] = ()
) -> bool:
    """Remark on any offensive words that the tiles spell, and say whether there are some."""
    from wordplan.alphabear.endgame.held_back import left_out

    if note := left_out(position, lexicon, hidden):
        remark(f"note: {what} {note}; --offensive allows them")
    return bool(note)


@app.command()
@command()
def export(
    position: PositionText,
    words: options.WordOptions,
    out: Annotated[Path, Setting("A .cnf, .wcnf, .mps, .lp, .pbtxt or .pb file.", "FILE")],
    form: Annotated[Literal["dimacs", "wcnf", "mps", "lp", "cpsat"] | None, _FORMAT] = None,
    score: Annotated[int | None, Setting("DIMACS: also ask for at least this score.")] = None,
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
    from wordplan.alphabear.endgame.export import export_dimacs, export_model, export_wcnf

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
    _remark_left_out("the model", given, lexicon)


def _format_of(out: Path, asked: str | None) -> str:
    """Choose the format by the file's name, as other solvers do, or else by `--format`."""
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
@command()
def sweep(
    words: WholeList,
    out: Annotated[Path, Setting("The CSV to write, or to resume.", "FILE")],
    tiles: Annotated[str, Setting("Tile counts, like 10,20,30.")] = "10,20,30",
    slack: Annotated[str, Setting("Timers run from 1 to slack + 1; like 0-6.")] = "0-6",
    vocabulary: Annotated[str, Setting("Vocabularies, with commas.")] = "everyday,all",
    samples: Annotated[int, Setting("Endgames for each combination.", least=1)] = 20,
    seed: options.SeedOption = 0,
    time_limit: Annotated[float, Setting("For each endgame.", "SECONDS")] = 20,
    plot: Annotated[Path | None, Setting("Also draw it (extra: plot).", "FILE")] = None,
    positions: Annotated[Path | None, Setting("Also write each, as JSON lines.", "FILE")] = None,
    workers: options.WorkerCount = None,
    scheduler: options.SchedulerOption = None,
) -> None:
    """Measure how often random endgames clear, and the effort to solve them.

    Run the same command again to resume.

    \b
    Example:
      wordplan research sweep --out sweep.csv --tiles 10,20 --slack 0-4 --samples 10
    """
    from wordplan.research import plot as plotting
    from wordplan.research import sweep as sweeping

    sizes, slacks = _numbers("--tiles", tiles), _numbers("--slack", slack)
    vocabularies, lexicon = _vocabularies(vocabulary), words.lexicon()
    files = [os.path.realpath(file) for file in (out, plot, positions) if file]
    if len(set(files)) < len(files):
        raise InputError("two of --out, --plot and --positions name the same file")
    if plot:
        plotting.check_plot(plot)
    wanted, rows = sweeping.draws(lexicon, sizes, slacks, vocabularies, samples, seed), []
    with stoppable() as stop:
        pool = stop.workers(workers, scheduler)
        with progress_bar("Solving") as advance:
            for row in sweeping.sweep(wanted, lexicon, out, time_limit, pool):
                rows.append(row)
                advance(len(rows), len(wanted))
        curves, table = sweeping.curves(rows), []
        for name, size in product(vocabularies, sizes):
            groups = map(curves[name, size].get, slacks)
            table.append([name, size, *(f"{sweeping.cleared(x):.0%}" if x else "" for x in groups)])
        print("Endgames shown to clear, by slack:")
        print_table(["Vocabulary", ">Tiles", *(f">{slack}" for slack in slacks)], table)
        done = f"{len(rows):,} of {len(wanted):,} rows are in {out}"
        remark(f"{done}; {sum(row.clearable == 'unknown' for row in rows):,} undecided in time")
        if lexicon.held_back:
            remark("note: no plan uses an offensive word; --offensive allows them")
        outputs = {positions: sweeping.benchmark_set(rows)} if positions and rows else {}
        write_outputs(outputs | ({plot: plotting.plot(rows, plot)} if plot and rows else {}))


def _numbers(option: str, text: str) -> list[int]:
    """Read numbers and ranges, like "0-6,10"."""
    numbers: list[int] = []
    for part in split_words([text]) or [""]:
        if not (match := re.fullmatch(r"([0-9]{1,5})(?:-([0-9]{1,5}))?", part)):
            advice = "give numbers like 10,20 or 0-6"
            raise InputError(f"{option}: cannot read {quoted(part)}; {advice}")
        low, high = sorted((int(match[1]), int(match[2] or match[1])))
        numbers += range(low, high + 1)
    return list(dict.fromkeys(numbers))


def _vocabularies(text: str) -> list[Vocabulary]:
    """Read the names of vocabularies, with commas between them."""
    for name in (names := split_words([text.lower()])):
        if name not in get_args(Vocabulary):
            raise unknown("vocabulary", name, get_args(Vocabulary))
    return cast(list[Vocabulary], [*dict.fromkeys(names)])
