"""The network and the short probes that rank words before the race."""

from dataclasses import replace
from statistics import fmean

import pytest
from support import EXAMPLES

from wordplan import Bear, Lexicon, load_position, parse_position, solve
from wordplan.alphabear.endgame.result import Options
from wordplan.alphabear.midgame.probes import probe
from wordplan.alphabear.midgame.race import Contender
from wordplan.alphabear.midgame.rollouts import rollouts_for
from wordplan.core.clock import Clock
from wordplan.game import load_level, simulate

MIDGAME = load_position(EXAMPLES / "midgame.json")


@pytest.mark.parametrize("target", [None, 300])
def test_the_network_expects_about_what_its_games_score(english, target):
    rollouts = rollouts_for(replace(MIDGAME, target=target), english, Clock())
    prospect, turn = rollouts.moves(1)[0]
    games = rollouts.run(turn, range(300), Clock())
    played = fmean(points + rollouts.clearing * clears for points, clears in games)
    assert prospect == pytest.approx(played, abs=8)


def test_probes_correct_a_wrong_first_opinion(english):
    rollouts = rollouts_for(MIDGAME, english, Clock())
    (prospect, best), *_, (_, poor) = rollouts.moves(60)
    contenders = [
        Contender(word, word, rollouts, prior, prior_error=3)
        for word, prior in [(poor, prospect + 1), (best, prospect)]
    ]
    probe(contenders, Options(rollouts=200), Clock())
    assert [one.turn for one in contenders] == [best, poor]


def test_a_few_games_never_show_certainty(monkeypatch):
    monkeypatch.setattr("wordplan.alphabear.midgame.exact.MOST_TILES", {})
    position = parse_position({"board": ["A1 B1", "? ?"], "supply": {"a": 1}})
    (choice,) = solve(position, Lexicon.from_words(["ab", "aa"]), rollouts=3).choices
    assert choice.clear_chance == (choice.rollouts + 0.5) / (choice.rollouts + 1) < 0.9


def test_a_bear_that_the_network_never_met_changes_the_words(english):
    level = load_level("5x5").with_bears((Bear(length=4, bonus=60),))
    words = [
        x
        for game in simulate(level, "ours", 2, english, rollouts=50, workers=1).outcomes
        for x in game.words
    ]
    assert sum(len(word) == 4 for word in words) > 0.6 * len(words)
