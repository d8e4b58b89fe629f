"""The CP-SAT models. models/formulation.md has the same constraints, under the same names.

A *pair* is a move on a turn, and a *goal* is a set of tiles that must all be played. The variables
are x (a pair is played), y (how many of some tiles a turn takes) and z (a goal is the one that
scores). ../../problem/__init__.py defines *kind*, *usage*, *layer* and *role*.

Building a model raises TimeoutError if the clock expires first.
"""

from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise, product

import numpy as np
from ortools.sat.python.cp_model import (
    BoundedLinearExpression,
    CpModel,
    CpSolver,
    IntVar,
    LinearExpr,
)

from wordplan.alphabear.endgame.problem.endgame import IMPOSSIBLE, Endgame
from wordplan.alphabear.endgame.problem.goals import Goal
from wordplan.alphabear.endgame.problem.playing import deal, longest_first, most_plays, turn_of
from wordplan.alphabear.rules.referee import Turn
from wordplan.alphabear.rules.timers import NEVER
from wordplan.core.arrays import Array
from wordplan.core.clock import Clock

Terms = list[tuple[IntVar, int]]  # (variable, coefficient)
LONGEST_NAMED = 98  # letters: a longer word is left out of its variable's name


def total(terms: Iterable[tuple[IntVar, int]]) -> LinearExpr:
    """Add up variables, each times its coefficient."""
    listed = list(terms)
    return LinearExpr.weighted_sum([var for var, _ in listed], [int(n) for _, n in listed])


class TileModel(ABC):
    """What both models say about tiles and goals. A *group* is a set of interchangeable tiles."""

    def __init__(self, endgame: Endgame, goals: Sequence[Goal], clock: Clock) -> None:
        self.endgame, self.goals, self.clock = endgame, goals, clock
        self.cp = CpModel()
        self.groups = endgame.alike(*self.marks())
        self.played: list[Terms] = [[] for _ in self.groups]  # adds up to the group's tiles played
        self.scored = [self.cp.new_bool_var(f"goal{n}") for n in range(len(goals))]  # z

    def marks(self) -> Iterable[Iterable[object]]:
        """Return lists by tile. Tiles that differ in any of them are not interchangeable."""
        return (goal.required.tolist() for goal in self.goals)

    def rectangle(self) -> None:
        """Require that one goal is chosen, its tiles are played, and no tile is played twice."""
        self.cp.add_exactly_one(self.scored)
        for group, played in zip(self.groups, self.played):
            self.clock.check()
            wanting = (z for z, goal in zip(self.scored, self.goals) if goal.required[group[0]])
            self.cp.add(total(played) >= total((z, len(group)) for z in wanting))
            self.cp.add(total(played) <= len(group))

    def area(self) -> LinearExpr:
        """Return the area score of the chosen goal."""
        return total((z, goal.area_score) for z, goal in zip(self.scored, self.goals))

    @abstractmethod
    def score(self) -> LinearExpr:
        """Return the plan's points, as an expression to maximise."""

    @abstractmethod
    def turns(self, solver: CpSolver) -> list[Turn]:
        """Read the plan from a solution."""


class TurnModel(TileModel):
    """The model with a Boolean for each pair, and counts of tiles by group, turn and layer."""

    def __init__(self, endgame: Endgame, goals: Sequence[Goal], pairs: Array, clock: Clock) -> None:
        super().__init__(endgame, goals, clock)
        self.plays: dict[tuple[int, int], IntVar] = {}  # x, by move and turn
        self.takes: dict[tuple[int, int, int], IntVar] = {}  # y, by group, turn and layer
        self.plays_by_word: dict[str, list[IntVar]] = defaultdict(list)
        self.over: list[IntVar] = []  # by turn: the game has ended before it
        self._demand: dict[tuple[int, int], Terms] = defaultdict(list)  # by turn and role
        self._supply: dict[tuple[int, int], Terms] = defaultdict(list)
        # The first tile of each group stands for all of it.
        self.representatives = np.array([group[0] for group in self.groups], int)
        self._group_of = {group[0]: number for number, group in enumerate(self.groups)}
        tables = endgame.shown[self.representatives], endgame.extra[self.representatives]
        self._earnings = [endgame.earnings(n, *tables) for n in range(len(endgame.moves.layers))]

        self.words(pairs)
        self.legitimacy()
        self.timing()
        self.resourcing()
        self.thawing()
        self.side_constraints()
        self.rectangle()

    def words(self, pairs: Array) -> None:
        """Make the variables x, and note the tiles that each needs."""
        endgame = self.endgame
        for move, turn in pairs.tolist():
            self.clock.check()
            word = endgame.lexicon.keys[endgame.moves.words[move]]
            play = self.plays[move, turn] = self.cp.new_bool_var(self._name(word, move, turn))
            self.plays_by_word[word].append(play)
            for role, count in Counter(endgame.moves.parts.row(move)).items():
                # `side_constraints` says directly what a required word's ticket stands for.
                if role % len(endgame.kinds) < len(endgame.real_kinds):
                    self._demand[turn, role].append((play, count))

    def _name(self, word: str, move: int, turn: int) -> str:
        """Name a pair's variable in ASCII, which every file format takes."""
        named = word if word.isascii() and len(word) <= LONGEST_NAMED else ""
        return f"play_{named}_{move}_turn{turn + 1}"  # the move's number tells the pairs apart

    def legitimacy(self) -> None:
        """Require at most one word a turn, no turn passed, and at least `least_turns` turns."""
        by_turn: dict[int, list[IntVar]] = defaultdict(list)
        for (_, turn), play in self.plays.items():
            by_turn[turn].append(play)
        least = self.endgame.least_turns
        for turn in range(max(max(by_turn, default=-1) + 1, least)):
            self.over.append(self.cp.new_int_var(0, int(turn >= least), f"over_turn{turn + 1}"))
            self.cp.add_exactly_one([*by_turn[turn], self.over[turn]])
        for earlier, later in pairwise(self.over):
            self.cp.add_implication(earlier, later)

    def timing(self) -> None:
        """Make the variables y, only for the turns on which a tile can be played."""
        kinds = self.endgame.kind[self.representatives]
        for turn, role in self._demand:
            self.clock.check()
            layer, kind = divmod(role, len(self.endgame.kinds))
            alive = (kinds == kind) & (self._earnings[layer][:, turn] > IMPOSSIBLE)
            for group in np.flatnonzero(alive).tolist():
                name = f"tile{self.representatives[group]}_turn{turn + 1}_layer{layer}"
                take = self.cp.new_int_var(0, len(self.groups[group]), name)
                self.takes[group, turn, layer] = take
                self._supply[turn, role].append((take, 1))
                self.played[group].append((take, 1))

    def resourcing(self) -> None:
        """Require that each turn takes exactly the tiles that its word needs."""
        for slot, demand in self._demand.items():
            self.clock.check()
            self.cp.add(total(demand) == total(self._supply[slot]))

    def thawing(self) -> None:
        """Require that an iced tile is played after one beside it, unless a bear has freed it."""
        for tile, thaw in self.endgame.ice.items():
            for turn in range(min(len(self.over), thaw.free_from)):
                self.clock.check()
                sooner = self._taken(thaw.beside, range(turn))
                self.cp.add(self._taken([tile], range(turn + 1)) <= sooner)

    def side_constraints(self) -> None:
        """Add the side constraints that name words. The others have already left out pairs."""
        constraints, plays = self.endgame.constraints, self.plays_by_word
        for word in constraints.require:
            self.cp.add_bool_or(plays.get(word, ()))
        for of_one_word in plays.values() if constraints.no_repeats else ():
            self.cp.add_at_most_one(of_one_word)

    def _taken(self, tiles: Iterable[int], turns: range) -> LinearExpr:
        """Count how many of these tiles, each a group by itself, are played on these turns."""
        slots = product(map(self._group_of.__getitem__, tiles), turns, range(len(self._earnings)))
        return total((self.takes[slot], 1) for slot in slots if slot in self.takes)

    def score(self) -> LinearExpr:
        """Add up the bonuses, the timers played and the area score."""
        bonuses = ((x, self.endgame.moves.bonus[move]) for (move, _), x in self.plays.items())
        timers = (
            (y, self._earnings[layer][group, turn])
            for (group, turn, layer), y in self.takes.items()
        )
        return total(bonuses) + total(timers) + self.area()

    def chosen(self, solver: CpSolver) -> list[int]:
        """Read the moves from a solution, in the order of play."""
        turns = {turn: move for (move, turn), play in self.plays.items() if solver.value(play)}
        return [turns[turn] for turn in range(len(turns))]

    def turns(self, solver: CpSolver) -> list[Turn]:
        """Read the moves from a solution, and deal each turn its tiles from their groups."""
        stocks = [iter(group) for group in self.groups]
        tiles: dict[int, list[int]] = defaultdict(list)
        for (group, turn, _), take in self.takes.items():
            tiles[turn] += [next(stocks[group]) for _ in range(solver.value(take))]
        return [turn_of(self.endgame, m, tiles[turn]) for turn, m in enumerate(self.chosen(solver))]

    def forbid(self, moves: Sequence[int]) -> None:
        """Rule out the plans that have just these usages, in any order."""
        usage = self.endgame.moves.usage
        plays: dict[int, Terms] = defaultdict(list)
        for (move, _), play in self.plays.items():
            plays[usage[move]].append((play, 1))
        # Any other plan has more words, or plays one of these usages less often.
        longer = total((play, 1) for play in self.plays.values()) > len(moves)
        counts = Counter(usage[move] for move in moves)
        self._one_of([longer, *(total(plays[key]) < count for key, count in counts.items())])

    def playing_on(self, word: Sequence[int]) -> None:
        """Rule out ending the game while the tiles of this word are all there to be played."""
        last = min(int(self.endgame.deadline[list(word)].min()), self.endgame.turns) - 1
        # Either the game lasts until one of them is a stone, or one of them is played.
        escapes = [self.over[last] == 0] if last < len(self.over) else []
        for group, played in zip(self.groups, self.played):
            if needed := len(set(group).intersection(word)):
                escapes.append(total(played) > len(group) - needed)
        for thaw in filter(None, map(self.endgame.ice.get, word)):
            if thaw.free_from == NEVER:  # or one of them stays iced
                escapes.append(self._taken(thaw.beside, range(self.endgame.turns)) == 0)
        self._one_of(escapes)

    def _one_of(self, conditions: Sequence[BoundedLinearExpression | bool]) -> None:
        """Require that at least one of the conditions holds."""
        flags = [self.cp.new_bool_var("") for _ in conditions]
        self.cp.add_bool_or(flags)
        for condition, flag in zip(conditions, flags):
            self.cp.add(condition).only_enforce_if(flag)


class BagModel(TileModel):
    """The model for a game in which no timer can run out.

    Any order is then legal, so it chooses only a *bag* of words: how often each move is played.
    """

    def __init__(self, endgame: Endgame, goals: Sequence[Goal], clock: Clock | None = None) -> None:
        super().__init__(endgame, goals, clock or Clock())
        self.times: list[IntVar] = []  # by move
        self.takes: list[IntVar] = []  # by group
        for move in range(endgame.move_count):
            self.clock.check()
            self.times.append(self.cp.new_int_var(0, most_plays(endgame, move), f"move{move}"))
        self.cp.add(sum(self.times) <= endgame.turns)

        self.resourcing()
        self.rectangle()

    def resourcing(self) -> None:
        """Require that the words need exactly the tiles that are played."""
        endgame = self.endgame
        balance: list[Terms] = [[] for _ in endgame.kinds]
        for move, times in enumerate(self.times):
            self.clock.check()
            for kind, count in Counter(endgame.kinds_of(move)).items():
                balance[kind].append((times, count))
        for group, played in zip(self.groups, self.played):
            self.takes.append(take := self.cp.new_int_var(0, len(group), f"tile{group[0]}"))
            played.append((take, 1))
            balance[endgame.kind[group[0]]].append((take, -1))
        for terms in balance:
            self.clock.check()
            self.cp.add(total(terms) == 0)

    def waiting(self) -> LinearExpr:
        """Count the points that tiles lose by waiting, when the longest words go first.

        If n words have an L-th tile, those tiles wait 0 + 1 + ... + (n - 1) turns.
        """
        sizes, shorter, turns = self.endgame.moves.parts.sizes, 0, Terms()
        for size in np.unique(sizes).tolist():
            most = min(len(self.endgame.tiles) // size, self.endgame.turns)
            words = self.cp.new_int_var(0, most, f"words{size}")
            self.cp.add(words == sum(self.times[m] for m in np.flatnonzero(sizes >= size)))
            waited = self.cp.new_int_var(0, most * most, f"waited{size}")
            for n in range(1, most):  # straight lines that meet n(n - 1)/2 at whole numbers
                self.clock.check()
                self.cp.add(waited >= n * words - n * (n + 1) // 2)
            turns.append((waited, size - shorter))
            shorter = size
        return total(turns)

    def score(self) -> LinearExpr:
        """Add up the bonuses, the first timers and the area score, less the waiting."""
        tiles = self.endgame.tiles
        timers = ((take, tiles[group[0]].timer) for take, group in zip(self.takes, self.groups))
        bonuses = zip(self.times, self.endgame.moves.bonus)
        return total(bonuses) + total(timers) - self.waiting() + self.area()

    def turns(self, solver: CpSolver) -> list[Turn]:
        """Read the bag from a solution, and play it longest first."""
        played = np.zeros(len(self.endgame.tiles), bool)
        for group, take in zip(self.groups, self.takes):
            played[group[: solver.value(take)]] = True
        moves = (move for move, n in enumerate(self.times) for _ in range(solver.value(n)))
        return deal(self.endgame, longest_first(self.endgame, moves), played)
