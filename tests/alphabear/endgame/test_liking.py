"""Many words at once answer as each word does by itself."""

from itertools import pairwise

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from wordplan import Lexicon
from wordplan.alphabear.endgame.problem.liking import ManyWords


@given(st.sampled_from(["ab", "abж"]), st.data())
def test_every_question_equals_that_of_the_words_themselves(letters, data):
    words = data.draw(st.lists(st.text(letters, min_size=2, max_size=6), min_size=1))
    lexicon, part = Lexicon.from_words(words), data.draw(st.text("abж", min_size=1, max_size=3))
    numbers = data.draw(st.lists(st.sampled_from(range(len(lexicon.keys)))))
    many, words = ManyWords(lexicon, np.array(numbers, int)), [lexicon.keys[x] for x in numbers]
    assert [*many.length] == [*map(len, words)]
    assert [*many.has_doubled_letter] == [any(a == b for a, b in pairwise(x)) for x in words]
    for question in "startswith", "endswith", "count":
        assert [*getattr(many, question)(part)] == [getattr(x, question)(part) for x in words]
