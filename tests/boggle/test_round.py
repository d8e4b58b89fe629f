"""The plan for the clock, hints, and the table's scores."""

import json
from itertools import pairwise, permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordplan import InputError, Lexicon, load_lexicon, parse_board, solve_boggle
from wordplan.boggle import ScoreTable, Scoring, give_hints, plan_swipes, score_players
from wordplan.boggle.rules.referee import IllegalPath, path_score
from wordplan.core.lexicon.typed import split_typed

BEST = "pers/latg/sine/ters"
WORDS = ["cat", "cats", "cast", "act", "acts", "scat", "at", "tact", "cot"]


def seconds_of(words, pace):
    """The documented model, for a board on which each letter has one cell."""
    stems = (
        sum(a[: n + 1] == b[: n + 1] for n in range(len(b))) for a, b in pairwise(["", *words])
    )
    return sum(0.25 + 0.05 * len(w) + 0.1 * (len(w) - stem) for w, stem in zip(words, stems)) * pace


@given(st.randoms(use_true_random=True))
def test_the_plan_equals_the_best_of_every_order_of_every_choice(rng):
    words = {"".join(rng.sample("abcd", 4))[: rng.randint(1, 4)] for _ in range(6)}
    values = {letter: rng.randint(1, 9) for letter in "abcd"}
    seconds, pace = rng.uniform(0.5, 8), rng.choice([1, 2.5])
    table = ScoreTable(letters=values, min_length=1)
    plan = plan_swipes("ab/cd", words, table, seconds=seconds, pace=pace)
    orders = (order for size in range(len(words) + 1) for order in permutations(words, size))
    assert plan.score == max(
        sum(map(values.get, "".join(order)))
        for order in orders
        if seconds_of(order, pace) <= seconds
    )
    planned = [swipe.word for swipe in plan.swipes]
    assert [swipe.done_at for swipe in plan.swipes] == pytest.approx(
        [seconds_of(planned[: n + 1], pace) for n in range(len(planned))]
    )
    assert seconds_of(planned, pace) <= seconds


@pytest.mark.parametrize(
    ("board", "rules"),
    [
        (BEST, "word-hunt"),
        ("re-,a,*\nch,t,-ing\ne,s/d,o", "wordament"),
        ("pla/ite/srn\n\ndl . tw\n. . .\ntl dw .", "ruzzle"),
    ],
)
def test_a_plan_has_each_word_once_at_its_full_score(default_list, board, rules):
    plan = plan_swipes(board, default_list, rules)
    full = {one.word: one.score for one in solve_boggle(board, default_list, rules).words}
    planned = {swipe.word: swipe.score for swipe in plan.swipes}
    assert len(planned) == len(plan.swipes) > 30
    assert planned.items() <= full.items()
    assert plan.seconds - 2 < plan.swipes[-1].done_at <= plan.seconds == Scoring(rules).seconds


def test_words_with_a_stem_follow_each_other_on_the_same_cells():
    """RATE has two paths, and only one of them goes on to RATED."""
    plan = plan_swipes("exxx/xtar/dexx", ["rate", "rated", "tar"], "word-hunt")
    assert [(x.word, x.stem) for x in plan.swipes] == [("rate", 0), ("rated", 4), ("tar", 0)]


def test_a_plan_leaves_out_what_the_player_has():
    plan = plan_swipes("ca/ts", WORDS, have="CAT, cats acts")
    assert {swipe.word for swipe in plan.swipes} == {"cast", "act", "scat"}


@pytest.mark.parametrize(
    "asked", [{"seconds": 0}, {"pace": float("nan")}, {"pace": 0.001}, {"scoring": "squaredle"}]
)
def test_a_plan_needs_a_sensible_clock(asked):
    with pytest.raises(InputError, match=r"`(seconds|pace)`"):
        plan_swipes("ca/ts", WORDS, **asked)


@pytest.mark.parametrize(
    ("path", "letters"),
    [
        ([(0, 0), (0, 1), (1, 2)], "cat"),  # that cell has an S
        ([(1, 0), (0, 1), (0, 0), (1, 2)], "tacs"),  # the last step jumps
        ([(1, 0), (0, 1), (0, 0), (1, 0)], "tact"),
        ([(0, 1), (1, 0)], "at"),
        ([(0, 0), (0, 1), (-1, 0)], "cat"),
        ([(0, 1), (0, 2), (1, 2)], ["a", "re", "s"]),  # RE- only starts a word
        ([(1, 2), (0, 1), (1, 0)], "sat"),  # not in the list
    ],
)
def test_the_referee_refuses(path, letters):
    board, lexicon = parse_board("c,a,re-\nt,x,s"), Lexicon.from_words([*WORDS, "ares", "tacs"])
    assert path_score(board, lexicon, Scoring(), ((0, 0), (0, 1), (1, 0)), "cat") == 1
    with pytest.raises(IllegalPath):
        path_score(board, lexicon, Scoring(), tuple(path), letters)


def test_no_offensive_word_is_suggested_unasked_from_any_list():
    board, words = "sh/it", ["shit", "this"]

    def suggested(lexicon):
        hints = give_hints(board, "this", lexicon, level=3)
        missed = score_players(board, {"Ann": "this"}, lexicon).missed
        swipes = plan_swipes(board, lexicon, have="this").swipes
        return [one.word for one in (hints.word, *missed, *swipes) if one], hints.left

    assert suggested(load_lexicon(words)) == ([], 0)
    assert suggested(load_lexicon(words, offensive=True)) == (["shit"] * 3, 1)


def test_an_offensive_word_counts_for_the_player_who_found_it(default_list):
    assert score_players("sh/it", "Ann: shit", default_list).players[0].score == 1


def test_hints_give_away_no_more_than_their_level():
    counts, letters, word = (
        give_hints("cat/xsc", "CATS, cats, cot, at", WORDS, level=level) for level in (1, 2, 3)
    )
    assert (counts.found, counts.by_length) == (("cats",), {4: 3})
    # CAST starts from either C. The others left are ACTS and SCAT.
    assert counts.by_start == (1, 1, 0, 0, 1, 1)
    assert [claim.word for claim in counts.refused] == ["cot", "at"]
    assert letters.first_letters == ("a___", "c___", "s___")
    for hints in counts, letters:
        shown = f"{hints} {json.dumps(hints.to_json())} {hints!r}".lower()
        assert not [x for x in ("acts", "cast", "scat") if x in shown]
    assert word.word.word in ("acts", "cast", "scat")


def test_hints_count_common_words_and_say_how_many_are_rarer(default_list):
    common, every = default_list.within("common"), solve_boggle(BEST, default_list, "squaredle")
    hints = give_hints(BEST, "slate sarge", common)
    assert hints.left == len(solve_boggle(BEST, common, "squaredle").words) - 1
    assert len(hints.found) + hints.left + hints.rarer == len(every.words)


def test_a_table():
    lists = "Ann: cat, CATS, cats, at, cot, tact, tas, can't\nBo: cat act\nscat\nCy: cot; Di:"
    table = score_players("ca/ts", lists, load_lexicon(WORDS, exclude="scat"))
    ann, bo, cy, di = table.players
    assert [(x.name, x.score) for x in table.players] == [
        ("Ann", 1),
        ("Bo", 1),
        ("Cy", 0),
        ("Di", 0),
    ]
    assert (ann.cancelled, cy.cancelled, di.refused) == ((("cat", ("Bo",)),), (), ())
    assert {x.word: x.refusal for x in (*ann.refused, *bo.refused)} == {
        "cats": "listed twice",
        "at": "too short: a word needs 3 letters",
        "cot": "not on the board: there is no O",
        "tact": "not on the board: no path goes on from TAC to T",
        "tas": "not in the word list",
        "can't": "not all letters",
        "scat": "on the list of rejected words",
    }
    assert (table.winners, [x.word for x in table.missed]) == (["Ann", "Bo"], ["acts", "cast"])
    assert score_players("ca/ts", lists, WORDS, cancel=False).players[0].score == 3


def test_a_rare_word_counts_under_any_vocabulary(default_list):
    table = score_players(BEST, {"Ann": ["sarge", "tael"]}, default_list.within("everyday"))
    assert table.players[0].score == 3
    assert all(default_list.level(one.word) <= 35 for one in table.missed)


@pytest.mark.parametrize(
    "text",
    [
        "cat act",
        "cat, act.",
        "1. cat\r\n2) act\r\n",
        "- cat (1 pt)\n• act 1\n",
        '["cat", "act"]',
        "3 letters\ncat\tact\n+2 words left\n# mine",
    ],
)
def test_lists_as_people_type_them(text):
    assert split_typed(text) == ["cat", "act"]


def test_a_hint_can_name_a_rare_word_that_the_games_counts_ask_for(default_list):
    board, listed = "wcas/esgt/npen/apri", load_lexicon()
    common = [x.word for x in solve_boggle(board, "common", "squaredle").words if len(x.word) == 5]
    word = give_hints(board, common, counts={5: len(common) + 1}, level=3).word.word
    assert len(word) == 5
    assert listed.is_rare(word)
