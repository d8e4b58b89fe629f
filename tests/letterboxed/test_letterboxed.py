"""Letter Boxed: both solvers against brute force, real boxes, and boxes as people type them."""

import json
import random
import threading
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import public

from wordplan import InputError, solve_letterboxed
from wordplan.core.clock import Clock
from wordplan.letterboxed.model import shortest_chain
from wordplan.letterboxed.rules import Box
from wordplan.letterboxed.search import Search
from wordplan.letterboxed.task import task_for

BOX, SMALL = "NLB/KGE/URO/WCA", ("ab", "cd", "ef")


def fits(word):
    return len(word) > 2 and not any({a, b} <= {*side} for a, b in pairwise(word) for side in SMALL)


@st.composite
def word_lists(draw):
    """Mostly short words that fit the small box, so that chains are long or do not exist."""
    rng = random.Random(draw(st.integers(0, 10**6)))
    words = {"".join(rng.choices("abcdef", k=rng.randint(2, 4))) for _ in range(rng.randint(9, 45))}
    return sorted(words)


def by_brute_force(words, found):
    """Gives the fewest words and letters, by going through all states a word at a time."""
    states = {(found[-1][-1] if found else "", frozenset("".join(found))): len("".join(found))}
    seen, count = set(), len(found)
    while states:
        if winning := [letters for (_, used), letters in states.items() if len(used) == 6]:
            return count, min(winning)
        seen |= states.keys()
        before, states, count = states, {}, count + 1
        for (last, used), letters in before.items():
            for word in (x for x in words if fits(x) and x.startswith(last)):
                if (state := (word[-1], used | {*word})) not in seen:
                    states[state] = min(states.get(state, 999), letters + len(word))
    return None


@given(word_lists(), st.sampled_from([[], ["ace"], ["aca", "aeb"]]))
def test_both_engines_give_the_same_chains_as_short_as_brute_force(words, found):
    model, search = (
        solve_letterboxed(SMALL, words, found=found, engine=x) for x in ("cpsat", "search")
    )
    assert model == search
    best = by_brute_force(words, found)
    assert model.status == ("optimal" if best else "infeasible")
    assert (len(model.words), len("".join(model.words))) == (best or (0, 0))
    for chain in (model.words, *model.others) if best else ():
        assert (len(chain), {*"".join(chain)}) == (best[0], {*"abcdef"})
        assert all(one[-1] == other[0] for one, other in pairwise(chain))
        assert all(word in words and fits(word) for word in chain[len(found) :])


@given(word_lists(), st.integers(1, 5))
def test_the_search_equals_the_model_for_any_number_of_words(words, length):
    task = task_for(Box(SMALL), filter(fits, words), ())
    modelled = shortest_chain(task, length, Clock())
    searched = next(Search(task, Clock()).chains(length), [None])
    assert modelled in searched


def real_boxes():
    return [*map(json.loads, public("letterboxed.jsonl").read_text().splitlines())]


@pytest.mark.thorough
def test_real_boxes_are_proved(english):
    for box in real_boxes():
        answer = solve_letterboxed(box["sides"], english)
        size = len(answer.words), len("".join(answer.words))
        assert (answer.status, *size) == ("optimal", box["words"], box["letters"])


def test_it_leads_with_words_that_the_game_takes():
    for box in (box for box in real_boxes() if "accepted" in box):
        answer = solve_letterboxed(box["sides"], engine="search")
        assert {*answer.words} <= {*map(str.lower, box["accepted"])}


def test_a_shorter_chain_in_rarer_words_is_named_beside_the_common_one(default_list):
    answer, every = (
        solve_letterboxed("icy/war/kft/jbl", x, engine="search") for x in (None, "all")
    )
    assert not any(map(default_list.is_rare, answer.words))
    assert len(answer.rarer) == len(every.words) < len(answer.words)
    assert (answer.vocabulary, every.vocabulary, every.rarer) == ("common", "all", ())
    assert "Proved best in common words" in str(answer)
    assert answer.rare and {*answer.rare} <= {*answer.rarer}
    assert f"Rare words: {answer.rare[0].upper()}" in str(answer)


def test_nothing_is_called_proved_when_time_runs_out():
    answer = solve_letterboxed(BOX, time_limit=0)
    assert (answer.status, "Proved" in str(answer)) == ("feasible", False)
    assert {*"".join(answer.words)} == {*BOX.lower()} - {"/"}


@pytest.mark.parametrize(
    "typed",
    [
        "nlb kge uro wca",
        "NLB-KGE-URO-WCA",
        "nlb, kge, uro, wca",
        "nlbkgeurowca",
        "n,l,b;k,g,e;u,r,o;w,c,a",
        "n l b k g e u r o w c a",
        "((n,l,b), (k,g,e), (u,r,o), (w,c,a))",
        '["NLB", "KGE", "URO", "WCA"]',
        '{"sides": [["n","l","b"], "kge", "uro", "wca"]}',
        "\ufeff# Monday\r\nN;L;B\r\nK;G;E\r\n;;\r\nU;R;O\r\nW;C;A\r\n",
    ],
)
def test_a_box_as_people_type_or_save_it(cli, typed):
    Path("words.txt").write_text("bungalow\nwreck\n")
    Path("box.csv").write_text(typed)
    for box in typed, "box.csv", "-":
        answer = cli(
            "letterboxed", box, "-d", "words.txt", "--json", "--engine", "search", stdin=typed
        )
        assert answer.json["words"] == ["bungalow", "wreck"]


@pytest.mark.parametrize(
    ("sides", "found", "message"),
    [
        ("NLB/KGE/URO/WCN", "", "N is repeated"),
        ("NLB/KGE/URO/WC", "", "unequal: NLB has 3, KGE has 3, URO has 3, WC has 2"),
        ("NLB/KGE/URO/WC4", "", "is not a letter"),
        ("abcdefg/hijklmn/opqrstu", "", "over a box's limit of 20"),
        ("abcde", "", "each side"),
        ("", "", "each side"),
        (BOX, "wax", "X, which is not on the box"),
        (BOX, "blank", "has B and then L, which are on the same side"),
        (BOX, "go", "too short"),
        (BOX, "clown wreck", "WRECK must begin with the last letter of CLOWN"),
    ],
)
def test_a_box_or_a_word_that_breaks_the_rules_is_refused(sides, found, message):
    with pytest.raises(InputError, match=message):
        solve_letterboxed(sides, ["cat"], found=found)


def test_a_chain_that_has_won_needs_no_more_and_a_struck_word_is_not_used(cli):
    won = cli("letterboxed", BOX, "--found", "bungalow", "--found", "WRECK", "--json").json
    assert (won["status"], won["words"], won["others"]) == ("optimal", ["bungalow", "wreck"], [])
    cli("reject", "wreck", "--game", "letterboxed")
    assert "wreck" not in cli("letterboxed", BOX, "--json").json["words"]


def test_nothing_is_proved_of_a_box_whose_words_were_not_all_listed():
    (stop := threading.Event()).set()
    assert solve_letterboxed(BOX, ["bungalow", "wreck"], stop=stop).status == "unknown"


def test_a_wrong_kind_of_input_is_named(cli):
    Path("box.png").write_bytes(b"\x89PNG\r\n")
    Path("game.json").write_text('{"tiles": []}')
    for box, cause in ("box.png", "a picture"), ("game.json", "another game"):
        assert cause in cli("letterboxed", box).err
    assert "is not a letter" in cli("letterboxed", "NLB/KGE/URO/WC4").err
