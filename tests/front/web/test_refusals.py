"""A refusal belongs to the game that refused the word, in the commands as on the page."""

import pytest
from starlette.testclient import TestClient

from wordplan.boggle.rules.tables import RULE_SETS
from wordplan.core.lexicon.personal import GAME_NAMES, game_named
from wordplan.front.web.app import create_app
from wordplan.front.web.guard import Access

BOARD = "ca/ts"


@pytest.fixture
def api():
    app = create_app(Access(frozenset({"127.0.0.1"}), 8642, ""))
    return TestClient(app, "http://127.0.0.1:8642/api")


@pytest.fixture
def has_cats(cli, api):
    """Tell whether a game has CATS, once the command and the route have agreed on it."""

    def has(rules):
        listed = api.post("/boggle", json={"text": BOARD, "rules": rules}).json()["words"]
        on_page = "CATS" in [one["word"] for one in listed]
        assert ("CATS" in cli("boggle", BOARD, "--rules", rules).out.split()) == on_page
        return on_page

    return has


def test_every_rule_set_is_a_game_by_each_name_that_rules_takes():
    assert set(RULE_SETS) < set(GAME_NAMES)
    names = "Word Hunt", "wordhunt", "Boggle", "word-hunt.json"
    assert [*map(game_named, names)] == ["word-hunt", "word-hunt", "standard", None]


def test_a_word_struck_in_one_game_stays_in_the_others(cli, api, has_cats):
    words = api.put("/words/cats", json={"standing": "rejected", "game": "word-hunt"}).json()
    assert (words["rejected"], words["rejected_by_game"]) == ([], {"word-hunt": ["CATS"]})
    assert (has_cats("word-hunt"), has_cats("standard")) == (False, True)
    assert "CATS 1" in cli("score-players", BOARD, "-p", "Ann: cats").out
    assert "CATS" not in cli("swipe", BOARD, "--rules", "word-hunt").out
    assert cli("reject", "--game", "Word Hunt").out == "CATS\n"
    assert "and in word-hunt: CATS" in cli("reject").err
    cli("reject", "cats", "--undo")
    assert has_cats("word-hunt")


def test_alphabear_heeds_its_own_refusals_and_no_other_games(cli, has_cats):
    cli("reject", "zek", "cats", "--game", "ruzzle")
    assert "ZEK" in cli("alphabear", "Z3 E3 K3").out
    cli("reject", "cats", "zek", "--game", "alphabear")
    assert "ZEK" not in cli("alphabear", "Z3 E3 K3").out
    assert has_cats("standard")


def test_a_word_struck_with_no_game_is_struck_in_all(cli, api, has_cats):
    cli("reject", "cats")
    assert (has_cats("word-hunt"), has_cats("standard")) == (False, False)
    assert "stays rejected" in cli("reject", "cats", "--undo", "--game", "ruzzle").err
    cli("reject", "cats", "--game", "ruzzle")
    api.put("/words/cats", json={"standing": "ordinary"})
    assert has_cats("ruzzle")


def test_one_games_refusal_leaves_the_other_lists_alone(cli, api):
    cli("accept", "tacs")
    cli("reject", "tacs", "--game", "ruzzle")
    api.put("/words/tacs", json={"standing": "rejected", "game": "word-hunt"})
    words = api.put("/words/tacs", json={"standing": "ordinary", "game": "word-hunt"}).json()
    assert (words["accepted"], words["rejected_by_game"]) == (["TACS"], {"ruzzle": ["TACS"]})
    assert "TACS stays rejected in ruzzle" in cli("accept", "tacs").err


def test_an_unknown_game_is_refused(cli, api):
    assert api.put("/words/cats", json={"standing": "rejected", "game": "x"}).status_code == 400
    assert "word-hunt" in cli("reject", "cats", "--game", "wordhnt").err
    assert api.get("/words").json() == {"rejected": [], "accepted": []}


def test_a_table_overrules_the_list_in_the_command_as_through_the_route(cli, api):
    cli("reject", "cats")
    words = "cat cats tsac dog"
    table = {"text": BOARD, "players": [{"name": "Ann", "words": words}]}
    rulings = {"allow": ["Cats", "tsac", "dog"], "disallow": ["CAT"]}
    (ann,) = api.post("/boggle/standings", json=table | rulings).json()["players"]
    assert [one["word"] for one in ann["scored"]] == ["CATS", "TSAC"]
    assert [(x["word"], x["allowable"]) for x in ann["refused"]] == [("CAT", True), ("DOG", False)]
    options = "--allow", "Cats,tsac,dog", "--exclude", "CAT"
    assert "CATS 1, TSAC 1\n" in cli("score-players", BOARD, "-p", f"Ann: {words}", *options).out


def test_the_routes_take_a_games_own_words_unless_all_are_asked_for(api):
    def words(**more):
        answer = api.post("/boggle", json={"text": "cool/rest", "rules": "ruzzle"} | more).json()
        return {one["word"] for one in answer["words"]}

    assert "COO" in words()
    assert words() < words(vocabulary="all")
