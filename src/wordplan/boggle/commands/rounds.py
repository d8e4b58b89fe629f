"""The commands that help during and after a round: a plan, hints, and the table's scores."""

from typing import Annotated, Any

import typer

from wordplan import boggle as game
from wordplan.boggle.commands.options import BoardOptions, ScoringOptions, remark_on
from wordplan.boggle.commands.views import show_board, show_swipes
from wordplan.boggle.hints import give_hints
from wordplan.boggle.solving.words import narrowed
from wordplan.core.letters import upper
from wordplan.core.lexicon.personal import checked_word
from wordplan.core.questions import default_of
from wordplan.core.terminal.command import command
from wordplan.core.terminal.lists import split_words, words_or_files
from wordplan.core.terminal.options import Json, WordOptions
from wordplan.core.terminal.talking import print_json, remark
from wordplan.core.text import printable

Have = Annotated[
    list[str] | None,
    typer.Option(metavar="WORDS", help="Words that you have, or a file of them. Repeatable."),
]


@command()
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


@command(give_hints)
def hint(
    board: BoardOptions,
    rules: ScoringOptions,
    words: WordOptions,
    as_json: Json = False,
    **settings: Any,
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
    usual = default_of(give_hints, "scoring")
    lexicon = words.lexicon(default_of(give_hints, "lexicon"), game=rules.game(usual))
    given = board.read(rules, scoring := rules.scoring(usual), lexicon)
    settings["have"] = words_or_files(settings["have"], lexicon.unlimited.counts)
    hints = give_hints(given, lexicon=lexicon, scoring=scoring, **settings)
    if as_json:
        print_json(hints.to_json())
    else:
        show_board(hints.board)
        print(hints, flush=True)
        for claim in hints.refused:
            remark(f"note: {upper(claim.word)} is not counted: {claim.refusal}")
    remark_on(given, hints.notes)


@command()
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
