"""Made endgames, against a brute force that knows nothing of how they are made."""

import json
from collections import Counter
from functools import cache
from xml.dom import minidom

import pytest
from hypothesis import given
from hypothesis import strategies as st
from strategies import examples

from wordplan import InputError, load_lexicon
from wordplan.puzzles import make_endgame


@cache
def common_words():
    return [word for word in load_lexicon("common", offensive=True) if len(word) > 1]


def openings(tiles):
    """{first word that loses no tile: the sorted sets of words that clear after it}."""
    letters = Counter(letter for letter, _ in tiles)
    words = [word for word in common_words() if set(word) <= letters.keys()]
    words = [word for word in words if Counter(word) <= letters]

    @cache
    def onward(tiles):
        found = {}
        for word in words:
            left = sorted(tiles)
            for letter in word:
                if not (copies := [tile for tile in left if tile[0] == letter]):
                    break
                left.remove(copies[0])
            else:
                if all(timer > 1 for _, timer in left):
                    later = onward(tuple((letter, timer - 1) for letter, timer in left))
                    ends = set().union(*later.values()) if left else {()}
                    found[word] = {tuple(sorted([word, *end])) for end in ends}
        return found

    return onward(tuple(tiles))


@examples(1 / 3)
@given(st.integers(7, 12), st.integers(0, 10**6))
def test_there_is_exactly_one_solution_and_the_false_starts_are_counted(tiles, seed):
    puzzle = make_endgame(tiles, seed=seed).to_json()
    cells = [(x[0].lower(), int(x[1:])) for x in puzzle["position"]["tiles"].split()]
    found = openings(cells)
    assert len(cells) == tiles
    assert set().union(*found.values()) == {tuple(sorted(puzzle["solution"]))}
    assert puzzle["false_starts"] == sum(not ends for ends in found.values())
    assert found[puzzle["trap"]] == set()
    assert len(puzzle["trap"]) > max(len(word) for word, ends in found.items() if ends)


def test_each_difficulty_has_its_false_starts():
    easy, medium, hard = (
        make_endgame(15, difficulty=x, seed=2).false_starts for x in ("easy", "medium", "hard")
    )
    assert 1 <= easy <= 9 < medium <= 39 < hard


def test_a_seed_repeats_and_the_sheet_hides_the_answer(cli, tmp_path):
    asked = "puzzle", "endgame", "--tiles", "10", "--seed", "3"
    words = [word.upper() for word in json.loads(cli(*asked, "--json").out)["solution"]]
    shown = cli(*asked, "--svg", "p.svg").out, cli(*asked, "--answers").out
    sheets = (minidom.parse(str(tmp_path / x)).toxml() for x in ("p.svg", "p-answers.svg"))
    for blank, answers in shown, sheets:
        assert [(word in blank, word in answers) for word in words] == [(False, True)] * len(words)


@pytest.mark.thorough
def test_a_puzzle_that_cannot_be_made_is_refused():
    with pytest.raises(InputError, match="from 5 to 30"):
        make_endgame(31)
    with pytest.raises(InputError, match="no hard puzzle of 6 tiles"):
        make_endgame(6, ["cat"], difficulty="hard")
