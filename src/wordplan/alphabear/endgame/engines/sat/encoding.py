"""An endgame as clauses for a SAT solver. cnf.py explains unary numbers and losses.

A *kind* is the letters on a tile, and tiles of one kind are *copies*. A *move* is a word, known by
the kinds that it takes. A *play* is the variable that says that a move is played on some turn.

The clauses count how many tiles of each kind a word takes, and not which. That is enough, because
the copies with the lowest timers can always be played first.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

import numpy as np

from wordplan.alphabear.endgame.engines.sat.cnf import TRUE, Cnf, Losses, Unary
from wordplan.alphabear.endgame.problem.endgame import Endgame
from wordplan.alphabear.endgame.problem.playing import deal, longest_first, most_plays
from wordplan.alphabear.endgame.problem.whole import every_pair
from wordplan.alphabear.rules import Bear, Position, Turn
from wordplan.alphabear.rules.rulebook import BASICS, BY_COPY, require, rules_of
from wordplan.alphabear.rules.spelling import by_urgency
from wordplan.core.arrays import Array
from wordplan.core.clock import Clock
from wordplan.core.lexicon import Lexicon


def refuse_unencoded(position: Position) -> None:
    """Raise InputError if the position has a rule whose score the clauses cannot count."""
    require(rules_of(position), BASICS, "the SAT encoding")


class SatEncoding:
    """Clauses for the plans that play the `required` tiles.

    `pairs` lists each move with a turn on which it may be played. With None, no timer can run out,
    so the clauses choose only a *bag* of words, in no order.
    """

    def __init__(
        self, endgame: Endgame, required: Array, pairs: Array | None, clock: Clock | None = None
    ) -> None:
        self.endgame = endgame
        self.cnf = Cnf(endgame.memory.free, clock)
        self.played = [TRUE if must else self.cnf.new() for must in required]  # by tile
        self.plays: dict[int, tuple[int, int | None]] = {}  # by variable: its move and turn
        # By kind: its tiles, the most urgent first.
        self._queues: list[list[int]] = [[] for _ in endgame.kinds]
        for tile in by_urgency(endgame.tiles):
            self._queues[endgame.kind[tile]].append(tile)
        self._by_turn: dict[int, list[int]] = defaultdict(list)
        self._active: list[int] = []  # by turn: whether it has a word
        self._as_bag = pairs is None
        if pairs is None:
            self._bag()
        else:
            self._resourcing_and_timing(self._legitimacy(pairs))

    def _play(self, move: int, turn: int | None) -> int:
        """Make the variable for playing a move on a turn, or for playing it once more in a bag."""
        self.plays[play := self.cnf.new()] = move, turn
        return play

    def _legitimacy(self, pairs: Array) -> dict[tuple[int, int], dict[int, list[int]]]:
        """Require one word a turn, without gaps.

        Returns, by kind and turn and then by n, the plays that take an n-th copy of that kind.
        """
        cnf, given = self.cnf, len(self.endgame.first_words)
        takers: dict[tuple[int, int], dict[int, list[int]]] = defaultdict(dict)
        for move, turn in pairs.tolist():
            self._by_turn[turn].append(play := self._play(move, turn))
            for kind, count in Counter(self.endgame.kinds_of(move)).items():
                for nth in range(count):
                    takers[kind, turn].setdefault(nth, []).append(play)
        for turn in range(max(max(self._by_turn, default=-1) + 1, given)):
            cnf.at_most_one(self._by_turn[turn])
            self._active.append(cnf.any_of(self._by_turn[turn]))
        for earlier, later in pairwise(self._active):
            cnf.add(earlier, -later)
        for active in self._active[:given]:
            cnf.add(active)
        return takers

    def _resourcing_and_timing(self, takers: dict[tuple[int, int], dict[int, list[int]]]) -> None:
        """Require that by each turn the words have taken every played copy that is due."""
        cnf = self.cnf
        for kind, queue in enumerate(self._queues):
            taken: list[Unary] = [[]]  # by the number of turns gone
            for turn in range(len(self._active)):
                now = [cnf.any_of(plays) for plays in takers.get((kind, turn), {}).values()]
                taken.append(cnf.plus(taken[-1], now, len(queue)) if now else taken[-1])
            due: Unary = []
            for tile in queue:
                due = self._one_more(due, self.played[tile])
                cnf.no_more(due, taken[min(self.endgame.deadline[tile], len(taken) - 1)])
            cnf.no_more(taken[-1], due)

    def _one_more(self, number: Unary, literal: int) -> Unary:
        """Add 1 to a number if a literal is true."""
        if literal == TRUE:
            return [TRUE, *number]
        return self.cnf.plus(number, [literal], len(number) + 1)

    def _bag(self) -> None:
        """Require that the words take exactly the tiles that are played. No timer can run out."""
        cnf, endgame = self.cnf, self.endgame
        takers: list[list[Unary]] = [[] for _ in endgame.kinds]
        for move in range(endgame.move_count):
            repeats = [self._play(move, None) for _ in range(most_plays(endgame, move))]
            # The plays of one move are a unary number: each implies the one before.
            cnf.no_more(repeats[1:], repeats)
            for kind, count in Counter(endgame.kinds_of(move)).items():
                takers[kind].append([play for play in repeats for _ in range(count)])
        for queue, numbers in zip(self._queues, takers):
            taken = cnf.total(numbers, len(queue))
            played = cnf.total([[self.played[tile]] for tile in queue], len(queue))
            cnf.no_more(taken, played)
            cnf.no_more(played, taken)
        if endgame.position.turns_left is not None:
            cnf.total([[play] for play in self.plays], endgame.turns)

    def score_at_least(self, points: int) -> None:
        """Require that the words make `points`: the losses against an ideal have a budget."""
        ideal, losses = self.losses()
        self.cnf.spend(losses, ideal - points)

    def losses(self) -> tuple[int, list[Losses]]:
        """Return an ideal score that no plan's words beat, and what a plan loses against it."""
        timers = [tile.timer for tile in self.endgame.tiles]
        stones: list[Losses] = [[(-x, t)] for x, t in zip(self.played, timers) if x != TRUE]
        ideal, losses = self._bag_losses() if self._as_bag else self._turn_losses()
        return sum(timers) + ideal, [*stones, *losses]

    def _turn_losses(self) -> tuple[int, list[Losses]]:
        """Return the sum of each turn's best value, and what each turn's word loses against it."""
        ideal, losses = 0, list[Losses]()
        for turn, active in enumerate(self._active):
            by_value: dict[int, list[int]] = defaultdict(list)
            for play in self._by_turn[turn]:
                by_value[self.endgame.move_value(self.plays[play][0], turn)].append(play)
            ideal += (best := max([0, *by_value]))
            lost = [(self.cnf.any_of(plays), best - value) for value, plays in by_value.items()]
            losses.append([*lost, (-active, best)])
        return ideal, losses

    def _bag_losses(self) -> tuple[int, list[Losses]]:
        """Return the sum of all bonuses, and what a bag loses by words left out and by waiting.

        Played longest first, the L-th tiles of n words wait 0 + 1 + ... + (n - 1) turns.
        """
        endgame, sizes = self.endgame, self.endgame.moves.parts.sizes
        bonuses = {play: int(endgame.moves.bonus[move]) for play, (move, _) in self.plays.items()}
        losses: list[Losses] = [[(-play, bonus)] for play, bonus in bonuses.items() if bonus]
        words: Unary = []
        for size, shorter in pairwise([*np.unique(sizes)[::-1].tolist(), 0]):
            plays = [[play] for play, (move, _) in self.plays.items() if sizes[move] == size]
            words = self.cnf.total([words, *plays], len(endgame.tiles) // size)
            losses.append([(x, (size - shorter) * n * (n + 1) // 2) for n, x in enumerate(words)])
        return sum(bonuses.values()), losses

    def turns(self, true: set[int]) -> list[Turn]:
        """Read the plan from a solution, given as its true literals."""
        chosen = sorted((turn or 0, move) for x, (move, turn) in self.plays.items() if x in true)
        moves = [move for _, move in chosen]
        played = np.array([literal in true for literal in self.played])
        return deal(
            self.endgame, longest_first(self.endgame, moves) if self._as_bag else moves, played
        )

    def legend(self) -> Iterator[str]:
        """Yield a line for each word's variable, which says what it stands for."""
        words, keys = self.endgame.moves.words, self.endgame.lexicon.keys
        for play, (move, turn) in self.plays.items():
            yield f"{play} = {keys[words[move]]}" + ("" if turn is None else f" on turn {turn + 1}")

    def dimacs(self, title: str) -> str:
        """Write the clauses as DIMACS, with the title and the legend as comments."""
        return self.cnf.dimacs([title, *self.legend()])


def whole_pool(endgame: Endgame) -> Array | None:
    """List every pair, with nothing priced away, or return None where a bag of words will do."""
    return None if endgame.orderless else every_pair(endgame)


def clearing_encoding(
    position: Position, lexicon: Lexicon, clock: Clock | None = None
) -> SatEncoding:
    """Make clauses that are satisfiable exactly when the position can be cleared.

    They rely on no bound or solver, so a refutation of them is a proof that others can check.
    """
    require(rules_of(position), BASICS | BY_COPY | {"alphabear1"}, "the SAT encoding")
    # Scoring has no bearing on clearing, so the bears keep only the time that they add.
    bears = tuple(Bear(extra_seconds=bear.extra_seconds) for bear in position.bears)
    endgame = Endgame(replace(position, bears=bears, game="alphabear2"), lexicon)
    return SatEncoding(endgame, np.ones(len(endgame.tiles), bool), whole_pool(endgame), clock)
