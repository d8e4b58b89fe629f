"""An action, as a bear has it and as a player uses it. actions.py applies one to a position.

`Do` names what it does, and `To` which tiles it reaches from the one that it is aimed at. A *cross*
is that tile and the four at its sides, and *due* is every tile at timer 1.

add, double, stop  raise the tiles' timers by `amount`, double them, or freeze them
score              takes the tiles off the board, and scores their timers
swap, copy         exchange two tiles' timers, or give the second the letters of the first
break              clears a stone
reveal, summon     open hidden cells around a tile; a summon puts its own `letters` on them
reroll             gives the tiles random letters
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Annotated, Literal, NamedTuple, get_args

from msgspec import Meta

from wordplan.core.errors import InputError, quoted, unknown
from wordplan.core.letters import fold, is_letters, split_letters
from wordplan.core.schema import changed_fields

Do = Literal[
    "add", "double", "stop", "score", "swap", "copy", "break", "reveal", "summon", "reroll"
]
To = Literal["tile", "row", "column", "cross", "all", "due"]

WIDENED: tuple[Do, ...] = "add", "double", "stop", "score", "reroll"  # those that take a `to`
MAX_USES = 100  # of one action
# The actions that take each of these keys.
_OPTIONAL = {"amount": ("add", "summon"), "letters": ("summon", "reroll"), "to": WIDENED}


@dataclass(frozen=True)
class Action:
    """A power that the player triggers: what it does, how far it reaches, and when."""

    do: Do
    to: To = "tile"
    amount: Annotated[int, Meta(ge=0, le=10_000)] = 0
    letters: str | tuple[str, ...] = ()  # in a string, QU is one tile
    uses: Annotated[int, Meta(ge=0, le=MAX_USES)] = 1  # left
    wait: Annotated[int, Meta(ge=0, le=10_000)] = 0  # words to play first

    @property
    def ready(self) -> bool:
        """Whether it can be used now."""
        return self.uses > 0 and self.wait == 0

    @property
    def aims(self) -> int:
        """How many cells the player picks."""
        return 2 if self.do in ("swap", "copy") else 1

    @property
    def needs_board(self) -> bool:
        """Whether it depends on where tiles lie, which loose tiles do not say."""
        return self.do in ("break", "reveal", "summon") or self.to in ("row", "column", "cross")

    def folded(self, key: Callable[[str], str] = fold) -> "Action":
        """Check the action, and put its letters in the form in which words are compared."""
        check_names(self.do, self.to)
        letters = split_letters(self.letters) if isinstance(self.letters, str) else self.letters
        if bad := [part for part in letters if not is_letters(part)]:
            raise InputError(f"letters takes letters, not {quoted(bad[0])}")
        checked = replace(self, letters=tuple(map(key, letters)))
        given = changed_fields(checked)
        for option, takers in _OPTIONAL.items():
            if option in given and self.do not in takers:
                raise InputError(f"{self.do} takes no '{option}'; only {', '.join(takers)} do")
        if self.do == "add" and not self.amount:
            raise InputError("add needs an 'amount' of 1 or more")
        if self.do == "summon" and not letters:
            raise InputError("summon needs 'letters'")
        return checked


def check_names(do: object, to: object) -> None:
    """Raise InputError, with the nearest name, unless an action and its reach are known ones."""
    for what, name, known in (("action", do, get_args(Do)), ("reach", to, get_args(To))):
        if name not in known:
            raise unknown(what, name, known)


class Use(NamedTuple):
    """A bear's action, aimed at cells given as (row, column) from 0. Loose tiles are one row."""

    bear: int
    at: tuple[tuple[int, int], ...] = ()
