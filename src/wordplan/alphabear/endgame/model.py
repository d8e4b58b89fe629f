"""A position's whole CP-SAT model, for constraints and objectives of your own."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple, TypeVar

from ortools.sat.python.cp_model import CpModel, CpSolver, IntVar, LinearExpr

from wordplan.alphabear.endgame.constraints import UNCONSTRAINED, Constraints
from wordplan.alphabear.endgame.engines.cpsat.model import TurnModel
from wordplan.alphabear.endgame.engines.cpsat.prover import ON_A_POOL
from wordplan.alphabear.endgame.problem.endgame import Endgame
from wordplan.alphabear.endgame.problem.whole import every_goal, every_pair, require_settled
from wordplan.alphabear.endgame.result import Status
from wordplan.alphabear.rules import Plan, Position
from wordplan.alphabear.rules.ceiling import most_area
from wordplan.alphabear.rules.referee import follow
from wordplan.core.clock import Clock, Stop
from wordplan.core.cpsat import run
from wordplan.core.errors import InputError
from wordplan.core.lexicon import Lexicon

Key = TypeVar("Key")


class ModelAnswer(NamedTuple):
    """`status` is about the model's objective as it stands, which need not be the score."""

    status: Status
    plan: Plan | None  # as the referee has replayed and scored it
    solver: CpSolver  # for the values of your own variables


class _TileByTile(TurnModel):
    def marks(self) -> Iterable[Iterable[object]]:
        return [range(len(self.endgame.tiles))]


class EndgameModel:
    """Turns count from 1, and tiles from 0 in reading order. See `wordplan.endgame_model`.

    cp      the `CpModel`. It maximises `score`, until you give it another objective
    plays   by (word, turn): a Boolean. Only the pairs that the timers allow are there
    takes   by (tile, turn): a Boolean, likewise
    score   the plan's points
    """

    def __init__(
        self,
        position: Position,
        lexicon: Lexicon,
        allow_stones: bool = False,
        constraints: Constraints = UNCONSTRAINED,
    ) -> None:
        require_settled(position)
        self._endgame = endgame = Endgame(
            position, lexicon, constraints=constraints, every_word=True
        )
        goals = every_goal(endgame, allow_stones)
        self._model = model = _TileByTile(endgame, goals, every_pair(endgame), Clock())
        self.cp: CpModel = model.cp
        keys, words = lexicon.keys, endgame.moves.words
        self.plays = self._joined(
            "word", (((keys[words[m]], k + 1), x) for (m, k), x in model.plays.items())
        )
        self.takes = self._joined(
            "tile", (((tile, k + 1), y) for (tile, k, _), y in model.takes.items())
        )
        self.score = self.cp.new_int_var(0, endgame.ceiling + most_area(position), "score")
        self.cp.add(self.score == model.score())
        self.cp.maximize(self.score)

    def _joined(self, name: str, variables: Iterable[tuple[Key, IntVar]]) -> dict[Key, IntVar]:
        """Under some bears a word or a tile has several variables on one turn."""
        listed: dict[Key, list[IntVar]] = defaultdict(list)
        for key, variable in variables:
            listed[key].append(variable)
        for number, several in enumerate(listed.values()):
            if len(several) > 1:
                self.cp.add((one := self.cp.new_bool_var(f"any_{name}_{number}")) == sum(several))
                several[:] = [one]
        return {key: one for key, (one,) in listed.items()}

    @property
    def words(self) -> list[str]:
        """Every word that can be played, anagrams too."""
        return sorted({word for word, _ in self.plays})

    @property
    def turns(self) -> range:
        return range(1, self._endgame.turns + 1)

    def times_played(self, word: str) -> LinearExpr:
        key = self._endgame.lexicon.key(word)
        return LinearExpr.sum([self.plays.get((key, turn), 0) for turn in self.turns])

    def is_played(self, tile: int) -> LinearExpr:
        return LinearExpr.sum([self.takes.get((tile, turn), 0) for turn in self.turns])

    def solve(
        self, time_limit: float | None = None, stop: Stop | None = None, **parameters: object
    ) -> ModelAnswer:
        """`parameters` are CP-SAT's, such as num_workers=8. With one worker, a solve repeats."""
        if fault := self.cp.validate():
            raise InputError(f"CP-SAT refuses the model: {fault}")
        ran = run(self.cp, Clock(time_limit, stop), **ON_A_POOL | parameters)  # type: ignore[arg-type]
        if not ran.found:
            return ModelAnswer("infeasible" if ran.settled else "unknown", None, ran.solver)
        endgame = self._endgame
        plan = follow(endgame.position, self._model.turns(ran.solver), endgame.lexicon).score()
        assert plan.score >= ran.solver.value(self.score), "the referee scores a plan lower"
        return ModelAnswer("optimal" if ran.settled else "feasible", plan, ran.solver)
