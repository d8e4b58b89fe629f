"""Playing a sitting on: advice, moves, corrections, and keeping the file up to date."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from pathlib import Path

from wordplan.alphabear.position import Position
from wordplan.alphabear.referee import Referee, Turn
from wordplan.alphabear.turns import summon, summoners
from wordplan.game.answer import answer
from wordplan.game.simulator import Checked, check_turn
from wordplan.lexicon.lexicon import Lexicon
from wordplan.lexicon.rejected import reject
from wordplan.planner.result import Options, Result
from wordplan.session.saving import save_sitting
from wordplan.session.sitting import Sitting
from wordplan.support.errors import InputError

OFFERED = 3


@dataclass
class Session:
    sitting: Sitting
    lexicon: Lexicon
    options: Options
    saved_in: Path | None = None  # rewritten after every change

    @property
    def position(self) -> Position:
        return self.sitting.now.position

    def suggest(self) -> Result:
        return answer(self.sitting.to_plan(), self.lexicon, self.options)

    def turn_for(self, word: str, places: Collection[int] = ()) -> Turn:
        """The player's own word: on the tiles in `places`, and otherwise the most urgent ones."""
        preferred = [tile for tile, place in enumerate(self.position.places) if place in places]
        return Referee(self.position, self.lexicon).turn_for(word, preferred)

    def check(self, turn: Turn) -> Checked:
        """Judge a turn without playing it; the answer says which cells it opens."""
        return check_turn(self.position, turn, self.lexicon)

    def play(
        self, checked: Checked, new: list[tuple[str, int | None]], more_to_come: bool = False
    ) -> None:
        self._become(self.sitting.played(checked, new, more_to_come))

    def undo(self) -> None:
        self._become(self.sitting.undone())

    def fix(self, place: int, text: str) -> None:
        self._become(self.sitting.fixed(place, text))

    def reject(self, word: str) -> None:
        """Never suggest a word again, in this game or a later one."""
        reject([word])
        self.lexicon = self.lexicon.without([word])
        self._become(replace(self.sitting, struck=(*self.sitting.struck, word)))

    def summon(self, bear: int | None = None) -> None:
        """Use a bear's summons now; by default, the first that can."""
        if not (able := [one for one in summoners(self.position) if bear in (None, one)]):
            raise InputError("no such bear can summon now")
        step = self.sitting.now._replace(position=summon(self.position, able[0]), word="")
        self._become(self.sitting.then(step))

    def save_as(self, path: Path) -> None:
        save_sitting(self.sitting, path)
        self.saved_in = path

    def _become(self, sitting: Sitting) -> None:
        self.sitting = sitting
        if self.saved_in:
            save_sitting(sitting, self.saved_in)


def offered(result: Result) -> list[Turn]:
    """The turns to put before the player, the best first."""
    return [choice.turn for choice in result.choices[:OFFERED]] or [*result.turns[:1]]
