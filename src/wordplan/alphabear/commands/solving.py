"""The commands for one Alphabear position."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from wordplan.alphabear.commands.options import (
    AllowStones,
    BearOption,
    BearsFile,
    GameOption,
    MaxTurns,
    MinLength,
    NewTimer,
    NoRepeats,
    PointsOption,
    Require,
    RolloutCount,
    Seconds,
    Target,
    given_bears,
)
from wordplan.alphabear.commands.reading import position_and_doubt
from wordplan.core.errors import InputError
from wordplan.core.files import MAX_INPUT_BYTES, decode, encode, naming, streaming, write_outputs
from wordplan.core.lexicon import Lexicon
from wordplan.core.terminal.lists import excluded_words, open_lexicon, player_words, split_words
from wordplan.core.terminal.options import (
    Dictionary,
    EncodingOption,
    Exclude,
    FoldAccents,
    Json,
    Language,
    Offensive,
    SeedOption,
    SkipCapitalised,
    VocabularyOption,
    time_limit_option,
)
from wordplan.core.terminal.talking import (
    explained,
    joined,
    print_json,
    progress_bar,
    remark,
    stoppable,
    ticker,
)

if TYPE_CHECKING:
    from wordplan.alphabear.endgame.result import Options, Result
    from wordplan.alphabear.rules import Position
    from wordplan.alphabear.session.history import History
    from wordplan.alphabear.session.setup import Setup

POSITION_HELP = (
    'A screenshot, a file, - for standard input, rows such as "? ?/C3 @", or tiles such as '
    '"W3 O2 R4", "ab;cde;;f" or word.'
)
SCREENSHOT_SECONDS = 0.15  # for advice: more buys next to nothing, and a player is waiting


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
    require: Require = None,
    max_turns: MaxTurns = None,
    no_repeats: NoRepeats = False,
    min_length: MinLength = None,
    count: Annotated[
        bool, typer.Option("--count", help="Also count the sequences of words that clear.")
    ] = False,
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
        typer.Option(case_sensitive=False, help="The method; auto is the fastest."),
    ] = "auto",
    proof: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="If nothing clears, write a CNF and its DRAT proof here."),
    ] = None,
    seed: SeedOption = 0,
    rollouts: RolloutCount = None,
    bear: BearOption = None,
    bears_file: BearsFile = None,
    new_timer: NewTimer = None,
    target: Target = None,
    seconds: Seconds = None,
    points: PointsOption = None,
    game: GameOption = None,
    language: Language = None,
    skip_capitalised: SkipCapitalised = False,
    offensive: Offensive = False,
    encoding: EncodingOption = None,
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
    from wordplan.alphabear.endgame.constraints import Constraints, with_required
    from wordplan.alphabear.endgame.result import Options
    from wordplan.alphabear.session.setup import Setup
    from wordplan.alphabear.session.sources import source_of

    setup = Setup(given_bears(bear, bears_file), new_timer, target, seconds, points, game)
    options = Options(optimal, allow_stones, must_clear, time_limit, engine, top, seed, rollouts)
    constraints = Constraints(tuple(split_words(require)), max_turns, no_repeats, min_length)
    options = replace(options, constraints=constraints, count=count)
    open_list = partial(
        open_lexicon,
        dictionary,
        vocabulary,
        exclude,
        fold_accents,
        personal=True,
        game="alphabear",
        language=language,
        skip_capitalised=skip_capitalised,
        offensive=offensive,
        encoding=encoding,
    )
    if proof and constraints:
        raise InputError("--proof is about the position itself, so it takes no side constraint")
    if batch:
        if svg or proof:
            raise InputError("--svg and --proof are for one position, not for --batch")
        _batch(joined(position or ["-"]), with_required(open_list(), constraints), options, setup)
        return
    if not position:
        raise InputError(f"missing POSITION. {POSITION_HELP}")
    given, doubt = position_and_doubt(source := source_of(joined(position)), setup)
    if source.picture and given.has_hidden and time_limit is rollouts is None:
        options = replace(options, time_limit=SCREENSHOT_SECONDS)
    with stoppable() as stop:
        lexicon = with_required(open_list(), constraints)
        result = _solve(given, lexicon, replace(options, stop=stop))
        result = result.in_doubt() if doubt else result
        if as_json:
            print_json(result.to_json())
        else:
            from wordplan.alphabear.endgame.answer import in_familiar_words
            from wordplan.alphabear.views.plan import show_familiar_plan, show_result

            show_result(given, result, lexicon, options)
            sys.stdout.flush()
            familiar = in_familiar_words(given, lexicon, replace(options, stop=stop), result)
            show_familiar_plan(given, result, familiar)
        files = _proof(given, lexicon, result, proof, replace(options, stop=stop)) if proof else {}
        written = " and ".join(map(str, files))
        if svg:
            from wordplan.alphabear.views.picture import picture_of
            from wordplan.alphabear.views.svg import plan_svg

            files[svg] = encode(
                plan_svg(picture_of(given, result.turns, lexicon, result.plans[:1]))
            )
        write_outputs(files)
        if written:
            remark(f"wrote {written}")


def _solve(position: Position, lexicon: Lexicon, options: Options) -> Result:
    from wordplan.alphabear.midgame.answer import answer

    with ticker() as tell:

        def progress(score: int | None, bound: int) -> None:
            best = "no plan yet" if score is None else f"best so far {score}"
            tell(f"{best}, at most {bound} possible (Ctrl-C to stop here)")

        return answer(position, lexicon, replace(options, progress=progress))


def _batch(source: str, lexicon: Lexicon, options: Options, setup: Setup) -> None:
    from wordplan.alphabear.midgame.answer import answer
    from wordplan.alphabear.session.sources import Given

    for number, line in enumerate(_lines(source), 1):
        with stoppable() as stop:
            try:
                if len(line) > MAX_INPUT_BYTES:
                    raise InputError(f"longer than the limit of {MAX_INPUT_BYTES >> 20} MB")
                if text := decode(line).strip():
                    position = Given(text).position(setup)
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


def _proof(
    position: Position, lexicon: Lexicon, result: Result, folder: Path, options: Options
) -> dict[Path, bytes]:
    """Return the files of a proof that nothing clears, or remark on why there are none."""
    from wordplan.alphabear.endgame.engines.sat.prover import refute
    from wordplan.alphabear.endgame.export import left_out, proof_files
    from wordplan.alphabear.endgame.problem.whole import require_settled
    from wordplan.core.clock import Clock

    require_settled(position)
    if result.clearable:
        remark("note: no proof written, because the position can be cleared")
    elif result.doubtful:
        remark("note: no proof written, because the screenshot is in doubt")
    elif refutation := refute(position, lexicon, Clock(options.time_limit, options.stop)):
        with naming(folder):
            folder.mkdir(parents=True, exist_ok=True)
        if note := left_out(position, lexicon):
            remark(f"note: the proof {note}")
        files = proof_files(position, lexicon, refutation.cnf, refutation.drat)
        return {folder / name: data for name, data in files.items()}
    else:
        remark("note: no proof written: the SAT solver found none")
    return {}


def review(
    position: Annotated[str, typer.Argument(help=f"A saved game, or a position. {POSITION_HELP}")],
    words: Annotated[
        list[str] | None, typer.Argument(help="The words that you played; none for a saved game.")
    ] = None,
    allow_stones: AllowStones = False,
    time_limit: Annotated[
        float | None, time_limit_option("For each word. Default: none, or 0.5 for a saved game.")
    ] = None,
    dictionary: Dictionary = None,
    vocabulary: VocabularyOption = "all",
    exclude: Exclude = None,
    fold_accents: FoldAccents = False,
    as_json: Json = False,
    bear: BearOption = None,
    bears_file: BearsFile = None,
    game: GameOption = None,
    language: Language = None,
    skip_capitalised: SkipCapitalised = False,
    offensive: Offensive = False,
    encoding: EncodingOption = None,
) -> None:
    """What each of your words cost against best play.

    \b
    Examples:
      wordplan review examples/endgame.json workshopped
      wordplan review game.json
    """
    from wordplan.alphabear.endgame.result import Options
    from wordplan.alphabear.endgame.review import review_words
    from wordplan.alphabear.session.setup import Setup
    from wordplan.alphabear.session.sources import source_of
    from wordplan.alphabear.views.review import review_json, show_review

    setup = Setup(given_bears(bear, bears_file), game=game)
    if saved := (source := source_of(position)).saved_game():
        from wordplan.alphabear.commands.first_questions import chosen_words

        if words:
            raise InputError("a saved game has its own words; give none")
        choice = chosen_words(
            saved,
            dictionary,
            vocabulary=None if vocabulary == "all" else vocabulary,
            fold_accents=fold_accents or None,
            language=language,
            skip_capitalised=skip_capitalised or None,
            offensive=offensive or None,
            encoding=encoding,
        )
        _review_game(
            saved.changed(**choice._asdict()), excluded_words(exclude), time_limit, as_json
        )
        return
    (given, doubt), played = position_and_doubt(source, setup), split_words(words)
    if not played:
        raise InputError("give the words that you played")
    with stoppable() as stop:
        lexicon = open_lexicon(
            dictionary,
            vocabulary,
            exclude,
            fold_accents,
            personal=True,
            game="alphabear",
            language=language,
            skip_capitalised=skip_capitalised,
            offensive=offensive,
            encoding=encoding,
        )
        options = Options(True, allow_stones, time_limit=time_limit, stop=stop)
        verdicts = list(review_words(given, played, lexicon, options))
        verdicts = [verdict.in_doubt() for verdict in verdicts] if doubt else verdicts
        if as_json:
            print_json(review_json(verdicts))
        else:
            show_review(given, verdicts, lexicon)


def _review_game(
    history: History, exclude: list[str], time_limit: float | None, as_json: bool
) -> None:
    from wordplan.alphabear.endgame.result import Options
    from wordplan.alphabear.session.review import review_game
    from wordplan.alphabear.views.coach import game_review_json, show_game_review

    if not (total := sum(bool(step.word) for step in history.steps)):
        raise InputError("no word has been played in this game yet")
    lexicon = player_words("alphabear").lexicon(
        history.choice, history.struck, exclude, game="alphabear"
    )
    with stoppable() as stop:
        verdicts = []
        with progress_bar("Reviewing") as advance:
            for one in review_game(history, lexicon, Options(time_limit=time_limit, stop=stop)):
                verdicts.append(one)
                advance(len(verdicts), total)
        if as_json:
            print_json(game_review_json(verdicts))
        else:
            show_game_review(verdicts)
