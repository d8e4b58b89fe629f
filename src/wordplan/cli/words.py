"""The commands for the player's own lists of words."""

import sys
from typing import Annotated

import typer

from wordplan.cli.terminal import remark
from wordplan.lexicon import rejected
from wordplan.support.letters import fold, upper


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


def accept(
    words: Annotated[list[str] | None, typer.Argument(help="Words that the game took.")] = None,
    undo: Annotated[bool, typer.Option("--undo", help="Take these words off the list.")] = False,
) -> None:
    """Keep a list of words that the game takes, though our list or your vocabulary lacks them.

    The commands alphabear, review and play then use them. With no word, show the list.

    \b
    Examples:
      wordplan accept zen ok
      wordplan accept ok --undo
    """
    if words:
        (rejected.withdraw if undo else rejected.accept)(words)
    remark(f"accepted words, kept in {rejected.accepted_file()}:")
    sys.stdout.writelines(f"{upper(word)}\n" for word in rejected.accepted_words())
