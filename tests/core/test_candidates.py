import pytest
from hypothesis import given
from oracles import spellings
from strategies import games

from wordplan import Lexicon, _kernel, parse_position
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
