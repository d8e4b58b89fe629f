"""From a position: the moves worth trying, and how games that start with each turn out."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from wordplan import _kernel
from wordplan.alphabear.endgame.engines.greedy import heaviest_turns, urgent
from wordplan.alphabear.midgame.levels import Level
from wordplan.alphabear.midgame.simulator import play_on
from wordplan.alphabear.midgame.value import (
    LEAST_RICHNESS,
    clearing_bonus,
    fitted_network,
    letter_number,
    supply_traits,
)
from wordplan.alphabear.midgame.weights import Weights, fitted_flat, fitted_weights, is_vowel
from wordplan.alphabear.midgame.word_index import WordIndex, index_for, letters_brought
from wordplan.alphabear.rules.cells import (
    BULB_REACH,
    DICE_FACES,
    MAX_TIMER,
    Cell,
    Hidden,
    Ice,
    Moon,
    Special,
    Sun,
    Tile,
)
from wordplan.alphabear.rules.position import Position
from wordplan.alphabear.rules.powers import Use
from wordplan.alphabear.rules.referee import Turn
from wordplan.alphabear.rules.scoring import TIMER_POINTS, rectangle_score, score_to_win, word_score
from wordplan.alphabear.rules.spelling import spell
from wordplan.core.clock import Clock
from wordplan.core.lexicon.lexicon import Lexicon

if TYPE_CHECKING:
    from wordplan._kernel import _native


class Rollouts(Protocol):
    def moves(self, count: int) -> list[tuple[float, Turn]]:
        """The most promising words, each with a merit in rough timer points."""

    def run(
        self, turn: Turn, summon: bool, deal: int, count: int, clock: Clock
    ) -> list[tuple[int, bool]]:
        """(points after the turn, cleared) on `count` deals from `deal` on; fewer if time ends.

        The turn is a word or one action, with its score; or it is empty. With `summon`, the
        bears' summons are used on the next turn; otherwise never.
        """


def rollouts_for(position: Position, lexicon: Lexicon, clock: Clock) -> Rollouts:
    """`position` must be folded as the lexicon compares letters."""
    with clock.paused():  # like loading the word list, this is done once for all of a level's games
        index = index_for(position, lexicon) if _kernel.available() else None
    return KernelRollouts(position, lexicon, index) if index else PythonRollouts(position, lexicon)


class KernelRollouts:
    """Translates a position and its turns to and from the kernel's own records."""

    def __init__(
        self,
        position: Position,
        lexicon: Lexicon,
        index: WordIndex,
        weights: Weights | None = None,
        network: _native.Network | None = None,
    ) -> None:
        from wordplan._kernel import _native

        self.position, self.lexicon, self.index = position, lexicon, index
        self.clearing = clearing_bonus(position)
        english = "".join(index.kinds).isascii() and index.richness > LEAST_RICHNESS
        self.native = _native.Rollouts(
            index=index.native,
            weights=weights.flat() if weights else fitted_flat(),
            network=(network or fitted_network()) if english and not weights else None,
            setting=_setting(position, index, weights or fitted_weights()),
            squares=[self.square(cell) for cell in position.cells],
            turns_left=1 << 30 if position.turns_left is None else position.turns_left,
            uses=[action.uses for action in position.actions.values()],
        )

    def square(self, cell: Cell) -> _native.Square:
        from wordplan._kernel import _native

        if isinstance(cell, Tile):
            kind = self.index.kinds.index(cell.letters)
            return _native.Square(
                kind,
                timer=cell.timer,
                frozen=cell.frozen,
                iced=isinstance(cell, Ice),
                bonus=cell.bonus,
            )
        if isinstance(cell, Hidden):
            plain = "NUMBERED" if cell.timer else "PLAIN"
            special = _native.HiddenKind[
                type(cell).__name__.upper() if isinstance(cell, Special) else plain
            ]
            timer = cell.timer or self.position.new_timer
            return _native.Square(_native.NoTile.HIDDEN.value, timer=timer, special=special)
        return _native.Square(_native.NoTile[cell.name].value)

    def moves(self, count: int) -> list[tuple[float, Turn]]:
        ranked = self.native.rank(count)
        turns = [(merit, self.turn_of(self.position, variant, at)) for merit, variant, at in ranked]
        # The kernel looks only at the most urgent tiles, and the others may still spell a word.
        return turns or PythonRollouts(self.position, self.lexicon).moves(count)

    def word(self, variant: int) -> str:
        return self.lexicon.keys[int(self.index.words[self.index.native.word(variant)])]

    def turn_of(self, position: Position, variant: int, cells: list[int]) -> Turn:
        word = self.word(variant)
        tiles = spell(word, position.tiles, map(position.places.index, cells)) or ()
        score = word_score(position.bears, [position.tiles[tile] for tile in tiles], position.game)
        return Turn(word, tiles, score)

    def use_of(self, use: _native.ActionUse) -> Use:
        aims = tuple(self.position.at(place) for place in (use.cell, use.other) if place >= 0)
        return Use(list(self.position.actions)[use.action], aims)

    def step_of(self, turn: Turn) -> _native.GameStep:
        """Of a word alone, or an action alone."""
        from wordplan._kernel import _native

        position, use = self.position, None
        for bear, at in turn.actions:
            aims = [position.place(one) for one in at] or position.places[:1]
            use = _native.ActionUse(
                list(position.actions).index(bear), cell=aims[0], other=aims[-1]
            )
        return _native.GameStep([position.places[tile] for tile in turn.tiles], turn.score, use=use)

    def look_ahead(
        self, turn: Turn, words: int, deals: range, clock: Clock
    ) -> list[tuple[float, float]]:
        """By deal: the score and the chance of clearing, appraised so many words later."""
        first = deals.start % (1 << 63)
        return self.native.look_ahead(self.step_of(turn), words, first, len(deals), clock.expired)

    def run(
        self, turn: Turn, summon: bool, deal: int, count: int, clock: Clock
    ) -> list[tuple[int, bool]]:
        games = self.native.run(self.step_of(turn), summon, deal % (1 << 63), count, clock.expired)
        return [(points - turn.score, cleared) for points, cleared in games]

    def play_deal(self, start: Position, deal: list[str], seed: int) -> tuple[int, bool]:
        """(score, cleared) for a whole game from another start of the same level."""
        kinds = [*map(self.index.kinds.index, deal)]
        return self.native.play_deal([*map(self.square, start.cells)], kinds, seed)


def _setting(position: Position, index: WordIndex, weights: Weights) -> _native.Setting:
    from wordplan._kernel import _native

    kinds, needed = index.kinds, score_to_win(position)
    odds = position.letter_odds() if position.has_hidden else dict.fromkeys(kinds, 1.0)
    total, areas = sum(odds.values()), range(len(position.cells) + 1)
    tiles = {position.new_tile(kind, 1): odds.get(kind, 0) / total for kind in kinds}
    return _native.Setting(
        width=position.width or len(position.cells),
        new_timer=position.new_timer,
        max_timer=MAX_TIMER,
        timer_points=TIMER_POINTS[position.game],
        sun=Sun.first,
        moon=Moon.first,
        bulb_reach=BULB_REACH,
        faces=DICE_FACES,
        by_area=[rectangle_score(position, area) * bool(position.width) for area in areas],
        every_rectangle=position.game == "alphabear1",
        kinds=[
            _native.TileKind(
                odds=share,
                extra_timer=tile.timer - 1,
                frozen=tile.frozen,
                vowel=is_vowel(tile.letters),
                awkward=weights.awkward(tile.letters),
                letter=letter_number(tile.letters),
            )
            for tile, share in tiles.items()
        ],
        summons=[kinds.index(kind) for bear in position.bears for kind in bear.summons or ()],
        actions=[
            _native.BearAction(
                does=_native.ActionDoes[action.do.upper()],
                reach=_native.ActionReach[action.to.upper()],
                amount=action.amount,
                wait=action.wait,
                letters=[*map(kinds.index, letters_brought(action))],
                keeps_own_letters=action.do == "reroll" and bool(action.letters),
            )
            for action in position.actions.values()
        ],
        richness=index.richness,
        needed=math.inf if needed is None else needed,
        clearing=clearing_bonus(position),
        supply_traits=supply_traits(tiles) if position.has_hidden else [0] * 5,
    )


@dataclass(frozen=True)
class PythonRollouts:
    """The slow path: the simulator itself, with the urgent-first player, who uses no bear."""

    position: Position
    lexicon: Lexicon

    def moves(self, count: int) -> list[tuple[float, Turn]]:
        return [(0, turn) for turn in heaviest_turns(self.position, self.lexicon, urgent, count)]

    def run(
        self, turn: Turn, summon: bool, deal: int, count: int, clock: Clock
    ) -> list[tuple[int, bool]]:
        first: list[Turn] = []

        def player(position: Position) -> Turn | None:
            clock.check()
            turns = first or heaviest_turns(position, self.lexicon, urgent)
            return turns.pop() if turns else None

        outcomes = []
        for seed in range(deal, deal + count):
            first[:] = [turn] * bool(turn.word or turn.actions)
            letters = Level(self.position).deal(f"rollout {seed}")
            try:
                outcome = play_on(self.position, player, letters, self.lexicon, f"rollout {seed}")
            except TimeoutError:
                break
            outcomes.append((outcome.score - turn.score, outcome.cleared))
        return outcomes
