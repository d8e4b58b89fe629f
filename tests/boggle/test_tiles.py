"""Wildcards, Wordament's tiles, and other games' scores."""

import json
import math
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import EXAMPLES

from wordplan import Board, InputError, Lexicon, parse_board, score_boards, solve_boggle
from wordplan.boggle import ScoreTable, Scoring, load_rules
from wordplan.boggle.solving import faces


def traced(rows, word):
    """{path: the letters that its cells took}, by trying every cut of the word."""

    def fits(tile, start, end):
        piece = word[start:end]
        forms = {piece, *[piece + "-"] * (start == 0), *["-" + piece] * (end == len(word))}
        return len(piece) == 1 if tile == "*" else bool(forms & set(tile.split("/")))

    def extend(path, pieces, start):
        if start == len(word):
            yield path, pieces
        for r, row in enumerate(rows):
            for c, tile in enumerate(row):
                near = not path or max(abs(r - path[-1][0]), abs(c - path[-1][1])) == 1
                for end in range(start + 1, len(word) + 1) if near and (r, c) not in path else ():
                    if fits(tile, start, end):
                        yield from extend((*path, (r, c)), (*pieces, word[start:end]), end)

    return set(extend((), (), 0))


@st.composite
def games(draw):
    rng = draw(st.randoms(use_true_random=True))
    a, b, c = letters = draw(st.sampled_from(["abc", "α語д"]))
    tiles = [
        *letters * 2,
        "",
        "*",
        a + b,
        f"{a}{b}-",
        f"-{c}{a}",
        f"{a}/{b}",
        f"{c}/{c}{c}",
        f"{b}-",
    ]
    width = rng.randint(1, 3)
    rows = [rng.choices(tiles, k=width) for _ in range(rng.randint(1, 3))]
    words = {"".join(rng.choices(letters, k=rng.randint(1, 6))) for _ in range(30)}
    filler = {chr(0x4E00 + n) * 99 for n in range(rng.choice([0, 40]))}  # a two-symbol alphabet
    cells = [rng.choices([".", "dl", "tl", "dw", "tw"], k=width) for _ in rows]
    return rows, sorted(words), filler, {x: rng.randint(0, 9) for x in letters}, cells


def board_of(rows):
    return Board(tuple(tile for row in rows for tile in row), len(rows[0]))


@pytest.mark.usefixtures("either_path")
@given(games())
def test_words_paths_and_letters_equal_a_naive_search(game):
    rows, words, filler, _, _ = game
    expected = {word: found for word in words if (found := traced(rows, word))}
    lexicon, scoring = Lexicon.from_words([*words, *filler]), Scoring(min_length=1)
    every = solve_boggle(board_of(rows), lexicon, scoring, all_paths=True)
    assert {x.word: set(x.paths) for x in every.words} == {
        word: {path for path, _ in found} for word, found in expected.items()
    }
    one = solve_boggle(board_of(rows), lexicon, scoring)
    assert [x.word for x in one.words] == sorted(expected)
    for x in *one.words, *every.words:
        assert set(zip(x.paths, x.letters)) <= expected[x.word]
        assert len(x.letters) == len(x.paths) * any("/" in t or t == "*" for r in rows for t in r)
    assert list(score_boards([board_of(rows)], lexicon, scoring, threads=1)) == [one.score]


@pytest.mark.usefixtures("either_path")
@given(games(), st.booleans())
def test_a_word_takes_its_best_path(game, all_paths):
    rows, words, filler, values, cells = game

    def worth(path, pieces):
        total, size = 0, len("".join(pieces))
        for (r, c), piece in zip(path, pieces):
            own = 0 if rows[r][c] == "*" else sum(values[letter] for letter in piece)
            total += own * {"dl": 2, "tl": 3}.get(cells[r][c], 1)
        times = math.prod({"dw": 2, "tw": 3}.get(cells[r][c], 1) for r, c in path)
        return (total + 2 * (size >= 3)) * times * (3 if size >= 4 else 2) // 2 + 7 * (size >= 5)

    table = ScoreTable({3: 2}, values, {4: 1.5}, {5: 7}, cells, min_length=2)
    lexicon = Lexicon.from_words([*words, *filler])
    found = solve_boggle(board_of(rows), lexicon, Scoring(table), all_paths=all_paths)
    ways = {word: some for word in words if len(word) > 1 and (some := traced(rows, word))}
    assert {x.word: x.score for x in found.words} == {
        word: max(worth(*way) for way in ways[word]) for word in ways
    }
    for x in found.words:
        assert x.score in {worth(*way) for way in ways[x.word] if way[0] == x.paths[0]}


def test_a_board_of_wildcards_has_every_word_that_fits(english):
    found = solve_boggle("**/**", english)
    assert [x.word for x in found.words] == [word for word in english if len(word) in (3, 4)]


def test_limits_are_refusals(english, monkeypatch):
    with pytest.raises(InputError, match="121 wildcards are over the limit of 100"):
        solve_boggle("*" * 121, english)
    monkeypatch.setattr(faces, "MAX_WORK", 0)
    with pytest.raises(InputError, match="too many paths"):
        solve_boggle("*" * 9, english)


def test_ruzzle_by_hand():
    """By the S on triple word, QATS is (10 x 2 + 3) x 3 and COATS is (4 + 4) x 3 + 5."""
    scoring = Scoring(load_rules("ruzzle")).with_multipliers("dl . . / . . . / tw . .")
    lexicon = Lexicon.from_words(["qats", "coats", "at"])
    found = solve_boggle("qao/stc/sxx", lexicon, scoring)
    assert {x.word: x.score for x in found.words} == {"at": 2, "coats": 29, "qats": 69}
    assert list(score_boards(["qaostcsxx"], lexicon, scoring)) == [100]


def test_a_tile_may_have_a_value_of_its_own():
    table = ScoreTable(letters={"A": 1, "c": 2, "t": 1, "-ing": 12, "b/c": 20, "*": 3})
    found = solve_boggle("*,b/c\nt,-ing", Lexicon.from_words(["acting", "cat"]), Scoring(table))
    assert [x.score for x in found.words] == [3 + 20 + 1 + 12, 20 + 3 + 1]


def test_points_by_length_alone_take_the_fast_scorer(tmp_path, english):
    (path := tmp_path / "rules.json").write_text('\ufeff{"Lengths": {"4": 4, "6+": 100}}', "utf-8")
    found = solve_boggle("perslatgsineters", english, scoring := Scoring(load_rules(path)))
    assert found.score == sum(4 if len(x.word) < 6 else 100 for x in found.words)
    assert min(len(x.word) for x in found.words) == 4
    assert list(score_boards(["perslatgsineters"], english, scoring)) == [found.score]


def test_multipliers_apply_to_boggles_own_table():
    scoring = Scoring("big").with_multipliers("tw . / . dl")
    assert (
        solve_boggle(parse_board("ca/ts"), Lexicon.from_words(["cat", "cats"]), scoring).score == 3
    )


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ({"leters": {"a": 1}}, "did you mean 'letters'"),
        ({"lengths": {"three": 1}}, "lengths: 'three' is not a number of letters"),
        ({"lengths": {"3": -1}}, "lengths: -1 is not from 0 to 1,000,000"),
        ({"lengths": {"3": 1.5}}, "must be a whole number"),
        ({"lengths": {"0": 1}}, "'0' is not a number of letters"),
        ({"lengths": {"3": 1}, "seconds": 0}, "seconds: 0.0 is not from"),
        ({"lengths": {"3": 1}, "shapes": ["xo"]}, "a shape is rows of x and _"),
        ({"letters": {"a1": 1}}, "'a1' is not a tile"),
        ({"letters": {"c": 1}}, "no value for the letter"),
        ({"min_length": 2}, "no word would score"),
        ({"lengths": {"3": 1}, "cells": ["dl .", "xw ."]}, "'xw' is not"),
        ({"lengths": {"3": 1}, "cells": ["dl .", "."]}, "row 2 has 1 multiplier, not 2"),
        ({"lengths": {"3": 1}, "cells": "dl . ./. . ."}, "for a 2x3 board, and this one is 2x2"),
    ],
)
def test_bad_rules(cli, rules, message):
    Path("rules.json").write_text(json.dumps(rules))
    run = cli("boggle", "ca/ts", "--rules", "rules.json")
    assert run.code == 2
    assert message in run.err


def test_the_example_rules(cli):
    rules, board = EXAMPLES / "rules.json", EXAMPLES / "tiles.csv"
    words = {
        x["word"]: x["score"]
        for x in cli("boggle", board, "--rules", rules, "--json").json["words"]
    }
    assert words["reading"] == (8 + 2 * 2 + 3 + 12) * 2 * 2
