"""The rollouts' index, its file, and what advice needs from its surroundings."""

import subprocess
import sys
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import EXAMPLES

from wordplan import Lexicon, parse_position
from wordplan.alphabear.midgame import word_index
from wordplan.alphabear.midgame.rollouts import rollouts_for
from wordplan.alphabear.rules.referee import Referee
from wordplan.core.clock import Clock

BEARS = ["ends a +4", "starts b x2", "3 letters +7", "due ab +5", "+1 per c", "doubled letter x3"]


@given(st.randoms(use_true_random=True))
def test_each_set_of_letters_has_its_best_allowed_word(rng):
    words = {"".join(rng.choices("abc", k=rng.randint(2, 5))) for _ in range(40)}
    struck = rng.sample(sorted(words), 10)
    lexicon = Lexicon.from_words(words).without(struck)
    position = parse_position({"tiles": "A1 A1 B2 B2 C3", "bears": rng.sample(BEARS, 2)})
    expected, found = Counter(), Counter()
    for word in words.difference(struck):
        if Counter(word) <= Counter("aabbc"):
            referee = Referee(position, lexicon)
            score = referee.judged(referee.turn_for(word)).score
            expected |= {"".join(sorted(word)): score}
    for _, turn in rollouts_for(position, lexicon, Clock()).moves(1000):
        assert turn.word in lexicon
        found |= {"".join(sorted(turn.word)): turn.score}
    assert found == expected


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("WORDPLAN_CACHE_DIR", str(tmp_path))
    monkeypatch.setattr(word_index, "SHORT_LIST", 0)
    return tmp_path


def moves(lexicon, **keys):
    position = parse_position({"board": ["C2 A2 T2 ?"], **keys})
    return {turn.word for _, turn in rollouts_for(position, lexicon, Clock()).moves(9)}


def test_one_file_serves_every_team_and_struck_word(cache, monkeypatch):
    moves(Lexicon.from_words("cat act at"))
    monkeypatch.delattr(word_index, "levels_of")  # which sorting the list again would need
    assert moves(Lexicon.from_words("cat act at").without("at"), bears=["starts c +1"]) == {"cat"}
    assert len([*cache.glob("*.index")]) == 1


def test_a_damaged_file_is_made_again_and_old_ones_go(cache):
    moves(Lexicon.from_words("cat at"))
    (file,) = cache.glob("*.index")
    file.write_bytes((whole := file.read_bytes())[:-9] + b"\xff" * 9)
    assert (moves(Lexicon.from_words("cat at")), file.read_bytes()) == ({"cat", "at"}, whole)
    for length in range(2, 14):
        moves(Lexicon.from_words("a" * length))
    assert len([*cache.glob("*.index")]) == 8


def test_advice_needs_only_what_a_browser_has(default_list):
    script = f"""
import sys, threading
threading.Thread.start = None
import wordplan
position = wordplan.load_position({str(EXAMPLES / "midgame.json")!r})
assert wordplan.solve(position, rollouts=5).choices
assert wordplan.solve("C2 A2 T2 ?", rollouts=5).choices
print(*sys.modules)
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    absent = {"ortools", "PIL", "marisa_trie", "multiprocessing"}
    assert absent & set(run.stdout.split()) == set()
