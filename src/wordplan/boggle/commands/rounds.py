"""The commands that help during and after a round: a plan, hints, and the table's scores."""

import sys
from typing import Any

from wordplan import boggle
from wordplan.boggle.commands.options import BoardOptions, Verbose
from wordplan.boggle.commands.remarks import remark_on, show_board
from wordplan.boggle.drawing import board_lines, directions
from wordplan.boggle.solving.words import narrowed
from wordplan.core.letters import upper
from wordplan.core.terminal.command import command
from wordplan.core.terminal.lists import words_or_files
from wordplan.core.terminal.options import Json
from wordplan.core.terminal.talking import print_json, remark
from wordplan.core.text import printable


@command(boggle.plan_swipes)
def swipe(
    about: BoardOptions, verbose: Verbose = False, as_json: Json = False, **settings: Any
) -> None:
    """Plan a timed round of a Boggle-like game.

    Chooses and orders the words for the most points, and keeps those with the same stem together.

    \b
    Examples:
      wordplan swipe oatr/ihps/htnr/enei --rules word-hunt
      wordplan swipe pers/latg/sine/ters --rules wordament --seconds 30 --pace 3 -v
    """
    board, lexicon, scoring = about.load_for_round(boggle.plan_swipes)
    settings["have"] = words_or_files(settings["have"], lexicon.unlimited.counts)
    plan = boggle.plan_swipes(board, narrowed(lexicon, board), scoring, **settings)
    print_json(plan.to_json()) if as_json else _show_swipes(plan, verbose)
    remark_on(board, plan.notes)


def _show_swipes(plan: boggle.SwipePlan, verbose: bool) -> None:
    """Print when each word is due, and its path. A pipe gets only the words."""
    aside, in_full = show_board(plan.board), verbose or sys.stdout.isatty()
    for one in plan.swipes:
        full = f"{one.done_at:5.0f} s {one.score:>6,}  {upper(one.word):<12} {directions(one.path)}"
        print(full if in_full else upper(one.word))
        if verbose:
            print(*(f"{'':16}{x}" for x in board_lines(plan.board, one.path)), "", sep="\n")
    sys.stdout.flush()
    print(plan.summary, file=aside)


@command(boggle.give_hints)
def hint(about: BoardOptions, as_json: Json = False, **settings: Any) -> None:
    """Give hints for Squaredle, without the answer.

    Unless told otherwise it takes Squaredle's rules, and counts the common words of our list.
    That is only an estimate of the game's count, which you can give with --counts.

    \b
    Examples:
      wordplan hint wcas/esgt/npen/apri --have "spent, cast, pens"
      wordplan hint wcas/esgt/npen/apri --have "spent, cast, pens" --level 2
      wordplan hint wcas/esgt/npen/apri --have "spent, cast, pens" --counts 4=14,5=5
    """
    board, lexicon, scoring = about.load_for_round(boggle.give_hints)
    settings["have"] = words_or_files(settings["have"], lexicon.unlimited.counts)
    hints = boggle.give_hints(board, lexicon=lexicon, scoring=scoring, **settings)
    _show(hints, as_json)
    for claim in () if as_json else hints.refused:
        remark(f"note: {upper(claim.word)} is not counted: {claim.refusal}")
    remark_on(board, hints.notes)


@command(boggle.score_players)
def score_players(about: BoardOptions, as_json: Json = False, **settings: Any) -> None:
    """Score each player's list for a Boggle board.

    The table can overrule the word list for this round, with --allow and --exclude.

    \b
    Example:
      wordplan score-players pers/latg/sine/ters -p "Ann: slate, tiger" -p "Bo: slate nest grate"
    """
    board, lexicon, scoring = about.load_for_round(boggle.score_players)
    settings["players"] = words_or_files(settings["players"], lexicon.unlimited.counts)
    standings = boggle.score_players(board, lexicon=lexicon, scoring=scoring, **settings)
    _show(standings, as_json)
    remark_on(board, standings.solution.notes)


def _show(result: boggle.Hints | boggle.Standings, as_json: bool) -> None:
    """Print a result's JSON, or its board and then its text, made safe for a terminal."""
    if as_json:
        print_json(result.to_json())
    else:
        show_board(result.board)
        print(*map(printable, str(result).split("\n")), sep="\n", flush=True)
