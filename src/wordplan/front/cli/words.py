"""The commands for the player's own lists of words."""

import sys
from typing import Annotated

import typer

from wordplan.core.errors import unknown
from wordplan.core.letters import fold, upper
from wordplan.core.lexicon.personal import (
    ACCEPTED,
    GAME_NAMES,
    PlayerWords,
    game_named,
    rejected_file,
)
from wordplan.core.store import user_store
from wordplan.core.terminal.talking import remark

GAME_HELP = f"Only in this game: {', '.join(GAME_NAMES)}."


def reject(
    words: Annotated[list[str] | None, typer.Argument(help="Words that the game refused.")] = None,
    undo: Annotated[bool, typer.Option("--undo", help="Allow these words again.")] = False,
    named: Annotated[
        str | None, typer.Option("--game", "--rules", metavar="GAME", help=GAME_HELP)
    ] = None,
) -> None:
    """Keep a list of words that the game rejects.

    No command suggests them: in any game, or with --game in that one. With no word, show the list.

    \b
    Examples:
      wordplan reject korai
      wordplan reject korai --undo
      wordplan reject solah --game word-hunt
    """
    own, game = PlayerWords(user_store()), game_named(named or "")
    if named is not None and not game:
        raise unknown("game", named, GAME_NAMES)
    if words and undo:
        _allow_again(own, words, game)
    elif words:
        own.mark(words, "rejected", game)
    remark(f"rejected words, kept in {own.store.label(rejected_file(game))}:")
    sys.stdout.writelines(f"{upper(word)}\n" for word in own.rejected(game) if word.isprintable())
    sys.stdout.flush()
    # As remarks, so that the output stays one list, of a word a line.
    for other, listed in ({None: own.rejected()} if game else own.rejected_by_game()).items():
        if shown := " ".join(upper(word) for word in listed if word.isprintable()):
            remark(f"and in {other or 'every game'}: {shown}")


def _allow_again(own: PlayerWords, words: list[str], game: str | None) -> None:
    """Take words off one game's list or off all, and say which of them this does not help."""
    for word in words:
        if not (struck_in := _rejecting(own, word)) or (game and game not in struck_in):
            remark(f"note: {upper(word)} was not on the list")
    own.forgive(words, game) if game else own.forgive_everywhere(words)
    for word in words:
        if None in _rejecting(own, word):
            remark(f"note: {upper(word)} stays rejected in every game; undo that without --game")


def _rejecting(own: PlayerWords, word: str) -> list[str | None]:
    """List the games whose own lists have a word. None stands for the list for every game."""
    return [game for game in (None, *GAME_NAMES) if fold(word) in map(fold, own.rejected(game))]


def accept(
    words: Annotated[list[str] | None, typer.Argument(help="Words that the game took.")] = None,
    undo: Annotated[bool, typer.Option("--undo", help="Take these words off the list.")] = False,
) -> None:
    """Keep a list of words that the game takes, though our list or your vocabulary lacks them.

    Every game then uses them. With no word, show the list.

    \b
    Examples:
      wordplan accept yeet rizz
      wordplan accept ok --undo
    """
    own = PlayerWords(user_store())
    if words:
        own.withdraw(words) if undo else own.mark(words, "accepted")
    for word in words if words and not undo else ():
        for game in _rejecting(own, word):
            remark(f"note: {upper(word)} stays rejected in {game}; see `wordplan reject --undo`")
    remark(f"accepted words, kept in {own.store.label(ACCEPTED)}:")
    sys.stdout.writelines(f"{upper(word)}\n" for word in own.accepted())
