from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st
from strategies import bears, random_action
from support import public

from wordplan import InputError
from wordplan.alphabear import format_bear, parse_bear
from wordplan.alphabear.rules.bear_lists import read_bears
from wordplan.alphabear.rules.bears import bear_from_json
from wordplan.alphabear.rules.powers import Do


@pytest.mark.parametrize(
    ("text", "data"),
    [
        ("6 letters +24", {"length": 6, "bonus": 24}),
        (
            "Dice Bear: 6+ Letters, +15, 138%",
            {"name": "Dice Bear", "min_length": 6, "bonus": 15, "percent": 138},
        ),
        ("ends with -ED +10", {"ends_with": "ed", "bonus": 10}),
        ("starts r +10", {"starts_with": "r", "bonus": 10}),
        ("has jquxz ×2", {"contains_any": ["j", "qu", "x", "z"], "multiplier": 2}),
        ("has 3 e +15", {"copies": {"e": 3}, "bonus": 15}),
        ("double letters +10", {"doubled_letter": True, "bonus": 10}),
        ("due shave +5", {"at_timer_one": "shave", "bonus": 5}),
        ("+10 per ab", {"points_per_letter": {"a": 10, "b": 10}}),
        ("+10 seconds", {"extra_seconds": 10}),
        ("extends x/qu +4", {"extends": {"x": 4, "qu": 4}}),
        ("supply ed x1.5", {"supply": {"e": 1.5, "d": 1.5}}),
        ("places 2 stars", {"places": {"star": 2}}),
        ("summons zzz", {"summons": "zzz"}),
        ("double row, wait 5", {"action": {"do": "double", "to": "row", "wait": 5}}),
        ("add 4 to due, 2 uses", {"action": {"do": "add", "amount": 4, "to": "due", "uses": 2}}),
        ("summon zzz +7", {"action": {"do": "summon", "letters": "zzz", "amount": 7}}),
        ("summon ed +45%", {"action": {"do": "summon", "letters": "ed"}, "percent": 45}),
        ("reroll all from aeh", {"action": {"do": "reroll", "to": "all", "letters": "aeh"}}),
    ],
)
def test_typed_forms(text, data):
    assert parse_bear(text) == bear_from_json(data)


@given(
    bears(True), bears(True), st.randoms(use_true_random=True), st.sampled_from(["", "a: b", "Ü"])
)
def test_what_is_printed_reads_back(one, other, rng, name):
    action = {"action": random_action(rng, get_args(Do))} if rng.random() < 0.6 else {}
    more = rng.choice([{}, {"percent": 7}, {"freezes": ["q", "u"]}, {"extends": {"th": 1, "e": 2}}])
    bear = bear_from_json(one | other | action | more | {"name": name})
    assert parse_bear(format_bear(bear)) == bear


def test_each_of_the_games_bears_reads_back():
    listed = read_bears(public("alphabear2/bears.jsonl").read_text("utf-8"))
    assert len(listed) == 121
    assert read_bears("\n".join(map(format_bear, listed))) == listed


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("dubble row", "did you mean 'double'"),
        ("double rows", "cannot read 'rows'"),
        ("add row", "add needs an 'amount'"),
        ("6 letters", "does nothing"),
        ("wait 5", "belong to an action"),
        ("swap, copy", "an action is given twice"),
        ("+1 +2", "'bonus' is given twice"),
        ("x0", "multiplier"),
        ("places 2 moons", "unknown cell to place"),
    ],
)
def test_bad_forms(text, message):
    with pytest.raises(InputError, match=message):
        parse_bear(text)
