"""The commands that run the constructions of models/complexity.md."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from wordplan.alphabear.commands.options import POSITION_HELP, read_position
from wordplan.core.errors import InputError
from wordplan.core.files import reading
from wordplan.core.letters import upper
from wordplan.core.schema import parse_json
from wordplan.core.terminal.lists import open_lexicon
from wordplan.core.terminal.options import Dictionary, EncodingOption, Offensive, SeedOption
from wordplan.core.terminal.talking import remark
from wordplan.core.text import counted

if TYPE_CHECKING:
    from wordplan.alphabear.rules import Position
    from wordplan.core.lexicon import Lexicon
    from wordplan.research import Reduction

Problem = Annotated[str, typer.Argument(help="A DIMACS formula, unless a flag names another kind.")]
IsCover = Annotated[
    bool, typer.Option("--exact-cover", help="The file lists elements, then a set a line.")
]
IsClique = Annotated[
    bool, typer.Option("--clique", help="The file has lines like '1 green' and '1 2'.")
]
IsPartition = Annotated[
    bool, typer.Option("--partition", help="The file has numbers to put in triples of equal sum.")
]
RedEdges = Annotated[
    int | None,
    typer.Option(
        "--exact-matching",
        metavar="K",
        help="The file has edges like '1 2' and '1 2 red'; K red ones are wanted.",
    ),
]
InPairs = Annotated[
    bool,
    typer.Option("--two-letter", help="Only two-letter words: for a formula, or with --clique."),
]
InThrees = Annotated[
    bool, typer.Option("--three-letter", help="Only three-letter words: with --clique.")
]


def _reduction(
    problem: str, cover: bool, two: bool, three: bool, clique: bool, reds: int | None, triples: bool
) -> Reduction:
    from wordplan import research

    kinds = {
        "--exact-cover": cover,
        "--clique": clique,
        "--exact-matching": reds is not None,
        "--partition": triples,
    }
    named = [flag for flag, given in kinds.items() if given]
    if len(named) > 1:
        raise InputError(f"give {named[0]} or {named[1]}, not both")
    if two and named and not clique:
        raise InputError(f"--two-letter is for a formula or --clique, not for {named[0]}")
    if three and (two or not clique):
        raise InputError("--three-letter goes with --clique, and without --two-letter")
    with reading(problem) as text:
        if cover:
            return research.from_exact_cover(research.parse_exact_cover(text))
        if reds is not None:
            return research.from_exact_matching(research.parse_red_blue_graph(text), reds)
        if triples:
            return research.from_three_partition(research.parse_numbers(text))
        if clique:
            long = research.from_coloured_graph(*research.parse_coloured_graph(text))
            if two:
                return research.in_two_letters(long)
            return research.in_three_letters(long) if three else long
        construction = research.from_formula_in_pairs if two else research.from_formula
        return construction(research.parse_dimacs(text))


def reduce(
    problem: Problem,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where endgame.json and words.txt go.")],
    exact_cover: IsCover = False,
    two_letter: InPairs = False,
    three_letter: InThrees = False,
    clique: IsClique = False,
    exact_matching: RedEdges = None,
    partition: IsPartition = False,
) -> None:
    """Write an endgame that clears exactly when a problem has a solution.

    \b
    Example:
      wordplan research reduce examples/formula.cnf --out reduced
      wordplan alphabear reduced/endgame.json -d reduced/words.txt --optimal --json > plan.json
      wordplan research decode examples/formula.cnf plan.json
    """
    flags = exact_cover, two_letter, three_letter, clique, exact_matching, partition
    reduction = _reduction(problem, *flags)
    reduction.write(out)
    remark(f"wrote {counted(len(reduction.position.tiles), 'tile')} to {out / 'endgame.json'}")
    remark(f"wrote {counted(len(reduction.meanings), 'word')} to {out / 'words.txt'}")


def decode(
    problem: Problem,
    plan: Annotated[str, typer.Argument(help="The --json answer for the reduced endgame, or -.")],
    exact_cover: IsCover = False,
    two_letter: InPairs = False,
    three_letter: InThrees = False,
    clique: IsClique = False,
    exact_matching: RedEdges = None,
    partition: IsPartition = False,
) -> None:
    """Turn a clearing plan back into true literals, or the numbers of what it chose."""
    from wordplan.alphabear.rules import Turn

    flags = exact_cover, two_letter, three_letter, clique, exact_matching, partition
    reduction = _reduction(problem, *flags)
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


def _position(argument: str) -> Position:
    from wordplan.alphabear.session.sources import source_of

    return read_position(source_of(argument)).position


def remark_left_out(
    what: str, position: Position, lexicon: Lexicon, hidden: Iterable[str] = ()
) -> None:
    from wordplan.alphabear.endgame.held_back import left_out

    if note := left_out(position, lexicon, hidden):
        remark(f"note: {what} {note}; --offensive allows them")


def pairs(
    position: Annotated[str, typer.Argument(help=POSITION_HELP)],
    dictionary: Dictionary = None,
    seed: SeedOption = 0,
    encoding: EncodingOption = None,
    offensive: Offensive = False,
) -> None:
    """Clear an endgame of two-letter words, by the randomised matching algorithm.

    \b
    Example:
      wordplan research pairs "C1 H2 B2 Y9"
    """
    from wordplan.research import clear_in_pairs

    given = _position(position)
    lexicon = open_lexicon(dictionary, offensive=offensive, encoding=encoding)
    turns = clear_in_pairs(given, lexicon, seed)
    if turns is None:
        print("found no clearing plan; this method misses one less than once in a million runs")
        remark_left_out("this answer", given, lexicon)
    else:
        print(*(upper(turn.word) for turn in turns), sep="\n")


def foresee(
    position: Annotated[str, typer.Argument(help=POSITION_HELP)],
    letters: Annotated[str, typer.Argument(help="The hidden ones, in reading order. Q is QU.")],
    dictionary: Dictionary = None,
    encoding: EncodingOption = None,
    offensive: Offensive = False,
) -> None:
    """Clear a board whose hidden letters are known, or show that it cannot be done.

    \b
    Example:
      wordplan research foresee '{"board": ["A1 T1 ?", "? ? ?"]}' sgoo
    """
    from wordplan.alphabear.endgame.held_back import left_out
    from wordplan.alphabear.rules.typed import run_of_tiles
    from wordplan.research import clear_known_deal

    given, hidden = _position(position), run_of_tiles(letters)
    lexicon = open_lexicon(dictionary, offensive=offensive, encoding=encoding)
    turns = clear_known_deal(given, hidden, lexicon)
    if turns is None:
        print(
            "cannot be cleared"
            + " without offensive words" * bool(left_out(given, lexicon, hidden))
        )
        remark_left_out("this answer", given, lexicon, hidden)
    else:
        print(*(upper(turn.word) for turn in turns), sep="\n")
