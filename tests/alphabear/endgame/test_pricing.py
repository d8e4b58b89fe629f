import numpy as np
from hypothesis import assume, given
from hypothesis import strategies as st
from oracles import best_scores
from strategies import games

from wordplan import Lexicon, parse_position
from wordplan.alphabear.endgame.bounds.pricing import SCALE, pairs_above, price_bound
from wordplan.alphabear.endgame.problem.endgame import Endgame
from wordplan.core.clock import Clock


def priced(game, seed):
    position, words = {**game[0], "area_bonus": 0}, game[1]
    endgame = Endgame(parse_position(position), Lexicon.from_words(words))
    assume(endgame.turns)
    shape = endgame.turns, len(endgame.decay)
    return position, endgame, np.random.default_rng(seed).integers(-3 * SCALE, 6 * SCALE, shape)


@given(games(), st.integers(0, 1000))
def test_any_prices_give_a_true_bound(game, seed):
    position, endgame, prices = priced(game, seed)
    clearing, best = best_scores(position, game[1])
    quoted, everything = price_bound(endgame, prices, Clock()), np.ones(len(endgame.tiles), bool)
    assert quoted.bound(~everything) >= best
    assert clearing is None or quoted.bound(everything) >= clearing


@given(games(), st.integers(0, 1000))
def test_the_kernel_values_pairs_as_numpy_does(monkeypatch, game, seed):
    _, endgame, prices = priced(game, seed)
    pools = []
    for slow in ("", "1"):
        monkeypatch.setenv("WORDPLAN_NO_KERNEL", slow)
        pairs = pairs_above(endgame, prices, np.zeros(endgame.turns, np.int64), 10**6, Clock())
        pools.append(sorted(pairs.tolist()))
    assert pools[0] == pools[1]
