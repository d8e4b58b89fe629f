"""The commands that help during and after a round: a plan, hints, and the table's scores."""

from typing import Annotated

import typer

from wordplan import boggle as game
from wordplan.boggle.words import narrowed
from wordplan.cli.boggle_options import (
    BoardOptions,
    ScoringOptions,
    WordOptions,
    remark_on,
    with_option_groups,
)
from wordplan.cli.lists import split_words, words_or_files
from wordplan.cli.options import Json
from wordplan.cli.terminal import print_json, remark
from wordplan.lexicon.personal import checked_word
from wordplan.support.letters import upper
from wordplan.support.text import printable
from wordplan.views.boggle import show_board, show_swipes

Have = Annotated[
    list[str] | None,
    typer.Option(metavar="WORDS", help="Words that you have, or a file of them. Repeatable."),
]


@with_option_groups
def swipe(
    board: BoardOptions,
    rules: ScoringOptions,
    words: WordOptions,
    seconds: Annotated[
        float | None, typer.Option(help="The time left. Default: a round of the game.")
    ] = None,
    pace: Annotated[
        float, typer.Option(metavar="SECONDS", help="What a new word of five letters takes you.")
    ] = 2.0,
    have: Have = None,
    verbose: Annotated[
        bool, typer.Option("-v", "--verbose", help="Draw each word on the board.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Plan a timed round of a Boggle-like game.

    Chooses and orders the words for the most points, and keeps those with the same stem together.

    \b
    Examples:
      wordplan swipe oatr/ihps/htnr/enei --rules word-hunt
      wordplan swipe pers/latg/sine/ters --rules wordament --seconds 30 --pace 3 -v
    """
    scoring, lexicon = rules.scoring(), words.lexicon(game=rules.game())
    given = board.read(rules, scoring, lexicon)
    lexicon, had = narrowed(lexicon, given), words_or_files(have, lexicon.unlimited.counts)
    plan = game.plan_swipes(given, lexicon, scoring, seconds=seconds, pace=pace, have=had)
    print_json(plan.to_json()) if as_json else show_swipes(plan, verbose)
    remark_on(given, plan.notes)


@with_option_groups
def hint(
    board: BoardOptions,
    rules: ScoringOptions,
    words: WordOptions,
    have: Have = None,
    level: Annotated[
        int, typer.Option(help="1: counts. 2: first letters too. 3: one word too.")
    ] = 1,
    counts: Annotated[
        str | None,
        typer.Option(
            metavar="LENGTH=WORDS,...",
            help="The game's own number of required words of each length, like 4=14,5=5.",
        ),
    ] = None,
    as_json: Json = False,
) -> None:
    """Give hints for Squaredle, without the answer.

    Unless told otherwise it takes Squaredle's rules, and counts the common words of our list.
    That is only an estimate of the game's count, which you can give with --counts.

    \b
    Examples:
      wordplan hint wcas/esgt/npen/apri --have "spent, cast, pens"
      wordplan hint wcas/esgt/npen/apri --have "spent, cast, pens" --level 2
      wordplan hint wcas/esgt/npen/apri --have "spent, cast, pens" --counts 4=14,5=5
    """
    scoring, lexicon = (
        rules.scoring("squaredle"),
        words.lexicon("common", game=rules.game("squaredle")),
    )
    given = board.read(rules, scoring, lexicon)
    hints = game.give_hints(
        given,
        words_or_files(have, lexicon.unlimited.counts),
        lexicon,
        scoring,
        level=level,
        counts=counts,
    )
    if as_json:
        print_json(hints.to_json())
    else:
        show_board(hints.board)
        print(hints, flush=True)
        for claim in hints.refused:
            remark(f"note: {upper(claim.word)} is not counted: {claim.refusal}")
    remark_on(given, hints.notes)


@with_option_groups
def score_players(
    board: BoardOptions,
    rules: ScoringOptions,
    words: WordOptions,
    players: Annotated[
        list[str] | None,
        typer.Option(
            "-p",
            "--player",
            "--players",
            metavar="LIST",
            help='"Ann: cat dog", or a file with one such list or several. Repeatable.',
        ),
    ] = None,
    allow: Annotated[
        list[str] | None,
        typer.Option(metavar="WORDS", help="Count these words, though the list refuses them."),
    ] = None,
    cancel: Annotated[bool, typer.Option(help="A word that two players have scores 0.")] = True,
    as_json: Json = False,
) -> None:
    """Score each player's list for a Boggle board.

    The table can overrule the word list for this round, with --allow and --exclude.

    \b
    Example:
      wordplan score-players pers/latg/sine/ters -p "Ann: slate, tiger" -p "Bo: slate nest grate"
    """
    scoring, lexicon = rules.scoring(), words.lexicon(game=rules.game())
    given = board.read(rules, scoring, lexicon)
    lists = words_or_files(players, lexicon.unlimited.counts)
    lexicon = lexicon.including(map(checked_word, split_words(allow)))
    table = game.score_players(given, lists, lexicon, scoring, cancel=cancel)
    if as_json:
        print_json(table.to_json())
    else:
        show_board(table.board)
        print(*map(printable, str(table).split("\n")), sep="\n", flush=True)
    remark_on(given, table.solution.notes)
