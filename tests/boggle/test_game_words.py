"""The words that a game's rules take, and hints by the game's own counts."""

import json
from collections import Counter

import pytest
from support import public

from wordplan import InputError, load_lexicon, solve_boggle
from wordplan.boggle import give_hints, plan_swipes, roll, score_boards, score_players
from wordplan.boggle.solving.words import narrowed

BOARD = "arv/seo/lim"
AMERICAN, ELSEWHERE = {"lime", "more", "mile"}, {"sile", "vers"}
WORDS = ["cats", "cast", "acts", "scat", "scats"]  # SCAT is the least familiar of the four


def listed(*how):
    return {one.word for one in solve_boggle(BOARD, *how).words}


@pytest.mark.parametrize("rules", ["squaredle", "ruzzle"])
def test_these_games_get_only_north_american_words(rules, default_list, either_path):
    words = listed(None, rules)
    assert words >= AMERICAN and not ELSEWHERE & words
    solution = solve_boggle(BOARD, None, rules)
    assert listed(default_list, rules) == words
    assert listed(narrowed(default_list, solution.board), rules) == words
    assert [*score_boards([BOARD], None, rules)] == [solution.score]
    assert {x.word for x in plan_swipes(BOARD, None, rules, seconds=900).swipes} == words
    assert score_players(BOARD, {"Ann": "sile"}, None, rules).players[0].score == 0
    hints = give_hints(BOARD, scoring=rules)
    assert hints.left + hints.rarer == len(words)
    british = (solve_boggle("na/ff", "broad", game).words for game in ("big", rules))
    assert [any(one.word == "naff" for one in words) for words in british] == [True, False]


def test_all_a_list_of_ones_own_and_accepted_words_are_not_cut_down(default_list, english):
    for lexicon in "all", load_lexicon(vocabulary="all"), default_list.within("all"), english:
        assert listed(lexicon, "ruzzle") >= ELSEWHERE
        assert "word_set" not in solve_boggle(BOARD, lexicon, "ruzzle").to_json()
    accepted = default_list.including(["sile", "aesl"])
    assert listed(accepted, "ruzzle") - listed(None, "ruzzle") == {"sile", "aesl"}


@pytest.mark.parametrize("command", [["boggle"], ["swipe", "--seconds", 900], ["hint"]])
def test_the_commands_say_which_words_are_in_use(cli, tmp_path, command):
    (tmp_path / "mine.json").write_text('{"lengths": {"4": 1}, "words": "north-american"}')
    usual = cli(*command, BOARD, "--rules", "mine.json", "--json")
    every = cli(*command, BOARD, "--rules", "mine.json", "--json", "--vocabulary", "all")
    assert usual.json["word_set"] == "north-american" and "North American" in usual.err
    assert "word_set" not in every.json and "North American" not in every.err
    total = "left" if command == ["hint"] else "score"
    assert usual.json[total] < every.json[total]


def test_a_rules_file_cannot_name_unknown_words(cli, tmp_path):
    (tmp_path / "mine.json").write_text('{"lengths": {"4": 1}, "words": "martian"}')
    run = cli("boggle", BOARD, "--rules", "mine.json")
    assert run.code and "martian" in run.err


def test_real_puzzles_have_every_required_word_and_few_refused():
    for puzzle in map(json.loads, public("squaredle.jsonl").read_text().splitlines()):
        words = {one.word for one in solve_boggle(puzzle["board"], None, "squaredle").words}
        assert words >= set(puzzle["required"])
        assert len(words.difference(puzzle["required"], puzzle["bonus"])) <= 0.02 * len(words)
        counts = Counter(map(len, puzzle["required"]))
        assert give_hints(puzzle["board"], counts=counts).by_length == counts


def test_ruzzle_plans_keep_close_to_enable2k(default_list):
    enable = set(public("enable2k.txt").read_text().split())
    assert enable <= set(default_list.with_offensive.for_game("north-american"))
    plans = (plan_swipes(roll("new", seed=seed), None, "ruzzle") for seed in range(10))
    words = [swipe.word for plan in plans for swipe in plan.swipes]
    assert sum(word not in enable for word in words) <= 0.02 * len(words)


@pytest.mark.parametrize("counts", ["4=3,5=1", " 4 = 3; 5:1, ", "5=1 4=3 6=0", {4: 3, 5: 1}])
def test_counts_are_read_as_people_type_them(counts):
    hints = give_hints("cat/sxs/xcx", "cats", ["cats", "cast"], counts=counts)
    assert (hints.left, hints.by_length, hints.estimated) == (3, {4: 2, 5: 1}, False)


def test_a_bonus_word_leaves_the_count_alone():
    def hints(have):
        return give_hints("ca/ts", have, WORDS, counts="4=3", level=2)

    assert (hints("").first_letters, hints("").rarer) == (("a___", "c___", "c___"), 1)
    assert (hints("scat").left, hints("scat").bonus) == (3, ("scat",))
    assert "bonus words: SCAT" in str(hints("scat"))
    assert [hints(have).left for have in ("cats", "cats cast acts", " ".join(WORDS))] == [2, 0, 0]


def test_counts_beyond_our_words_are_kept_and_explained():
    hints = give_hints("ca/ts", "cats", WORDS, counts="4=6")
    assert (hints.left, hints.unknown, sum(hints.by_start)) == (5, 2, 3)
    assert "lacks 2" in str(hints)


def test_a_hint_says_when_its_count_is_an_estimate(cli):
    assert (
        "our estimate" in cli("hint", BOARD).out and cli("hint", BOARD, "--json").json["estimated"]
    )
    told = "hint", BOARD, "--counts", "4=6,5=1", "--have", "more"
    assert "estimate" not in cli(*told).out
    data = cli(*told, "--json").json
    assert (data["estimated"], data["left"], data["by_length"]) == (False, 6, {"4": 5, "5": 1})


@pytest.mark.parametrize(
    ("counts", "cause"),
    [
        *((bad, "like 4=14,5=5") for bad in ("14,5", "4=", "4=-1", "4=1.5", {4: None}, 7)),
        ("4=" + "9" * 5000, "like 4=14,5=5"),
        ("4=1,4=2", "twice"),
        ("4=10000", "over the limit"),
        ("3=2", "these rules do not count"),
        ("5=1", "the board has only 4"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_counts_are_refused_with_the_cause(counts, cause):
    with pytest.raises(InputError, match=cause):
        give_hints("ca/ts", "", WORDS, counts=counts)
