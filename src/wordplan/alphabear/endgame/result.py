"""What every engine is asked, and what it answers."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Literal, get_args

from wordplan import _kernel
from wordplan.alphabear.endgame.constraints import UNCONSTRAINED, Constraints
from wordplan.alphabear.endgame.memory import DEFAULT_MB, LEAST_MB
from wordplan.alphabear.rules import Plan, Turn
from wordplan.core.clock import Meter, Stop
from wordplan.core.errors import OptionError, unknown

Engine = Literal["auto", "search", "cpsat", "sat", "backtrack", "greedy"]
Status = Literal["optimal", "feasible", "estimate", "infeasible", "unknown"]

DEFAULT_SECONDS = 1.0  # about as long as a player will wait for each move
SLOW_PATH_SECONDS = 10.0  # the same, without the kernel
MAX_TOP = 1000  # plans that may be asked for
FEWEST_FOR_A_CHANCE = 5  # rollouts: the share of fewer games says next to nothing


@dataclass(frozen=True)
class Options:
    """What a solve is asked for. `wordplan.solve` describes each field."""

    optimal: bool = False
    allow_stones: bool = False
    must_clear: bool = False
    time_limit: float | None = None
    engine: Engine = "auto"
    top: int = 1
    seed: int = 0
    rollouts: int | None = None
    explain: bool = True
    progress: Callable[[int | None, int], None] | None = None
    stop: Stop | None = None
    memory_mb: int = DEFAULT_MB  # the most that a process may take for one solve, itself included
    constraints: Constraints = UNCONSTRAINED
    count: bool = False

    def __post_init__(self) -> None:
        """Refuse options that are out of range, or that do not go together."""
        if self.engine not in get_args(Engine):
            raise unknown("engine", self.engine, get_args(Engine))
        if self.allow_stones and self.must_clear:
            raise OptionError("`allow_stones` and `must_clear` contradict each other; give one")
        if self.time_limit is not None and not self.time_limit >= 0:
            raise OptionError("`time_limit` must be a number of seconds, 0 or more")
        if not 1 <= self.top <= MAX_TOP:
            raise OptionError(f"`top` must be from 1 to {MAX_TOP}")
        if self.rollouts is not None and self.rollouts < 1:
            raise OptionError("`rollouts` must be 1 or more")
        if self.memory_mb < LEAST_MB:
            raise OptionError(f"`memory_mb` must be {LEAST_MB} or more")
        if self.top > 1 and self.engine in ("sat", "backtrack", "greedy"):
            raise OptionError(f"the {self.engine} engine finds one plan; it cannot give `top`")
        if self.constraints and self.engine not in ("auto", "search", "cpsat"):
            raise OptionError(f"the {self.engine} engine cannot take side constraints")

    @property
    def seconds(self) -> float | None:
        """Return the time limit, given or by default, or None if there is none."""
        if self.time_limit is not None:
            return self.time_limit
        if self.optimal or self.rollouts:
            return None
        return DEFAULT_SECONDS if _kernel.available() else SLOW_PATH_SECONDS

    @property
    def stopped(self) -> bool:
        """Say whether the user has asked for the work to end."""
        return self.stop is not None and self.stop.is_set()

    def in_work(self, seconds: float) -> "Options":
        """Allow the work that a usual computer does in so long, however long it takes here.

        Only the kernel counts its work, so without it the limit is in real time.
        """
        stop = Meter(self.stop) if _kernel.available() else self.stop
        return replace(self, time_limit=seconds, stop=stop)


@dataclass(frozen=True)
class Obstacle:
    """Why a position cannot be cleared: no plan plays all of these tiles."""

    tiles: tuple[int, ...]
    minimal: bool  # proved: without any one of them, the others can be saved


@dataclass(frozen=True)
class Choice:
    """A move in a position with hidden cells, judged by playing the game out many times."""

    turn: Turn
    expected: float | None  # the score from here to the end; None if there was no time to try
    error: float | None  # the standard error of that mean; None with fewer than two rollouts
    clear_chance: float | None
    rollouts: int
    win_chance: float | None = None  # of reaching the position's target

    @property
    def exact(self) -> bool:
        """Say whether its figures were worked out over every letter that can come."""
        return self.error == 0 and not self.rollouts

    @property
    def chances_known(self) -> bool:
        """Say whether its chances rest on enough games to be given as an answer."""
        return self.exact or self.rollouts >= FEWEST_FOR_A_CHANCE


@dataclass(frozen=True)
class Result:
    """A solve's answer: the plan or the advised move, and what is known about it."""

    status: Status
    score: int | None  # None where there is no plan; under `estimate`, the expected score
    bound: int | None  # a proved ceiling on the answer asked for
    clearable: bool | None  # None: not known
    turns: tuple[Turn, ...] = ()
    stones: tuple[int, ...] = ()
    area_score: int = 0
    plans: tuple[Plan, ...] = ()  # the best plans found, the answer first
    obstacle: Obstacle | None = None
    choices: tuple[Choice, ...] = ()  # under `estimate`: the advised move, then the runners-up
    effort: int = 0  # the priced search's units of work; 0 where pricing alone settled it
    # With `top`, by plan and turn: the other words that score the same on those tiles.
    anagrams: tuple[tuple[tuple[str, ...], ...], ...] | None = None
    final_score: int | None = None  # with the points so far and the percents, if there are any
    # With a target. For a whole plan: 1 if it wins, 0 if the bound rules a win out, or else None.
    win_chance: float | None = None
    rare: frozenset[str] = frozenset()  # those of its words that are outside the common vocabulary
    familiar: Choice | None = None  # under `estimate`: the best common word, if the advised is not
    proved_by: tuple[Engine, ...] = ()  # under `optimal` or `infeasible`
    with_stones: int | None = None  # where the answer clears: a higher score met, that does not
    best_clearing: int | None = None  # where clearing was given up for the target: its score
    leaves_out_offensive: bool = False  # the tiles spell a word that no plan or proof has tried
    out_of_memory: bool = False  # why it stopped short of a proof
    doubtful: bool = False  # the position may have been misread, so nothing is claimed
    counted: bool = False  # whether `count` was asked for
    count: int | None = None  # the sequences of words that clear; None for want of time or memory

    def in_doubt(self) -> "Result":
        """Return the same plan, without the claims that a misread position would make false."""
        weaker: dict[Status, Status] = {"optimal": "feasible", "infeasible": "unknown"}
        return replace(
            self,
            status=weaker.get(self.status, self.status),
            bound=None,
            clearable=self.clearable or None,
            win_chance=self.win_chance if self.choices else self.win_chance or None,
            obstacle=None,
            proved_by=(),
            doubtful=True,
        )

    def to_json(self) -> dict[str, Any]:
        """Return the documented JSON form, in which most keys with nothing to say are left out."""
        data: dict[str, Any] = {
            "status": self.status,
            "score": self.score,
            "bound": self.bound,
            "clearable": self.clearable,
            **plan_json(self),
        }
        only_if_set = {
            "proved_by": list(self.proved_by) or None,
            "with_stones": self.with_stones,
            "best_clearing": self.best_clearing,
            "leaves_out_offensive": self.leaves_out_offensive or None,
            "out_of_memory": self.out_of_memory or None,
            "doubtful": self.doubtful or None,
            "final_score": self.final_score,
        }
        data |= {key: value for key, value in only_if_set.items() if value is not None}
        data |= _win_json(self.win_chance) | ({"count": self.count} if self.counted else {})
        if self.obstacle:
            data["obstacle"] = {"tiles": [*self.obstacle.tiles], "minimal": self.obstacle.minimal}
        if self.choices:
            data["choices"] = [_choice_json(choice) for choice in self.choices]
        if self.familiar:
            data["familiar"] = _choice_json(self.familiar)
        for turn in (*data["turns"], *data.get("choices", ())):
            turn |= {"rare": True} if turn["word"] in self.rare else {}
        if self.anagrams is not None:
            data["plans"] = [{"score": plan.score, **plan_json(plan)} for plan in self.plans]
            for plan, by_turn in zip(data["plans"], self.anagrams):
                for turn, others in zip(plan["turns"], by_turn):
                    turn["anagrams"] = list(others)
        return data


def _choice_json(choice: Choice) -> dict[str, Any]:
    """Give the JSON of one suggested turn, with its estimates rounded."""
    return {
        **turn_json(choice.turn),
        "expected": choice.expected and round(choice.expected, 2),
        "error": choice.error and round(choice.error, 2),
        "clear_chance": choice.clear_chance and round(choice.clear_chance, 3),
        "rollouts": choice.rollouts,
        **_win_json(choice.win_chance),
    }


def _win_json(chance: float | None) -> dict[str, float]:
    return {} if chance is None else {"win_chance": round(chance, 3)}


def plan_json(plan: Plan | Result) -> dict[str, Any]:
    """Return the JSON keys that a result and each of its plans have in common."""
    turns = [turn_json(turn) for turn in plan.turns]
    return {"turns": turns, "stones": list(plan.stones), "area_score": plan.area_score}


def turn_json(turn: Turn) -> dict[str, Any]:
    """Return a turn as JSON, with summons and actions only if it has any."""
    summons = {"summons": list(turn.summons)} if turn.summons else {}
    uses = [{"bear": use.bear, "at": [list(at) for at in use.at]} for use in turn.actions]
    powers = summons | ({"actions": uses} if uses else {})
    return {"word": turn.word, "tiles": list(turn.tiles), "score": turn.score, **powers}
