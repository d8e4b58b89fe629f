"""A position's whole CP-SAT model, for constraints and objectives of your own."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import count
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from ortools.sat.python.cp_model import CpModel, CpSolver, IntVar, LinearExpr

from wordplan.alphabear.endgame.constraints import UNCONSTRAINED, Constraints
from wordplan.alphabear.endgame.engines.cpsat.model import TurnModel
from wordplan.alphabear.endgame.engines.cpsat.prover import ON_A_POOL
from wordplan.alphabear.endgame.held_back import left_out
from wordplan.alphabear.endgame.problem.endgame import Endgame
from wordplan.alphabear.endgame.problem.whole import every_goal, every_pair, require_settled
from wordplan.alphabear.endgame.result import Status
from wordplan.alphabear.rules import Plan, Position
from wordplan.alphabear.rules.ceiling import most_area
from wordplan.alphabear.rules.referee import follow
from wordplan.core.clock import Clock, Stop
from wordplan.core.cpsat import run
from wordplan.core.errors import InputError, quoted
from wordplan.core.lexicon import Lexicon

K = TypeVar("K")


class ModelAnswer(NamedTuple):
    """What a solve found. `status` is about the model's objective, which need not be the score."""

    status: Status
    plan: Plan | None  # as the referee has replayed and scored it
    solver: CpSolver  # for the values of your own variables


class _TileByTile(TurnModel):
    """The model in which no two tiles are interchangeable, so that a constraint can name any."""

    def marks(self) -> Iterable[Iterable[object]]:
        return [range(len(self.endgame.tiles))]


class EndgameModel:
    """A position's whole model, as `wordplan.endgame_model` gives it.

    Turns count from 1, and tiles from 0 in reading order.

    cp      the `CpModel`. It maximises `score`, until you give it another objective
    plays   by (word in lower case, turn): a Boolean. Only the pairs that the timers allow are there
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

    def _joined(self, name: str, variables: Iterable[tuple[K, IntVar]]) -> dict[K, IntVar]:
        """Give each key one variable. Under some bears a word or a tile has several on a turn."""
        listed: dict[K, list[IntVar]] = defaultdict(list)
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
        """The numbers of the turns that a plan can have."""
        return range(1, self._endgame.turns + 1)

    def times_played(self, word: str) -> LinearExpr:
        """Give the number of turns on which a word is played, as a sum of variables."""
        key = self._endgame.lexicon.key(word)
        return LinearExpr.sum([self.plays.get((key, turn), 0) for turn in self.turns])

    def is_played(self, tile: int) -> LinearExpr:
        """Give the sum of variables that is 1 if a tile is played, and otherwise 0."""
        if tile not in range(count := len(self._endgame.tiles)):
            raise InputError(f"the tiles are numbered from 0 to {count - 1}, not {quoted(tile)}")
        return LinearExpr.sum([self.takes.get((tile, turn), 0) for turn in self.turns])

    def solve(
        self, time_limit: float | None = None, stop: Stop | None = None, **parameters: object
    ) -> ModelAnswer:
        """Find a best solution of the model as it stands.

        `parameters` are CP-SAT's, such as num_workers=8. With one worker, a solve repeats.
        """
        return self._solved(self.cp, Clock(time_limit, stop), parameters)

    def solutions(
        self, limit: int | None = None, time_limit: float | None = None, **parameters: object
    ) -> Iterator[Plan]:
        """Yield up to `limit` plans that obey the model, the best by its objective first.

        Each has another sequence of words, and the model is left as it is. It raises TimeoutError
        if `time_limit` passes first, so a list that ends of itself is whole.
        """
        cp, clock = self.cp.clone(), Clock(time_limit)
        for _ in count() if limit is None else range(limit):
            status, plan, solver = self._solved(cp, clock, parameters)
            if status == "infeasible":
                return
            if not plan or status != "optimal":
                raise TimeoutError("the time ran out before every plan was listed")
            yield plan
            # Any other sequence drops one of these words, or goes on after the last.
            dropped = [~x for x in self.plays.values() if solver.value(x)]
            going_on = [x for (_, turn), x in self.plays.items() if turn == len(plan.turns) + 1]
            cp.add_bool_or(dropped + going_on)

    def export(self, path: str | PathLike[str]) -> None:
        """Write the model with your changes: to a .pbtxt or .pb file, or if linear, .mps or .lp."""
        from wordplan.core.model_files import FORMS, write_model

        if not (form := FORMS.get(Path(path).suffix.lower())):
            raise InputError(f"{path}: the name must end in one of {', '.join(FORMS)}")
        endgame = self._endgame
        write_model(
            _checked(self.cp), Path(path), form, left_out(endgame.position, endgame.lexicon)
        )

    def _solved(self, cp: CpModel, clock: Clock, parameters: dict[str, Any]) -> ModelAnswer:
        """Run CP-SAT on a model, and have the referee score the plan that it finds."""
        ran = run(_checked(cp), clock, **ON_A_POOL | parameters)
        if not ran.found:
            return ModelAnswer("infeasible" if ran.settled else "unknown", None, ran.solver)
        endgame = self._endgame
        plan = follow(endgame.position, self._model.turns(ran.solver), endgame.lexicon).score()
        assert plan.score >= ran.solver.value(self.score), "the referee scores a plan lower"
        return ModelAnswer("optimal" if ran.settled else "feasible", plan, ran.solver)


def _checked(cp: CpModel) -> CpModel:
    """Pass a model on, or raise InputError if the user's changes have made it invalid."""
    if fault := cp.validate():
        raise InputError(f"CP-SAT refuses the model: {fault}")
    return cp
