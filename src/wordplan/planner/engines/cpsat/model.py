"""The CP-SAT models. models/formulation.md has the same constraints, under the same names."""

from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

import numpy as np
from ortools.sat.python.cp_model import CpModel, CpSolver, IntVar, LinearExpr

from wordplan.alphabear import Turn
from wordplan.candidates.usages import Array
from wordplan.planner.problem.endgame import IMPOSSIBLE, Endgame
from wordplan.planner.problem.goals import Goal
from wordplan.support.clock import Clock

Terms = list[tuple[IntVar, int]]


def total(terms: Iterable[tuple[IntVar, int]]) -> LinearExpr:
    listed = list(terms)
    return LinearExpr.weighted_sum([var for var, _ in listed], [int(n) for _, n in listed])


class Model(ABC):
    """What both models say about tiles. A *group* is a set of interchangeable tiles."""

    def __init__(self, endgame: Endgame, goals: Sequence[Goal]) -> None:
        self.endgame = endgame
        self.cp = CpModel()
        self.goals = goals
        self.groups = endgame.alike(*(goal.required.tolist() for goal in goals))
        self.played: list[Terms] = [[] for _ in self.groups]
        self.points: Terms = []

    def rectangle(self) -> None:
        """One goal is chosen: its tiles are all played, and its area is scored."""
        chosen = [self.cp.new_bool_var(f"goal{n}") for n in range(len(self.goals))]
        self.cp.add_exactly_one(chosen)
        self.points += [(var, goal.area_score) for var, goal in zip(chosen, self.goals)]
        for group, played in zip(self.groups, self.played):
            wanting = (var for var, goal in zip(chosen, self.goals) if goal.required[group[0]])
            self.cp.add(total(played) >= total((var, len(group)) for var in wanting))
            self.cp.add(total(played) <= len(group))

    @property
    def score(self) -> LinearExpr:
        return total(self.points)

    @abstractmethod
    def turns(self, solver: CpSolver) -> list[Turn]:
        """The plan in a solution."""


class TurnModel(Model):
    """A Boolean for each pair, and a count of each group's tiles on each turn, in each layer."""

    def __init__(self, endgame: Endgame, goals: Sequence[Goal], pairs: Array, clock: Clock) -> None:
        super().__init__(endgame, goals)
        self.plays: dict[tuple[int, int], IntVar] = {}
        self.takes: dict[tuple[int, int, int], IntVar] = {}
        self._demand: dict[tuple[int, int], Terms] = defaultdict(list)
        self._supply: dict[tuple[int, int], Terms] = defaultdict(list)

        self.words(pairs, clock)
        self.legitimacy()
        self.timing()
        self.resourcing()
        self.rectangle()

    def words(self, pairs: Array, clock: Clock) -> None:
        """Stops short when the clock expires; such a model must not be solved."""
        endgame = self.endgame
        decay = endgame.decay.tolist()
        for move, turn in pairs.tolist():
            if clock.expired():
                self.plays.clear()
                self._demand.clear()
                return
            roles = endgame.moves.parts.row(move)
            word = endgame.lexicon.keys[endgame.moves.words[move]]
            play = self.plays[move, turn] = self.cp.new_bool_var(f"{word}@{turn + 1}")
            value = int(endgame.moves.bonus[move]) - turn * sum(decay[role] for role in roles)
            self.points.append((play, value))
            for role, count in Counter(roles).items():
                self._demand[turn, role].append((play, count))

    def legitimacy(self) -> None:
        """At most one word a turn, no turn passed, and the opening played."""
        by_turn: dict[int, list[IntVar]] = defaultdict(list)
        for (_, turn), play in self.plays.items():
            by_turn[turn].append(play)
        opening, before = len(self.endgame.opening), None
        for turn in range(max(max(by_turn, default=-1) + 1, opening)):
            passed = self.cp.new_int_var(0, int(turn >= opening), f"over@{turn + 1}")
            self.cp.add_exactly_one([*by_turn[turn], passed])
            if before is not None:
                self.cp.add_implication(before, passed)
            before = passed

    def timing(self) -> None:
        """A tile can be taken only while its timer runs, and earns what the timer then shows."""
        endgame = self.endgame
        first = np.array([group[0] for group in self.groups], int)
        values = [endgame.tile_values(layer, first) for layer in range(len(endgame.moves.layers))]
        for turn, role in self._demand:
            layer, kind = divmod(role, len(endgame.kinds))
            alive = (endgame.kind[first] == kind) & (values[layer][:, turn] > IMPOSSIBLE)
            for group in np.flatnonzero(alive).tolist():
                name = f"tile{first[group]}@{turn + 1}/{layer}"
                take = self.cp.new_int_var(0, len(self.groups[group]), name)
                self.takes[group, turn, layer] = take
                self._supply[turn, role].append((take, 1))
                self.played[group].append((take, 1))
                self.points.append((take, values[layer][group, turn]))

    def resourcing(self) -> None:
        """Each turn takes exactly the tiles that its word needs."""
        for slot, demand in self._demand.items():
            self.cp.add(total(demand) == total(self._supply[slot]))

    def chosen(self, solver: CpSolver) -> list[int]:
        turns = {turn: move for (move, turn), play in self.plays.items() if solver.value(play)}
        return [turns[turn] for turn in range(len(turns))]

    def turns(self, solver: CpSolver) -> list[Turn]:
        stocks = [iter(group) for group in self.groups]
        tiles: dict[int, list[int]] = defaultdict(list)
        for (group, turn, _), take in self.takes.items():
            tiles[turn] += [next(stocks[group]) for _ in range(solver.value(take))]
        return [self.endgame.turn_of(m, tiles[turn]) for turn, m in enumerate(self.chosen(solver))]

    def forbid(self, moves: Sequence[int], in_any_order: bool) -> None:
        """Rule out the plans that have just these usages."""
        usage = self.endgame.moves.usage

        def name(move: int, turn: int) -> tuple[int, int]:
            return usage[move], 0 if in_any_order else turn

        counts = Counter(name(move, turn) for turn, move in enumerate(moves))
        plays: dict[object, Terms] = defaultdict(list)
        for pair, play in self.plays.items():
            plays[name(*pair)].append((play, 1))
        escapes = [total((play, 1) for play in self.plays.values()) > len(moves)]
        escapes += [total(plays[key]) < count for key, count in counts.items()]
        flags = [self.cp.new_bool_var("") for _ in escapes]
        self.cp.add_bool_or(flags)
        for escape, flag in zip(escapes, flags):
            self.cp.add(escape).only_enforce_if(flag)


class BagModel(Model):
    """Where no timer can run out: how often each move is played, the longest going first."""

    def __init__(self, endgame: Endgame, goals: Sequence[Goal]) -> None:
        super().__init__(endgame, goals)
        moves = range(endgame.move_count)
        self.times = [self.cp.new_int_var(0, endgame.repeats(m), f"move{m}") for m in moves]
        self.points += zip(self.times, endgame.moves.bonus)
        self.cp.add(sum(self.times) <= endgame.turns)

        self.resourcing()
        self.rectangle()

    def resourcing(self) -> None:
        """The words need exactly the tiles that are played."""
        endgame = self.endgame
        balance: list[Terms] = [[] for _ in endgame.kinds]
        for move, times in enumerate(self.times):
            for kind, count in Counter(endgame.kinds_of(move)).items():
                balance[kind].append((times, count))
        for group, played in zip(self.groups, self.played):
            take = self.cp.new_int_var(0, len(group), f"tile{group[0]}")
            played.append((take, 1))
            balance[endgame.kind[group[0]]].append((take, -1))
            self.points.append((take, endgame.timer[group[0]]))
        for terms in balance:
            self.cp.add(total(terms) == 0)

    def waiting(self) -> None:
        """Of the n words that have an L-th tile, those tiles wait 0 + 1 + ... + (n - 1) turns."""
        sizes, shorter = self.endgame.moves.parts.sizes, 0
        for size in np.unique(sizes).tolist():
            most = min(len(self.endgame.tiles) // size, self.endgame.turns)
            words = self.cp.new_int_var(0, most, f"words{size}")
            self.cp.add(words == sum(self.times[m] for m in np.flatnonzero(sizes >= size)))
            waited = self.cp.new_int_var(0, most * most, f"waited{size}")
            for n in range(1, most):  # the chords of n(n - 1)/2
                self.cp.add(waited >= n * words - n * (n + 1) // 2)
            self.points.append((waited, shorter - size))
            shorter = size

    def turns(self, solver: CpSolver) -> list[Turn]:
        played = np.zeros(len(self.endgame.tiles), bool)
        for group, ((take, _),) in zip(self.groups, self.played):
            played[group[: solver.value(take)]] = True
        moves = (move for move, n in enumerate(self.times) for _ in range(solver.value(n)))
        return self.endgame.deal(self.endgame.longest_first(moves), played)
