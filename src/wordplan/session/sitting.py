"""A game at the table, as `wordplan play` keeps it: every step, so that any can be undone."""

import re
from dataclasses import dataclass, replace
from typing import NamedTuple

from wordplan.alphabear import Hidden, Mark, Position, Tile
from wordplan.alphabear.cells import STAR_TIMER, Cell, check_timer
from wordplan.alphabear.notation import parse_cell
from wordplan.alphabear.turns import advance
from wordplan.game.simulator import Checked
from wordplan.lexicon import Vocabulary
from wordplan.support.errors import InputError, quoted
from wordplan.support.letters import fold


class Step(NamedTuple):
    position: Position
    score: int = 0  # so far
    word: str = ""  # the one that led here
    more_to_come: bool = True  # for loose tiles: whether words still bring new ones


@dataclass(frozen=True)
class Sitting:
    steps: tuple[Step, ...]
    struck: tuple[str, ...] = ()
    dictionary: str | None = None
    vocabulary: Vocabulary = "all"
    fold_accents: bool = False

    @property
    def now(self) -> Step:
        return self.steps[-1]

    def then(self, step: Step) -> "Sitting":
        return replace(self, steps=(*self.steps, step))

    def undone(self) -> "Sitting":
        if len(self.steps) == 1:
            raise InputError("there is nothing to undo")
        return replace(self, steps=self.steps[:-1])

    def played(
        self, checked: Checked, new: list[tuple[str, int | None]], more_to_come: bool = False
    ) -> "Sitting":
        """`new` has the letters, and the timer if it is unusual, of each tile that appeared."""
        before = checked.position
        after = advance(before, checked.tiles, new if before.width else ())
        if before.width is None:
            tiles = (
                before.new_tile(x)._replace(timer=t) if t else before.new_tile(x) for x, t in new
            )
            after = replace(after, cells=(*after.tiles, *tiles))
        return self.then(
            Step(after, self.now.score + checked.turn.score, checked.turn.word, more_to_come)
        )

    def fixed(self, place: int, text: str) -> "Sitting":
        """Correct a cell. Letters without a timer keep the timer that is there."""
        position = self.now.position
        old = position.cells[place]
        timer = old.timer if isinstance(old, Tile) else position.new_timer
        cell = parse_cell(f"{text}{timer}" if text.isalpha() else text)
        cells = [*position.cells[:place], cell, *position.cells[place + 1 :]]
        if position.width is None:
            cells = [cell for cell in cells if isinstance(cell, Tile)]
        return self.then(self.now._replace(position=replace(position, cells=tuple(cells)), word=""))

    def to_plan(self) -> Position:
        """The position to ask advice on. Loose tiles with more to come each hide two more."""
        position = self.now.position
        if position.width is not None or not self.now.more_to_come or not position.cells:
            return position
        row = [cell for tile in position.cells for cell in (tile, Mark.VOID)]
        below: list[Cell] = [Mark.VOID if cell is Mark.VOID else Hidden() for cell in row]
        room: list[Cell] = [Mark.CLEARED] * len(row)  # for summons
        return replace(position, cells=(*row, *below, *below, *room), width=len(row), area_bonus=0)


def parse_new_tiles(
    line: str, position: Position, count: int | None = None
) -> list[tuple[str, int | None]]:
    """Letters as typed in a hurry: "tqa", or "t q7 a*". Q is QU where the supply has only that."""
    text = fold(line).replace("*", str(STAR_TIMER))
    if stray := re.search(r"[^\w\s,]|_|(?<![^\W_])\d", text):
        raise InputError(
            f"cannot read {quoted(stray[0])}: type letters, like tqa, or with timers, t7qa"
        )
    readings = [
        re.findall(rf"({tile})([0-9]{{0,9}})", text)
        for tile in (r"qu|[^\W\d]", r"[^\W\d]", r"[^\W\d]+")
    ]
    for found in readings:
        if count in (None, len(found)):
            q = "qu" if "qu" in position.supply and "q" not in position.supply else "q"
            return [(q if x == "q" else x, check_timer(int(t)) if t else None) for x, t in found]
    raise InputError(f"that is {len(readings[0])} letters, and {count} are needed")
