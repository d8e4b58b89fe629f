"""Made endgames, against a brute force that knows nothing of how they are made."""

import json
import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pypdf import PdfReader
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
    assert max(timer for _, timer in cells) <= len(puzzle["solution"])
    assert max(map(load_lexicon().level, puzzle["solution"])) <= 20
    assert set().union(*found.values()) == {tuple(sorted(puzzle["solution"]))}
    assert puzzle["false_starts"] == sum(not ends for ends in found.values())
    assert found[puzzle["trap"]] == set()
    assert len(puzzle["trap"]) > max(len(word) for word, ends in found.items() if ends)


def test_each_difficulty_has_its_false_starts():
    easy, medium, hard = (
        make_endgame(15, difficulty=x, seed=2).false_starts for x in ("easy", "medium", "hard")
    )
    assert 1 <= easy <= 9 < medium <= 39 < hard


def test_no_solution_or_trap_is_unfit_for_a_class():
    words = "cat dog coat rum gin ruing cog rap crap"
    made = [make_endgame(6, words.split(), seed=seed) for seed in range(6)]
    assert {x for one in made for x in (*one.solution, one.trap)} == {"cat", "cog", "dog", "coat"}


def test_a_set_is_numbered_and_has_its_answers_at_the_back(cli):
    asked = "puzzle", "endgame", "--tiles", "8", "--seed", "3", "--number", 2
    run = cli(*asked, "--json", "--pdf", "week.pdf", "--title", "Week 1")
    solutions = [json.loads(line)["solution"] for line in run.out.splitlines()]
    assert len({frozenset(words) for words in solutions}) == 2
    *pages, back = (page.extract_text() for page in PdfReader("week.pdf").pages)
    for number, (page, words) in enumerate(zip(pages, solutions, strict=True), 1):
        assert f"Week 1 – Puzzle {number}" in page
        assert re.findall(r"(?m)^(\d)\.$", page) == ["1", "2"]  # a blank for each word
        assert [(x.upper() in page, x.upper() in back) for x in words] == [(False, True)] * 2
    shown = cli(*asked, "--answers").out
    assert re.findall(r"(?m)^\d\. (\w+)", shown.lower()) == [x for one in solutions for x in one]


@pytest.mark.thorough
def test_a_puzzle_that_cannot_be_made_is_refused(cli, monkeypatch):
    monkeypatch.setattr("wordplan.alphabear.puzzles.MOST_EFFORT", 100_000)
    with pytest.raises(InputError, match="from 5 to 30"):
        make_endgame(31)
    with pytest.raises(InputError, match="no hard puzzle of 6 tiles"):
        make_endgame(6, ["cat"], difficulty="hard")
    Path("few.txt").write_text("cat")
    assert cli("puzzle", "endgame", "-d", "few.txt", "--pdf", "week.pdf").code == 1
