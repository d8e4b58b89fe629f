"""Playing a sitting on: advice, moves, corrections, and keeping the file up to date."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from wordplan.alphabear.position import Position
from wordplan.alphabear.powers import Use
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
        planned = self.sitting.to_plan()
        result = answer(planned, self.lexicon, self.options)
        if planned.width == self.position.width:
            return result
        choices = tuple(replace(one, turn=_on_loose_tiles(one.turn)) for one in result.choices)
        return replace(result, turns=tuple(map(_on_loose_tiles, result.turns)), choices=choices)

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

    def move_dice(self, dice: Mapping[int, int | None]) -> None:
        self._become(self.sitting.with_dice(dice))

    def use(self, bear: int | None, places: Sequence[int]) -> Checked | None:
        """Begin a bear's action, which `play` finishes. A summons is simply done."""
        position = self.position
        ready = [n for n, action in position.actions.items() if action.ready]
        if bear is None and len(ready) > 1:
            raise InputError("say which bear, by its number")
        if bear is None and ready and (places or not summoners(position)):
            bear = ready[0]
        if bear is None and position.actions and not summoners(position):
            bear = next(iter(position.actions))
        if bear is None or bear not in position.actions:
            self.summon(bear)
            return None
        return self.check(Turn("", (), actions=(Use(bear, tuple(map(position.at, places))),)))

    def reject(self, word: str) -> None:
        """Never suggest a word again, in this game or a later one."""
        reject([word])
        self.lexicon = self.lexicon.without([word])
        self._become(replace(self.sitting, struck=(*self.sitting.struck, word)))

    def summon(self, bear: int | None = None) -> None:
        """Use a bear's summons now; by default, the first that can."""
        if not (able := [one for one in summoners(self.position) if bear in (None, one)]):
            raise InputError("no such bear has a power to use now")
        step = self.sitting.now._replace(position=summon(self.position, able[0]), word="")
        self._become(self.sitting.then(step))

    def save_as(self, path: Path) -> None:
        save_sitting(self.sitting, path)
        self.saved_in = path

    def _become(self, sitting: Sitting) -> None:
        self.sitting = sitting
        if self.saved_in:
            save_sitting(sitting, self.saved_in)


def _on_loose_tiles(turn: Turn) -> Turn:
    """`to_plan` lays loose tiles out with a gap after each."""
    uses = (Use(bear, tuple((0, column // 2) for _, column in at)) for bear, at in turn.actions)
    return replace(turn, actions=tuple(uses))


def offered(result: Result) -> list[Turn]:
    """The turns to put before the player, the best first."""
    return [choice.turn for choice in result.choices[:OFFERED]] or [*result.turns[:1]]
