"""Random endgames over tile count, timer slack and vocabulary: which clear, which are hard?"""

import csv
import io
import json
import os
import random
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import product
from pathlib import Path

import msgspec
from msgspec.structs import asdict, astuple

from wordplan.alphabear.endgame.result import Options
from wordplan.alphabear.endgame.solve import solve_endgame
from wordplan.alphabear.rules import Position, Tile, format_position
from wordplan.alphabear.rules.position import STANDARD_SUPPLY
from wordplan.core.errors import InputError
from wordplan.core.files import decode, naming, read_bytes, refuse_input, write_atomically
from wordplan.core.lexicon import Lexicon, Vocabulary
from wordplan.core.workers import Workers

MAX_DRAWS = 1_000_000  # endgames in one sweep


class Draw(msgspec.Struct, frozen=True, array_like=True, order=True):
    """What fixes one random endgame of a sweep, and the words that it is solved with."""

    seed: int
    words: int  # the size of the whole list, so that sweeps of two lists are not mixed up
    vocabulary: Vocabulary
    tiles: int
    slack: int  # timers are uniform from 1 to slack + 1
    sample: int

    @property
    def position(self) -> Position:
        """The endgame that this draw stands for."""
        return random_endgame(self.tiles, 1, self.slack + 1, (self.seed, self.sample))


class SweepRow(Draw, frozen=True):
    """A draw and what its solve found, which is one line of the sweep's CSV."""

    clearable: str  # yes, no or unknown
    score: str  # the best clearing score, if proved
    effort: int  # the search's units of work, which unlike seconds repeat exactly

    @property
    def draw(self) -> Draw:
        """The draw alone, by which a resumed sweep knows that this one is done."""
        return Draw(*astuple(self)[: len(Draw.__struct_fields__)])


def random_endgame(tiles: int, shortest: int, longest: int, seed: object) -> Position:
    """Draw loose tiles from the standard supply, with timers uniform from shortest to longest.

    A seed gives the same letters whatever the timers, so that slacks are compared on like endgames.
    """
    rng = random.Random(f"endgame {seed} {tiles}")
    letters = rng.choices(*zip(*sorted(STANDARD_SUPPLY.items())), k=tiles)
    spread = longest - shortest + 1
    return Position(tuple(Tile(x, shortest + int(rng.random() * spread)) for x in letters))


def draws(
    lexicon: Lexicon,
    tiles: Sequence[int],
    slacks: Sequence[int],
    vocabularies: Sequence[Vocabulary],
    samples: int,
    seed: int,
) -> list[Draw]:
    """List a sweep's endgames: `samples` for each tile count, slack and vocabulary."""
    if not 1 <= len(tiles) * len(slacks) * len(vocabularies) * samples <= MAX_DRAWS:
        raise InputError(f"a sweep has from 1 to {MAX_DRAWS:,} endgames")
    # Making the largest endgame checks the limits. The cap keeps that quick, and is over them.
    random_endgame(min(max(tiles), 10**5), max(slacks) + 1, max(slacks) + 1, 0)
    grid = product(range(samples), vocabularies, tiles, slacks)  # so a stopped sweep is even
    made = (Draw(seed, len(lexicon), name, size, slack, n) for n, name, size, slack in grid)
    return [*dict.fromkeys(made)]


def _measure(shared: tuple[dict[Vocabulary, Lexicon], float], draw: Draw) -> SweepRow:
    """Solve one draw in a worker. `shared` has each vocabulary's list, and the time limit."""
    lexicon, time_limit = shared[0][draw.vocabulary], shared[1]
    options = Options(must_clear=True, time_limit=time_limit, explain=False)
    result = solve_endgame(draw.position, lexicon, options)
    clearable = {True: "yes", False: "no", None: "unknown"}[result.clearable]
    score = str(result.score) if result.status == "optimal" else ""
    return SweepRow(**asdict(draw), clearable=clearable, score=score, effort=result.effort)


def curves(rows: Iterable[SweepRow]) -> dict[tuple[str, int], dict[int, list[SweepRow]]]:
    """Group rows by their vocabulary and tile count, and within that by rising slack."""
    found: dict[tuple[str, int], dict[int, list[SweepRow]]] = defaultdict(dict)
    for row in sorted(rows, key=lambda row: (row.tiles, row.slack)):
        found[row.vocabulary, row.tiles].setdefault(row.slack, []).append(row)
    return found


def cleared(rows: Sequence[SweepRow]) -> float:
    """Give the share of the rows whose endgames were shown to clear."""
    return sum(row.clearable == "yes" for row in rows) / len(rows)


def _csv(rows: Sequence[Sequence[object]]) -> bytes:
    """Write rows as the bytes of a CSV file."""
    csv.writer(text := io.StringIO(), lineterminator="\n").writerows(rows)
    return text.getvalue().encode()


def benchmark_set(rows: Iterable[SweepRow]) -> bytes:
    """Return a line of JSON for each endgame and its answer, with null for what was not proved."""
    cases = (
        {
            "position": format_position(row.position),
            "vocabulary": row.vocabulary,
            "tiles": row.tiles,
            "slack": row.slack,
            "clearable": {"yes": True, "no": False}.get(row.clearable),
            "score": int(row.score) if row.score else None,
            "effort": row.effort,
        }
        for row in sorted(rows)
    )
    return "".join(f"{json.dumps(case)}\n" for case in cases).encode()


def read_rows(path: Path) -> list[SweepRow]:
    """Read the finished rows. A last line without its end was cut short, and does not count."""
    # A sweep's file may have up to 256 MB.
    data = read_bytes(path, 1 << 28) if os.path.isfile(path) else b""  # noqa: PTH113 - never raises
    # A spreadsheet may have saved it again, with semicolons, capitals or other line ends.
    lines = decode(data).replace("\r", "\n").replace(";", ",").lower().split("\n")[:-1]
    table = [*filter(any, csv.reader(lines))]
    header = list(SweepRow.__struct_fields__)
    cut_short = _csv([header]).startswith(data)
    if not cut_short and table[:1] != [header]:
        raise InputError(f"{path}: not a sweep; its first line should be {','.join(header)}")
    try:
        return msgspec.convert(table[1:], list[SweepRow], strict=False)
    except msgspec.ValidationError as error:
        raise InputError(f"{path}: a damaged row: {error}") from None


def sweep(
    wanted: Sequence[Draw], lexicon: Lexicon, path: Path, time_limit: float, workers: Workers
) -> Iterator[SweepRow]:
    """Give the row of each draw: first those already in the file, then each as it is appended."""
    refuse_input(path)
    rows = {row.draw: row for row in read_rows(path)}
    yield from (rows[draw] for draw in wanted if draw in rows)
    lexicons = {name: lexicon.within(name) for name in {draw.vocabulary for draw in wanted}}
    missing = [draw for draw in wanted if draw not in rows]
    with naming(path):
        write_atomically(path, _csv([SweepRow.__struct_fields__, *map(astuple, rows.values())]))
    for row in workers.map(_measure, (lexicons, time_limit), missing, order="gaps"):
        with naming(path):
            _append(row, path)
        yield row


def _append(row: SweepRow, path: Path) -> None:
    """Add a whole row to the file, or leave the file as it was."""
    size = path.stat().st_size
    try:
        with path.open("ab") as file:
            file.write(_csv([astuple(row)]))
    except OSError:
        with suppress(OSError):  # a pipe cannot be cut back
            os.truncate(path, size)
        raise
