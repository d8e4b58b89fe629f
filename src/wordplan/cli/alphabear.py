"""The commands for one Alphabear position."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from wordplan.cli.options import (
    AllowStones,
    BearOption,
    BearsFile,
    Dictionary,
    Exclude,
    FoldAccents,
    GameOption,
    Json,
    NewTimer,
    PointsOption,
    RolloutCount,
    Seconds,
    Seed,
    Target,
    VocabularyOption,
    given_bears,
    joined,
    open_lexicon,
    split_words,
    time_limit_option,
)
from wordplan.cli.terminal import explained, print_json, remark, stoppable, ticker
from wordplan.lexicon import Lexicon, rejected
from wordplan.support.errors import InputError
from wordplan.support.files import MAX_INPUT_BYTES, decode, naming, streaming, write_text
from wordplan.support.letters import fold, upper

if TYPE_CHECKING:
    from wordplan.alphabear import Position
    from wordplan.planner.result import Options, Result
    from wordplan.session.setup import Setup

POSITION_HELP = 'A JSON file, - for standard input, or tiles such as "W3 O2 R4" or "ab;cde;;f".'


def alphabear(
    position: Annotated[
        list[str] | None, typer.Argument(help=POSITION_HELP, show_default=False)
    ] = None,
    optimal: Annotated[
        bool, typer.Option("--optimal", help="Go on until the plan is proved best.")
    ] = False,
    allow_stones: AllowStones = False,
    must_clear: Annotated[
        bool, typer.Option("--must-clear", help="Only plans that play every tile.")
    ] = False,
    time_limit: Annotated[
        float | None, time_limit_option("Stop with the best plan so far.")
    ] = None,
    top: Annotated[int, typer.Option(metavar="K", help="The K best plans, with anagrams.")] = 1,
    dictionary: Dictionary = None,
    vocabulary: VocabularyOption = "all",
    exclude: Exclude = None,
    fold_accents: FoldAccents = False,
    as_json: Json = False,
    batch: Annotated[
        bool, typer.Option("--batch", help="A position a line in, JSON a line out.")
    ] = False,
    svg: Annotated[Path | None, typer.Option(metavar="FILE", help="Also draw the plan.")] = None,
    engine: Annotated[
        Literal["auto", "search", "cpsat", "sat", "backtrack", "greedy"],
        typer.Option(case_sensitive=False, help="The method; auto is search, then CP-SAT."),
    ] = "auto",
    proof: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="If nothing clears, write a CNF and its DRAT proof here."),
    ] = None,
    seed: Seed = 0,
    rollouts: RolloutCount = None,
    bear: BearOption = None,
    bears_file: BearsFile = None,
    new_timer: NewTimer = None,
    target: Target = None,
    seconds: Seconds = None,
    points: PointsOption = None,
    game: GameOption = None,
) -> None:
    """Plan an Alphabear endgame, or advise on the next word.

    The answer is the highest-scoring plan that clears every tile or, if there is none, the best
    one with stones. It takes about a second unless you ask for --optimal. While cells are hidden,
    the answer is the word with the best expected final score.

    \b
    Examples:
      wordplan alphabear examples/endgame.json --optimal
      wordplan alphabear "W4 O4 R4 D2 S1 A3 T3" --vocabulary common --top 3
      wordplan alphabear examples/midgame.json --time-limit 0.25
    """
    from wordplan.alphabear.notation import position_argument
    from wordplan.planner.result import Options
    from wordplan.session.setup import Setup

    setup = Setup(given_bears(bear, bears_file), new_timer, target, seconds, points, game)
    options = Options(optimal, allow_stones, must_clear, time_limit, engine, top, seed, rollouts)
    if batch:
        if svg or proof:
            raise InputError("--svg and --proof are for one position, not for --batch")
        lexicon = open_lexicon(dictionary, vocabulary, exclude, fold_accents, personal=True)
        _batch(joined(position or ["-"]), lexicon, options, setup)
        return
    if not position:
        raise InputError(f"missing POSITION. {POSITION_HELP}")
    given = setup.applied(position_argument(joined(position)))
    with stoppable() as stop:
        lexicon = open_lexicon(dictionary, vocabulary, exclude, fold_accents, personal=True)
        result = _solve(given, lexicon, replace(options, stop=stop))
        if as_json:
            print_json(result.to_json())
        else:
            from wordplan.views.plan import show_result

            show_result(given, result, lexicon, options)
        if svg:
            from wordplan.views.picture import picture_of
            from wordplan.views.svg import plan_svg

            write_text(svg, plan_svg(picture_of(given, result.turns, lexicon, result.plans[:1])))
        if proof:
            _write_proof(given, lexicon, result, proof, replace(options, stop=stop))


def _solve(position: Position, lexicon: Lexicon, options: Options) -> Result:
    from wordplan.game.answer import answer

    with ticker() as tell:

        def progress(score: int | None, bound: int) -> None:
            best = "no plan yet" if score is None else f"best so far {score}"
            tell(f"{best}, at most {bound} possible (Ctrl-C to stop here)")

        return answer(position, lexicon, replace(options, progress=progress))


def _batch(source: str, lexicon: Lexicon, options: Options, setup: Setup) -> None:
    from wordplan.alphabear import parse_position
    from wordplan.game.answer import answer

    for number, line in enumerate(_lines(source), 1):
        with stoppable() as stop:
            try:
                if len(line) > MAX_INPUT_BYTES:
                    raise InputError(f"longer than the limit of {MAX_INPUT_BYTES >> 20} MB")
                if text := decode(line).strip():
                    position = setup.applied(parse_position(text))
                    result = answer(position, lexicon, replace(options, stop=stop))
                    print_json(result.to_json())
            except InputError as error:
                print_json({"error": f"line {number}: {explained(error)}"})


def _lines(source: str) -> Iterator[bytes]:
    """A line over the limit is cut just past it, and its rest is dropped."""
    with streaming(source) as stream:
        while line := stream.readline(MAX_INPUT_BYTES + 1):
            yield from line.splitlines() if len(line) <= MAX_INPUT_BYTES else [line]
            while line and not line.endswith(b"\n"):
                line = stream.readline(MAX_INPUT_BYTES)


def _write_proof(
    position: Position, lexicon: Lexicon, result: Result, folder: Path, options: Options
) -> None:
    from wordplan.planner.engines.sat.prover import refute
    from wordplan.research.export import require_settled
    from wordplan.support.clock import Clock

    require_settled(position)
    if result.clearable:
        remark("note: no proof written, because the position can be cleared")
    elif refutation := refute(position, lexicon, Clock(options.time_limit, options.stop)):
        with naming(folder):
            folder.mkdir(parents=True, exist_ok=True)
        write_text(folder / "clearing.cnf", refutation.cnf)
        write_text(folder / "clearing.drat", refutation.drat)
        remark(f"wrote {folder / 'clearing.cnf'} and {folder / 'clearing.drat'}")
    else:
        remark("note: no proof written: the SAT solver found none")


def review(
    position: Annotated[str, typer.Argument(help=POSITION_HELP)],
    words: Annotated[list[str], typer.Argument(help="The words that you played, in order.")],
    allow_stones: AllowStones = False,
    time_limit: Annotated[
        float | None, time_limit_option("For each word; by default, none.")
    ] = None,
    dictionary: Dictionary = None,
    vocabulary: VocabularyOption = "all",
    exclude: Exclude = None,
    fold_accents: FoldAccents = False,
    as_json: Json = False,
    bear: BearOption = None,
    bears_file: BearsFile = None,
    game: GameOption = None,
) -> None:
    """What each of your words cost against best play.

    \b
    Example:
      wordplan review examples/endgame.json workshopped
    """
    from wordplan.alphabear.notation import position_argument
    from wordplan.planner.result import Options
    from wordplan.planner.review import review_words
    from wordplan.session.setup import Setup
    from wordplan.views.review import review_json, show_review

    setup = Setup(given_bears(bear, bears_file), game=game)
    given, played = setup.applied(position_argument(position)), split_words(words)
    if not played:
        raise InputError("give the words that you played")
    with stoppable() as stop:
        lexicon = open_lexicon(dictionary, vocabulary, exclude, fold_accents, personal=True)
        options = Options(True, allow_stones, time_limit=time_limit, stop=stop)
        verdicts = list(review_words(given, played, lexicon, options))
        if as_json:
            print_json(review_json(verdicts))
        else:
            show_review(given, verdicts, lexicon)


def reject(
    words: Annotated[list[str] | None, typer.Argument(help="Words that the game refused.")] = None,
    undo: Annotated[bool, typer.Option("--undo", help="Allow these words again.")] = False,
) -> None:
    """Keep a list of words that the game rejects.

    The commands alphabear, review and play never suggest them. With no word, show the list.

    \b
    Examples:
      wordplan reject korai
      wordplan reject korai --undo
    """
    listed = set(map(fold, rejected.rejected_words()))
    for word in words if words and undo else ():
        if fold(word) not in listed:
            remark(f"note: {upper(word)} was not on the list")
    if words:
        (rejected.forgive if undo else rejected.reject)(words)
    remark(f"rejected words, kept in {rejected.rejected_file()}:")
    sys.stdout.writelines(
        f"{upper(word)}\n" for word in rejected.rejected_words() if word.isprintable()
    )
