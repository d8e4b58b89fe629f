"""List the promising words of a position, and play sampled games that start with one of them.

`Rollouts` does this in Python with a weak player. `KernelRollouts` hands the work to the compiled
policy, and translates steps to and from the kernel's records. `rollouts_for` picks between them.
"""

from __future__ import annotations

import random
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import takewhile

from wordplan import _kernel
from wordplan.alphabear.endgame.engines.greedy import heaviest_turns, urgent
from wordplan.alphabear.midgame.levels import Level
from wordplan.alphabear.midgame.setting import clearing_bonus, kernel_game, kernel_setting
from wordplan.alphabear.midgame.simulator import (
    CheckedTurn,
    bare_word,
    check_turn,
    dealt_after,
    was_cleared,
)
from wordplan.alphabear.midgame.weights import fitted_network, fitted_weights
from wordplan.alphabear.midgame.word_index import LevelWords, index_for
from wordplan.alphabear.rules import Hidden, Position, Turn, Use
from wordplan.alphabear.rules.cells import Dice
from wordplan.alphabear.rules.referee import Referee
from wordplan.alphabear.rules.spelling import spell
from wordplan.core.clock import Clock
from wordplan.core.lexicon.lexicon import Lexicon

with suppress(ImportError):  # without a kernel, no KernelRollouts is ever made
    from wordplan._kernel import _native

DEALS = 1 << 63  # a deal's number is taken modulo this, to fit the kernel's integers
# The kernel counts every turn as the same work. With more open tiles than the first of these, a
# turn takes longer in proportion, up to the second.
USUAL_TILES, MOST_TILES = 10, 32


def rollouts_for(position: Position, lexicon: Lexicon, clock: Clock) -> Rollouts:
    """Use the kernel if it can play this position, which must be folded with `lexicon.key`."""
    with clock.paused():  # like loading the word list, this is done once for all of a level's games
        index = index_for(position, lexicon) if _kernel.available() else None
    return KernelRollouts(position, lexicon, index) if index else Rollouts(position, lexicon)


@dataclass(eq=False)
class Rollouts:
    """Sampled games from one position, by a player who takes the most urgent tiles and no bear."""

    position: Position
    lexicon: Lexicon
    appraises: bool = False  # whether the network can appraise these games
    clearing: float = 0  # the bonus for clearing, in points, that is part of a prospect

    def moves(self, count: int) -> list[tuple[float, Turn]]:
        """List the most promising words, each with its prospect if `appraises`, or its merit."""
        turns = heaviest_turns(self.position, self.lexicon, urgent, count)
        return [(0, bare_word(self.position, turn.word, turn.tiles)) for turn in turns]

    def run(
        self, step: Turn, deals: range, clock: Clock, summon: bool = False, words: int = 0
    ) -> list[tuple[float, float]]:
        """Play a game that starts with a step on each deal, for as long as the clock allows.

        It returns each game's score, the step's included, and 1 or 0 for whether it cleared.
        Only the kernel heeds the last two arguments. With `summon`, the bears' summons are used
        on the next turn, and otherwise never. With `words`, the games are probes that end so many
        words later, and the figures are the network's.
        """
        outcomes: list[tuple[float, float]] = []
        for deal in deals:
            game = [*takewhile(lambda _: not clock.expired(), self.replay(step, deal))]
            if clock.expired():
                break
            end, points = game[-1][1], sum(checked.turn.score for checked, _ in game)
            points += Referee(end, self.lexicon).score().area_score
            outcomes.append((points, was_cleared(self.position, end)))
        return outcomes

    def replay(self, step: Turn, deal: int) -> Iterator[tuple[CheckedTurn, Position]]:
        """Yield each step of the game that `run` plays on one deal, with the position after it."""
        position, steps, seed = self.position, [step], f"rollout {deal}"
        letters, luck = Level(position).deal(seed), random.Random(f"luck {seed}")
        while steps and position.turns_left != 0:
            checked = check_turn(position, steps[0], self.lexicon)
            yield checked, (position := dealt_after(checked, letters.__getitem__, luck))
            steps = heaviest_turns(position, self.lexicon, urgent)


class KernelRollouts(Rollouts):
    """Sampled games from one position, by the kernel's fitted policy."""

    def __init__(self, position: Position, lexicon: Lexicon, index: LevelWords) -> None:
        self.index, self.setting = index, kernel_setting(position, index, fitted_weights())
        self.game = kernel_game(position, index, self.setting)
        network = fitted_network() if index.suits_network else None
        self.policy = _native.Policy(index.native, fitted_weights().native, network)
        appraises = self.policy.appraises(self.game)
        super().__init__(position, lexicon, appraises, clearing_bonus(position))

    def moves(self, count: int) -> list[tuple[float, Turn]]:
        ranked = self.policy.rank(self.game, count)
        moves = [(rating, self.turn_of(self.position, step)) for rating, step in ranked]
        # The policy sees only the most urgent tiles, and the others may still spell a word.
        return moves or super().moves(count)

    def run(
        self, step: Turn, deals: range, clock: Clock, summon: bool = False, words: int = 0
    ) -> list[tuple[float, float]]:
        """Play the games of `Rollouts.run` in the kernel."""
        first, deal = self.step_of(step), deals.start % DEALS
        words += bool(words and step.actions)  # after an action, its own word comes first
        tiles = min(max(len(self.position.tiles), USUAL_TILES), MOST_TILES)
        should_stop = clock.poller(tiles / USUAL_TILES)
        return self.policy.run(self.game, first, summon, words, deal, len(deals), should_stop)

    def replay(self, step: Turn, deal: int) -> Iterator[tuple[CheckedTurn, Position]]:
        """Follow a game of the kernel's under the referee, who checks and scores every step."""
        position = self.position
        has_dice = any(isinstance(cell, Dice) for cell in position.cells)
        trace = self.policy.trace(self.game, self.step_of(step), False, deal % DEALS)
        for number, (played, squares) in enumerate(trace):
            turn = self.turn_of(position, played) if number else step
            checked = check_turn(position, turn, self.lexicon)
            kinds = [self.index.kinds[squares[place].kind] for place in checked.opens]
            position = checked.after([(kind, None) for kind in kinds])
            position = _with_dice_of(squares, position) if has_dice else position
            yield checked, position

    def word(self, step: _native.GameStep) -> str:
        """Give the word that one of the kernel's steps plays, or "" if it is an action."""
        if step.use:
            return ""
        return self.lexicon.keys[int(self.index.words[self.index.native.word(step.variant)])]

    def turn_of(self, position: Position, step: _native.GameStep) -> Turn:
        """Translate a step that the kernel plays in `position`, which is ours or a later one."""
        if use := step.use:
            aims = tuple(position.at(place) for place in (use.cell, use.other) if place >= 0)
            return Turn("", (), actions=(Use([*self.position.actions][use.action], aims),))
        word, tiles = self.word(step), map(position.places.index, step.cells)
        return bare_word(position, word, spell(word, position.tiles, tiles) or ())

    def step_of(self, step: Turn) -> _native.GameStep:
        """Translate a bare word, a lone action or an empty turn for the kernel."""
        position, use = self.position, None
        for bear, at in step.actions:
            aims = [position.place(one) for one in at] or position.places[:1]
            use = _native.ActionUse([*position.actions].index(bear), aims[0], aims[-1])
        return _native.GameStep([position.places[tile] for tile in step.tiles], step.score, use=use)


def _with_dice_of(squares: list[_native.KernelSquare], position: Position) -> Position:
    """Move a position's dice to where the kernel has rolled them."""
    old = {at: Hidden() for at, cell in enumerate(position.cells) if isinstance(cell, Dice)}
    new = {
        at: Dice(square.timer)
        for at, square in enumerate(squares)
        if square.kind == _native.NoTile.HIDDEN.value and square.special == _native.HiddenKind.DICE
    }
    return position.with_cells({**old, **new})


def is_common(word: str, lexicon: Lexicon) -> bool:
    """Say whether a turn's word is one that most players know. A lone action has none."""
    return bool(word) and not lexicon.is_rare(word)
