"""The engines, and the rules that each declares. A solver is imported only when it is chosen.

An *engine* is one way to find plans and prove them best. Its terms are defined in ../problem/
(move, pair, role), ../bounds/ (price, floor) and ../proof/ (prover, level, pool, leaderboard).
"""

from wordplan import _kernel
from wordplan.alphabear.endgame.proof.prover import Prover
from wordplan.alphabear.endgame.result import Engine
from wordplan.alphabear.rules.rulebook import (
    BASICS,
    BY_COPY,
    ICE,
    SURE_ACTIONS,
    UNEVEN_TIMERS,
    Rules,
    require,
)
from wordplan.core.errors import InputError

_ANY_SCORING = BASICS | BY_COPY | {"alphabear1"}
_NO_CHANCE = _ANY_SCORING | SURE_ACTIONS | {UNEVEN_TIMERS, ICE, "summons"}

SUPPORTED: dict[Engine, Rules] = {
    "search": _NO_CHANCE,
    "cpsat": _NO_CHANCE,
    "sat": BASICS,
    "backtrack": _ANY_SCORING,
    "greedy": _ANY_SCORING | {ICE},
}


def choose_engine(asked: Engine, rules: Rules) -> Engine:
    """Resolve `auto` to the fastest engine, or raise InputError naming a rule that it lacks."""
    if asked == "auto":
        if _kernel.available() and rules <= SUPPORTED["search"]:
            return "search"
        require(rules, SUPPORTED["cpsat"], "the planner")
        return "cpsat"
    if asked == "search" and not _kernel.available():
        raise InputError("the search engine needs the compiled kernel, which this install lacks")
    require(rules, SUPPORTED[asked], f"the {asked} engine")
    return asked


def prover_class(engine: Engine) -> type[Prover]:
    """Import an engine's prover. CP-SAT takes longer to load than most solves take to run."""
    if engine == "sat":
        from wordplan.alphabear.endgame.engines.sat.prover import SatProver

        return SatProver
    if engine == "search":
        from wordplan.alphabear.endgame.engines.search import SearchProver

        return SearchProver
    from wordplan.alphabear.endgame.engines.cpsat.prover import CpsatProver

    return CpsatProver
