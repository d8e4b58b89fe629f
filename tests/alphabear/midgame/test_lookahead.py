"""The network and the short looks ahead that rank words before the race."""

from statistics import fmean

import pytest
from support import EXAMPLES

from wordplan import Bear, Lexicon, Turn, load_position, parse_position, solve
from wordplan.alphabear.endgame.result import Options
from wordplan.alphabear.midgame.lookahead import Opinion, look_ahead
from wordplan.alphabear.midgame.prepared import Prepared
from wordplan.alphabear.midgame.rollouts import rollouts_for
from wordplan.core.clock import Clock
from wordplan.game import load_level, simulate

MIDGAME = load_position(EXAMPLES / "midgame.json")


def test_the_network_expects_about_what_its_games_score(english):
    rollouts = rollouts_for(MIDGAME, english, Clock())
    worth, turn = rollouts.moves(1)[0]
    games = rollouts.run(turn, False, 0, 300, Clock())
    later = fmean(points + rollouts.clearing * clears for points, clears in games)
    assert worth == pytest.approx(turn.score + later, abs=8)


def test_looking_ahead_corrects_a_wrong_first_opinion(english):
    prepared = Prepared(MIDGAME, Turn("", ()), english, Clock())
    (worth, best), *_, (_, poor) = prepared.rollouts.moves(60)
    opinions = [
        Opinion(prepared, prepared.rollouts, *x) for x in [(poor, worth + 1), (best, worth)]
    ]
    look_ahead(opinions, Options(rollouts=200), Clock())
    assert [opinion.word for opinion in opinions] == [best, poor]


def test_a_few_games_never_show_certainty(monkeypatch):
    monkeypatch.setattr("wordplan.alphabear.midgame.exact.MOST_TILES", {})
    monkeypatch.setattr("wordplan.alphabear.midgame.race.ADVISED_ODDS", 1)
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
