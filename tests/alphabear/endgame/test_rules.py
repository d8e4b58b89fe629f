"""A rule has one home, and an engine that has not declared it refuses it."""

from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

import pytest
from hypothesis import given
from oracles import endings
from strategies import games

from wordplan import (
    Bear,
    InputError,
    Lexicon,
    Position,
    Tile,
    _kernel,
    parse_position,
    review,
    solve,
)
from wordplan.alphabear import Hidden
from wordplan.alphabear.endgame.engines.sat.prover import refute
from wordplan.alphabear.endgame.export import export_dimacs, export_model
from wordplan.core.clock import Clock
from wordplan.research import best_clearing_score

ENGINES = ["auto", "search", "cpsat", "sat", "backtrack", "greedy"]
WORDS = Lexicon.from_words(["ab", "cd", "abcd"])
TILES = parse_position("A2 B2 C3 D3").cells


@dataclass(frozen=True)
class ThievingBear(Bear):
    steals: int = 0


@dataclass(frozen=True)
class WindyPosition(Position):
    wind: int = 0


class Portal(NamedTuple):
    to: int


NEW_RULES = {
    "steals": Position(TILES, bears=(ThievingBear(bonus=1, steals=2),)),
    "wind": WindyPosition(TILES, wind=1),
    "portal": Position((*TILES, Portal(0)), width=5),
}


@pytest.mark.usefixtures("either_path")
@pytest.mark.parametrize("rule", NEW_RULES)
def test_a_rule_that_no_engine_knows_is_refused_by_name(rule, tmp_path):
    position = NEW_RULES[rule]
    hidden = replace(position, cells=(*position.cells, Hidden()), width=len(position.cells) + 1)
    engines = [engine for engine in ENGINES if engine != "search" or _kernel.available()]
    for ask in (
        *(partial(solve, position, WORDS, optimal=True, engine=engine) for engine in engines),
        partial(solve, hidden, WORDS, rollouts=1),
        partial(review, position, ["ab"], WORDS),
        partial(refute, position, WORDS, Clock()),
        partial(export_model, position, WORDS, tmp_path / "model"),
        partial(export_dimacs, position, WORDS, tmp_path / "model"),
        partial(best_clearing_score, position, WORDS),
    ):
        with pytest.raises(InputError, match=f"does not support .*{rule}"):
            ask()


def test_a_new_rule_that_a_position_does_not_use_changes_nothing():
    position = WindyPosition(TILES, bears=(ThievingBear(bonus=1),))
    assert solve(position, WORDS, optimal=True).score == 11


def growing(tile, elapsed):
    """C and D gain 2 a turn, and A loses 2."""
    return tile.timer + elapsed * {"a": -2, "c": 2, "d": 2}.get(tile.letters, -1)


@pytest.mark.parametrize("engine", ENGINES)
def test_changing_how_a_timer_runs_is_planned_for_or_refused(monkeypatch, engine):
    monkeypatch.setattr(Tile, "worth", growing)
    if engine in ("auto", "search", "cpsat"):
        result = solve(Position(TILES), WORDS, optimal=True, engine=engine)
        assert (result.status, result.score) == ("optimal", 2 + 2 + 5 + 5)
    else:
        with pytest.raises(InputError, match="timers that do not drop by 1"):
            solve(Position(TILES), WORDS, optimal=True, engine=engine)


@pytest.mark.parametrize("engine", ["search", "cpsat"])
@given(games(rules=False))
def test_uneven_timers_equal_brute_force(monkeypatch, engine, game):
    position, words = game
    monkeypatch.setattr(Tile, "worth", growing)
    falls = {"a": 2, "c": -2, "d": -2}
    best = max(endings(position, words, falls=falls).values())
    lexicon = Lexicon.from_words(words)
    result = solve(position, lexicon, optimal=True, allow_stones=True, engine=engine)
    assert (result.status, result.score) == ("optimal", best)
