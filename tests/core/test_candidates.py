import pytest
from hypothesis import given
from oracles import spellings
from strategies import games

import wordplan
from wordplan import Bag, Grid, Lexicon, _kernel, parse_position, walk
from wordplan.core.candidates.usages import bag_candidates


def test_the_kernel_is_built():
    """Otherwise every comparison of the two paths would compare Python with itself."""
    assert _kernel.available()


def candidates(lexicon, letters):
    kinds = sorted(set(letters))
    found = bag_candidates(lexicon, kinds, [letters.count(kind) for kind in kinds], 2)
    usages = ([kinds[kind] for kind in found.usages.row(usage)] for usage in found.usage)
    return sorted((lexicon.keys[word], tuple(usage)) for word, usage in zip(found.words, usages))


@pytest.mark.usefixtures("either_path")
@given(games(rules=False))
def test_a_bag_gives_every_word_with_every_usage_once(game):
    position, words = game
    letters = [tile.letters for tile in parse_position(position).tiles]
    expected = {
        (word, tuple(sorted(letters[tile] for tile in tiles)))
        for word in words
        for tiles in spellings(word, letters, frozenset(range(len(letters))))
        if len(word) > 1
    }
    assert candidates(Lexicon.from_words(words), letters) == sorted(expected)


@pytest.mark.usefixtures("either_path")
def test_an_alphabet_of_thousands():
    letters = [chr(0x4E00 + n) for n in range(3000)]
    words = [a + b for a, b in zip(letters, letters[1:])]  # noqa: RUF007
    assert [word for word, _ in candidates(Lexicon.from_words(words), letters[2990:])] == words[
        2990:
    ]


def test_the_twins_agree_on_english(english, monkeypatch):
    letters = [*"workshoppedraii", "qu", "u"]
    fast = candidates(english, letters)
    monkeypatch.setenv("WORDPLAN_NO_KERNEL", "1")
    assert candidates(english, letters) == fast
    assert len(fast) > 1000


@pytest.mark.parametrize(
    "source",
    [
        Grid("CA/TX"),
        Grid("catx"),
        Grid("c,A\nT,x"),
        Grid(["CA", "tx"]),
        Grid(["C", "A", "T", "X"], 2),
        Grid(wordplan.parse_board("ca/tx")),
        Bag("CAT"),
        Bag("C3 a2 T1"),
        Bag(["C", "a", "T"], [1, 1, 1]),
    ],
)
def test_the_public_walk_takes_what_the_rest_of_the_api_takes(source):
    for _ in range(2):
        found = dict(wordplan.walk(["CAT", "Tact", "at"], source))
        assert found == {"cat": (0, 1, 2), "at": (1, 2)}


def test_a_bag_counts_copies_and_a_grid_has_holes():
    assert [word for word, _ in walk(["book", "boo", "bob"], Bag("BOoK"))] == ["boo", "book"]
    assert [word for word, _ in walk(["at", "cat"], Grid("c_a/._t"))] == ["at"]
    with pytest.raises(wordplan.InputError, match="row 2 has 2 cells, not 3"):
        Grid("abc/de")


def test_a_hash_is_a_hole_even_in_the_first_cell_and_a_bag_takes_counts_by_tile():
    assert Grid("#a/ts").tiles == Grid("# my board\n#a\nts").tiles == ["", "a", "t", "s"]
    assert [word for word, _ in walk(["boo", "bob"], Bag({"b": 1, "o": 2}))] == ["boo"]


@pytest.mark.parametrize(
    "make",
    [
        lambda: Grid("c*/ts"),
        lambda: Grid(wordplan.parse_board("c*/ts")),
        lambda: Grid(wordplan.parse_board("qa/ts", q="either")),
        lambda: Grid("ca/ts", "2"),
        lambda: Grid(None),
        lambda: Bag(None),
        lambda: Bag("cat", 2),
    ],
)
def test_what_a_source_cannot_spell_from_is_refused(make):
    with pytest.raises(wordplan.InputError):
        make()
